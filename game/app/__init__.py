"""The window and its main loop.

This package shows the loop that every game has: read the input, let time pass, draw, and wait for
the next frame. Start with `run` in `window.py`, and then read `arcade.py`, which is one turn of it.
"""
