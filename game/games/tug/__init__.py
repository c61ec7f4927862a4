"""Tug of war, for two. The rules are in `game.rules.tug`."""
