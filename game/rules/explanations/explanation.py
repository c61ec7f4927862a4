"""What an explanation is."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.explanations.pictures import Picture

FEW = 3
"""More jumps than this are too many to count reliably."""

SECOND_FRAME = 10
"""The first cell of the second ten-frame."""


@dataclass(frozen=True)
class Explanation:
    """One way of thinking that solves a fact, in words and as a picture."""

    method: str
    """The way's name in the code, such as "MAKE_TEN"."""
    sentence: str
    """The English, with placeholders such as `{answer}`. It is translated before it is filled."""
    numbers: Mapping[str, int]
    """What fills the placeholders."""
    picture: Picture
