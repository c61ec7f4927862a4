"""The two places at one PC."""

from enum import IntEnum


class Side(IntEnum):
    """Where a player sits, and so an index into any pair. A child alone is on the left."""

    LEFT = 0
    RIGHT = 1

    @property
    def other(self) -> "Side":
        return Side(1 - self)
