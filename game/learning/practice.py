"""Which facts a child knows, and which to ask next.

A fact answered rightly the first time is known. A missed one comes back within two rounds, then
after longer and longer gaps, and is known after three right answers in a row.
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from game.rules.facts import Fact
from game.rules.quiz import Answer

_GAPS = (1, 2, 4)
"""The rounds to wait after a miss, after one right answer, and after two."""
_DEADLINE = 2
"""A missed fact waits no more rounds than this."""
_REVIEW_SHARE = 0.7
"""A round of nothing but past mistakes is disheartening, so the rest is kept for other facts."""


class Mastery(Enum):
    TRICKY = auto()
    LEARNING = auto()
    KNOWN = auto()


class _Card(NamedTuple):
    step: int
    """Right answers since the last miss. `len(_GAPS)` is known."""
    last_round: int


class Deck:
    """One child's standing with every fact that they have met."""

    def __init__(self, rounds: Iterable[Sequence[Answer]] = ()) -> None:
        self._cards: dict[Fact, _Card] = {}
        self._next_round = 0
        for answers in rounds:
            self.add_round(answers)

    def add_round(self, answers: Sequence[Answer]) -> None:
        for answer in answers:
            card = self._cards.get(answer.fact)
            if not answer.right:
                step = 0
            elif card is None:
                step = len(_GAPS)
            elif card.last_round == self._next_round:
                continue  # Repeating an answer seen a moment ago proves nothing.
            else:
                step = min(card.step + 1, len(_GAPS))
            self._cards[answer.fact] = _Card(step, self._next_round)
        self._next_round += 1

    def mastery(self) -> dict[Fact, Mastery]:
        ends = {0: Mastery.TRICKY, len(_GAPS): Mastery.KNOWN}
        return {fact: ends.get(card.step, Mastery.LEARNING) for fact, card in self._cards.items()}

    def count_known(self) -> int:
        return sum(card.step == len(_GAPS) for card in self._cards.values())

    def plan(self, facts: Sequence[Fact], count: int, rng: Random) -> list[Fact]:
        """Choose up to `count` different facts for the next round, the most urgent first."""
        shuffled = rng.sample(facts, len(facts))
        unmet = [fact for fact in shuffled if fact not in self._cards]
        met = sorted((fact for fact in shuffled if fact in self._cards), key=self._last_round)
        tricky = [fact for fact in met if self._cards[fact].step == 0]
        urgent = [fact for fact in tricky if self._waited(fact) == _DEADLINE]
        due = [fact for fact in met if self._is_due(fact)]
        reviews = list(dict.fromkeys(urgent + tricky + due))
        room = max(len(urgent), round(count * _REVIEW_SHARE))
        return list(dict.fromkeys(reviews[:room] + unmet + reviews + met))[:count]

    def _last_round(self, fact: Fact) -> int:
        return self._cards[fact].last_round

    def _waited(self, fact: Fact) -> int:
        return self._next_round - self._last_round(fact)

    def _is_due(self, fact: Fact) -> bool:
        step = self._cards[fact].step
        return step < len(_GAPS) and self._waited(fact) >= _GAPS[step]
