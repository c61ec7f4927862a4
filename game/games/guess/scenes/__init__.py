"""Guess in the window.

Start with `dive.py`, which turns a number into a move and the reply into a picture. `play.py` and
`deep.py` are its two kinds. `setup.py` comes before them, and `ending.py` after. In `hiding.py`
the child hides the number. The other modules are the things in the sea.
"""
