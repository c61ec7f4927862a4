"""What the teacher is told: who needs help and with what, as pages, paper and spreadsheets.

Start with `records`, which holds each player's results. `findings` judges one player, with the help
of `weak_topics`, `habits`, `turns`, `pace` and `checks`. `summary` keeps the little that the pages
need, so a whole school is reported one child at a time. `whole_class` adds the summaries up, and
`page` and `paper` fill in the templates.
"""
