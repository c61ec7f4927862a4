"""Escape in the window.

This package shows a game that is spread over several scenes, which share one set of rules. Start
with `lobby.py`. It opens `room.py` on top of itself, and is replaced by `duel.py`.
"""
