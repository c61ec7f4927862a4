"""Matches of rock, paper, scissors between students' files and the built-in opponents."""

from collections import Counter
from random import Random
from typing import NamedTuple, Protocol

from game.rules.duel import Round, Throw, Winner
from game.selfplay.bot import Bot
from game.selfplay.opponents import Opponent


class Duellist(Protocol):
    def begin_match(self, seed: str) -> None: ...

    def throw(self, their_last: Throw | None) -> Throw: ...


class FileDuellist:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def begin_match(self, seed: str) -> None:
        self._bot.call("begin_match", seed, moves=100)

    def throw(self, their_last: Throw | None) -> Throw:
        return Throw(self._bot.call("throw", their_last and their_last.value))


class BuiltInDuellist:
    def __init__(self, opponent: Opponent) -> None:
        self._opponent = opponent

    def begin_match(self, seed: str) -> None:
        self._rng, self._mine, self._theirs = Random(seed), list[Throw](), list[Throw]()

    def throw(self, their_last: Throw | None) -> Throw:
        if their_last is None:
            self._mine.append(self._rng.choice(list(Throw)))
        else:
            self._theirs.append(their_last)
            self._mine.append(self._opponent(self._mine, self._theirs, self._rng))
        return self._mine[-1]


class Score(NamedTuple):
    """Throws, as the first of the two sides sees them."""

    won: int
    tied: int
    lost: int

    @classmethod
    def of(cls, rounds: list[Round]) -> "Score":
        winners = Counter(each.winner for each in rounds)
        return cls(winners[Winner.PLAYER], winners[Winner.NOBODY], winners[Winner.BOSS])


def play_match(first: Duellist, second: Duellist, throws: int, seed: str) -> list[Round]:
    """Neither sees the other's throw until both are made."""
    first.begin_match(f"first {seed}")
    second.begin_match(f"second {seed}")
    rounds = [Round(first.throw(None), second.throw(None))]
    while len(rounds) < throws:
        rounds.append(Round(first.throw(rounds[-1].boss), second.throw(rounds[-1].player)))
    return rounds
