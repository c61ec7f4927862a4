"""Guess: find a hidden number from "too high" and "too low".

The best way to play is halving, which programmers call binary search. Guess the middle of what is
left, and either reply rules out half of it. A hundred numbers shrink to 50, 25, 12, 6, 3 and 1, so
seven guesses are always enough. The limits, the stars and the tips all come from that idea.

Start at `GuessGame.guess`.
"""

import math
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from random import Random

from game.rules import IllegalMoveError
from game.rules.stopwatch import Clock, Stopwatch

FARTHEST = 1_000_000_000
"""No end of a range is farther from zero than this."""

_FULL_POINTS_SIZE = 100
"""In a narrower range luck does much of the work, so it earns fewer points."""
_SIZES_FOR_STARS = (2, 5, 10)
"""How many numbers a range must hold to be worth one, two and three stars."""
_TIMID_SHARE = 1 / 5
"""A timid guess rules out less than this much of what was left, as counting 1, 2, 3 does."""
_TIMID_GUESSES_FOR_A_TIP = 2


class Limit(StrEnum):
    """How many guesses the player gets."""

    FAIR = "fair"
    """As many as halving needs, and a few to spare."""
    TIGHT = "tight"
    """Only as many as halving needs."""
    NONE = "none"


class RangeProblem(Enum):
    """Why two numbers do not make a range to play in."""

    TOO_FAR = auto()
    NOT_RISING = auto()


class Reply(Enum):
    """What the game says to a guess."""

    TOO_LOW = auto()
    TOO_HIGH = auto()
    FOUND = auto()
    OUT_OF_RANGE = auto()
    REPEATED = auto()

    @property
    def refused(self) -> bool:
        """Whether the guess was turned down. That costs nothing, as it tells the player nothing."""
        return self in (Reply.OUT_OF_RANGE, Reply.REPEATED)


def range_problem(minimum: int, maximum: int) -> RangeProblem | None:
    """Return what is wrong with a range, if anything."""
    if max(abs(minimum), abs(maximum)) > FARTHEST:
        return RangeProblem.TOO_FAR
    if minimum >= maximum:
        return RangeProblem.NOT_RISING
    return None


def compare(number: int, secret: int) -> Reply:
    """Return the true reply to a guess."""
    if number == secret:
        return Reply.FOUND
    return Reply.TOO_LOW if number < secret else Reply.TOO_HIGH


def narrow(low: int, high: int, number: int, reply: Reply) -> tuple[int, int]:
    """Return the lowest and highest numbers that are still possible after a reply."""
    # The guess itself is ruled out too, hence the 1. `max` and `min` are for a careless guess: a
    # player who knows that the secret is above 50 may still try 20, and that must not undo it.
    if reply is Reply.TOO_LOW:
        return max(low, number + 1), high
    if reply is Reply.TOO_HIGH:
        return low, min(high, number - 1)
    return number, number


def middle(low: int, high: int) -> int:
    """Return the guess that leaves the fewest numbers, whichever reply it gets."""
    return (low + high) // 2


def halving_guesses(low: int, high: int, secret: int) -> list[int]:
    """Return the guesses that halving makes on its way to `secret`."""
    guesses = []
    while True:
        guess = middle(low, high)
        guesses.append(guess)
        if guess == secret:
            return guesses
        low, high = narrow(low, high, guess, compare(guess, secret))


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
    """All that is fixed before a game starts. It is frozen, so many games can share one."""

    minimum: int
    maximum: int
    limit: Limit | int
    """A kind of limit, or an exact number of guesses."""
    spare_guesses: int
    """What the fair limit adds to perfect play."""
    scoring: Scoring

    def __post_init__(self) -> None:
        # Checking here means that no game anywhere can be given a range that makes no sense.
        if problem := range_problem(self.minimum, self.maximum):
            raise ValueError(f"{self.minimum} to {self.maximum} is no range: {problem.name}")

    @property
    def size(self) -> int:
        """How many numbers there are, counting both ends."""
        return self.maximum - self.minimum + 1

    @property
    def perfect_guesses(self) -> int:
        """The most guesses that perfect play can need."""
        # Halving a number drops its last binary digit. So the digits count the halvings that it
        # takes to leave nothing: 100 is 1100100 in binary, which has seven.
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
        """Return what a win is worth: more for a wider range, fewer guesses and less time."""
        scoring = self.scoring
        # A range twice as wide takes only one more guess, so it is doublings that earn points.
        # Even two numbers are one doubling, so a win is never worth nothing.
        for_range = scoring.per_doubling * math.log2(self.size)

        # Without this share, the best score would come from a lucky guess between 1 and 2.
        share = min(1, math.sqrt(self.size / _FULL_POINTS_SIZE))

        # Both of these have the shape k / (k + x). It is 1 when x is 0, and a half when x is k.
        # It keeps falling and never reaches 0, so to do better is always worth something.
        perfect = self.perfect_guesses
        misses = guesses - 1
        for_guesses = share * scoring.first_guess * perfect / (perfect + misses)
        half = scoring.half_after_seconds
        for_time = share * scoring.instant * half / (half + seconds)
        return Points(round(for_range), round(for_guesses), round(for_time))


