"""The games themselves, with no input or output.

This package shows how to keep a game's rules apart from its screen. A move returns a value, such
as `Reply.TOO_HIGH`, and never a sentence or a pixel. So the window, the terminal and the robots can
all play the same object.

A game is also handed its random generator and its clock. A test can then give it a seed and a
clock that stands still, and get the same game every time.

Start with `guess.py`. Then read `escape.py` with `duel.py`, and `quiz.py` with `facts.py`.
"""

from enum import StrEnum


class GameName(StrEnum):
    """The games, as they are spelled on the command line and in files."""

    GUESS = "guess"
    ESCAPE = "escape"
    QUIZ = "quiz"
    METEORS = "meteors"
    TUG = "tug"


class IllegalMoveError(Exception):
    """A program made a move that the game does not offer now, such as after its end."""
