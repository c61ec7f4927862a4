"""The match of rock, paper, scissors against Escape's boss."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random

from game.rules import IllegalMoveError


class Throw(StrEnum):
    """The three throws, which are also the prizes of the three rooms."""

    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"

    @property
    def beaten_by(self) -> "Throw":
        return _BEATEN_BY[self]


_BEATEN_BY = {Throw.ROCK: Throw.PAPER, Throw.PAPER: Throw.SCISSORS, Throw.SCISSORS: Throw.ROCK}


class Habit(StrEnum):
    """How the boss chooses after his first throw, which is always random."""

    NONE = "none"
    CYCLE = "cycle"
    """Rock, paper, scissors, round and round."""


class Winner(Enum):
    PLAYER = auto()
    BOSS = auto()
    NOBODY = auto()


@dataclass(frozen=True)
class DuelSettings:
    rounds_to_win: int
    habit: Habit


@dataclass(frozen=True)
class Round:
    player: Throw
    boss: Throw

    @property
    def winner(self) -> Winner:
        if self.player is self.boss:
            return Winner.NOBODY
        return Winner.PLAYER if self.player is self.boss.beaten_by else Winner.BOSS


class Duel:
    """One match. The boss holds `next_throw` before he sees the player's."""

    def __init__(self, settings: DuelSettings, rng: Random) -> None:
        self.settings = settings
        self.rounds: list[Round] = []
        self.next_throw = rng.choice(list(Throw))
        self._rng = rng

    def play(self, throw: Throw) -> Round:
        if self.over:
            raise IllegalMoveError("the match is over")
        self.rounds.append(Round(throw, self.next_throw))
        if self.settings.habit is Habit.CYCLE:
            self.next_throw = self.next_throw.beaten_by
        else:
            self.next_throw = self._rng.choice(list(Throw))
        return self.rounds[-1]

    def wins(self, side: Winner) -> int:
        return sum(played.winner is side for played in self.rounds)

    @property
    def won(self) -> bool:
        return self.wins(Winner.PLAYER) == self.settings.rounds_to_win

    @property
    def over(self) -> bool:
        return self.won or self.wins(Winner.BOSS) == self.settings.rounds_to_win
