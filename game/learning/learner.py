"""What a child knows: a rating for each family of sums, and each fact's own history.

The ratings work like a chess player's. A sum has a difficulty, and the further the child's rating
is above it, the likelier a right answer is. After each answer the rating moves by how much of a
surprise it was: a long way up for a hard sum done right, and hardly at all for an easy one.

The history says when to ask a fact again. Each right answer makes the wait longer, which is called
spaced repetition.

Start at `Learner.chance`, and then read `Learner.add_round`. After changing one of the numbers
below, run `tools.score_learner` and `tools.simulate_practice` to see what it did.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from game.rules.facts import Fact, Operation
from game.rules.families import FAMILY_FOR, family_of, topic_of
from game.rules.families.beyond import KINDS, Kind, kind_of
from game.rules.families.family import Bounds
from game.rules.quiz import Answer

# How the ratings move. A step is how far a complete surprise moves one.
_FIRST_RATING = 2.2
_ANSWERS_TO_HALVE_THE_STEP = 8
"""A family's step starts at 1, since nothing is known yet, and shrinks as answers come in."""
_SMALLEST_STEP = 0.12
"""The step never shrinks to nothing, because children go on learning."""
_SHARED = 0.4
"""How much of each change in one family's rating is passed on to the others."""
_FACT_STEP = 0.35
_TOPIC_STEP = 0.2
_HOPELESS_GAP = 30
"""A sum this far above the rating has no chance. A far larger gap would overflow `math.exp`."""
_READY_CHANCE = 0.6
"""A child is ready for an operation with this chance at a typical sum."""
_SUMS_TO_HAVE_MET_A_KIND = 5
"""A small child who only looked in at a far planet has not met its kind of sum."""

# Two running averages. Each new value moves one by its weight, so old values fade away.
_FIRST_RIGHT_LATELY = 0.8
_RIGHT_LATELY_WEIGHT = 0.06
_FIRST_USUAL_SECONDS = 7.0
_USUAL_SECONDS_WEIGHT = 0.1
_LONGEST_ANSWER_SECONDS = 60
"""A child who took longer than this was probably doing something else."""
_MORE_TIME_AFTER_RUNNING_OUT = 1.15
_MOST_SECONDS_AFTER_RUNNING_OUT = 20

# What counts as quick: the child's own time to type an answer, and a moment to think.
_THINKING_SECONDS = 2.0
_FIRST_TYPING_SECONDS = 2.5
_MOST_TYPING_SECONDS = 4.0
_TYPING_STEP_UP = 0.04
_TYPING_STEP_DOWN = 0.16
_TYPING_SHARE_PER_EXTRA_DIGIT = 0.25
_QUICK_DAYS_TO_BE_FLUENT = 2

# What counts as guessing: this many wrong answers in a row, each faster than this.
_GUESSES_IN_A_BURST = 3
_GUESS_SECONDS = 1.5

# When a fact is due again.
_GAPS_IN_ROUNDS = (1, 2, 4)
"""How long a missed fact waits: after the miss, after one right answer, and after two."""
_GAPS_IN_DAYS = (0, 2, 6, 13, 27, 55)
"""How long any fact waits, by its right answers in a row.

The longer gaps are a day short of whole weeks, so that a class that comes weekly meets them.
"""


class Mastery(Enum):
    """How well a child knows a fact that they have met."""

    TRICKY = auto()
    """Missed last time."""
    SLOW = auto()
    """Right last time, and not yet quick on two days."""
    FLUENT = auto()
    """Right and quick on two days, with no miss since."""


@dataclass(slots=True)
class FactHistory:
    """How one fact has gone for one child."""

    last_round: int
    last_day: date
    streak: int = 0
    """The rounds in a row in which it was right."""
    was_missed: bool = False
    """Whether it has ever been missed."""
    quick_days: int = 0
    """On how many days it was answered quickly, since the last miss."""
    last_quick_day: date | None = None


