"""Loads a student's file, and explains whatever goes wrong in it."""

import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from numbers import Integral
from pathlib import Path
from types import ModuleType
from typing import Any

from game.selfplay.watchdog import Watchdog
from game.system.errors import InputError
from game.system.textfile import decode, read_limited

PATIENCE_SECONDS = 10
"""A call that takes longer than this is taken to be an endless loop."""

_MOST_BYTES = 1_000_000
_LONGEST_REASON = 200


class StopStudent(BaseException):
    """Ends a student's loop, with the problem if there is one. `except Exception` lets it by."""


class StudentFile:
    """A file that runs as ordinary code. Its mistakes raise `InputError`."""

    def __init__(self, path: Path, watchdog: Watchdog) -> None:
        self.path, self.watchdog = path, watchdog
        try:
            source = decode(read_file(path))
        except UnicodeError as error:
            raise InputError(f"{path}: is not a text file of Python code") from error
        self._module = module = ModuleType("student_strategy")
        module.__file__ = str(self.path)
        sys.modules[module.__name__] = module  # `dataclass` looks for its module here.
        with self.running(lambda: "the file"):
            exec(compile(source, path, "exec"), vars(module))

    def function(self, *headings: str) -> tuple[str, Callable[..., Any]]:
        """Return the name and the function of the first heading, such as `guess(low, high)`."""
        for name, _bracket, _arguments in (heading.partition("(") for heading in headings):
            if callable(found := vars(self._module).get(name)):
                return name, found
        wanted = " or ".join(f"'def {heading}:'" for heading in headings)
        other = "; it has 'throw', which is for the duel" if "throw" in vars(self._module) else ""
        raise InputError(f"{self.path}: expected a function that starts {wanted}{other}")

    @contextmanager
    def running(self, call: Callable[[], str]) -> Iterator[None]:
        """Time the student's code and explain its errors. `call` says what was being called."""
        try:
            with self.watchdog.watching(str(self.path)):
                yield
        except BrokenPipeError:
            raise  # The student's `print` met a closed pipe, which is no mistake of theirs.
        except StopStudent as stop:
            if stop.args:
                raise InputError(f"{self._place(stop)}: {call()} {stop}") from stop
        except KeyboardInterrupt as error:
            if not self.watchdog.fired:
                raise
            problem = f"was still running after {self.watchdog.seconds:g} seconds"
            raise InputError(f"{self._place(error)}: {call()} {problem}") from error
        except (Exception, SystemExit) as error:
            raise InputError(f"{self._place(error)}: {call()} raised {_reason(error)}") from error

    def _place(self, error: BaseException) -> str:
        """Return the file's name, with the last of its lines that ran before `error`."""
        name = str(self.path)
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == name]
        if isinstance(error, SyntaxError) and error.filename == name and error.lineno:
            lines.append(error.lineno)
        return f"{name}, line {lines[-1]}" if lines else name


def read_file(path: Path) -> bytes:
    return read_limited(path, _MOST_BYTES, "1 MB")


def whole_number(value: object, verb: str) -> int:
    """Return what the student `verb`, as in "returned", or stop them if it is no whole number."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise StopStudent(f"{verb} {reprlib.repr(value)}; expected a whole number{hint(value)}")
    return int(value)


def hint(value: object) -> str:
    if value is None:
        return ", so a 'return' may be missing"
    return ", so divide with // in place of /" if isinstance(value, float) else ""


def in_short(number: int) -> str:
    """Python refuses to print a number of thousands of digits."""
    return str(number) if abs(number) < 10**30 else "a huge number"


def _reason(error: BaseException) -> str:
    text = error.msg if isinstance(error, SyntaxError) else error
    one_line = " ".join(str(text).split())[:_LONGEST_REASON]
    advice = "; nobody is there to answer input()" if isinstance(error, EOFError) else ""
    return f"{type(error).__name__}: {one_line}".removesuffix(": ") + advice
