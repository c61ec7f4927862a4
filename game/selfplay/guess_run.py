"""Plays a run of Guess on the command line, for one strategy or for several in turn."""

import random
import time
from collections.abc import Generator, Sequence
from functools import partial
from pathlib import Path
from random import Random

from game.rules.guess import GuessGame, GuessSettings
from game.selfplay import transcript
from game.selfplay.runs import Plan, Run, add_up, uninterrupted
from game.selfplay.strategies import StrategyName, built_in, secrets_from
from game.selfplay.student import PATIENCE_SECONDS, StudentFile
from game.selfplay.student_guess import StudentGuesser
from game.selfplay.tally import Tally
from game.selfplay.watchdog import Watchdog

_GAMES_BETWEEN_REPORTS = 500


def run_guess(
    settings: GuessSettings, choices: Sequence[StrategyName | Path], plan: Plan
) -> list[Run[Tally]]:
    """Return a result for each strategy, or fewer after Ctrl-C."""
    results = []
    random.seed(f"guesses {plan.seed}")  # So that a student's `import random` repeats too.
    with Watchdog(PATIENCE_SECONDS) as watchdog:
        # Every file loads before any play, so that a typing slip does not wait for a long run.
        players = [_prepare(settings, choice, plan, watchdog) for choice in choices]
        for choice, parts in zip(choices, players, strict=True):
            results.append(add_up(str(choice), parts, Tally(), plan))
            if results[-1].interrupted:
                break
    return results


def _prepare(
    settings: GuessSettings, choice: StrategyName | Path, plan: Plan, watchdog: Watchdog
) -> Generator[Tally, None, None]:
    if isinstance(choice, Path):
        student = StudentGuesser(StudentFile(choice, watchdog), settings, plan.seed)
        return _student_shown(student, str(choice), plan) if plan.shown else _student(student, plan)
    if not plan.batched:
        return _one_by_one(settings, choice, plan)
    from game.selfplay.chunks import play_chunks, useful_threads  # Only now is NumPy needed.

    return uninterrupted(play_chunks(settings, choice, plan.games, plan.seed, useful_threads()))


def _one_by_one(
    settings: GuessSettings, name: StrategyName, plan: Plan
) -> Generator[Tally, None, None]:
    secrets = secrets_from(plan.seed)
    strategy = built_in(name, Random(f"guesses {plan.seed}"))
    say = print if plan.shown else lambda _line: None
    for number in range(1, plan.games + 1):
        game = GuessGame(settings, secrets, time.monotonic)
        say(transcript.guess_opening(game, number, name))
        while not game.over:
            guess = strategy(game.low, game.high)
            game.guess(guess)
            say(transcript.guess_move(game, guess))
        say(transcript.guess_ending(game))
        yield Tally.of_game(game)


def _student_shown(student: StudentGuesser, name: str, plan: Plan) -> Generator[Tally, None, None]:
    def show(game: GuessGame, shown: set[int], guess: int) -> None:
        if guess in game.replies and guess not in shown:
            shown.add(guess)
            print(transcript.guess_move(game, guess))

    for number in range(1, plan.games + 1):
        game = student.new_game()
        print(transcript.guess_opening(game, number, name))
        student.play(game, partial(show, game, set()))
        print(transcript.guess_ending(game))
        yield student.take_tally()


def _student(student: StudentGuesser, plan: Plan) -> Generator[Tally, None, None]:
    for start in range(0, plan.games, _GAMES_BETWEEN_REPORTS):
        try:
            student.play_games(min(_GAMES_BETWEEN_REPORTS, plan.games - start))
        except KeyboardInterrupt:
            yield student.take_tally()
            raise
        yield student.take_tally()