class Learner:
    """An estimate of what one child knows, made from their answers in the order given."""

    def __init__(self, timed: bool = True) -> None:
        """With `timed` off, every right answer counts as quick."""
        self.facts: dict[Fact, FactHistory] = {}
        """The history of each fact that the child has met."""
        self.known = 0
        """How many facts were right last time."""
        self.usual_seconds = _FIRST_USUAL_SECONDS
        """How long a right answer has been taking."""
        self.largest_right = 0
        """The largest number in any sum that was answered rightly, but for the harder kinds."""
        self.right_lately = _FIRST_RIGHT_LATELY
        """The share of right answers, with the latest counting most."""
        self._timed = timed
        self._round = 0
        self._typing_seconds = _FIRST_TYPING_SECONDS
        self._answered: Counter[Operation] = Counter()
        # The rating for a fact is the sum of four parts, from the most general to the least.
        self._shared_rating = _FIRST_RATING
        self._family_bonus: defaultdict[Operation, float] = defaultdict(float)
        self._topic_bonus: dict[str, float] = {}
        self._fact_bonus: dict[Fact, float] = {}

    def chance(self, fact: Fact) -> float:
        """Return how likely the child is to get a fact right, from 0 to 1."""
        traits = _traits(fact)
        rating = (
            self._shared_rating
            + self._family_bonus[fact.operation]
            + self._topic_bonus.get(traits.topic_id, 0)
            + self._fact_bonus.get(traits.twin, 0)
        )
        # This S-shaped curve turns any gap into a chance. It gives a half when there is no gap,
        # 0.88 when the rating is 2 above the difficulty, and 0.12 when it is 2 below.
        gap = min(traits.difficulty - rating, _HOPELESS_GAP)
        return 1 / (1 + math.exp(gap))

    def is_ready_for(self, operation: Operation) -> bool:
        """Tell whether practice may ask sums of this operation.

        A five-year-old could work out 1 × 2, but has never seen the sign. So a new operation waits
        until the child would mostly manage both it and those that they have met already.
        """
        if self._answered[operation]:
            return True
        operations = (operation, *self._answered)
        return all(self.chance(_typical_fact(each)) >= _READY_CHANCE for each in operations)

    def kinds_met(self) -> tuple[Kind, ...]:
        """Return the harder kinds of sum of which the child got several right last time."""
        right = Counter(kind_of(fact) for fact, history in self.facts.items() if history.streak)
        return tuple(kind for kind in KINDS if right[kind] >= _SUMS_TO_HAVE_MET_A_KIND)

    def add_round(self, answers: Sequence[Answer], day: date) -> None:
        """Learn from the answers of one game."""
        self._round += 1
        for answer in without_guessing(answers):
            right = answer.right
            if right and answer.helped:
                continue  # Reading an answer off its picture proves nothing.
            self._rate(answer.fact, right)
            self._remember(answer, right, day)

    def mastery(self, fact: Fact) -> Mastery | None:
        """Return how well a fact is known, or `None` if it has not been met."""
        history = self.facts.get(fact)
        if history is None:
            return None
        if history.streak == 0:
            return Mastery.TRICKY
        if history.quick_days < _QUICK_DAYS_TO_BE_FLUENT:
            return Mastery.SLOW
        return Mastery.FLUENT

    def is_due(self, fact: Fact, today: date) -> bool:
        """Tell whether a fact that has been met should come up in the next round."""
        history = self.facts[fact]
        # A fact that was missed comes back within the same sitting, so its wait is in rounds.
        if history.was_missed and history.streak < len(_GAPS_IN_ROUNDS):
            rounds_waited = self._round + 1 - history.last_round
            if rounds_waited >= _GAPS_IN_ROUNDS[history.streak]:
                return True
        days_waited = (today - history.last_day).days
        return days_waited >= _GAPS_IN_DAYS[min(history.streak, len(_GAPS_IN_DAYS) - 1)]

    def _rate(self, fact: Fact, right: bool) -> None:
        """Move each part of the rating by how much of a surprise this answer was."""
        mark = 1 if right else 0
        surprise = mark - self.chance(fact)
        self.right_lately += _RIGHT_LATELY_WEIGHT * (mark - self.right_lately)

        answered = self._answered[fact.operation]
        step = max(1 / (1 + answered / _ANSWERS_TO_HALVE_THE_STEP), _SMALLEST_STEP)
        self._answered[fact.operation] = answered + 1
        self._shared_rating += _SHARED * step * surprise
        self._family_bonus[fact.operation] += (1 - _SHARED) * step * surprise

        _difficulty, twin, topic_id = _traits(fact)
        self._topic_bonus[topic_id] = self._topic_bonus.get(topic_id, 0) + _TOPIC_STEP * surprise
        self._fact_bonus[twin] = self._fact_bonus.get(twin, 0) + _FACT_STEP * surprise

    def _remember(self, answer: Answer, right: bool, day: date) -> None:
        """Add an answer to its fact's history."""
        history = self.facts.get(answer.fact)
        if history is None:
            history = FactHistory(last_round=0, last_day=day)
            self.facts[answer.fact] = history
        if not right:
            self._remember_miss(history, answer)
        elif history.last_round != self._round:  # An answer seen a moment ago proves nothing.
            self._remember_right(history, answer, day)
        history.last_round = self._round
        history.last_day = day

    def _remember_miss(self, history: FactHistory, answer: Answer) -> None:
        if history.streak > 0:
            self.known -= 1
        history.streak = 0
        history.was_missed = True
        history.quick_days = 0
        history.last_quick_day = None
        if answer.given is None:  # The time ran out, so the child needs more.
            longer = _MORE_TIME_AFTER_RUNNING_OUT * self.usual_seconds
            self.usual_seconds = min(longer, _MOST_SECONDS_AFTER_RUNNING_OUT)

    def _remember_right(self, history: FactHistory, answer: Answer, day: date) -> None:
        if history.streak == 0:
            self.known += 1
        history.streak += 1
        if not kind_of(answer.fact):  # Managing 2 × 100 says nothing about 62 - 35.
            self.largest_right = max(self.largest_right, answer.fact.whole)
        self._learn_pace(min(answer.seconds, _LONGEST_ANSWER_SECONDS))
        if day != history.last_quick_day and self._is_quick(answer):
            history.quick_days += 1
            history.last_quick_day = day

    def _learn_pace(self, seconds: float) -> None:
        """Learn from a right answer how fast the child works, and how fast they type."""
        self.usual_seconds += _USUAL_SECONDS_WEIGHT * (seconds - self.usual_seconds)
        # A child's quickest fifth of answers is nearly all typing. The step down is four times
        # the step up, so the two balance where one answer in five is quicker than the estimate.
        if seconds > self._typing_seconds:
            self._typing_seconds = min(self._typing_seconds + _TYPING_STEP_UP, _MOST_TYPING_SECONDS)
        else:
            self._typing_seconds -= _TYPING_STEP_DOWN

    def _is_quick(self, answer: Answer) -> bool:
        """Tell whether a right answer came too soon for this child to have counted it out."""
        if not self._timed:
            return True
        extra_digits = len(str(answer.given)) - 1
        typing = self._typing_seconds * (1 + extra_digits * _TYPING_SHARE_PER_EXTRA_DIGIT)
        return answer.seconds <= typing + _THINKING_SECONDS


