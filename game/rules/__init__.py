"""The games themselves, with no input or output.

A game is made from its settings, a random generator and a clock. A move returns a typed
outcome, never a sentence or a pixel, so the window, the terminal and self-play share it.
"""

from enum import StrEnum


class GameName(StrEnum):
    """The games, as they are spelled on the command line and in files."""

    GUESS = "guess"
    ESCAPE = "escape"
    QUIZ = "quiz"
    METEORS = "meteors"


class IllegalMoveError(Exception):
    """A program made a move that the game does not offer now, such as after its end."""