class GuessGame:
    """One game of Guess.

    It stores as little as it can. Whether it is won, and how many guesses are left, are worked out
    from `replies` each time, so they can never disagree with it.
    """

    def __init__(self, settings: GuessSettings, rng: Random, clock: Clock) -> None:
        self.settings = settings
        self.secret = rng.randint(settings.minimum, settings.maximum)
        self.low = settings.minimum
        """The lowest number that the secret could still be."""
        self.high = settings.maximum
        """The highest number that the secret could still be."""
        self.replies: dict[int, Reply] = {}
        """Each accepted guess with its reply, in the order made."""
        self._stopwatch = Stopwatch(clock)
        self._timid_in_a_row = 0

    def guess(self, number: int) -> Reply:
        """Make a guess, and return the game's reply."""
        # A guess after the end is the program's mistake, so it raises. A silly number is the
        # player's, and is part of the game, so it gets a reply. Neither changes anything.
        if self.over:
            raise IllegalMoveError("the game is over")
        if refusal := self.refusal_of(number):
            return refusal

        reply = compare(number, self.secret)
        self.replies[number] = reply

        # A guess is as good as the share of the numbers that it rules out.
        left_before = self.numbers_left
        self.low, self.high = narrow(self.low, self.high, number, reply)
        ruled_out = left_before - self.numbers_left
        if ruled_out < _TIMID_SHARE * left_before:
            self._timid_in_a_row += 1
        else:
            self._timid_in_a_row = 0

        if self.over:
            self._stopwatch.stop()  # Or the score would go on falling while it is on the screen.
        return reply

    def refusal_of(self, number: int) -> Reply | None:
        """Return why a number would be turned down, or `None` if it is a guess that counts."""
        if not self.settings.minimum <= number <= self.settings.maximum:
            return Reply.OUT_OF_RANGE
        return Reply.REPEATED if number in self.replies else None

    @property
    def numbers_left(self) -> int:
        return self.high - self.low + 1

    @property
    def tip(self) -> int | None:
        """The guess to suggest, or `None` while the player is doing well enough without one."""
        if self.over or self.numbers_left < 3:  # One or two numbers have no middle.
            return None
        if self._timid_in_a_row >= _TIMID_GUESSES_FOR_A_TIP or self._is_running_out:
            return middle(self.low, self.high)
        return None

    @property
    def _is_running_out(self) -> bool:
        """Whether the player has fallen behind halving, and has no guess to waste."""
        still_needed = self.numbers_left.bit_length()
        is_behind = self.guesses_made + still_needed > self.settings.perfect_guesses
        none_to_spare = self.guesses_left is not None and self.guesses_left <= still_needed
        return is_behind and none_to_spare

    @property
    def guesses_made(self) -> int:
        return len(self.replies)

    @property
    def guesses_left(self) -> int | None:
        """`None` if there is no limit."""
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
        """The stars for this game. They go by the guesses made, whatever limit was chosen."""
        if not self.won:
            return 0
        if self.guesses_made <= self.settings.perfect_guesses:
            earned = 3
        elif self.guesses_made <= self.settings.fair_guesses:
            earned = 2
        else:
            earned = 1
        return min(earned, self.settings.most_stars)
