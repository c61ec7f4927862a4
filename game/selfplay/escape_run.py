"""Plays a run of Escape on the command line, one game at a time through the real rules."""

import time
from collections.abc import Generator
from random import Random

from game.rules.escape import EscapeGame, EscapeSettings
from game.selfplay import transcript
from game.selfplay.careful import play_carefully
from game.selfplay.runs import Plan, Run, add_up
from game.selfplay.tally import EscapeTally


def run_escape(settings: EscapeSettings, plan: Plan) -> Run[EscapeTally]:
    return add_up("careful player", _one_by_one(settings, plan), EscapeTally(), plan)


def _one_by_one(settings: EscapeSettings, plan: Plan) -> Generator[EscapeTally, None, None]:
    rng = Random(f"secrets {plan.seed}")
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
