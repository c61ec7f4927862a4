"""The `selfplay` command, in which the computer plays with no display.

This module reads the flags and prints the results. `game.selfplay` does the playing.
"""

import sys
from argparse import Namespace

from game.cli import contest, selfplay_guess, selfplay_tug
from game.cli.arguments import Commands, Parser, decimal_number, whole_number
from game.cli.runs import add_run_flags, finish, plan_of
from game.games.escape import ESCAPE
from game.games.meteors import METEORS
from game.learning.star_map import BARONS
from game.levels import DEFAULT
from game.levels.sums import QUIZ_LEVELS
from game.system.errors import InputError


def add_commands(commands: Commands) -> None:
    selfplay = commands.add_parser("selfplay", help="let the computer play, and count the results")
    games = selfplay.add_subparsers(
        title="games", metavar="{guess,escape,meteors,baron,tug,duel,contest}", required=True
    )
    selfplay_guess.add_command(games)
    _add_escape(games)
    _add_meteors(games)
    _add_baron(games)
    selfplay_tug.add_command(games)
    contest.add_commands(games)


def _add_escape(games: Commands) -> None:
    escape = games.add_parser("escape", help="a careful player tries to escape")
    escape.set_defaults(run=_escape)
    escape.add_argument("--level", default=DEFAULT, metavar="NAME|FILE", help="the level to play")
    add_run_flags(escape)


def _add_meteors(games: Commands) -> None:
    meteors = games.add_parser("meteors", help="a bot with a speed and an accuracy flies")
    meteors.set_defaults(run=_meteors)
    meteors.add_argument("--level", default=DEFAULT, metavar="NAME|FILE", help="the level to play")
    meteors.add_argument("--sums", default=DEFAULT, metavar="NAME|FILE", help="a quiz level")
    _add_bot_flags(meteors)
    meteors.add_argument(
        "--player",
        choices=("nearest", "chooser", "copier"),
        default="nearest",
        help="it answers the marked sum, chooses for its pals, or only copies the pictures "
        "(default: %(default)s)",
    )
    add_run_flags(meteors)


def _add_baron(games: Commands) -> None:
    baron = games.add_parser("baron", help="a bot with a speed and an accuracy fights the Baron")
    baron.set_defaults(run=_baron)
    baron.add_argument(
        "--fight",
        type=whole_number(1, len(BARONS)),
        default=1,
        metavar=f"1..{len(BARONS)}",
        help="the stretch of the star map (default: %(default)s)",
    )
    baron.add_argument("--no-clock", action="store_true", help="fight as on the map")
    baron.add_argument(
        "--sums", metavar="NAME|FILE", help="a quiz level (default: the stretch's last planet)"
    )
    _add_bot_flags(baron)
    baron.add_argument(
        "--habit",
        default="guess",
        metavar="NAME",
        help="what it does when it does not know, such as repeat or middle (default: %(default)s)",
    )
    add_run_flags(baron)


def _add_bot_flags(parser: Parser) -> None:
    parser.add_argument(
        "--seconds-per-answer",
        type=decimal_number(0.01, 600),
        default=4,
        metavar="S",
        help="the bot's usual time (default: %(default)s)",
    )
    parser.add_argument(
        "--accuracy",
        type=decimal_number(0, 1),
        default=0.9,
        metavar="P",
        help="0 to 1: how often it knows, and does not guess (default: %(default)s)",
    )


def _escape(options: Namespace) -> int:
    from game.selfplay import escape_run, layout, records, summary

    level = ESCAPE.levels.find(options.level)
    plan = plan_of(options, options.show_up_to)
    result = escape_run.run_escape(level.settings.rules, plan)
    if options.json:
        text = records.escape_json(result, plan.seed)
    else:
        block = layout.block_for(sys.stdout.encoding)
        text = summary.escape_summary(level.name, result, plan.seed, block)
    return finish(text, result.interrupted)


def _meteors(options: Namespace) -> int:
    from game.selfplay import records, summary
    from game.selfplay.meteors_players import Bot, Player
    from game.selfplay.meteors_run import MeteorsTally, play_games
    from game.selfplay.runs import add_up

    level = METEORS.levels.find(options.level)
    plan = plan_of(options, options.show_up_to)
    sums = QUIZ_LEVELS.find(options.sums)
    bot = Bot(options.seconds_per_answer, options.accuracy, Player(options.player))
    games = play_games(level.settings, sums, bot, plan.games, plan.seed, plan.shown)
    result = add_up("bot", games, MeteorsTally(), plan)
    if options.json:
        text = records.meteors_json(result, plan.seed)
    else:
        text = summary.meteors_summary(level.name, result, plan.seed)
    return finish(text, result.interrupted)


def _baron(options: Namespace) -> int:
    from game.rules.fights import FIGHTS
    from game.selfplay import records, summary
    from game.selfplay.baron_run import BaronTally, Fighter, play_fights
    from game.selfplay.habits import HABITS
    from game.selfplay.runs import add_up

    if options.habit not in HABITS:
        raise InputError(f"--habit: expected {', '.join(HABITS)}, found {options.habit[:40]!r}")
    stretch = options.fight - 1
    sums = QUIZ_LEVELS.find(options.sums or BARONS[stretch])
    plan = plan_of(options, options.show_up_to)
    games = play_fights(
        FIGHTS[stretch],
        sums.settings.pool,
        Fighter(options.seconds_per_answer, options.accuracy, HABITS[options.habit]),
        with_a_clock=not options.no_clock,
        games=plan.games,
        seed=plan.seed,
        shown=plan.shown,
    )
    result = add_up("bot", games, BaronTally(), plan)
    if options.json:
        text = records.baron_json(result, plan.seed)
    else:
        text = summary.baron_summary(options.fight, sums.name, result, plan.seed)
    return finish(text, result.interrupted)
