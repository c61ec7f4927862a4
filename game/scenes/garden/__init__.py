"""The pals' garden, and the dialogs that celebrate a pal.

This package shows how to cut one busy screen into small parts that each draw one thing. Start with
`garden.py`, which holds the phase and handles the input. What the pals ask, and how they grow, is
in `game.learning.visit` and `game.learning.garden`.
"""
