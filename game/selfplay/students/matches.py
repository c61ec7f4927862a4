"""Matches of rock, paper, scissors between students' files and the built-in opponents."""

from collections import Counter
from random import Random
from typing import NamedTuple, Protocol

from game.rules.duel import Round, Throw, Winner
from game.selfplay.students.opponents import Opponent


class Duellist(Protocol):
    """Anything that can play one side of a match: a `StudentProcess` or a `BuiltInDuellist`."""

    def begin_match(self, seed: str) -> None: ...

    def throw(self, their_last: Throw | None) -> Throw: ...


class BuiltInDuellist:
    """One of the built-in opponents, with its memory of the match so far."""

    def __init__(self, opponent: Opponent) -> None:
        self._opponent = opponent
        self._rng = Random()
        self._mine: list[Throw] = []
        self._theirs: list[Throw] = []

    def begin_match(self, seed: str) -> None:
        self._rng.seed(seed)
        self._mine.clear()
        self._theirs.clear()

    def throw(self, their_last: Throw | None) -> Throw:
        if their_last is None:
            thrown = self._rng.choice(list(Throw))
        else:
            self._theirs.append(their_last)
            thrown = self._opponent(self._mine, self._theirs, self._rng)
        self._mine.append(thrown)
        return thrown


class Score(NamedTuple):
    """The throws of a match, as the first of its two sides sees them."""

    won: int
    tied: int
    lost: int

    @classmethod
    def of(cls, rounds: list[Round]) -> "Score":
        winners = Counter(each.winner for each in rounds)
        return cls(winners[Winner.PLAYER], winners[Winner.NOBODY], winners[Winner.BOSS])

    def for_the_other_side(self) -> "Score":
        return Score(won=self.lost, tied=self.tied, lost=self.won)


def play_match(first: Duellist, second: Duellist, throws: int, seed: str) -> list[Round]:
    """Play a match. In each `Round` the first side is the `player`, and the second the `boss`."""
    first.begin_match(f"first {seed}")
    second.begin_match(f"second {seed}")
    rounds = [Round(first.throw(None), second.throw(None))]
    while len(rounds) < throws:
        # Each is told only of the round before, so neither can see what is coming.
        last = rounds[-1]
        rounds.append(Round(first.throw(last.boss), second.throw(last.player)))
    return rounds
