"""What happens inside the process that a student's file is given. `bot.py` is the outside."""

import os
import random
import reprlib
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from game.rules.duel import Throw
from game.rules.guess import GuessSettings
from game.selfplay.student import StopStudent, StudentFile, hint
from game.selfplay.student_guess import StudentGuesser
from game.selfplay.tally import Tally
from game.selfplay.watchdog import Watchdog
from game.system.errors import InputError

PATIENCE_SECONDS = 3

_THROWS = {str(throw) for throw in Throw}


class Seat:
    def __init__(self, path: Path, watchdog: Watchdog) -> None:
        self._path, self._watchdog = path, watchdog

    def begin_guessing(self, settings: GuessSettings, seed: int) -> None:
        random.seed(f"guesses {seed}")
        self._guesser = StudentGuesser(StudentFile(self._path, self._watchdog), settings, seed)

    def play_games(self, count: int) -> Tally:
        self._guesser.play_games(count)
        return self._guesser.take_tally()

    def guesses_of_one_game(self) -> tuple[list[int], str]:
        """Return the guesses, and the mistake that cut the game short if one did."""
        guesses: list[int] = []
        try:
            self._guesser.play(self._guesser.new_game(), guesses.append)
        except InputError as error:
            return guesses, str(error)
        return guesses, ""

    def begin_match(self, seed: str) -> None:
        random.seed(seed)
        self._file = StudentFile(self._path, self._watchdog)
        _name, self._throw = self._file.function("throw(mine, theirs)")
        self._mine: list[str] = []
        self._theirs: list[str] = []

    def throw(self, their_last: str | None) -> str:
        self._theirs += [their_last] if their_last else []
        with self._file.running(lambda: f"throw, in round {len(self._mine) + 1},"):
            thrown = self._throw(self._mine.copy(), self._theirs.copy())
            if not isinstance(thrown, str) or thrown.strip().lower() not in _THROWS:
                expected = (
                    f'expected "rock", "paper" or "scissors"{hint(None) if thrown is None else ""}'
                )
                raise StopStudent(f"returned {reprlib.repr(thrown)}; {expected}")
        self._mine.append(thrown.strip().lower())
        return self._mine[-1]


def serve(path: Path, pipe: Connection) -> None:
    """Call the methods of a `Seat` that the pipe asks for, until the file makes a mistake."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process.
    with open(os.devnull, "w") as nowhere:  # noqa: PTH123
        for stream in (1, 2):  # What the file prints would spoil the table.
            os.dup2(nowhere.fileno(), stream)
    with Watchdog(PATIENCE_SECONDS) as watchdog, suppress(EOFError, ConnectionError):
        seat = Seat(path, watchdog)
        pipe.send(None)
        while True:
            method, arguments = pipe.recv()
            try:
                pipe.send(getattr(seat, method)(*arguments))
            except InputError as error:
                pipe.send(error)
                return
