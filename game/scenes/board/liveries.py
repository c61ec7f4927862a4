"""The rockets and hats that the board lends out.

A child's own prizes would show the room who has the most stars, and who has not played. So these
are dealt by chance, afresh each week, and leave out the gold and the crown that look like a rank.
"""

from datetime import date
from random import Random

from game.learning.prizes import Slot

_ROCKETS = ("classic", "carrot", "racer", "pencil", "dragon", "shark")
_HATS = ("party", "cap", "flowers", "cowboy", "propeller", "chef", "wizard", "pirate", "viking")


def liveries(count: int, week: date) -> list[dict[Slot, str]]:
    """Return what each of so many pilots wears. Every PC deals the same."""
    rockets = _dealt(_ROCKETS, count, Random(f"rockets {week}"))
    hats = _dealt(_HATS, count, Random(f"hats {week}"))
    return [
        {Slot.ROCKET: f"{Slot.ROCKET}/{rocket}", Slot.HAT: f"{Slot.HAT}/{hat}"}
        for rocket, hat in zip(rockets, hats, strict=True)
    ]


def _dealt(pack: tuple[str, ...], count: int, rng: Random) -> list[str]:
    """Deal the whole pack before shuffling it again, so that none is rare."""
    dealt: list[str] = []
    while len(dealt) < count:
        dealt += rng.sample(pack, len(pack))
    return dealt[:count]
