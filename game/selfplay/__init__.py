"""Self-play: the computer plays the games by itself, and counts what happens.

A few games go one by one through the rules, so that each move can be shown. Many games go
through `chunks` and the NumPy engines. docs/selfplay.md has a map of the modules.
"""

SHOW_UP_TO = 10
"""A run of at most this many games is shown move by move, unless told otherwise."""

MOST_GAMES = 10_000_000_000
MOST_THROWS = 10_000
"""In one match. A file is given a copy of the whole history for each throw."""
