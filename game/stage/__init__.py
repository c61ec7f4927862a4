"""What every game is shown with, in a window or in a terminal.

This package shows how a program with many screens stays simple: each screen is a `Scene`, and
one manager passes input and time to whichever is on top.

Start with `scene.py` and `manager.py`. Then read `game.py`, the record that makes a game known to
the rest of the program, and `play_scene.py` and `ending.py`, which every game's screens build on.
"""
