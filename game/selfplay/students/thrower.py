"""Plays rock, paper, scissors with a student's `throw(mine, theirs)`."""

import reprlib

from game.rules.duel import Throw
from game.selfplay.students.forms import DUEL_FORMS, THROW
from game.selfplay.students.running import RunningFile, StopStudent


class StudentThrower:
    """A student's file as one side of one match."""

    def __init__(self, file: RunningFile) -> None:
        self.form, self._function = file.function(DUEL_FORMS)
        self._file = file
        self._mine: list[str] = []
        self._theirs: list[str] = []

    def throw(self, their_last: Throw | None) -> Throw:
        """Return the next throw, given the other side's in the round before."""
        if their_last is not None:
            self._theirs.append(their_last.value)
        with self._file.calling(lambda: f"throw, in round {len(self._mine) + 1},"):
            # The file gets copies, so it can do as it likes with them.
            returned = self._function(self._mine.copy(), self._theirs.copy())
            thrown = _checked(returned)
        self._mine.append(thrown.value)
        return thrown


def _checked(value: object) -> Throw:
    """Return the throw that a student named, or stop them if they named none."""
    if isinstance(value, str) and value.strip().lower() in THROW.words:
        return Throw(value.strip().lower())
    problem = f'returned {reprlib.repr(value)}; expected "rock", "paper" or "scissors"'
    if value is None:
        problem += ", so a 'return' may be missing"
    raise StopStudent(problem)
