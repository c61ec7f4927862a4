"""The records that are saved: a `Result` for each game, and an `Outfit` for each choice of one."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any, TypeVar

from game.learning.star_map import BARONS, PATH, SAME_SUMS, STARS_TO_MOVE_ON
from game.rules import GameName
from game.rules.families.beyond import KINDS, kind_of
from game.rules.quiz import Answer
from game.rules.timing import Timing

EARLIEST_DATE = datetime(2020, 1, 1, tzinfo=UTC)
"""An earlier date comes from a PC whose clock has lost its battery."""

PRIZE_RULES = 2
"""Which rules for stars and prizes a game is played under today. Releases up to 2.0 had rules 1."""

TABLES_CHECK = "tables-check"
"""The Quiz level that has the form of England's check."""

GARDEN = "garden"
"""A visit to the pals is saved as a game of Meteors with this level, and no score or stars."""

Span = tuple[int, int] | None
"""The lowest and highest numbers of a game, if the player chose them."""

_NAMES_OF_KINDS = frozenset(kind.name for kind in KINDS)
_USUAL_CLOCK_DRIFT = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class Search:
    """The range in which a number was hidden, and how many guesses were made."""

    minimum: int
    maximum: int
    guesses: int

    @property
    def size(self) -> int:
        return self.maximum - self.minimum + 1


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """How a game went, without who played it or when."""

    seconds: float
    score: int
    stars: int
    won: bool | None = None
    """`None` for a game that is neither won nor lost, such as the Quiz."""
    search: Search | None = None
    answers: tuple[Answer, ...] = ()
    unplaced_misses: int = 0
    """Wrong first answers that are not among `answers`, since the sum that was meant is unclear."""
    given_up: bool = False
    """The player left before the end. Only the answers count."""
    for_two: bool = False
    """It is one child's part in a game for two. Only the answers count, and they are their own."""
    timing: Timing = Timing.USUAL
    """Whether a level that has a clock was played with more time, or with none."""
    pauses: int = 0
    """How many times a timed round of the Quiz was paused with a sum waiting."""
    wrong_shots: int = 0
    """In Meteors, every wrong number that was fired, whether or not it was a first answer."""
    latest_shots: tuple[bool, ...] = ()
    """In Meteors, whether each of the last few tries hit. They show who is stuck, and no more."""

    @property
    def has_tries(self) -> bool:
        return bool(self.answers or self.wrong_shots)

    @property
    def span(self) -> Span:
        return (self.search.minimum, self.search.maximum) if self.search else None


@dataclass(frozen=True, kw_only=True)
class Signed:
    """What every record has: an id of its own, who made it, and when."""

    id: str
    player: str
    """The name as it was typed or clicked."""
    pupil_id: str | None
    """Which pupil that was, if the name was on the PC's class list."""
    finished: datetime

    def has_possible_date(self, now: datetime) -> bool:
        """Tell whether the date can be right. A PC with a wrong clock saves one that cannot."""
        return is_possible_date(self.finished, now)


@dataclass(frozen=True)
class LanguageChoice:
    """A language that a child has chosen for themselves."""

    code: str
    number: int
    """One more than their last choice's, so that the latest wins whatever the clocks say."""
    replaces: str
    """The stamp of the teacher's choice for them at the time, or "" if there was none."""


@dataclass(frozen=True, kw_only=True)
class Outfit(Signed):
    """A child's choice of which prizes to wear, or of a language."""

    number: int
    """One more than the last choice's, so that the latest wins whatever the clocks say."""
    wearing: dict[str, str]
    """A prize's sprite for each slot that the child has chosen, or "" for none."""
    language: LanguageChoice | None = None
    """With this, `number` is 0. So it outranks no choice of prizes, in any release."""


