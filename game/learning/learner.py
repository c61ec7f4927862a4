"""What a child knows: a rating for each family of sums, and each fact's own history.

The ratings work like a chess player's. A sum has a difficulty, made from the size of its
numbers, and an answer that is better than the rating expected raises the rating.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import groupby

from game.rules.facts import Fact, Operation
from game.rules.families import family_of, topic_of
from game.rules.families.family import Bounds
from game.rules.quiz import Answer

_FIRST_RATING, _FIRST_SECONDS = 2.2, 7.0
_SHARED = 0.4
"""How much of each change in one family's rating is passed on to the others."""
_FACT_STEP, _TOPIC_STEP = 0.35, 0.2
_READY = 0.6
_GUESS_SECONDS, _GUESSES_IN_A_BURST = 1.5, 3
_THINKING_SECONDS, _SLOWEST_TYPING = 2.0, 4.0
_GAPS_IN_ROUNDS = (1, 2, 4)
"""How long a missed fact waits: after the miss, after one right answer, and after two."""
_GAPS_IN_DAYS = (0, 2, 6, 13, 27, 55)
"""How long any fact waits, by its right answers in a row. A weekly class meets each gap."""


class Mastery(Enum):
    """A fact that has none of these has not been met."""

    TRICKY = auto()
    SLOW = auto()
    """Right last time, and not yet quick on two days."""
    FLUENT = auto()


@dataclass(slots=True)
class FactHistory:
    last_round: int
    last_day: date
    streak: int = 0
    """The rounds in a row in which it was right."""
    was_missed: bool = False
    quick_days: int = 0
    """Since the last miss."""
    last_quick_day: date | None = None


