"""Runs a student's code, and turns whatever goes wrong in it into a message for the student."""

import inspect
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from numbers import Integral
from types import ModuleType
from typing import Any

from game.selfplay.students.forms import FunctionForm, missing_function
from game.selfplay.students.imports import run_source
from game.selfplay.students.program import Program
from game.selfplay.students.watchdog import TimeIsUp, Watchdog
from game.system.errors import InputError

_MODULE_NAME = "student_strategy"
_LONGEST_REASON = 200


class StopStudent(BaseException):
    """Ends a student's function from the outside, and says what the problem is if there is one.

    It is not an `Exception`, so that a student's `except Exception:` does not catch it.
    """


class RunningFile:
    """A student's program that has been run from the top, so that its functions can be called."""

    def __init__(self, program: Program, watchdog: Watchdog) -> None:
        self.watchdog = watchdog
        self._program = program

        # Python runs a module only once. These must start afresh, as the file itself does.
        for helper in program.helpers:
            sys.modules.pop(helper, None)
        self._module = ModuleType(_MODULE_NAME)
        sys.modules[_MODULE_NAME] = self._module  # `dataclass` looks for its module here.
        with self.calling(lambda: "the file"):
            run_source(program.main, self._module)

    def function(self, forms: Sequence[FunctionForm]) -> tuple[FunctionForm, Callable[..., Any]]:
        """Return the first of these forms that the file has, and the function itself."""
        label = self._program.main.label
        names = vars(self._module)
        for form in forms:
            function = names.get(form.name)
            if not callable(function):
                continue
            if not _takes(function, form.parameters):
                raise InputError(
                    f"{label}: '{form.name}' is given {len(form.parameters)} values, and cannot "
                    f"take them. Write '{form.first_line}'"
                )
            return form, function

        own_functions = [
            name
            for name, value in names.items()
            if inspect.isfunction(value) and value.__module__ == _MODULE_NAME
        ]
        raise InputError(f"{label}: {missing_function(forms, own_functions)}")

    @contextmanager
    def calling(self, describe: Callable[[], str]) -> Iterator[None]:
        """Time the student's code in this block, and raise `InputError` for any mistake in it.

        `describe` says what was being called. It is a function so that the words are put together
        only after a mistake, and not for each of a million calls.
        """
        try:
            with self.watchdog.watching():
                yield
        except BrokenPipeError:
            raise  # The student's `print` met a closed pipe, which is no mistake of theirs.
        except StopStudent as stop:
            if stop.args:
                raise InputError(f"{self._place(stop)}: {describe()} {stop}") from stop
        except TimeIsUp as error:
            problem = f"was still running after {self.watchdog.seconds:g} seconds"
            raise InputError(f"{self._place(error)}: {describe()} {problem}") from error
        except BaseException as error:
            problem = f"raised {_reason(error)}"
            raise InputError(f"{self._place(error)}: {describe()} {problem}") from error

    def _place(self, error: BaseException) -> str:
        """Return the last of the student's lines that ran before `error`, as "mine.py, line 3"."""
        steps: list[tuple[str | None, int | None]] = [
            (frame.f_code.co_filename, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        if isinstance(error, SyntaxError):  # That line never ran, so no step leads to it.
            steps.append((error.filename, error.lineno))

        labels = {str(source.path): source.label for source in self._program.sources}
        for file, line in reversed(steps):
            if file in labels and line:
                return f"{labels[file]}, line {line}"
        return self._program.main.label


def whole_number(value: object, verb: str) -> int:
    """Return a value that the student "returned" or "asked", or stop them if it is not whole."""
    if type(value) is int:
        return value  # This is nearly every call, and the test below is slow.
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    problem = f"{verb} {reprlib.repr(value)}; expected a whole number"
    if value is None:
        problem += ", so a 'return' may be missing"
    elif isinstance(value, float):
        problem += ", so divide with // in place of /"
    raise StopStudent(problem)


def _takes(function: Callable[..., Any], parameters: Sequence[str]) -> bool:
    """Say whether a function can be called with one value for each of these parameters."""
    if not inspect.isfunction(function):
        return True  # Python cannot always tell for its own, such as `min`.
    try:
        inspect.signature(function, follow_wrapped=False).bind(*parameters)
    except TypeError:
        return False
    return True


def _reason(error: BaseException) -> str:
    """Return an error's kind and its message, on one line."""
    message = error.msg if isinstance(error, SyntaxError) else str(error)
    one_line = " ".join(str(message).split())[:_LONGEST_REASON]
    reason = type(error).__name__
    if one_line:
        reason += f": {one_line}"
    if isinstance(error, EOFError):
        reason += "; nobody is there to answer input()"
    return reason
