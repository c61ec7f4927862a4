"""The prizes, what earns each, and which a child is wearing. Every one can be won with no clock."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from game.learning.ending import LAST_BARON
from game.learning.garden import Age, age_of, free_pals
from game.learning.progress import Progress
from game.learning.star_map import BARONS, BEYOND
from game.rules import GameName
from game.rules.siege import MACHINES
from game.rules.translatable import N_


class Slot(StrEnum):
    """A place where one prize can be worn. Its value is the folder of its art in `assets/art`."""

    HAT = "hats"
    ROCKET = "rockets"
    SUBMARINE = "submarines"
    TRAIL = "trails"


@dataclass(frozen=True)
class Prize:
    """Something to wear or to fly, which is won for good by stars or by a feat."""

    sprite: str
    """Its picture, such as "hats/cap". A saved outfit knows it by this too."""
    stars: int = 0
    """The star total that earns it, if it is not for a feat."""
    feat: str = ""
    """What the child is told to do, if it is for a feat."""
    achieved: Callable[[Progress], bool] = lambda _progress: False
    """Tells whether the feat has been done."""

    @property
    def slot(self) -> Slot:
        return Slot(self.sprite.partition("/")[0])

    def is_won(self, progress: Progress) -> bool:
        if self.feat:
            return self.achieved(progress)
        return progress.star_total >= self.stars


def _barons_beaten(progress: Progress) -> int:
    return sum(map(progress.has_finished, BARONS))


def _top_prize(planet: str, pals: int, age: Age) -> Callable[[Progress], bool]:
    """Make the test for a prize that takes a Baron and some growing, and so more than one day."""

    def achieved(progress: Progress) -> bool:
        if planet in progress.finished_under_old_rules:
            return True  # The Baron alone was enough then, and a prize is never taken back.
        old_enough = sum(age_of(progress, name) >= age for name in free_pals(progress))
        return progress.has_finished(planet) and old_enough >= pals

    return achieved


def hat_for_beating(machine: str) -> str:
    return f"{Slot.HAT}/{machine}"


def _class_prize(machine: str) -> Prize:
    return Prize(
        hat_for_beating(machine),
        feat=N_("Beat the Baron's machine with your whole class."),
        achieved=lambda progress: machine in progress.class_beat,
    )


# The times tables and dividing hold enough stars for all of these. So an older child who starts
# there need not go back to easy sums.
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
        achieved=lambda progress: not progress.is_new_to_the_map,
    ),
    *(Prize(sprite, stars) for sprite, stars in _FOR_STARS.items()),
    Prize(
        "trails/bubbles",
        feat=N_("Win three stars in Guess, from 1 to 100."),
        achieved=lambda progress: progress.best_stars(GameName.GUESS, "classic") == 3,
    ),
    Prize(
        "submarines/whale",
        feat=N_("Find a number from 1 to 1000 in Guess."),
        achieved=lambda progress: progress.widest_won >= 1000,
    ),
    Prize(
        "submarines/pirate",
        feat=N_("Find the last pearl of the deep dive in Guess."),
        achieved=lambda progress: progress.has_won(GameName.GUESS, "deep"),
    ),
    Prize(
        "hats/chef",
        feat=N_("Escape from the Baron's castle."),
        achieved=lambda progress: any(
            progress.has_won(GameName.ESCAPE, level)
            for level in ("classic", "clever", "hard", "riddles")
        ),
    ),
    Prize(
        "hats/wizard",
        feat=N_("Escape by solving the riddles."),
        achieved=lambda progress: progress.has_won(GameName.ESCAPE, "riddles"),
    ),
    Prize(
        "submarines/bathtub",
        feat=N_("Escape on Clever with all your hearts."),
        achieved=lambda progress: progress.best_stars(GameName.ESCAPE, "clever") == 3,
    ),
    Prize(
        "hats/pirate",
        feat=N_("Get every sum right in Practice."),
        achieved=lambda progress: progress.best_stars(GameName.QUIZ, "practice") == 3,
    ),
    Prize(
        "rockets/shark",
        feat=N_("Chase off the Baron, in Meteors or on the map."),
        achieved=lambda progress: (
            progress.has_won(GameName.METEORS, "classic") or _barons_beaten(progress) >= 1
        ),
    ),
    Prize(
        "trails/lightning",
        feat=N_("Win two stars in endless Meteors, or know 100 sums."),
        achieved=lambda progress: (
            progress.best_stars(GameName.METEORS, "endless") >= 2
            or max(progress.known_by_day.values(), default=0) >= 100
        ),
    ),
    Prize(
        "hats/viking",
        feat=N_("Beat the Baron twice on the map."),
        achieved=lambda progress: _barons_beaten(progress) >= 2,
    ),
    Prize(
        "hats/crown",
        feat=N_("Beat the Baron at the times tables, and help three pals grow up."),
        achieved=_top_prize("mixed-tables", pals=3, age=Age.GROWN),
    ),
    Prize(
        "rockets/golden",
        feat=N_("Beat the Baron at dividing, and crown a pal."),
        achieved=_top_prize(LAST_BARON, pals=1, age=Age.CROWNED),
    ),
    Prize(
        "hats/sock",
        feat=N_("Finish three planets in Beyond."),
        achieved=lambda progress: sum(map(progress.has_finished, BEYOND)) >= 3,
    ),
    Prize(
        "rockets/iron",
        feat=N_("Beat the Baron's washing machine."),
        achieved=lambda progress: progress.has_finished(BEYOND[-1]),
    ),
    *map(_class_prize, MACHINES),
)


def prizes_won(progress: Progress) -> list[Prize]:
    return [prize for prize in PRIZES if prize.is_won(progress)]


def next_prize(progress: Progress) -> Prize | None:
    """Return the first prize that is still to be won."""
    return next((prize for prize in PRIZES if not prize.is_won(progress)), None)


def worn(progress: Progress, unopened: tuple[Prize, ...] = ()) -> dict[Slot, str]:
    """Return the sprite in each slot that has one. `unopened` prizes are still a surprise."""
    return _worn(progress, unopened, progress.records_added)


# Every frame asks this, so the answer is kept. `_records_added` is passed only so that the cache
# sees a new question when the progress has changed.
@lru_cache(2)  # One for each of two players.
def _worn(progress: Progress, unopened: tuple[Prize, ...], _records_added: int) -> dict[Slot, str]:
    chosen = progress.outfit.wearing if progress.outfit else {}
    wearing = {}
    for prize in prizes_won(progress):
        # Until the child chooses for a slot, it holds the last of its prizes that they have won.
        is_wanted = prize.slot not in chosen or prize.sprite in chosen.values()
        if is_wanted and prize not in unopened:
            wearing[prize.slot] = prize.sprite
    return wearing
