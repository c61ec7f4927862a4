"""Makes up a class's term, with a trouble of a random kind and strength planted in some pupils.

The pupils go along the star map as real ones do, with revision and timed checks between. Nothing
here is taken from the report: each trouble says for itself which sums it spoils, and how.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from random import Random

from game.learning.results import Result
from game.learning.star_map import PATH
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.facts import Fact, Operation
from game.rules.quiz import Answer, QuizSettings

CLASS_SIZE = 30
_SHARE_WITH_A_TROUBLE = 0.35
_CHECK = "tables-check"
_CHECK_SECONDS = 6
_MOST_GOES_AT_A_PLANET = 3
_MARK_TO_MOVE_ON = 7

_SMALL_SUMS = PATH[PATH.index("adding-to-10") : PATH.index("tens")]
_LARGE_SUMS = PATH[PATH.index("over-ten") : PATH.index("times-2")]
_TABLES = PATH[PATH.index("times-2") : PATH.index("divide-by-2-5-10")]
_DIVIDING = PATH[PATH.index("times-6") : PATH.index("all-four")]
_COURSES = (_SMALL_SUMS, _LARGE_SUMS, _TABLES, _DIVIDING)

_Slip = Callable[[Fact, Random], int | None]
"""Returns a wrong answer, or `None` if the trouble does not touch this sum."""


def _any_miss(fact: Fact, rng: Random) -> int:
    """Most children's misses are near ones: out by one or two, or a neighbour in the table."""
    steps = [1, 1, 1, 2, 2, 3, 10 if fact.answer > 20 else 4]
    if fact.operation is Operation.MULTIPLY:
        steps = [fact.left, fact.right, fact.left, fact.right, 1, 2, 4, 10]
    step = rng.choice(steps)
    return fact.answer + (step if step > fact.answer or rng.random() < 0.5 else -step)


def _adds_or_takes(fact: Fact) -> bool:
    return fact.operation in (Operation.ADD, Operation.SUBTRACT)


def _carries(fact: Fact) -> bool:
    adds = fact.operation is Operation.ADD
    return adds and fact.answer > 20 and fact.left % 10 + fact.right % 10 >= 10


def _exchanges(fact: Fact) -> bool:
    takes = fact.operation is Operation.SUBTRACT
    return takes and fact.left > 20 and fact.left % 10 < fact.right % 10


def _smaller_from_larger(fact: Fact, _rng: Random) -> int | None:
    tens = fact.left // 10 - fact.right // 10
    return 10 * tens + fact.right % 10 - fact.left % 10 if _exchanges(fact) else None


def _reversed(fact: Fact, _rng: Random) -> int | None:
    digits = str(fact.answer)
    return int(digits[::-1]) if len(digits) == 2 and "0" not in digits else None


def _out_by(step: int, least: int) -> _Slip:
    def slip(fact: Fact, rng: Random) -> int | None:
        can_happen = _adds_or_takes(fact) and fact.whole >= least and fact.answer >= step
        return fact.answer + rng.choice((-step, step)) if can_happen else None

    return slip


def _next_in_table(fact: Fact, rng: Random) -> int | None:
    multiplies = fact.operation is Operation.MULTIPLY
    return fact.answer + rng.choice((-1, 1)) * fact.left if multiplies else None


def _adds_instead(fact: Fact, _rng: Random) -> int | None:
    return fact.left + fact.right if fact.operation is Operation.SUBTRACT else None


def _misses(test: Callable[[Fact], bool]) -> _Slip:
    return lambda fact, rng: _any_miss(fact, rng) if test(fact) else None


def _in_table(table: int) -> Callable[[Fact], bool]:
    return lambda fact: fact.operation is Operation.MULTIPLY and table in (fact.left, fact.right)


def _divides_by(*tables: int) -> Callable[[Fact], bool]:
    return lambda fact: fact.operation is Operation.DIVIDE and fact.right in tables


def _crosses_ten(operation: Operation) -> Callable[[Fact], bool]:
    return lambda fact: fact.operation is operation and max(fact.parts) < 10 < fact.whole


