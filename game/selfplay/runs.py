"""A run: many games, played from the command line and added up.

Each game has a generator that plays a little and yields a tally of it. The loop here adds those
up, so timing, the progress bar and Ctrl-C are written once for all the games.
"""

import signal
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.selfplay.baron_run import BaronTally
from game.selfplay.meteors_run import MeteorsTally
from game.selfplay.tally import EscapeTally, Tally
from game.selfplay.tug_run import TugTally

AnyTally = TypeVar("AnyTally", Tally, EscapeTally, MeteorsTally, BaronTally, TugTally)

ProgressBar = Callable[[str, int], AbstractContextManager[Callable[[int], object]]]
"""Opens a progress bar with a label and a total. The bar is called with each step forward."""


@dataclass(frozen=True)
class Plan:
    """What the command line asks of a run."""

    games: int
    seed: int
    shown: bool
    """Whether every move is printed."""
    batched: bool
    """Whether there are too many games to show, so that an engine may play them all at once."""
    progress: ProgressBar


@dataclass(frozen=True)
class Run(Generic[AnyTally]):
    """The results of one player's games."""

    player: str
    tally: AnyTally
    seconds: float
    interrupted: bool
    """Whether Ctrl-C cut it short."""

    @property
    def games_a_second(self) -> float:
        return self.tally.games / self.seconds if self.seconds else 0.0


def add_up(
    player: str, parts: Generator[AnyTally, None, None], total: AnyTally, plan: Plan
) -> Run[AnyTally]:
    """Add `parts` to `total` as they are played. Ctrl-C keeps what is finished."""
    started = time.perf_counter()
    interrupted = False
    try:
        with closing(parts), plan.progress(player, plan.games) as advance:
            for part in parts:
                total += part
                advance(part.games)
    except KeyboardInterrupt:
        interrupted = True
    return Run(player, total, time.perf_counter() - started, interrupted)


def uninterrupted(parts: Generator[AnyTally, None, None]) -> Generator[AnyTally, None, None]:
    """Yield the same parts, but let Ctrl-C in only between them.

    Ctrl-C raises an exception wherever the program happens to be. Inside a pool of threads that
    can leave a lock held, and the program would then hang.
    """
    with closing(parts):
        while True:
            with _ctrl_c_put_off():
                part = next(parts, None)
            if part is None:
                return
            yield part


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Only take note of Ctrl-C during this block, and press it again at the end."""
    presses: list[int] = []
    usual_handler = signal.signal(signal.SIGINT, lambda number, _frame: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual_handler)
    if presses:
        signal.raise_signal(signal.SIGINT)
