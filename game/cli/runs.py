"""What every `selfplay` command has: a seed, JSON, and a progress bar."""

import os
import random
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.cli.arguments import Parser, seed_number, whole_number
from game.selfplay import MOST_GAMES, SHOW_UP_TO

if TYPE_CHECKING:
    from game.selfplay.runs import Plan
    from game.selfplay.students.terms import Printing


def add_run_flags(parser: Parser) -> None:
    parser.add_argument(
        "--games",
        type=whole_number(1, MOST_GAMES),
        default=1,
        metavar="N",
        help="how many games to play (default: 1)",
    )
    parser.add_argument(
        "--show-up-to",
        type=whole_number(0, MOST_GAMES),
        default=SHOW_UP_TO,
        metavar="N",
        help="show every move if there are at most N games (default: %(default)s)",
    )
    add_seed_and_json(parser)


def add_seed_and_json(parser: Parser) -> None:
    parser.add_argument("--seed", type=seed_number, metavar="N", help="repeat an earlier run")
    parser.add_argument("--json", action="store_true", help="print only one JSON object")


def plan_of(options: Namespace, show_up_to: int = 0) -> "Plan":
    """Return the plan that the flags ask for, with a new seed if they give none."""
    from game.selfplay.runs import Plan

    # Without this, NumPy starts a thread on each core for matrix work, which self-play never does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    seed = random.SystemRandom().randrange(10**9) if options.seed is None else options.seed
    batched = options.games > show_up_to
    shown = not batched and not options.json
    progress = _progress_bar if sys.stderr.isatty() and not shown else _no_progress_bar
    return Plan(options.games, seed, shown, batched, progress)


def finish(text: str, interrupted: bool) -> int:
    """Print the results, and return the exit status."""
    print(text, flush=True)
    if interrupted:
        raise KeyboardInterrupt  # It was held back for the results. `main` now deals with it.
    return 0


def printing_for(options: Namespace) -> "Printing":
    """Return where a student's `print` goes. It must not land among the JSON."""
    from game.selfplay.students.terms import Printing

    return Printing.TO_STANDARD_ERROR if options.json else Printing.SHOWN


@contextmanager
def _progress_bar(label: str, games: int) -> Iterator[Callable[[int], object]]:
    """Draw a bar on the terminal, once the run has lasted long enough to need one."""
    from threading import RLock

    from tqdm import tqdm

    tqdm.set_lock(RLock())  # tqdm's usual lock would start another process to look after it.
    with tqdm(
        desc=label, total=games, unit=" games", unit_scale=True, delay=0.5, leave=False
    ) as bar:
        yield bar.update


@contextmanager
def _no_progress_bar(_label: str, _games: int) -> Iterator[Callable[[int], object]]:
    yield lambda _games: None