@dataclass(frozen=True)
class Trouble:
    """Something that goes wrong for a child, and what the report should call it."""

    kind: str
    name: str
    courses: tuple[Sequence[str], ...] = _COURSES
    """The stretches of the map on which it shows."""
    slip: _Slip | None = None
    strengths: tuple[float, float] = (0.3, 0.8)
    """The least and the most of its sums that it spoils."""
    planet: str = ""
    """Where a weak topic is practised."""


def _weak(kind: str, name: str, planet: str, test: Callable[[Fact], bool]) -> Trouble:
    courses = tuple(course for course in _COURSES if planet in course)
    return Trouble(kind, name, courses, _misses(test), (0.45, 0.9), planet)


def _habit(name: str, slip: _Slip, *courses: Sequence[str]) -> Trouble:
    return Trouble(name, name, courses, slip)


_TOPICS: tuple[tuple[str, str, Callable[[Fact], bool]], ...] = (
    ("add-across-10", "over-ten", _crosses_ten(Operation.ADD)),
    ("take-across-10", "back-over-ten", _crosses_ten(Operation.SUBTRACT)),
    ("bonds-to-10", "bonds-to-10", lambda fact: _adds_or_takes(fact) and fact.whole == 10),
    ("add-carrying", "carrying", lambda fact: _carries(fact) and min(fact.parts) >= 10),
    ("take-exchanging", "exchanging", lambda fact: _exchanges(fact) and min(fact.parts) >= 10),
    ("divide-by-3-4-8", "divide-by-3-4-8", _divides_by(3, 4, 8)),
    ("divide-by-6-7-9", "divide-by-6-7-9", _divides_by(6, 7, 9)),
)
_ANY_SUM = _misses(lambda _fact: True)

TROUBLES = (
    *(
        _weak("one table", f"times-{table}", f"times-{table}", _in_table(table))
        for table in (3, 4, 6, 7, 8, 9, 12)
    ),
    *(_weak("one topic", *topic) for topic in _TOPICS),
    *(_weak("left behind", *topic) for topic in _TOPICS),
    _habit("smaller-from-larger", _smaller_from_larger, _LARGE_SUMS),
    _habit(
        "forgets-to-carry",
        lambda fact, _: fact.answer - 10 if _carries(fact) else None,
        _LARGE_SUMS,
    ),
    _habit("reverses-digits", _reversed, *_COURSES[:3]),
    _habit("off-by-one", _out_by(1, least=0), _SMALL_SUMS, _LARGE_SUMS),
    _habit("off-by-ten", _out_by(10, least=21), _LARGE_SUMS),
    _habit("wrong-operation", _adds_instead, _SMALL_SUMS, _LARGE_SUMS),
    _habit("next-in-table", _next_in_table, _TABLES),
    Trouble("low-everywhere", "low-everywhere", slip=_ANY_SUM, strengths=(0.3, 0.6)),
    Trouble("dropped", "dropped", slip=_ANY_SUM, strengths=(0.5, 0.9)),
    Trouble("guessing", "guessing", slip=lambda _, rng: rng.randrange(30), strengths=(0.4, 0.95)),
    Trouble("needs-speed", "needs-speed", (_TABLES, _DIVIDING)),
    Trouble("slow", "slow", (_SMALL_SUMS, _TABLES)),
)
_ONLY_LATELY = ("dropped", "guessing")


@cache
def _level(name: str) -> QuizSettings:
    return QUIZ_LEVELS.find(name).settings


