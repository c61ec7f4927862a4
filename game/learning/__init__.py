"""What a child has played, what they know, and what to ask next. It has no input or output.

This package shows how to store only what happened, and work out the rest. A game is saved as a
`Result`. Stars, prizes, pals and what the child knows are never saved: they are added up from the
results, so every PC that has the same results agrees.

Start with `results.py` and `progress.py`. Then `learner.py` estimates what a child can do, and
`practice.py` uses that to choose sums. For the pals, read `keepers.py`, `meals.py` and `garden.py`.
"""
