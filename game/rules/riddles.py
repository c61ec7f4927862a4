"""Escape's riddles: true clues that together leave exactly one number."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from functools import cache
from itertools import combinations
from random import Random

from game.rules.facts import Fact, Operation

FEWEST_NUMBERS = 6
"""With this many numbers or more, each of them has a riddle of every difficulty."""

_BIGGEST_STEP = 6
"""The most that a sum adds or takes away, so that it can be done on fingers."""
_FARTHEST_COMPARISON = 4
"""A clue names a number at most this far from the secret."""


class Difficulty(StrEnum):
    """How hard a room's riddle is."""

    NONE = "none"
    EASY = "easy"
    """Two clues, with plain numbers."""
    MEDIUM = "medium"
    """Two clues, with an addition in one."""
    HARD = "hard"
    """Three clues, with an addition in one and a subtraction in another."""


class Relation(Enum):
    """What a clue says about the secret."""

    EVEN = auto()
    ODD = auto()
    MORE_THAN = auto()
    LESS_THAN = auto()
    NEXT_TO = auto()
    NOT = auto()


@dataclass(frozen=True)
class Clue:
    """Something true of the secret, such as that it is more than 3 + 4."""

    relation: Relation
    number: int | None = None
    """What the secret is compared with. Even and odd need nothing."""
    fact: Fact | None = None
    """A sum that is shown in place of `number`."""

    def fits(self, candidate: int) -> bool:
        """Tell whether the clue is true of a number."""
        if self.number is None:
            is_even = candidate % 2 == 0
            return is_even if self.relation is Relation.EVEN else not is_even
        match self.relation:
            case Relation.MORE_THAN:
                return candidate > self.number
            case Relation.LESS_THAN:
                return candidate < self.number
            case Relation.NEXT_TO:
                return abs(candidate - self.number) == 1
            case _:
                return candidate != self.number


Riddle = tuple[Clue, ...]

# For each difficulty: how many clues it has, and the sums that they hold.
_RECIPES: dict[Difficulty, tuple[int, tuple[Operation, ...]]] = {
    Difficulty.EASY: (2, ()),
    Difficulty.MEDIUM: (2, (Operation.ADD,)),
    Difficulty.HARD: (3, (Operation.ADD, Operation.SUBTRACT)),
}


def make_riddle(secret: int, numbers: range, difficulty: Difficulty, rng: Random) -> Riddle:
    """Return clues that only `secret` fits. Each is needed, so none tells it alone."""
    if difficulty is Difficulty.NONE:
        return ()
    count, operations = _RECIPES[difficulty]
    clues = list(rng.choice(_fair_riddles(secret, numbers, count)))
    # Now hide some of the numbers behind sums: "more than 7" becomes "more than 3 + 4".
    with_numbers = [
        (place, clue.number) for place, clue in enumerate(clues) if clue.number is not None
    ]
    chosen = rng.sample(with_numbers, len(operations))
    for (place, number), operation in zip(chosen, operations, strict=True):
        clues[place] = replace(clues[place], fact=_sum_that_makes(number, operation, rng))
    return tuple(clues)


def numbers_left(clues: Riddle, numbers: range) -> list[int]:
    """Return the numbers that fit every clue."""
    return [number for number in numbers if all(clue.fits(number) for clue in clues)]


def make_sum(rng: Random) -> Fact:
    """Return a sum within 20, for the boss to ask."""
    operation = rng.choice((Operation.ADD, Operation.SUBTRACT))
    return _sum_that_makes(rng.randint(4, 20 - _BIGGEST_STEP), operation, rng)


def _sum_that_makes(answer: int, operation: Operation, rng: Random) -> Fact:
    """Work backwards from an answer to a sum that has it."""
    if operation is Operation.ADD:
        # Only 0 and 1 cannot be made without adding 0.
        step = rng.randint(1, min(_BIGGEST_STEP, answer // 2)) if answer > 1 else 0
        return Fact(answer - step, operation, step)
    step = rng.randint(1, _BIGGEST_STEP)
    return Fact(answer + step, operation, step)


@cache
def _fair_riddles(secret: int, numbers: range, count: int) -> list[Riddle]:
    """Return every fair riddle of `count` clues. There are so few clues that all can be tried."""
    riddles = combinations(_true_clues(secret, numbers), count)
    return [clues for clues in riddles if _is_fair(clues, secret, numbers)]


def _is_fair(clues: Riddle, secret: int, numbers: range) -> bool:
    """Tell whether the clues leave only the secret, are all of different kinds, and all matter."""
    if len({clue.relation for clue in clues}) < len(clues):
        return False
    if numbers_left(clues, numbers) != [secret]:
        return False
    with_one_left_out = combinations(clues, len(clues) - 1)
    return all(len(numbers_left(fewer, numbers)) > 1 for fewer in with_one_left_out)


def _true_clues(secret: int, numbers: range) -> list[Clue]:
    """Return the clues worth trying, in the order that is easiest to work through."""
    near = [number for number in numbers if abs(number - secret) <= _FARTHEST_COMPARISON]
    comparisons = Relation.NEXT_TO, Relation.MORE_THAN, Relation.LESS_THAN, Relation.NOT
    clues = [Clue(relation, number) for relation in comparisons for number in near]
    clues += [Clue(Relation.EVEN), Clue(Relation.ODD)]
    return [clue for clue in clues if clue.fits(secret)]