@dataclass(frozen=True, kw_only=True)
class Result(Outcome, Signed):
    """One game as it is saved: how it went, who played it, and which game it was."""

    game: GameName
    level: str
    """Where a game takes its sums from a Quiz level, both are named: `classic/times-2`."""
    work: tuple[str, ...] = ()
    """The ids of the set work that it was played for."""
    prize_rules: int = PRIZE_RULES
    """A game keeps all that it won under the rules of its day, however they change later."""
    class_beat: tuple[str, ...] = ()
    """The Baron's machines that the class had beaten, and whose hats the player had yet to get."""

    @cached_property
    def right(self) -> int:
        """How many of the answers were right."""
        return sum(answer.right for answer in self.answers)

    @property
    def tries(self) -> int:
        return len(self.answers) + self.unplaced_misses

    @property
    def ticks(self) -> list[bool]:
        """Whether each try was right. The unplaced misses have no order, so they are spread out."""
        ticks = [answer.right for answer in self.answers]
        for miss in range(self.unplaced_misses):
            ticks.insert(int((miss + 0.5) * self.tries / self.unplaced_misses), False)
        return ticks

    @property
    def was_attempted(self) -> bool:
        """Whether the child gave any answer. A round with a clock ends even if they do not."""
        return any(answer.given is not None for answer in self.answers)

    @property
    def is_a_garden_visit(self) -> bool:
        """Whether it is no game at all, but only answers that fed the pals."""
        return self.game is GameName.METEORS and self.level == GARDEN

    @property
    def activity(self) -> str:
        """What a teacher is told that it was: a game's name, or the garden."""
        return GARDEN if self.is_a_garden_visit else str(self.game)

    @property
    def sums(self) -> str:
        """The name of the Quiz level whose sums were asked, or "" if there was none."""
        return sums_level(self.game, self.level)

    @property
    def planet(self) -> str | None:
        """The planet that its stars count for, if there is one."""
        planet = SAME_SUMS.get(self.sums, self.sums)
        return planet if planet in PATH and not self._is_of_a_namesake else None

    @property
    def _is_of_a_namesake(self) -> bool:
        """Before the sixth stretch came, a teacher could call a level of 4 + 4 `doubling`."""
        if self.sums not in _NAMES_OF_KINDS or not self.answers:
            return False
        return not any(kind_of(answer.fact) for answer in self.answers)

    @property
    def planet_stars(self) -> int:
        """The stars that its planet gets. Under earlier rules that was all of them."""
        if self.prize_rules < PRIZE_RULES:
            return self.stars
        return stars_for_a_planet(self.game, self.planet, self)

    @classmethod
    def of(cls, outcome: Outcome, **details: Any) -> "Result":
        """Make a result from an outcome. `details` gives the fields that an outcome lacks."""
        from_outcome = {field.name: getattr(outcome, field.name) for field in fields(Outcome)}
        return cls(**from_outcome, **details)


def is_possible_date(moment: datetime, now: datetime) -> bool:
    return EARLIEST_DATE <= moment <= now + _USUAL_CLOCK_DRIFT


def sums_level(game: GameName, level: str) -> str:
    """Return the name of the Quiz level whose sums a game asked, or "" if there was none."""
    return level if game is GameName.QUIZ else level.partition("/")[2]


def stars_for_a_planet(game: GameName, planet: str | None, outcome: Outcome) -> int:
    """Return the stars that count for a planet. In Meteors, only a win finishes a Baron's.

    An endless flight earns stars too, but never meets his machine.
    """
    if game is GameName.METEORS and planet in BARONS and not outcome.won:
        return min(outcome.stars, STARS_TO_MOVE_ON - 1)
    return outcome.stars


Record = Result | Outfit
AnyRecord = TypeVar("AnyRecord", bound=Signed)


def by_date(record: Signed) -> tuple[datetime, str]:
    """Return a key to sort by. The id settles a tie, so every PC gets the same order."""
    return record.finished, record.id


def in_order_played(records: Iterable[AnyRecord], now: datetime) -> list[AnyRecord]:
    """Sort the oldest first. An impossible date counts as old, so it outranks no later work."""
    return sorted(records, key=lambda record: (record.has_possible_date(now), by_date(record)))
