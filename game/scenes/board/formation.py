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
    """A grid of places. At each turn everyone moves up one, so nobody is first or last for long."""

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
        places = self.across * self.down
        length = max(places, self.rockets)
        # The spare places are spread out, or the gap would mark the end of a queue.
        number = (index * length // self.rockets + turn) % length
        if number >= places:
            return None
        line, column = divmod(number, self.across)
        height = min(self.area.height / self.down, self.step / _SHAPE_OF_A_PLACE * 1.2)
        left = self.area.centerx + (column - self.across / 2) * self.step
        top = self.area.centery + (line - self.down / 2) * height
        return FRect(left, top, self.step, height)


def shortened(name: str, fits: Callable[[str], bool]) -> str:
    """Return a name whole if it fits, or else with initials, or else with its end cut off."""
    first, *others = name.split() or [name]
    initials = "".join(f"{word[0]}." for word in others[-1:])
    for choice in (name, f"{first} {initials}".strip()):
        if fits(choice):
            return choice
    while len(first) > 1 and not fits(f"{first}…{initials}"):
        first = first[:-1]
    return f"{first}…{initials}"