@dataclass
class MadeUpPupil:
    """A made-up child, and what they have played."""

    trouble: Trouble | None
    rng: Random
    results: list[Result] = field(default_factory=list)

    def __post_init__(self) -> None:
        rng = self.rng
        self._kind = self.trouble.kind if self.trouble else ""
        self._strength = rng.uniform(*self.trouble.strengths) if self.trouble else 0
        self._accuracy = rng.uniform(0.8, 0.97)
        self._seconds = rng.uniform(2.8, 4.6)
        if self._kind == "needs-speed":
            self._accuracy = rng.uniform(0.88, 0.98)
            self._seconds = rng.uniform(5.8, 7.5)
        elif self._kind == "slow":
            self._seconds = rng.uniform(9, 16)
        self._is_troubled = self._kind not in _ONLY_LATELY
        self._ease: dict[str, float] = {}

    def play_a_term(self, course: Sequence[str], has_checks: bool, last_day: datetime) -> None:
        rng = self.rng
        rounds: list[tuple[str, tuple[Answer, ...]]] = []
        seen: list[str] = []

        def play(level: str) -> int:
            answers = self._round(level)
            rounds.append((level, answers))
            return sum(answer.right for answer in answers)

        for planet in course:
            for _go in range(_MOST_GOES_AT_A_PLANET):
                if play(planet) >= _MARK_TO_MOVE_ON:
                    break
            seen.append(planet)
            if rng.random() < 0.6:
                play(rng.choice(seen))
            if has_checks and len(seen) % 4 == 0:
                play(_CHECK)
        if self.trouble and self._kind in ("one table", "one topic"):
            for _go in range(rng.randint(0, 3)):  # They may be practising it.
                play(self.trouble.planet)
        if self._kind in _ONLY_LATELY:
            self._is_troubled = True
            for _go in range(rng.randint(2, 5)):
                play(rng.choice(seen))
        if self.trouble and self._kind == "left behind":
            # It was their last go at those sums, and they went on to other things.
            last = max(i for i, each in enumerate(rounds) if each[0] == self.trouble.planet)
            del rounds[last + 1 :]
            self._is_troubled = False
            for level in rng.choices(_TABLES[:4], k=15):
                play(level)
        if has_checks:
            play(_CHECK)
        self._save(rounds, last_day)

    def _save(self, rounds: Sequence[tuple[str, tuple[Answer, ...]]], last_day: datetime) -> None:
        for number, (level, answers) in enumerate(rounds):
            week = 13 * (len(rounds) - 1 - number) // len(rounds)
            right = sum(answer.right for answer in answers)
            result = Result(
                id=f"{self.rng.getrandbits(128):032x}",
                player="",
                pupil_id=None,
                game=GameName.QUIZ,
                level=level,
                finished=last_day - timedelta(weeks=week, minutes=len(rounds) - number),
                seconds=sum(answer.seconds for answer in answers),
                score=right,
                stars=sum(10 * right // len(answers) >= needed for needed in (4, 7, 10)),
                answers=answers,
            )
            self.results.append(result)

    def _round(self, level: str) -> tuple[Answer, ...]:
        rng = self.rng
        settings = _level(level)
        # Some planets suit a child better than others, and the first go at any is the hardest.
        is_new = level not in self._ease
        ease = self._ease.setdefault(level, rng.gauss(0, 0.03))
        accuracy = self._accuracy + ease - (0.06 if is_new else 0)
        answers = []
        for fact in rng.choices(settings.pool, k=settings.questions):
            given, seconds = self._answer(fact, accuracy)
            if level == _CHECK and seconds > _CHECK_SECONDS:
                answers.append(Answer(fact, None, _CHECK_SECONDS))
            else:
                answers.append(Answer(fact, given, round(seconds, 2)))
        return tuple(answers)

    def _answer(self, fact: Fact, accuracy: float) -> tuple[int, float]:
        rng = self.rng
        seconds = self._seconds * rng.lognormvariate(0, 0.3)
        slip = self.trouble.slip if self.trouble and self._is_troubled else None
        if slip and rng.random() < self._strength:
            wrong = slip(fact, rng)
            if wrong is not None:
                return wrong, rng.uniform(0.5, 1.8) if self._kind == "guessing" else seconds
        return fact.answer if rng.random() < accuracy else _any_miss(fact, rng), seconds


def troubled_class(seed: int, last_day: datetime) -> list[MadeUpPupil]:
    """Return 30 pupils who all follow one stretch of the map, for the 13 weeks to `last_day`."""
    rng = Random(seed)
    course = _COURSES[seed % len(_COURSES)]
    possible = [trouble for trouble in TROUBLES if course in trouble.courses]
    kinds = sorted({trouble.kind for trouble in possible})
    pupils = []
    for _ in range(CLASS_SIZE):
        trouble = None
        if rng.random() < _SHARE_WITH_A_TROUBLE:
            kind = rng.choice(kinds)
            trouble = rng.choice([each for each in possible if each.kind == kind])
        pupil = MadeUpPupil(trouble, rng)
        # A slow child would be out of time too, which is another trouble.
        is_slow = trouble is not None and trouble.kind == "slow"
        pupil.play_a_term(course, course in (_TABLES, _DIVIDING) and not is_slow, last_day)
        pupils.append(pupil)
    return pupils
