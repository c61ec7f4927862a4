"""Self-play: the computer plays the games by itself, and counts what happens.

A few games go one by one through the rules, so that each move can be shown. Many games of
Guess go through `chunks`, `batch` and `dice`, the only modules that import NumPy.
"""

SHOW_UP_TO = 10
"""A run of at most this many games is shown move by move, unless told otherwise."""

MOST_GAMES = 10_000_000_000
