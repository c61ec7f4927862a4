"""The prizes, what earns each, and which a child is wearing. Every one can be won with no clock."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from game.learning.progress import Progress
from game.learning.star_map import BARONS, STARS_TO_MOVE_ON
from game.rules import GameName
from game.rules.families.family import N_


class Slot(StrEnum):
    """Each is a folder in `assets/art`."""

    HAT = "hats"
    ROCKET = "rockets"
    SUBMARINE = "submarines"
    TRAIL = "trails"


@dataclass(frozen=True)
class Prize:
    sprite: str
    stars: int = 0
    """The stars on the map that earn it, if it is not for a feat."""
    feat: str = ""
    achieved: Callable[[Progress], bool] = lambda _progress: False

    @property
    def slot(self) -> Slot:
        return Slot(self.sprite.partition("/")[0])

    def is_won(self, progress: Progress) -> bool:
        return self.achieved(progress) if self.feat else progress.map_stars >= self.stars


def _barons_beaten(progress: Progress) -> int:
    return sum(progress.planet_stars[level] >= STARS_TO_MOVE_ON for level in BARONS)


# The last needs fewer stars than the tables and dividing hold, so an older child need not go back.
_FOR_STARS = {
    "trails/stars": 3,
    "rockets/carrot": 7,
    "hats/cap": 10,
    "submarines/duck": 13,
    "trails/hearts": 16,
    "hats/flowers": 19,
    "rockets/racer": 22,
    "hats/cowboy": 26,
    "submarines/turtle": 30,
    "trails/sweets": 34,
    "rockets/pencil": 38,
    "hats/propeller": 42,
    "submarines/puffer": 46,
    "trails/rainbow": 50,
    "rockets/dragon": 55,
}

PRIZES = (
    Prize(
        "hats/party",
        feat=N_("Take the first flight, or win a star on the map."),
        achieved=lambda p: p.start is not None or p.map_stars >= 1,
    ),
    *(Prize(sprite, stars) for sprite, stars in _FOR_STARS.items()),
    Prize(
        "trails/bubbles",
        feat=N_("Win three stars in Guess, from 1 to 100."),
        achieved=lambda p: p.best_stars(GameName.GUESS, "classic") == 3,
    ),
    Prize(
        "submarines/whale",
        feat=N_("Find a number from 1 to 1000 in Guess."),
        achieved=lambda p: p.widest_won >= 1000,
    ),
    Prize(
        "submarines/pirate",
        feat=N_("Find the last pearl of the deep dive in Guess."),
        achieved=lambda p: p.has_won(GameName.GUESS, "deep"),
    ),
    Prize(
        "hats/chef",
        feat=N_("Escape from the Baron's castle."),
        achieved=lambda p: any(
            p.has_won(GameName.ESCAPE, level) for level in ("classic", "clever", "hard", "riddles")
        ),
    ),
    Prize(
        "hats/wizard",
        feat=N_("Escape by solving the riddles."),
        achieved=lambda p: p.has_won(GameName.ESCAPE, "riddles"),
    ),
    Prize(
        "submarines/bathtub",
        feat=N_("Escape on Clever with all your hearts."),
        achieved=lambda p: p.best_stars(GameName.ESCAPE, "clever") == 3,
    ),
    Prize(
        "hats/pirate",
        feat=N_("Get every sum right in Practice."),
        achieved=lambda p: p.best_stars(GameName.QUIZ, "practice") == 3,
    ),
    Prize(
        "rockets/shark",
        feat=N_("Chase off the Baron, in Meteors or on the map."),
        achieved=lambda p: p.has_won(GameName.METEORS, "classic") or _barons_beaten(p) >= 1,
    ),
    Prize(
        "trails/lightning",
        feat=N_("Win two stars in endless Meteors, or know 100 sums."),
        achieved=lambda p: (
            p.best_stars(GameName.METEORS, "endless") >= 2
            or max(p.known_by_day.values(), default=0) >= 100
        ),
    ),
    Prize(
        "hats/viking",
        feat=N_("Beat the Baron twice on the map."),
        achieved=lambda p: _barons_beaten(p) >= 2,
    ),
    Prize(
        "hats/crown",
        feat=N_("Beat the Baron at the times tables."),
        achieved=lambda p: p.planet_stars["mixed-tables"] >= STARS_TO_MOVE_ON,
    ),
    Prize(
        "rockets/golden",
        feat=N_("Beat the Baron on the very last planet."),
        achieved=lambda p: p.planet_stars[BARONS[-1]] >= STARS_TO_MOVE_ON,
    ),
)


def prizes_won(progress: Progress) -> list[Prize]:
    return [prize for prize in PRIZES if prize.is_won(progress)]


def next_prize(progress: Progress) -> Prize | None:
    return next((prize for prize in PRIZES if not prize.is_won(progress)), None)


def worn(progress: Progress, unopened: tuple[Prize, ...] = ()) -> dict[Slot, str]:
    """Return the sprite in each slot that has one. Until the child chooses, a prize is put on."""
    return _worn(progress, unopened, progress.records_added)


@lru_cache(1)  # Every frame asks, and the answer changes only with a new record.
def _worn(progress: Progress, unopened: tuple[Prize, ...], _records_added: int) -> dict[Slot, str]:
    won = [prize for prize in prizes_won(progress) if prize not in unopened]
    chosen = progress.outfit.wearing if progress.outfit else {}
    wearing = {prize.slot: prize.sprite for prize in won if prize.slot not in chosen}
    return wearing | {prize.slot: prize.sprite for prize in won if prize.sprite in chosen.values()}
