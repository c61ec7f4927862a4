"""One go at a game: what it is started with, and what is known of it while it lasts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, Protocol, TypeVar, runtime_checkable

from game.classroom.stamps import new_id
from game.learning.news import News
from game.learning.results import Outcome
from game.levels import Level, LevelSettings
from game.rules.quiz import QuizSettings
from game.rules.sides import Side


class Origin(Enum):
    """The screens that a game can be started from."""

    HALL = auto()
    STAR_MAP = auto()
    CABINET = auto()
    """Another game's instructions, which offer a new child the first flight."""
    HALL_FOR_TWO = auto()


@dataclass(frozen=True)
class Start(Generic[LevelSettings]):
    """All that a game is started with. "Play again" starts it with the same value."""

    level: Level[LevelSettings]
    player: str
    sums: Level[QuizSettings] | None = None
    """The Quiz level that says which sums to ask. With `None` the game chooses."""
    returns_to: Origin = Origin.HALL
    friend: str = ""
    """The second player of a game for two."""

    @property
    def names(self) -> tuple[str, str]:
        """The name on each `Side`."""
        return self.player, self.friend

    @property
    def planet(self) -> Level[QuizSettings] | None:
        """The planet that is being flown to, if the game was started from the star map."""
        return self.sums if self.returns_to is Origin.STAR_MAP else None

    @property
    def saved_as(self) -> str:
        """The level's name in results, such as `classic`, or `classic/doubles` with its sums."""
        # A spreadsheet must not show a shared score under the level of a game for one.
        name = f"{self.level.name}-for-two" if self.friend else self.level.name
        # A level of the Quiz is itself a choice of sums, so it needs no second name.
        if self.sums is None or self.sums.game is self.level.game:
            return name
        return f"{name}/{self.sums.name}"


class CanEnd(Protocol):
    """The one thing that the rest of the program asks of any game's rules."""

    @property
    def over(self) -> bool: ...


@runtime_checkable
class CanWindUp(Protocol):
    """Rules in which stars can be earned before the end."""

    def wind_up(self) -> None:
        """The player is leaving. End the game here, if that keeps what they have earned."""


Rules = TypeVar("Rules", bound=CanEnd)


@dataclass
class Play(Generic[Rules, LevelSettings]):
    """A game that has begun. Each of its scenes is given this."""

    rules: Rules
    start: Start[LevelSettings]
    outcome: Callable[[Rules], Outcome | None]
    """Returns what to keep of it, or `None` if it does not count."""
    result_ids: tuple[str, str] = field(default_factory=lambda: (new_id(), new_id()))
    """The id that each `Side`'s result will have. The desk hears of a stuck child before then."""
    saved: bool = False
    is_new_best: bool = False
    best: int | None = None
    """The player's best score at this level, once this game is saved."""
    news: list[News] = field(default_factory=list)
    """What this game has won."""
    friends_outcome: Callable[[Rules], Outcome | None] | None = None
    """In a game for two, what to keep for the second player."""
    friends_news: list[News] = field(default_factory=list)

    def outcome_of(self, side: Side) -> Outcome | None:
        outcome = (self.outcome, self.friends_outcome)[side]
        return outcome(self.rules) if outcome else None

    def news_of(self, side: Side) -> list[News]:
        return (self.news, self.friends_news)[side]

    @property
    def level(self) -> Level[LevelSettings]:
        return self.start.level

    @property
    def player(self) -> str:
        return self.start.player
