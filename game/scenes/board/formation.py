"""Where each rocket flies on the board, and how a long name is made to fit under it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.viewport import Area

MOST_AT_ONCE = 42
"""A larger class takes turns on the board, since smaller names could not be read."""

_SHAPE_OF_A_PLACE = 1.55
"""Its width for each unit of height. It is wide, to leave room for the name."""
_WIDEST_PLACE = 280


class Formation(NamedTuple):
    """Rows of places, each centred and with no gap, which would look like a missing child.

    At each turn everyone moves up one, so nobody is first or last for long.
    """

    area: Area
    rockets: int
    across: int
    down: int

    @classmethod
    def of(cls, count: int, area: Area) -> "Formation":
        """Choose the grid in which the rockets can be largest."""
        shown = min(max(count, 1), MOST_AT_ONCE)
        grids = [(across, math.ceil(shown / across)) for across in range(1, shown + 1)]
        options = [cls(area, count, across, down) for across, down in grids]
        return max(options, key=lambda formation: formation.scale)

    @property
    def scale(self) -> float:
        """The width that a place has, if it is to keep its shape."""
        return min(self.area.width / self.across, _SHAPE_OF_A_PLACE * self.area.height / self.down)

    @property
    def step(self) -> float:
        """How far it is from one place to the next."""
        return min(self.area.width / self.across, _WIDEST_PLACE)

    def place(self, index: int, turn: int) -> FRect | None:
        """Return where a rocket is at a turn, or `None` if it is waiting for room."""
        column = (index + turn) % self.rockets
        for line, length in enumerate(self._row_lengths()):
            if column < length:
                return self._place_at(line, column - length / 2)
            column -= length
        return None

    def _row_lengths(self) -> list[int]:
        """Share the rockets out evenly, with the longer rows in the middle."""
        least, longer = divmod(min(self.rockets, MOST_AT_ONCE), self.down)
        first = (self.down - longer + 1) // 2
        return [least + (first <= line < first + longer) for line in range(self.down)]

    def _place_at(self, line: int, steps_from_the_middle: float) -> FRect:
        height = min(self.area.height / self.down, self.step / _SHAPE_OF_A_PLACE * 1.2)
        left = self.area.centerx + steps_from_the_middle * self.step
        top = self.area.centery + (line - self.down / 2) * height
        return FRect(left, top, self.step, height)


def shortened(name: str, fits: Callable[[str], bool]) -> str:
    """Return a name whole if it fits, or else with initials, or else with its end cut off."""
    first, *others = name.split() or [name]
    # A short family name, as in "Sam Ok." or "Sam Ali", may be what tells two Sams apart.
    initials = "".join(
        word if word.endswith(".") or len(word) <= 4 else f"{word[0]}." for word in others[-1:]
    )
    for choice in (name, f"{first} {initials}".strip()):
        if fits(choice):
            return choice
    while len(first) > 1 and not fits(f"{first}…{initials}"):
        first = first[:-1]
    return f"{first}…{initials}"
