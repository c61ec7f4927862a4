"""Runs the desk's jobs, and keeps the line that tells the teacher how the last one went."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from game.message import Message, message_of
from game.system.errors import InputError
from game.system.jobs import Jobs

Value = TypeVar("Value")


def do_nothing() -> None:
    """Stands in where a caller has nothing to do afterwards."""


class Errands:
    """The jobs of one desk.

    The teacher waits for a job that they asked for, and sees "Working…". A `quiet` job is one that
    the desk thought of, such as looking for new results. It speaks only when it fails.
    """

    def __init__(self, jobs: Jobs) -> None:
        self.message = ""
        self.failed = False
        self._jobs = jobs
        self._awaited: set[object] = set()
        """A ticket for each job that the teacher is waiting for."""
        self._quiet_trouble = ""

    @property
    def busy(self) -> bool:
        return bool(self._awaited)

    def say(self, message: str, failed: bool = False) -> None:
        self.message = message
        self.failed = failed

    def stop_waiting(self) -> None:
        """Let the jobs so far end when they may. Their folder could be stalled for minutes."""
        self._awaited.clear()

    def run(
        self,
        lane: Hashable,
        work: Callable[[], Value],
        then: Callable[[Value], object],
        if_failed: Callable[[], object] = do_nothing,
        *,
        quiet: bool = False,
    ) -> None:
        ticket = object()

        def succeed(value: Value) -> None:
            self._awaited.discard(ticket)
            then(value)

        def fail(error: Exception) -> None:
            self._awaited.discard(ticket)
            if not quiet:
                self._quiet_trouble = ""
                self.say(_explained(error), failed=True)
            elif not self.failed:  # Why a change was refused matters more.
                self._quiet_trouble = _explained(error)
                self.say(self._quiet_trouble, failed=True)
            if_failed()

        if not quiet:
            self._awaited.add(ticket)
        self._jobs.run(lane, work, succeed, fail)

    def note_folder_is_well(self) -> None:
        """Take back what a quiet job said was wrong."""
        if self.message == self._quiet_trouble:
            self.say("")


def _explained(error: Exception) -> str:
    if isinstance(error, InputError):
        return message_of(error)
    return Message("That failed: {error}. The details are in errors.log.", error=repr(error))
