"""The waves of a game: how crowded each is, and what comes in it."""

from dataclasses import dataclass

from game.rules.meteors.enemies import ENEMIES
from game.rules.meteors.enemies.enemy import Enemy
from game.rules.meteors.worlds import World


@dataclass(frozen=True)
class Wave:
    """A part of the flight."""

    number: int
    """The number by which each enemy says that it comes in this wave."""
    crowd: int
    """How many meteors are in the sky at once."""
    spare_answers: float
    """The time that each meteor leaves over, counted in the player's usual answers."""

    def newcomers(self, world: World) -> list[Enemy]:
        """Return the enemies that are first seen here. The wave opens with one of each."""
        return [enemy for enemy in _enemies_of(world) if enemy.first_wave == self.number]

    def raffle(self, world: World) -> list[Enemy]:
        """Return what later meteors are drawn from: each enemy, once for each of its tickets."""
        tickets: list[Enemy] = []
        for enemy in _enemies_of(world):
            tickets += [enemy] * enemy.tickets.get(self.number, 0)
        return tickets


def _enemies_of(world: World) -> list[Enemy]:
    return [enemy for enemy in ENEMIES if enemy.world in (world, None)]


WAVES = (
    Wave(1, crowd=2, spare_answers=3.4),  # The player's pace is not well known yet.
    Wave(2, crowd=3, spare_answers=3.2),
    Wave(3, crowd=3, spare_answers=3),
    Wave(4, crowd=4, spare_answers=3.2),
    Wave(5, crowd=4, spare_answers=3),
)
PIES = Wave(6, crowd=2, spare_answers=2.4)
"""The Baron's own wave. It ends a flight that has no fight against one of his machines."""
