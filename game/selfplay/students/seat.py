"""The inside of a student's process. `process.py` is the outside."""

import io
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from game.rules.duel import Throw
from game.selfplay import transcript
from game.selfplay.series import Series
from game.selfplay.students.forms import FunctionForm
from game.selfplay.students.guesser import StudentGuesser
from game.selfplay.students.imports import prepare_imports, seed_libraries
from game.selfplay.students.program import Program
from game.selfplay.students.running import RunningFile
from game.selfplay.students.terms import Printing, Terms
from game.selfplay.students.thrower import StudentThrower
from game.selfplay.students.watchdog import Watchdog
from game.selfplay.tally import Tally
from game.system.errors import InputError

# The numbers by which the operating system knows every program's three streams.
_KEYBOARD = 0
_OUTPUT = 1
_ERRORS = 2


class Response(NamedTuple):
    """What goes back through the pipe after each question."""

    value: Any
    """What the method returned, or the error that it raised."""
    seconds: float
    """How long it took, without the time spent in the pipe."""


class Seat:
    """A student's place at the table. Each method is a question that the main process may ask."""

    _guesser: StudentGuesser
    _thrower: StudentThrower

    def __init__(self, program: Program, watchdog: Watchdog) -> None:
        self._program = program
        self._watchdog = watchdog

    def begin_guessing(self, series: Series) -> FunctionForm:
        """Start the file afresh for Guess, and return which function it has."""
        self._guesser = StudentGuesser(self._start_file(series.guessing_seed), series)
        return self._guesser.form

    def play_games(self, count: int) -> Tally:
        return self._guesser.play_games(count)

    def show_game(self, player: str) -> Tally:
        """Play a game and print its moves. That is done here, to fall among the file's prints."""
        game = self._guesser.next_game()
        shown: set[int] = set()

        def show(guess: int) -> None:
            if guess in game.replies and guess not in shown:  # The game refused any other.
                shown.add(guess)
                print(transcript.guess_move(game, guess))

        print(transcript.guess_opening(game, self._guesser.title_of_game, player))
        self._guesser.play(game, show)
        print(transcript.guess_ending(game))
        return Tally.of_game(game)

    def record_game(self) -> tuple[list[int], str]:
        """Play a game. Return its guesses, and the mistake that cut it short if one did."""
        guesses: list[int] = []
        try:
            self._guesser.play(self._guesser.next_game(), guesses.append)
        except InputError as error:
            return guesses, str(error)
        return guesses, ""

    def begin_match(self, seed: str) -> FunctionForm:
        """Start the file afresh for a duel, and return which function it has."""
        self._thrower = StudentThrower(self._start_file(seed))
        return self._thrower.form

    def throw(self, their_last: Throw | None) -> Throw:
        return self._thrower.throw(their_last)

    def _start_file(self, seed: str) -> RunningFile:
        seed_libraries(seed)
        return RunningFile(self._program, self._watchdog)


def serve(pipe: Connection, terms: Terms) -> None:
    """The process's main function: be given a program, then answer questions until hung up on."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process.
    _connect_streams(terms)
    with suppress(EOFError, ConnectionError), Watchdog(terms.patience) as watchdog:
        program = pipe.recv()
        prepare_imports(program)
        seat = Seat(program, watchdog)
        pipe.send(Response(None, 0))  # Ready.
        while True:
            method, arguments = pipe.recv()
            pipe.send(_respond(partial(method, seat, *arguments)))


def _respond(question: Callable[[], object]) -> Response:
    began = time.monotonic()
    try:
        value = question()
    except (InputError, OSError) as error:
        value = error
    seconds = time.monotonic() - began

    # Whatever the file printed must be out before the main process prints any more.
    try:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and not stream.closed:  # The file may meddle.
                stream.flush()
    except OSError as error:  # A closed pipe or a full disk, which the main process reports.
        value = error
    return Response(value, seconds)


def _connect_streams(terms: Terms) -> None:
    """Point `print` and `input` where the terms say."""
    # A windowed program on Windows has no streams at all.
    if terms.printing is Printing.DROPPED or sys.stdout is None or sys.stderr is None:
        _drop_printing()
    elif terms.printing is Printing.TO_STANDARD_ERROR:
        sys.stdout = sys.stderr
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows pipe cannot carry an emoji.
        if terms.seconds_a_move:
            # A terminal can be slow. This holds the words back until the clock has stopped.
            sys.stdout.reconfigure(line_buffering=False)

    if terms.has_keyboard:
        # `multiprocessing` takes the keyboard away. With none to give back, `input()` says so.
        with suppress(OSError):
            sys.stdin = open(_KEYBOARD, errors="replace", closefd=False)  # noqa: SIM115


def _drop_printing() -> None:
    nowhere = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: SIM115, PTH123
    # Both steps are needed. `print` writes to Python's objects, which in a Windows console work
    # with nothing but that console. Programs that the file starts write to the numbered streams.
    sys.stdout = nowhere
    sys.stderr = nowhere
    os.dup2(nowhere.fileno(), _OUTPUT)
    os.dup2(nowhere.fileno(), _ERRORS)
