"""The duel: a match of rock, paper, scissors against Escape's boss.

Against a boss who throws at random, no plan does better than any other. So a level can give the
player something to think about: a habit to spot, or a sum whose answer rules out one of his throws.

Start at `Duel.play`.
"""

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
        """The throw that wins against this one."""
        return _BEATEN_BY[self]

    @property
    def beats(self) -> "Throw":
        """The throw that loses to this one."""
        # The throws make a ring of three, so two steps forwards are one step back.
        return self.beaten_by.beaten_by


# This one table is the whole rule, where `if`s would need a case for each of the nine pairs.
_BEATEN_BY = {Throw.ROCK: Throw.PAPER, Throw.PAPER: Throw.SCISSORS, Throw.SCISSORS: Throw.ROCK}


class Habit(StrEnum):
    """How the boss chooses after his first throw, which is always random."""

    NONE = "none"
    """At random, every time."""
    CYCLE = "cycle"
    """Rock, paper, scissors, round and round."""


class Winner(Enum):
    """Who won a round."""

    PLAYER = auto()
    BOSS = auto()
    NOBODY = auto()


@dataclass(frozen=True)
class DuelSettings:
    """What a level decides about the duel."""

    rounds_to_win: int
    habit: Habit
    sums: bool = False
    """Each round has a sum. Solving it shows one throw that the boss will not make."""


@dataclass(frozen=True)
class Round:
    """The two throws of one round."""

    player: Throw
    boss: Throw

    @property
    def winner(self) -> Winner:
        if self.player is self.boss:
            return Winner.NOBODY
        return Winner.PLAYER if self.player is self.boss.beaten_by else Winner.BOSS


class Duel:
    """One match. It keeps the rounds that were played, and counts the score from them."""

    def __init__(self, settings: DuelSettings, rng: Random) -> None:
        self.settings = settings
        self.rounds: list[Round] = []
        self.next_throw = rng.choice(list(Throw))
        """The boss chooses before the player does. So he cannot cheat, and a hint can be true."""
        self._rng = rng
        self.sum_to_solve: Fact | None = self._new_sum()
        """This round's sum, until the player has had their one try at it."""
        self.ruled_out: Throw | None = None
        """A throw that the boss will not make in this round."""

    def answer(self, number: int) -> bool:
        """Take the one try at this round's sum, and tell whether it was right."""
        if self.sum_to_solve is None:
            raise IllegalMoveError("there is no sum to solve now")
        right = number == self.sum_to_solve.answer
        self.sum_to_solve = None  # With more tries, a player could just count up to the answer.
        if right:
            # Rule out one of the two throws that he has not chosen. That leaves a safe move: if
            # he will not throw rock, then scissors can only win or draw.
            self.ruled_out = self._rng.choice([self.next_throw.beats, self.next_throw.beaten_by])
        return right

    def play(self, throw: Throw) -> Round:
        """Play one round, and return it."""
        if self.over:
            raise IllegalMoveError("the match is over")
        played = Round(player=throw, boss=self.next_throw)
        self.rounds.append(played)

        # Get the next round ready now. The old hint was about the old throw, so it must go.
        self.next_throw = self._throw_after(played.boss)
        self.sum_to_solve = self._new_sum()
        self.ruled_out = None
        return played

    def wins(self, side: Winner) -> int:
        """Return how many rounds a side has won."""
        return sum(played.winner is side for played in self.rounds)

    @property
    def won(self) -> bool:
        return self.wins(Winner.PLAYER) == self.settings.rounds_to_win

    @property
    def over(self) -> bool:
        """Whether either side has enough wins. Draws count for neither, so a match can be long."""
        return self.won or self.wins(Winner.BOSS) == self.settings.rounds_to_win

    def _throw_after(self, last: Throw) -> Throw:
        """Choose the boss's next throw. He never looks at what the player has thrown."""
        if self.settings.habit is Habit.CYCLE:
            return last.beaten_by
        return self._rng.choice(list(Throw))

    def _new_sum(self) -> Fact | None:
        if self.settings.sums and not self.over:
            return make_sum(self._rng)
        return None
