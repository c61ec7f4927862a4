"""Plays a run of Guess on the command line, for one strategy or for several in turn."""

import sys
from collections.abc import Generator, Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random

from game.rules.guess import GuessSettings
from game.selfplay import transcript
from game.selfplay.runs import Plan, Run, add_up, uninterrupted
from game.selfplay.series import Series
from game.selfplay.strategies import StrategyName, built_in
from game.selfplay.students.terms import Terms
from game.selfplay.tally import Tally

Parts = Generator[Tally, None, None]
"""The games of a run, a few at a time. None is played until it is asked for."""


def run_guess(
    settings: GuessSettings, choices: Sequence[StrategyName | Path], plan: Plan, terms: Terms
) -> list[Run[Tally]]:
    """Return a result for each strategy, or fewer after Ctrl-C. `terms` are for students' files."""
    series = Series(settings, plan.games, plan.seed, dealt=len(choices) > 1)
    results = []
    with ExitStack() as processes:
        # Every file loads before any play, so that a typing slip does not wait for a long run.
        players = []
        for choice in choices:
            if isinstance(choice, Path):
                players.append(_load_student(choice, series, plan, terms, processes))
            elif plan.batched:
                players.append(_in_batches(choice, series))
            else:
                players.append(one_by_one(choice, series, plan.shown))

        for choice, parts in zip(choices, players, strict=True):
            result = add_up(str(choice), parts, Tally(), plan)
            results.append(result)
            if result.interrupted:
                break
    return results


def one_by_one(name: StrategyName, series: Series, shown: bool) -> Parts:
    """Play a built-in strategy by the real rules. This is self-play at its simplest."""
    strategy = built_in(name, Random(series.guessing_seed))
    for number, secret in enumerate(series.secrets(), start=1):
        game = series.game_hiding(secret)
        if shown:
            print(transcript.guess_opening(game, series.title_of(number), name))
        while not game.over:
            guess = strategy(game.low, game.high)
            game.guess(guess)
            if shown:
                print(transcript.guess_move(game, guess))
        if shown:
            print(transcript.guess_ending(game))
        yield Tally.of_game(game)


def _in_batches(name: StrategyName, series: Series) -> Parts:
    # NumPy is slow to load, so it is imported only when it is needed.
    from game.selfplay.fast.chunks import play_chunks, useful_threads

    return uninterrupted(play_chunks(series, name, useful_threads()))


def _load_student(
    path: Path, series: Series, plan: Plan, terms: Terms, processes: ExitStack
) -> Parts:
    """Start a student's file in a process, which is ended when `processes` is closed."""
    from game.selfplay.students.process import StudentProcess

    student = processes.enter_context(StudentProcess(path, terms))
    student.load()
    student.begin_guessing(series)

    def play() -> Parts:
        if plan.shown:
            for _game in range(series.games):
                yield student.show_game()
        else:
            yield from student.play_games(series.games)
        if student.remark:
            print(student.remark, file=sys.stderr)

    return play()
