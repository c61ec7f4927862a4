"""The `selfplay tug` command. It has two bots, so each of their flags takes two values."""

from argparse import Namespace
from typing import TypeVar

from game.cli.arguments import Commands, decimal_number
from game.cli.runs import add_run_flags, finish, plan_of
from game.games.tug.level import LEVELS
from game.levels import DEFAULT
from game.levels.sums import QUIZ_LEVELS
from game.selfplay.tug_players import Trick, Tugger
from game.system.errors import InputError

_Value = TypeVar("_Value")


def add_command(games: Commands) -> None:
    tug = games.add_parser("tug", help="two bots, each with a speed and an accuracy, pull a rope")
    tug.set_defaults(run=_tug)
    tug.add_argument("--level", default=DEFAULT, metavar="NAME|FILE", help="the level to play")
    tug.add_argument("--sums", default=DEFAULT, metavar="NAME|FILE", help="a quiz level")
    tug.add_argument(
        "--seconds-per-answer",
        type=decimal_number(0.1, 600),
        nargs="+",
        default=[4],
        metavar="S",
        help="each bot's usual time, as in 2 8; one value is for both (default: 4)",
    )
    tug.add_argument(
        "--accuracy",
        type=decimal_number(0, 1),
        nargs="+",
        default=[0.9],
        metavar="P",
        help="0 to 1: how often each knows, and does not guess (default: 0.9)",
    )
    tug.add_argument(
        "--trick",
        choices=[trick.value for trick in Trick],
        default=Trick.NONE.value,
        help="how the first bot tries to win without knowing more (default: %(default)s)",
    )
    add_run_flags(tug)


def _tug(options: Namespace) -> int:
    from game.selfplay import records, summary
    from game.selfplay.runs import add_up
    from game.selfplay.tug_run import TugTally, play_bouts

    seconds = _for_each_bot("--seconds-per-answer", options.seconds_per_answer)
    accuracy = _for_each_bot("--accuracy", options.accuracy)
    bots = Tugger(seconds[0], accuracy[0], Trick(options.trick)), Tugger(seconds[1], accuracy[1])
    level = LEVELS.find(options.level)
    sums = QUIZ_LEVELS.find(options.sums)
    plan = plan_of(options, options.show_up_to)
    bouts = play_bouts(
        level.settings, sums.settings, bots, games=plan.games, seed=plan.seed, shown=plan.shown
    )
    result = add_up("bots", bouts, TugTally(), plan)
    if options.json:
        text = records.tug_json(result, plan.seed)
    else:
        text = summary.tug_summary(sums.name, bots, result, plan.seed)
    return finish(text, result.interrupted)


def _for_each_bot(flag: str, values: list[_Value]) -> tuple[_Value, _Value]:
    if len(values) > 2:
        raise InputError(f"{flag}: expected one value for each of two bots, found {len(values)}")
    return values[0], values[-1]