class Learner:
    """With `timed` off, every right answer counts as quick."""

    def __init__(self, timed: bool = True) -> None:
        self.facts: dict[Fact, FactHistory] = {}
        self.known = 0
        """How many facts were right last time."""
        self.usual_seconds = _FIRST_SECONDS
        """How long a right answer has been taking."""
        self.largest_right = 0
        """The largest number in any sum that was answered rightly."""
        self.right_lately = 0.8
        """The share of right answers, with the latest counting most."""
        self._timed = timed
        self._round = 0
        self._typing_seconds = 2.5
        self._shared_rating = _FIRST_RATING
        self._ratings: defaultdict[Operation, float] = defaultdict(float)
        self._answered: Counter[Operation] = Counter()
        self._bonuses: dict[str, float] = {}
        """How much better than their rating the child is at one fact, or at one topic."""

    def chance(self, fact: Fact) -> float:
        """Return how likely the child is to get a fact right."""
        difficulty, twins, topic = _traits(fact)
        rating = self._shared_rating + self._ratings[fact.operation]
        rating += self._bonuses.get(topic, 0) + self._bonuses.get(twins, 0)
        return 1 / (1 + math.exp(min(difficulty - rating, 30)))

    def is_ready_for(self, operation: Operation) -> bool:
        """A five-year-old could work out 1 × 2, but has never seen the sign.

        A new operation waits until the child would mostly manage it, and those met already.
        """
        if self._answered[operation]:
            return True
        typical = (self.chance(_typical_fact(each)) for each in (operation, *self._answered))
        return min(typical) >= _READY

    def add_round(self, answers: Sequence[Answer], day: date) -> None:
        self._round += 1
        for answer in without_guessing(answers):
            right = answer.right
            if right and answer.helped:
                continue  # Reading an answer off its picture proves nothing.
            self._rate(answer.fact, right)
            self._remember(answer, right, day)

    def mastery(self, fact: Fact) -> Mastery | None:
        history = self.facts.get(fact)
        if history is None:
            return None
        if history.streak == 0:
            return Mastery.TRICKY
        return Mastery.FLUENT if history.quick_days >= 2 else Mastery.SLOW

    def is_due(self, fact: Fact, today: date) -> bool:
        """Tell whether a fact that has been met should come up in the next round."""
        history = self.facts[fact]
        streak, rounds = history.streak, self._round + 1 - history.last_round
        if (
            history.was_missed
            and streak < len(_GAPS_IN_ROUNDS)
            and rounds >= _GAPS_IN_ROUNDS[streak]
        ):
            return True
        return (today - history.last_day).days >= _GAPS_IN_DAYS[min(streak, len(_GAPS_IN_DAYS) - 1)]

    def _rate(self, fact: Fact, right: bool) -> None:
        surprise = (1 if right else 0) - self.chance(fact)
        self.right_lately += 0.06 * ((1 if right else 0) - self.right_lately)
        # The first answers move a rating most. It never stops moving, since children learn.
        step = max(1 / (1 + self._answered[fact.operation] / 8), 0.12)
        self._answered[fact.operation] += 1
        self._shared_rating += _SHARED * step * surprise
        self._ratings[fact.operation] += (1 - _SHARED) * step * surprise
        _difficulty, twins, topic = _traits(fact)
        self._bonuses[twins] = self._bonuses.get(twins, 0) + _FACT_STEP * surprise
        self._bonuses[topic] = self._bonuses.get(topic, 0) + _TOPIC_STEP * surprise

    def _remember(self, answer: Answer, right: bool, day: date) -> None:
        history = self.facts.get(answer.fact)
        if history is None:
            history = self.facts[answer.fact] = FactHistory(0, day)
        was_known = history.streak > 0
        if not right:
            history.streak = history.quick_days = 0
            history.was_missed, history.last_quick_day = True, None
            if answer.given is None:  # The time ran out, so the child needs more.
                self.usual_seconds = min(1.15 * self.usual_seconds, 20)
        elif history.last_round != self._round:  # An answer seen a moment ago proves nothing.
            history.streak += 1
            self.largest_right = max(self.largest_right, answer.fact.whole)
            if self._time(answer) and day != history.last_quick_day:
                history.quick_days += 1
                history.last_quick_day = day
        history.last_round, history.last_day = self._round, day
        if was_known != (history.streak > 0):
            self.known += -1 if was_known else 1

    def _time(self, answer: Answer) -> bool:
        """Learn how fast the child is, and tell whether this right answer was quick for them."""
        seconds = min(answer.seconds, 60)
        self.usual_seconds += 0.1 * (seconds - self.usual_seconds)
        # Their quickest fifth of answers is nearly all typing. These two steps settle there.
        typing = self._typing_seconds + (0.04 if seconds > self._typing_seconds else -0.16)
        self._typing_seconds = min(typing, _SLOWEST_TYPING)
        more_digits = len(str(answer.given)) - 1
        allowed = self._typing_seconds * (1 + more_digits / 4) + _THINKING_SECONDS
        return seconds <= allowed or not self._timed


def without_guessing(answers: Sequence[Answer]) -> list[Answer]:
    """Drop each burst of very fast wrong answers, which says nothing about the facts."""
    kept: list[Answer] = []
    for hasty, run in groupby(answers, lambda a: a.seconds < _GUESS_SECONDS and not a.right):
        in_a_row = list(run)
        if not hasty or len(in_a_row) < _GUESSES_IN_A_BURST:
            kept += in_a_row
    return kept


@cache
def _typical_fact(operation: Operation) -> Fact:
    family = family_of(Fact(1, operation, 1))
    facts = sorted(family.facts(Bounds()), key=family.difficulty)
    return facts[len(facts) // 2]


@lru_cache(20_000)
def _traits(fact: Fact) -> tuple[float, str, str]:
    """Return a fact's difficulty, a key that 3 × 8 shares with 8 × 3, and its topic."""
    family = family_of(fact)
    numbers = sorted((fact.left, fact.right)) if family.commutes else (fact.left, fact.right)
    twins = f"{numbers[0]}{fact.operation}{numbers[1]}"
    return family.difficulty(fact), twins, topic_of(fact).id
