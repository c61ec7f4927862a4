"""Guess for two, in the window. The rules are in `game.rules.hide_and_seek`.

Start with `seek.py`. The sea is the one in `game.games.guess.scenes`.
"""
