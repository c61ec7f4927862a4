"""Self-play: the computer plays the games by itself, and counts what happens.

It teaches why rules are kept apart from pictures. The objects in `game.rules` know nothing of a
window, so a loop of a few lines can play them as well as a child can. Play often enough, and the
counts answer questions that are hard to work out, such as how often a level can be won.

Start with `strategies.py`, where a player is one small function. Then read `one_by_one` in
`guess_run.py`, which plays it, and `tally.py`, which counts the results. `escape_run.py` and
`meteors_run.py` do the same for their games, and `cases.py` tests a strategy on chosen secrets.
After that, there are three folders:

    students/   runs a student's own file, and explains its mistakes
    contest/    ranks the files of a whole class
    fast/       advanced: plays millions of games at once
"""

SHOW_UP_TO = 10
"""A run of at most this many games is shown move by move, unless told otherwise."""

MOST_GAMES = 10_000_000_000
"""The longest run."""

MOST_SECRETS = 1_000_000
"""The widest range in which every secret may be tried."""

MOST_THROWS = 10_000
"""The longest match. Longer ones would crawl, since each throw copies all those before it."""
