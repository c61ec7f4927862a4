"""Meteors: burst the sums before they reach the rocket.

`flight` is the game, `waves` says what comes when, and `dealer` chooses the sums.
"""
