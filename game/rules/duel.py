"""The match of rock, paper, scissors against Escape's boss."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random

from game.rules import IllegalMoveError
from game.rules.facts import Fact
from game.rules.riddles import make_sum


class Throw(StrEnum):
    """The three throws, which are also the prizes of the three rooms."""

    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"

    @property
    def beaten_by(self) -> "Throw":
        return _BEATEN_BY[self]

    @property
    def beats(self) -> "Throw":
        return self.beaten_by.beaten_by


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
    sums: bool = False
    """Each round has a sum. Solving it shows one throw that the boss will not make."""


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
        self.sum_to_solve: Fact | None = self._new_sum()
        """This round's sum, until the player has had their one try at it."""
        self.ruled_out: Throw | None = None
        """A throw that the boss will not make in this round."""

    def answer(self, number: int) -> bool:
        """Take the one try at this round's sum, and tell whether it was right."""
        if self.sum_to_solve is None:
            raise IllegalMoveError("there is no sum to solve now")
        right, self.sum_to_solve = number == self.sum_to_solve.answer, None
        if right:
            self.ruled_out = self._rng.choice([self.next_throw.beats, self.next_throw.beaten_by])
        return right

    def play(self, throw: Throw) -> Round:
        if self.over:
            raise IllegalMoveError("the match is over")
        self.rounds.append(Round(throw, self.next_throw))
        if self.settings.habit is Habit.CYCLE:
            self.next_throw = self.next_throw.beaten_by
        else:
            self.next_throw = self._rng.choice(list(Throw))
        self.sum_to_solve, self.ruled_out = self._new_sum(), None
        return self.rounds[-1]

    def wins(self, side: Winner) -> int:
        return sum(played.winner is side for played in self.rounds)

    @property
    def won(self) -> bool:
        return self.wins(Winner.PLAYER) == self.settings.rounds_to_win

    @property
    def over(self) -> bool:
        return self.won or self.wins(Winner.BOSS) == self.settings.rounds_to_win

    def _new_sum(self) -> Fact | None:
        return make_sum(self._rng) if self.settings.sums and not self.over else None
