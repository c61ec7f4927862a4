"""Guess: set-up, play and result."""
