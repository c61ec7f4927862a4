"""The palette and the text styles."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

INK = "#1b1338"
PLUM = "#46318c"
CREAM = "#fff6e0"
SAND = "#f1e2bd"
WHITE = "#ffffff"
SUN = "#ffc93c"
CORAL = "#ff6b6b"
BERRY = "#b0203f"  # Coral is too pale for text on cream.
MINT = "#3ddc97"
SKY = "#4cc3ff"
LILAC = "#a78bfa"
SLATE = "#8d86a8"


class Face(IntEnum):
    """A typeface: the heavy one or the plain one."""

    DISPLAY = auto()
    BODY = auto()


class Align(float, Enum):
    """Where text stands in its box. The value is the share of the spare width on its left."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Style(NamedTuple):
    """How text looks. `size` is the largest used: text shrinks to fit its box."""

    face: Face
    size: float
    colour: str
    align: Align = Align.CENTRE
    outlined: bool = False

    def coloured(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    @property
    def left(self) -> "Style":
        return self._replace(align=Align.LEFT)

    @property
    def right(self) -> "Style":
        return self._replace(align=Align.RIGHT)


def display(size: float, colour: str = INK, align: Align = Align.CENTRE) -> Style:
    """The round, heavy face, for headings, numbers and buttons."""
    return Style(Face.DISPLAY, size, colour, align)


def body(size: float, colour: str = INK, align: Align = Align.CENTRE) -> Style:
    """The plain face, for sentences."""
    return Style(Face.BODY, size, colour, align)


def banner(size: float, colour: str = CREAM) -> Style:
    """The heavy face with an outline, for words that stand straight on a backdrop."""
    return Style(Face.DISPLAY, size, colour, outlined=True)


# Scenes use these seven. A smaller box makes any of them smaller.
HUGE = display(110)
BIG = display(54)
HEADING = display(38)
LABEL = display(28)
BANNER = banner(48)
SENTENCE = body(28)
NOTE = body(24, PLUM)
