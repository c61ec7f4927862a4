"""To 10: the Baron's shields are two ten-frames, and a move fills the gap in either."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.rules.facts import Fact, Operation
from game.rules.fights.fight import LAST_PHASE, Dealer, Fight, Move, Puzzle, plainly_meant
from game.rules.questions import Hidden, Question

_SMALL_FRAME = 5
_FULL_FRAME = 10


@dataclass(frozen=True)
class Frame:
    """One shield: a frame of cells, some of which hold a counter."""

    size: int
    filled: frozenset[int]
    """The cells with a counter, counting from 0."""
    worth: int = 1
    """What each counter stands for."""

    @property
    def total(self) -> int:
        return self.size * self.worth

    @property
    def held(self) -> int:
        return len(self.filled) * self.worth

    @property
    def gap(self) -> int:
        return self.total - self.held

    @property
    def question(self) -> Question:
        return Question(Fact(self.held, Operation.ADD, self.gap), Hidden.RIGHT)


@dataclass(frozen=True)
class Frames(Puzzle):
    """The shields. Only an exact fill breaks one, or a big number would always do."""

    shows_a_picture = True

    frames: tuple[Frame, ...]

    @property
    def right_moves(self) -> list[Move]:
        return [(frame.gap,) for frame in self.frames]

    def choices(self, loaded: Move) -> range:
        frame = self.frames[0]
        return range(frame.worth, frame.total + 1, frame.worth)

    def question_in(self, move: Move) -> Question | None:
        return plainly_meant(move[0], [frame.question for frame in self.frames])


class FramesDealer(Dealer):
    """Deals two ten-frames, or one five-frame to a player whose sums only go to 5.

    With two five-frames, every other guess would be right.
    """

    def __init__(self, facts: Sequence[Fact]) -> None:
        is_small = all(fact.whole <= _SMALL_FRAME for fact in facts)
        self._size = _SMALL_FRAME if is_small else _FULL_FRAME
        self._count = 1 if is_small else 2

    def deal(self, phase: int, last: Move, rng: Random) -> Frames:
        return deal_frames(phase, last, rng, size=self._size, count=self._count)


def deal_frames(
    phase: int, last: Move, rng: Random, *, size: int = _FULL_FRAME, count: int = 2, worth: int = 1
) -> Frames:
    """By the last phase the machine is so shaken that its counters are out of order."""
    gaps = [gap for gap in range(1, size) if gap * worth not in last]
    frames = []
    for gap in rng.sample(gaps, count):
        counters = size - gap
        cells = rng.sample(range(size), counters) if phase == LAST_PHASE else range(counters)
        frames.append(Frame(size, frozenset(cells), worth))
    return Frames(tuple(frames))


FRAMES = Fight("frames", FramesDealer, strength=(4, 5, 5))
