"""Guess in the window: its screens, and the sea that they are played in."""
