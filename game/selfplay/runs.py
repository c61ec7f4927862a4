"""What a run on the command line does for any game: count, time, and survive Ctrl-C."""

import signal
import time
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.selfplay.meteors_run import MeteorsTally
from game.selfplay.tally import EscapeTally, Tally

AnyTally = TypeVar("AnyTally", Tally, EscapeTally, MeteorsTally)

ProgressBar = Callable[[str, int], AbstractContextManager[Callable[[int], object]]]
"""Opens a progress bar with a label and a total. The bar is called with each step forward."""


@dataclass(frozen=True)
class Plan:
    games: int
    seed: int
    shown: bool
    """Print every move."""
    batched: bool
    """There are too many games to show, so an engine may play them all at once."""
    progress: ProgressBar


@dataclass(frozen=True)
class Run(Generic[AnyTally]):
    player: str
    tally: AnyTally
    seconds: float
    interrupted: bool

    @property
    def games_a_second(self) -> float:
        return self.tally.games / self.seconds if self.seconds else 0.0


def add_up(
    player: str, parts: Generator[AnyTally, None, None], total: AnyTally, plan: Plan
) -> Run[AnyTally]:
    """Add `parts` to `total` as they are played. Ctrl-C keeps what is finished."""
    started, interrupted = time.perf_counter(), False
    try:
        with closing(parts), plan.progress(player, plan.games) as advance:
            for part in parts:
                total += part
                advance(part.games)
    except KeyboardInterrupt:
        interrupted = True
    return Run(player, total, time.perf_counter() - started, interrupted)


def uninterrupted(parts: Generator[AnyTally, None, None]) -> Generator[AnyTally, None, None]:
    """Put off Ctrl-C until a part is ready. Inside a thread pool, it can leave a lock held."""
    pressed: list[int] = []
    with closing(parts):
        while True:
            usual = signal.signal(signal.SIGINT, lambda number, _frame: pressed.append(number))
            try:
                part = next(parts, None)
            finally:
                signal.signal(signal.SIGINT, usual)
            if pressed:
                pressed.clear()
                signal.raise_signal(signal.SIGINT)
            if part is None:
                return
            yield part
