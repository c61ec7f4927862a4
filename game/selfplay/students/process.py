"""A student's file in a process of its own, seen from the outside. `seat.py` is the inside."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn, Self, TypeVar

from game.rules.duel import Throw
from game.rules.guess import GuessSettings
from game.selfplay.series import Series
from game.selfplay.students.forms import FunctionForm, misspelt_word
from game.selfplay.students.program import Program
from game.selfplay.students.seat import Response, Seat, serve
from game.selfplay.students.terms import IN_A_CONTEST, Allowance, Printing, Terms
from game.selfplay.students.watchdog import STUCK_STATUS
from game.selfplay.tally import Tally
from game.system.errors import InputError

Value = TypeVar("Value")

_STARTING_SECONDS = 60
"""For Python and the libraries to load, on the slowest PC. This is not the student's time."""

_EXITING_SECONDS = 1

_MOVES_IN_A_BIG_STEP = 100
"""Running the file from the top, or recording a game, is given the time of this many moves."""

_CHUNK_SECONDS = 0.05


class StudentProcess:
    """A student's file, running in a second Python that answers questions through a pipe.

    Any mistake in the file ends the process, is kept in `mistake`, and raises `InputError`.
    """

    def __init__(self, path: Path, terms: Terms, folder: Path | None = None) -> None:
        """Start the process. Messages leave `folder` out of the file's name."""
        self.mistake = ""
        self.remark = ""
        """Something in the file that looks wrong, but does not stop it."""
        self._path = path
        self._folder = folder
        self._terms = terms
        self._allowance = Allowance(terms)
        self._form: FunctionForm | None = None

        # Each Python puts a set of words in an order of its own, unless it starts with this.
        os.environ["PYTHONHASHSEED"] = "0"
        context = multiprocessing.get_context("spawn")  # The only way that Windows has.
        self._pipe, other_end = context.Pipe()
        self._process = context.Process(target=serve, args=(other_end, terms), daemon=True)
        with _deaf_to_ctrl_c():
            self._process.start()
        other_end.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()

    def load(self) -> None:
        """Read the file, hand it over, and wait until the process is ready. Call this first."""
        try:
            self._program = Program.read(self._path, self._folder)
        except InputError as error:
            self._fail(str(error))
        try:
            self._exchange(self._program, _STARTING_SECONDS)
        except TimeoutError:
            self._fail_because(f"could not be started in {_STARTING_SECONDS} seconds")

    def begin_guessing(self, series: Series) -> None:
        self._look_over(self._ask(Seat.begin_guessing, series, moves=_MOVES_IN_A_BIG_STEP))

    def play_games(self, games: int) -> Generator[Tally, None, None]:
        """Play Guess with nobody watching, and yield a tally several times a second."""
        # A question takes far longer than a game, so each asks for many. The number doubles
        # until it suits this file's speed.
        count = 1
        while games > 0:
            count = min(count, games)
            began = time.monotonic()
            tally = self._ask(Seat.play_games, count, moves=count)
            games -= count
            if time.monotonic() - began < _CHUNK_SECONDS:
                count *= 2
            yield tally

    def show_game(self) -> Tally:
        """Play one game of Guess, and print every move."""
        sys.stdout.flush()  # Both processes print, and this one's lines come first.
        return self._ask(Seat.show_game, str(self._path), moves=_MOVES_IN_A_BIG_STEP)

    def record_game(self) -> list[int]:
        """Play one game of Guess, and return its guesses even if a mistake cuts it short."""
        guesses, mistake = self._ask(Seat.record_game, moves=_MOVES_IN_A_BIG_STEP)
        if mistake:
            self._end_with(mistake)
        return guesses

    def begin_match(self, seed: str) -> None:
        self._look_over(self._ask(Seat.begin_match, seed, moves=_MOVES_IN_A_BIG_STEP))

    def throw(self, their_last: Throw | None) -> Throw:
        return self._ask(Seat.throw, their_last, moves=1)

    def _look_over(self, form: FunctionForm) -> None:
        """Look for a misspelt word, once it is known which words the file will be given."""
        if form != self._form:
            self._form = form
            self.remark = misspelt_word(self._program, form)

    def _ask(self, method: Callable[..., Value], *arguments: object, moves: int) -> Value:
        """Have the process call a method of its `Seat`, which makes so many moves."""
        try:
            response = self._exchange((method, arguments), self._allowance.longest_wait(moves))
        except TimeoutError:
            self._fail_because(self._allowance.too_slow)
        if isinstance(response.value, InputError):
            self._fail(str(response.value))
        if isinstance(response.value, OSError):
            if self._terms.printing is Printing.DROPPED:
                # It shares no stream with this program, so the trouble is the file's alone.
                self._fail_because(f"could not write: {response.value!r}")
            raise response.value
        if not self._allowance.spend(response.seconds, moves):
            self._fail_because(self._allowance.too_slow)
        value: Value = response.value
        return value

    def _exchange(self, message: object, seconds: float | None) -> Response:
        """Send a message and return the answer. Raise `TimeoutError` if none comes in time."""
        try:
            self._pipe.send(message)
            if self._pipe.poll(seconds):
                response: Response = self._pipe.recv()
                return response
        except (EOFError, OSError):  # Nobody is at the other end.
            self._explain_exit()
        raise TimeoutError

    def _explain_exit(self) -> NoReturn:
        self._process.join(_EXITING_SECONDS)
        status = self._process.exitcode
        if status == STUCK_STATUS:
            self._fail_because(f"was still running after {self._terms.patience:g} seconds")
        self._fail_because(f"stopped its Python (exit status {status})")

    def _fail_because(self, problem: str) -> NoReturn:
        self._fail(f"{self._program.main.label}: {problem}")

    def _fail(self, mistake: str) -> NoReturn:
        self._end_with(mistake)
        raise InputError(self.mistake)

    def _end_with(self, mistake: str) -> None:
        # A misspelt word is often the real cause, so it is told with the mistake.
        self.mistake = f"{mistake}. {self.remark}" if self.remark else mistake
        self.stop()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Start a process in this block, and Ctrl-C cannot make it print a traceback as it loads."""
    if threading.current_thread() is not threading.main_thread():
        yield  # Only the main thread may change what a signal does.
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def record_games(
    path: Path, settings: GuessSettings, games: int, seed: int
) -> tuple[list[list[int]], str]:
    """Return each game's guesses, to be shown later, and the mistake that ended the last."""
    recorded: list[list[int]] = []
    with StudentProcess(path, IN_A_CONTEST) as student:
        student.load()
        student.begin_guessing(Series(settings, games, seed))
        while len(recorded) < games and not student.mistake:
            recorded.append(student.record_game())
    return recorded, student.mistake
