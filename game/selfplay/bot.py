"""A student's file in a process of its own, where it can crash or hang and harm nobody."""

import multiprocessing
import time
from collections.abc import Generator
from pathlib import Path
from typing import Any, Self

from game.rules.guess import GuessSettings
from game.selfplay import seat
from game.selfplay.tally import Tally
from game.system.errors import InputError

SECONDS_A_MOVE = 0.01
"""What a file may take, on average, over a game of Guess or over a throw."""

_SPARE_SECONDS = seat.PATIENCE_SECONDS + 1.5  # So that the file's own watchdog speaks first.
_STARTING_SECONDS = 60
_CHUNK_SECONDS = 0.05


class Bot:
    """Any mistake in the file raises `InputError`, is kept in `mistake`, and ends the process."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.mistake: InputError | None = None
        context = multiprocessing.get_context("spawn")  # The only way that Windows has.
        self._pipe, other_end = context.Pipe()
        self._process = context.Process(target=seat.serve, args=(path, other_end), daemon=True)
        self._process.start()
        other_end.close()
        self._has_started, self._seconds_left = False, _SPARE_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()

    def play_guess(
        self, settings: GuessSettings, games: int, seed: int
    ) -> Generator[Tally, None, None]:
        """Yield a tally several times a second."""
        self.call("begin_guessing", settings, seed, moves=100)
        count = 1
        while games:
            began, count = time.monotonic(), min(count, games)
            tally: Tally = self.call("play_games", count, moves=count)
            games -= count
            count *= 2 if time.monotonic() - began < _CHUNK_SECONDS else 1
            yield tally

    def wait_until_started(self) -> None:
        self._pipe.poll(_STARTING_SECONDS)

    def call(self, method: str, *arguments: object, moves: int = 1) -> Any:
        """Call a method of the file's `Seat`, which has the time for so many moves."""
        try:
            return self._call(method, arguments, moves)
        except InputError as error:
            self.mistake = error
            self.stop()
            raise

    def _call(self, method: str, arguments: tuple[object, ...], moves: int) -> object:
        try:
            if not self._has_started:
                self._has_started = True
                self._receive(_STARTING_SECONDS)
            began, seconds = time.monotonic(), self._seconds_left + moves * SECONDS_A_MOVE
            self._pipe.send((method, arguments))
            answer = self._receive(min(seconds, 2 * _SPARE_SECONDS))
        except (EOFError, OSError) as error:
            self._process.join(1)
            raise InputError(
                f"{self.path}: stopped its Python, or would not be stopped "
                f"(exit status {self._process.exitcode})"
            ) from error
        self._seconds_left = min(seconds - (time.monotonic() - began), _SPARE_SECONDS)
        if isinstance(answer, InputError):
            raise answer
        return answer

    def _receive(self, seconds: float) -> object:
        if not self._pipe.poll(max(seconds, 0)):
            raise InputError(
                f"{self.path}: is too slow, and may be asleep or in an endless loop; "
                f"it has {SECONDS_A_MOVE:g} seconds for each game or throw"
            )
        return self._pipe.recv()


def play_in_a_process(
    path: Path, settings: GuessSettings, games: int, seed: int
) -> Generator[Tally, None, None]:
    with Bot(path) as bot:
        yield from bot.play_guess(settings, games, seed)


def record_games(
    path: Path, settings: GuessSettings, games: int, seed: int
) -> tuple[list[list[int]], str]:
    """Return each game's guesses, to be shown later, and the mistake that ended the last."""
    recorded: list[list[int]] = []
    with Bot(path) as bot:
        bot.call("begin_guessing", settings, seed, moves=100)
        for _game in range(games):
            guesses, mistake = bot.call("guesses_of_one_game", moves=100)
            recorded.append(guesses)
            if mistake:
                return recorded, mistake
    return recorded, ""
