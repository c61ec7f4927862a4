"""What the teacher is told: who needs help and with what, as pages, paper and spreadsheets.

Start with `records`, which holds each player's results. `findings` judges one player, and `summary`
keeps the little that the pages need. So a whole school is reported one child at a time.
"""
