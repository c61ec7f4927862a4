"""Ways to play a fight without doing its maths. A fair fight lets none of them win.

Each is a function that picks the next number. It is given the puzzle, the numbers of this move so
far, and the moves that it has made before.
"""

from collections.abc import Callable, Sequence
from random import Random

from game.rules.fights.fight import Move, Puzzle
from game.rules.fights.frames import Frames

Habit = Callable[[Puzzle, Move, Sequence[Move], Random], int]


def guess(puzzle: Puzzle, loaded: Move, made: Sequence[Move], rng: Random) -> int:
    return rng.choice(puzzle.choices(loaded))


def repeat(puzzle: Puzzle, loaded: Move, made: Sequence[Move], rng: Random) -> int:
    """Make the last move again."""
    if made and len(loaded) < len(made[-1]):
        return made[-1][len(loaded)]
    return guess(puzzle, loaded, made, rng)


def fresh(puzzle: Puzzle, loaded: Move, made: Sequence[Move], rng: Random) -> int:
    """Guess, but never the last number again or the very largest, since those are seldom right."""
    choices = sorted(puzzle.choices(loaded))[:-1]
    unused = [number for number in choices if not made or number not in made[-1]]
    return rng.choice(unused or choices)


def by_eye(puzzle: Puzzle, loaded: Move, made: Sequence[Move], rng: Random) -> int:
    """Judge a frame's gap without counting, and so be one out as often each way as exact."""
    if isinstance(puzzle, Frames):
        frame = rng.choice(puzzle.frames)
        return frame.gap + frame.worth * rng.choice((-1, 0, 1))
    return guess(puzzle, loaded, made, rng)


def by_size(*shares: float) -> Habit:
    """Return the habit of picking by size alone, from 0 for the smallest choice to 1.

    It takes these shares in turn: from one move to the next, and from one number to the next.
    """

    def habit(puzzle: Puzzle, loaded: Move, made: Sequence[Move], rng: Random) -> int:
        choices = sorted(puzzle.choices(loaded))
        share = shares[(len(made) + len(loaded)) % len(shares)]
        return choices[round(share * (len(choices) - 1))]

    return habit


HABITS: dict[str, Habit] = {
    "guess": guess,
    "repeat": repeat,
    "fresh": fresh,
    "eye": by_eye,
    "smallest": by_size(0),
    "middle": by_size(0.5),
    "largest": by_size(1),
    "ends": by_size(0, 1),
    "quarters": by_size(0.25, 0.75),
    "inner": by_size(0.2, 0.6),
    "low": by_size(0.1, 0.25),
    "counting": by_size(*(tenths / 10 for tenths in range(11))),
}
