"""Tests a strategy on chosen secrets, and stops at the first that it does not find.

A failure is only of use if it can be seen again. So no game depends on those before it: its random
choices come from the seed and its own secret, and a student's file starts afresh for it. Played
alone, the game then goes just as it did among the others.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.guess import GuessSettings
from game.selfplay.guess_run import Parts, one_by_one
from game.selfplay.runs import Plan, Run, add_up
from game.selfplay.series import Series
from game.selfplay.strategies import StrategyName
from game.selfplay.students.terms import Terms
from game.selfplay.tally import Tally
from game.system.errors import InputError

if TYPE_CHECKING:
    from game.selfplay.students.process import StudentProcess


class Kind(StrEnum):
    """The ways to fail."""

    OUT_OF_GUESSES = "out_of_guesses"
    MISTAKE = "mistake"
    """A student's file crashed, hung or made a bad guess, and so never finished the game."""


@dataclass(frozen=True)
class Failure:
    """A secret that was not found. The names of the fields are promised as keys of `--json`."""

    secret: int
    kind: Kind
    reason: str
    replay: str
    """The command that plays this game again."""


@dataclass(frozen=True)
class Verdict:
    """What one strategy made of the secrets."""

    secrets: range
    run: Run[Tally]
    failure: Failure | None


class _MistakeInAGameError(Exception):
    """A student's file went wrong over one secret, and not before it could play at all."""


def try_secrets(
    settings: GuessSettings,
    choices: Sequence[StrategyName | Path],
    secrets: range,
    plan: Plan,
    terms: Terms,
    replay: Callable[[StrategyName | Path, int], str],
) -> list[Verdict]:
    """Return a verdict for each strategy, or fewer after Ctrl-C."""
    verdicts = []
    with ExitStack() as processes:
        # Every file loads before any play, so that a typing slip does not wait for a long run.
        players = [_player(choice, secrets, plan, terms, processes) for choice in choices]
        for choice, play in zip(choices, players, strict=True):
            test = _Test(settings, secrets, plan.seed, partial(replay, choice))
            run = add_up(str(choice), test.games(play), Tally(), plan)
            verdicts.append(Verdict(secrets, run, test.failure))
            if run.interrupted:
                break
    return verdicts


@dataclass
class _Test:
    """One strategy's way through the secrets."""

    settings: GuessSettings
    secrets: range
    seed: int
    replay: Callable[[int], str]
    failure: Failure | None = None

    def games(self, play: Callable[[Series], Tally]) -> Parts:
        """Yield each finished game, up to the first failure."""
        for secret in self.secrets:
            try:
                game = play(Series(self.settings, 1, self.seed, secret=secret))
            except _MistakeInAGameError as mistake:
                self._fail(secret, Kind.MISTAKE, str(mistake))
                return
            yield game
            if game.losses:
                reason = f"ran out of guesses: the limit is {game.guesses:,}"
                self._fail(secret, Kind.OUT_OF_GUESSES, reason)
                return

    def _fail(self, secret: int, kind: Kind, reason: str) -> None:
        self.failure = Failure(secret, kind, reason, self.replay(secret))


def _player(
    choice: StrategyName | Path, secrets: range, plan: Plan, terms: Terms, processes: ExitStack
) -> Callable[[Series], Tally]:
    """Return a function that plays a series of one game."""
    if isinstance(choice, StrategyName):
        return lambda series: next(one_by_one(choice, series, plan.shown))

    from game.selfplay.students.process import StudentProcess

    student = processes.enter_context(StudentProcess(choice, terms))
    student.load()
    return partial(_play_file, student, secrets[0], plan.shown)


def _play_file(student: "StudentProcess", first_secret: int, shown: bool, series: Series) -> Tally:
    """Ask for one game at a time, so that the secret is known even if the process dies of it."""
    is_first = series.secret == first_secret
    if is_first:
        student.begin_guessing(series)  # If it cannot even start, no secret is to blame.
        if student.remark:
            print(student.remark, file=sys.stderr)
    try:
        if not is_first:
            student.begin_guessing(series)
        return student.show_game() if shown else next(student.play_games(1))
    except InputError as error:
        if shown:
            print()  # A finished game has a blank line after it too.
        raise _MistakeInAGameError(error) from error
