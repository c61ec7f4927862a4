"""What is kept of a finished game."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from datetime import UTC, datetime, timedelta
from typing import Any

from game.rules import GameName
from game.rules.quiz import Answer

EARLIEST_DATE = datetime(2020, 1, 1, tzinfo=UTC)
"""An earlier date comes from a PC whose clock has lost its battery."""

Span = tuple[int, int] | None
"""The lowest and highest numbers of a game, if the player chose them."""

_USUAL_CLOCK_DRIFT = timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class Search:
    """The range in which a number was hidden, and how many guesses were made."""

    minimum: int
    maximum: int
    guesses: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """How a game went."""

    seconds: float
    score: int
    stars: int
    won: bool | None = None
    """A quiz is neither won nor lost."""
    search: Search | None = None
    answers: tuple[Answer, ...] = ()

    @property
    def span(self) -> Span:
        return (self.search.minimum, self.search.maximum) if self.search else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Result(Outcome):
    """An outcome, with who played what, and when."""

    id: str
    player: str
    """The name as it was typed or clicked."""
    pupil_id: str | None
    """Who that was, if the PC knew."""
    game: GameName
    level: str
    finished: datetime

    @classmethod
    def of(cls, outcome: Outcome, **details: Any) -> "Result":
        """Make a result from an outcome and the fields above."""
        return cls(
            **{each.name: getattr(outcome, each.name) for each in fields(Outcome)}, **details
        )

    def has_possible_date(self, now: datetime) -> bool:
        return EARLIEST_DATE <= self.finished <= now + _USUAL_CLOCK_DRIFT


def by_date(result: Result) -> tuple[datetime, str]:
    """A sort key that gives the same order on every PC."""
    return result.finished, result.id


def in_order_played(results: Iterable[Result], now: datetime) -> list[Result]:
    """Sort the oldest first. An impossible date counts as old, so it outranks no later work."""
    return sorted(results, key=lambda result: (result.has_possible_date(now), by_date(result)))
