"""Plays a run of Escape on the command line."""

import time
from collections.abc import Generator

from game.rules.escape import EscapeGame, EscapeSettings
from game.selfplay import transcript
from game.selfplay.careful import play_carefully
from game.selfplay.runs import Plan, Run, add_up, uninterrupted
from game.selfplay.strategies import secrets_from
from game.selfplay.tally import EscapeTally


def run_escape(settings: EscapeSettings, plan: Plan) -> Run[EscapeTally]:
    """Have the careful player play a level, and return how its games ended."""
    parts = _in_batches(settings, plan) if plan.batched else _one_by_one(settings, plan)
    return add_up("careful player", parts, EscapeTally(), plan)


def _in_batches(settings: EscapeSettings, plan: Plan) -> Generator[EscapeTally, None, None]:
    # NumPy is slow to load, so it is imported only when it is needed.
    from game.selfplay.fast.chunks import Chunk, in_chunks, useful_threads
    from game.selfplay.fast.escape_batch import GAMES_AT_ONCE, play_escapes

    def play(chunk: Chunk) -> EscapeTally:
        return play_escapes(settings, chunk.games, chunk.bits)

    return uninterrupted(in_chunks(play, plan.games, GAMES_AT_ONCE, plan.seed, useful_threads()))


def _one_by_one(settings: EscapeSettings, plan: Plan) -> Generator[EscapeTally, None, None]:
    """Play by the real rules, and print the moves if the plan says so."""
    rng = secrets_from(plan.seed)
    for number in range(1, plan.games + 1):
        game = EscapeGame(settings, rng, time.monotonic)
        if plan.shown:
            print(transcript.escape_opening(game, number))
        for move in play_carefully(game):
            if plan.shown:
                print(transcript.escape_move(game, move))
        if plan.shown:
            print(transcript.escape_ending(game))
        yield EscapeTally.of_game(game)
