"""Guess: find a hidden number from "too high" and "too low"."""

import math
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random

from game.rules import IllegalMoveError
from game.rules.stopwatch import Clock, Stopwatch

FARTHEST = 1_000_000_000
"""No end of a range is farther from zero than this."""

_FULL_POINTS_SIZE = 100  # In a narrower range luck does much of the work, so it earns less.
_SIZES_FOR_STARS = (2, 5, 10)  # How many numbers it takes to win one, two and three stars.
_TIMID_SHARE = 1 / 5  # A timid guess rules out less than this much of what was left.


class Limit(StrEnum):
    """How many guesses the player gets."""

    FAIR = "fair"
    TIGHT = "tight"
    NONE = "none"


class RangeProblem(Enum):
    TOO_FAR = auto()
    NOT_RISING = auto()


class Reply(Enum):
    TOO_LOW = auto()
    TOO_HIGH = auto()
    FOUND = auto()
    OUT_OF_RANGE = auto()
    REPEATED = auto()

    @property
    def refused(self) -> bool:
        """A refused guess costs nothing."""
        return self in (Reply.OUT_OF_RANGE, Reply.REPEATED)


def range_problem(minimum: int, maximum: int) -> RangeProblem | None:
    """Return what is wrong with a range, if anything."""
    if max(abs(minimum), abs(maximum)) > FARTHEST:
        return RangeProblem.TOO_FAR
    if minimum >= maximum:
        return RangeProblem.NOT_RISING
    return None


def compare(number: int, secret: int) -> Reply:
    if number == secret:
        return Reply.FOUND
    return Reply.TOO_LOW if number < secret else Reply.TOO_HIGH


def narrow(low: int, high: int, number: int, reply: Reply) -> tuple[int, int]:
    """Return the lowest and highest numbers that are still possible after a reply."""
    if reply is Reply.TOO_LOW:
        return max(low, number + 1), high
    if reply is Reply.TOO_HIGH:
        return low, min(high, number - 1)
    return number, number


def middle(low: int, high: int) -> int:
    """Return halving's next guess."""
    return (low + high) // 2


def halving_guesses(low: int, high: int, secret: int) -> list[int]:
    """Return the guesses that halving makes on its way to `secret`."""
    guesses = [middle(low, high)]
    while guesses[-1] != secret:
        low, high = narrow(low, high, guesses[-1], compare(guesses[-1], secret))
        guesses.append(middle(low, high))
    return guesses


@dataclass(frozen=True)
class Scoring:
    """The weights behind `Points`."""

    per_doubling: int
    """Earned each time the size of the range doubles."""
    first_guess: int
    """Earned for a hit on the first guess. Later hits earn less."""
    instant: int
    """Earned for a win in no time."""
    half_after_seconds: int
    """A win this slow earns half of `instant`."""


@dataclass(frozen=True)
class Points:
    """How a win's points add up."""

    for_range: int
    for_guesses: int
    for_time: int

    @property
    def total(self) -> int:
        return self.for_range + self.for_guesses + self.for_time


@dataclass(frozen=True)
class GuessSettings:
    minimum: int
    maximum: int
    limit: Limit | int
    spare_guesses: int
    """What the fair limit adds to perfect play."""
    scoring: Scoring

    def __post_init__(self) -> None:
        if problem := range_problem(self.minimum, self.maximum):
            raise ValueError(f"{self.minimum} to {self.maximum} is no range: {problem.name}")

    @property
    def size(self) -> int:
        return self.maximum - self.minimum + 1

    @property
    def perfect_guesses(self) -> int:
        """The most guesses that perfect play can need."""
        return self.size.bit_length()

    @property
    def fair_guesses(self) -> int:
        return self.perfect_guesses + self.spare_guesses

    @property
    def allowed_guesses(self) -> int | None:
        """The limit as a number, or `None` if there is none."""
        match self.limit:
            case Limit.FAIR:
                return self.fair_guesses
            case Limit.TIGHT:
                return self.perfect_guesses
            case Limit.NONE:
                return None
        return self.limit

    @property
    def most_stars(self) -> int:
        """The stars that a range of this size can earn."""
        return sum(self.size >= size for size in _SIZES_FOR_STARS)

    def points(self, guesses: int, seconds: float) -> Points:
        """Return what a win is worth. Two numbers are one doubling, so it is never zero."""
        scoring, perfect = self.scoring, self.perfect_guesses
        half = scoring.half_after_seconds
        share = min(1, math.sqrt(self.size / _FULL_POINTS_SIZE))
        return Points(
            for_range=round(scoring.per_doubling * math.log2(self.size)),
            for_guesses=round(share * scoring.first_guess * perfect / (perfect + guesses - 1)),
            for_time=round(share * scoring.instant * half / (half + seconds)),
        )


class GuessGame:
    """One game of Guess. `low` and `high` bound the numbers that are still possible."""

    def __init__(self, settings: GuessSettings, rng: Random, clock: Clock) -> None:
        self.settings = settings
        self.secret = rng.randint(settings.minimum, settings.maximum)
        self.low, self.high = settings.minimum, settings.maximum
        self.replies: dict[int, Reply] = {}
        """Each accepted guess with its reply, in the order made."""
        self._stopwatch = Stopwatch(clock)
        self._timid_in_a_row = 0

    def guess(self, number: int) -> Reply:
        if self.over:
            raise IllegalMoveError("the game is over")
        if not self.settings.minimum <= number <= self.settings.maximum:
            return Reply.OUT_OF_RANGE
        if number in self.replies:
            return Reply.REPEATED
        reply = self.replies[number] = compare(number, self.secret)
        before = self.numbers_left
        self.low, self.high = narrow(self.low, self.high, number, reply)
        timid = before - self.numbers_left < _TIMID_SHARE * before
        self._timid_in_a_row = self._timid_in_a_row + 1 if timid else 0
        if self.over:
            self._stopwatch.stop()
        return reply

    @property
    def numbers_left(self) -> int:
        return self.high - self.low + 1

    @property
    def tip(self) -> int | None:
        """The middle of what is left, if the player needs showing it.

        That is after two timid guesses in a row, or when they have fallen behind halving and have
        no guess to spare.
        """
        if self.over or self.numbers_left < 3:
            return None
        needed = self.numbers_left.bit_length()
        behind = self.guesses_made + needed > self.settings.perfect_guesses
        none_to_spare = self.guesses_left is not None and self.guesses_left <= needed
        if self._timid_in_a_row >= 2 or (behind and none_to_spare):
            return middle(self.low, self.high)
        return None

    @property
    def guesses_made(self) -> int:
        return len(self.replies)

    @property
    def guesses_left(self) -> int | None:
        allowed = self.settings.allowed_guesses
        return None if allowed is None else allowed - self.guesses_made

    @property
    def won(self) -> bool:
        return self.secret in self.replies

    @property
    def over(self) -> bool:
        return self.won or self.guesses_left == 0

    @property
    def seconds(self) -> float:
        return self._stopwatch.elapsed()

    @property
    def points(self) -> Points:
        """What the game earned: nothing unless it is won."""
        if not self.won:
            return Points(0, 0, 0)
        return self.settings.points(self.guesses_made, self.seconds)

    @property
    def score(self) -> int:
        return self.points.total

    @property
    def stars(self) -> int:
        """One for a win, two within the fair limit, three within the tight one.

        A tiny range earns fewer: see `GuessSettings.most_stars`.
        """
        if not self.won:
            return 0
        limits = (self.settings.fair_guesses, self.settings.perfect_guesses)
        earned = 1 + sum(self.guesses_made <= limit for limit in limits)
        return min(earned, self.settings.most_stars)
