"""Plays a run of Guess on the command line, for one strategy or for several in turn."""

import random
import time
from collections.abc import Generator, Sequence
from pathlib import Path
from random import Random

from game.errors import InputError
from game.rules.guess import GuessGame, GuessSettings
from game.selfplay import transcript
from game.selfplay.runs import Plan, Run, add_up
from game.selfplay.strategies import COUNTING_LIMIT, Strategy, StrategyName, built_in
from game.selfplay.student import PATIENCE_SECONDS, StudentStrategy
from game.selfplay.tally import Tally
from game.selfplay.watchdog import Watchdog


def run_guess(
    settings: GuessSettings, choices: Sequence[StrategyName | Path], plan: Plan, *, batched: bool
) -> list[Run[Tally]]:
    """Return a result for each strategy, or fewer after Ctrl-C. A file is never batched."""
    results = []
    random.seed(f"guesses {plan.seed}")  # So that a student's `import random` repeats too.
    with Watchdog(PATIENCE_SECONDS) as watchdog:
        # Every file loads before any play, so that a typing slip does not wait for a long run.
        players = [_prepare(settings, choice, plan, batched, watchdog) for choice in choices]
        for choice, parts in zip(choices, players, strict=True):
            results.append(add_up(str(choice), parts, Tally(), plan))
            if results[-1].interrupted:
                break
    return results


def _prepare(
    settings: GuessSettings,
    choice: StrategyName | Path,
    plan: Plan,
    batched: bool,
    watchdog: Watchdog,
) -> Generator[Tally, None, None]:
    if isinstance(choice, Path):
        return _one_by_one(settings, str(choice), StudentStrategy(choice, watchdog), plan)
    if not batched:
        return _one_by_one(settings, choice, built_in(choice, Random(f"guesses {plan.seed}")), plan)
    from game.selfplay.chunks import play_chunks, useful_threads  # Only now is NumPy needed.

    return play_chunks(settings, choice, plan.games, plan.seed, useful_threads())


def _one_by_one(
    settings: GuessSettings, player: str, strategy: Strategy, plan: Plan
) -> Generator[Tally, None, None]:
    # The secrets have a generator to themselves, so every strategy meets the same ones.
    secrets = Random(f"secrets {plan.seed}")
    for number in range(1, plan.games + 1):
        game = GuessGame(settings, secrets, time.monotonic)
        if plan.shown:
            print(transcript.guess_opening(game, number, player))
        try:
            _play(game, player, strategy, plan.shown)
        except InputError as error:
            raise InputError(f"{error} (game {number:,}, seed {plan.seed})") from error
        yield Tally.of_game(game)


def _play(game: GuessGame, player: str, strategy: Strategy, shown: bool) -> None:
    while not game.over:
        if game.guesses_made == COUNTING_LIMIT:
            raise InputError(
                f"{player}: has not found the number in {COUNTING_LIMIT:,} guesses; "
                "use a smaller range, or a --limit no higher than that"
            )
        guess = strategy(game.low, game.high)
        game.guess(guess)
        if shown:
            print(transcript.guess_move(game, guess))
    if shown:
        print(transcript.guess_ending(game))
