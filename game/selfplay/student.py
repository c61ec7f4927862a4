"""Loads a student's `guess(low, high)` from a file, and explains whatever goes wrong in it."""

import reprlib
import sys
import traceback
from collections.abc import Callable
from numbers import Integral
from pathlib import Path
from types import ModuleType

from game.errors import InputError
from game.selfplay.watchdog import Watchdog
from game.textfile import decode, read_limited

PATIENCE_SECONDS = 10
"""A call that takes longer than this is taken to be an endless loop."""

_MOST_BYTES = 1_000_000
_LONGEST_REASON = 200


class StudentStrategy:
    """A `Strategy` from a file, which runs as ordinary code. Its mistakes raise `InputError`."""

    def __init__(self, path: Path, watchdog: Watchdog) -> None:
        self._path = path
        self._watchdog = watchdog
        source = self._read()
        module = ModuleType("student_strategy")
        module.__file__ = str(path)
        sys.modules[module.__name__] = module  # `dataclass` looks for its module here.
        self._run(lambda: exec(compile(source, path, "exec"), vars(module)), "the file")
        guess = vars(module).get("guess")
        if not callable(guess):
            raise InputError(f"{path}: expected a function that starts 'def guess(low, high):'")
        self._guess: Callable[[int, int], object] = guess

    def __call__(self, low: int, high: int) -> int:
        call = f"guess({low}, {high})"
        answer = self._run(lambda: self._guess(low, high), call)
        if isinstance(answer, bool) or not isinstance(answer, Integral):
            problem = f"returned {reprlib.repr(answer)}; expected a whole number{_hint(answer)}"
        elif not low <= int(answer) <= high:
            problem = f"returned {_in_short(int(answer))}, which makes no progress"
            problem += f"; expected a number from {low} to {high}"
        else:
            return int(answer)
        raise InputError(f"{self._path}: {call} {problem}")

    def _read(self) -> str:
        try:
            return decode(read_limited(self._path, _MOST_BYTES, "1 MB"))
        except UnicodeError as error:
            raise InputError(f"{self._path}: is not a text file of Python code") from error

    def _run(self, code: Callable[[], object], subject: str) -> object:
        try:
            return self._watchdog.call(code)
        except BrokenPipeError:
            raise  # The student's `print` met a closed pipe, which is no mistake of theirs.
        except KeyboardInterrupt as error:
            if not self._watchdog.fired:
                raise
            problem = f"was still running after {self._watchdog.seconds:g} seconds"
            raise InputError(f"{self._place(error)}: {subject} {problem}") from error
        except (Exception, SystemExit) as error:
            raise InputError(f"{self._place(error)}: {subject} raised {_reason(error)}") from error

    def _place(self, error: BaseException) -> str:
        """Return the file's name, with the last of its lines that ran before `error`."""
        name = str(self._path)
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == name]
        if isinstance(error, SyntaxError) and error.filename == name and error.lineno:
            lines.append(error.lineno)
        return f"{name}, line {lines[-1]}" if lines else name


def _reason(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else error
    one_line = " ".join(str(text).split())[:_LONGEST_REASON]
    return f"{type(error).__name__}: {one_line}".removesuffix(": ")


def _hint(answer: object) -> str:
    if answer is None:
        return ", so a 'return' may be missing"
    return ", so divide with // in place of /" if isinstance(answer, float) else ""


def _in_short(number: int) -> str:
    """Python refuses to print a number of thousands of digits."""
    return str(number) if abs(number) < 10**30 else "a huge number"