def without_guessing(answers: Sequence[Answer]) -> list[Answer]:
    """Drop each burst of very fast wrong answers, which says nothing about the facts."""
    kept: list[Answer] = []
    for hasty, run in groupby(answers, _is_hasty):
        in_a_row = list(run)
        if not hasty or len(in_a_row) < _GUESSES_IN_A_BURST:
            kept += in_a_row
    return kept


def _is_hasty(answer: Answer) -> bool:
    return answer.seconds < _GUESS_SECONDS and not answer.right


@cache
def _typical_fact(operation: Operation) -> Fact:
    """Return the fact of middle difficulty among an operation's usual ones."""
    family = FAMILY_FOR[operation]
    facts = sorted(family.facts(Bounds()), key=family.difficulty)
    return facts[len(facts) // 2]


class _Traits(NamedTuple):
    """What the ratings need to know about a fact. It is the same for every child."""

    difficulty: float
    twin: Fact
    """The fact with its smaller number first, so that 8 × 3 and 3 × 8 share what is learnt."""
    topic_id: str


@lru_cache(20_000)
def _traits(fact: Fact) -> _Traits:
    family = family_of(fact)
    twin = fact
    if family.commutes and fact.left > fact.right >= 0:
        twin = Fact(fact.right, fact.operation, fact.left)
    return _Traits(family.difficulty(fact), twin, topic_of(fact).id)
