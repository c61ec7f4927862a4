"""The `selfplay guess` command: a run of games, or a test on chosen secrets."""

import os
import sys
from argparse import ArgumentTypeError, Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.cli.arguments import Commands, whole_number
from game.cli.retyping import command_line
from game.cli.runs import add_run_flags, finish, plan_of, printing_for
from game.games.guess import GUESS
from game.rules.guess import FARTHEST, GuessSettings, Limit, range_problem
from game.rules.numbers import read_whole_number
from game.selfplay import MOST_SECRETS
from game.selfplay.strategies import COUNTING_LIMIT, StrategyName, longest_game, too_slow
from game.system.errors import InputError

_NOT_FOUND = 3
"""The exit status when a strategy fails on a chosen secret. 1 and 2 mean other things."""

_MOST_SECRETS_COUNTED = 5_000
"""Counting up to each of this many secrets is over twelve million guesses."""


def add_command(games: Commands) -> None:
    guess = games.add_parser("guess", help="the computer picks a number and guesses it")
    guess.set_defaults(run=_guess)
    range_end = whole_number(-FARTHEST, FARTHEST)
    guess.add_argument("--min", type=range_end, metavar="A", help="the lowest number")
    guess.add_argument("--max", type=range_end, metavar="B", help="the highest number")
    guess.add_argument(
        "--limit", type=_limit, metavar="fair|tight|none|N", help="how many guesses a game allows"
    )
    guess.add_argument(
        "--strategy",
        type=_strategy,
        nargs="+",
        action="extend",
        metavar="NAME|FILE.py",
        help="halving (the default), random, counting, or a file that defines guess(low, high) or "
        "play(ask, low, high); give several to compare them",
    )
    chosen = guess.add_mutually_exclusive_group()
    chosen.add_argument(
        "--secret", type=range_end, metavar="N", help="play one game, with N as the hidden number"
    )
    chosen.add_argument(
        "--every-secret",
        action="store_true",
        help="try each number of the range in turn, and stop at the first that is not found",
    )
    add_run_flags(guess)
    guess.set_defaults(games=None)  # To tell whether --games was typed.


def _limit(text: str) -> Limit | int:
    """Read the value of `--limit`."""
    word = text.strip().lower()
    if word in list(Limit):
        return Limit(word)
    number = read_whole_number(text)
    if number is None or number < 1:
        raise ArgumentTypeError(
            f"expected {', '.join(Limit)} or a whole number from 1 up, found {text[:40]!r}"
        )
    return number


def _strategy(text: str) -> StrategyName | Path:
    """Read one value of `--strategy`: a built-in name, or a student's file."""
    word = text.strip().lower()
    if word in list(StrategyName):
        return StrategyName(word)
    if not Path(text).suffix:
        raise ArgumentTypeError(
            f"expected {', '.join(StrategyName)} or a .py file, found {text[:40]!r}"
        )
    return Path(text)


def _guess(options: Namespace) -> int:
    settings = _guess_settings(options)
    choices = options.strategy or [StrategyName.HALVING]
    if StrategyName.COUNTING in choices and too_slow(StrategyName.COUNTING, settings):
        raise InputError(
            f"counting through {settings.size:,} numbers is too slow; "
            f"use a range or a --limit of at most {COUNTING_LIMIT:,}"
        )
    if options.every_secret or options.secret is not None:
        return _try_secrets(options, settings, choices)
    return _play_games(options, settings, choices)


def _play_games(
    options: Namespace, settings: GuessSettings, choices: list[StrategyName | Path]
) -> int:
    from game.selfplay import guess_run, layout, records, summary
    from game.selfplay.students.terms import ON_ITS_OWN

    options.games = options.games or 1
    plan = plan_of(options, options.show_up_to)
    terms = replace(ON_ITS_OWN, printing=printing_for(options))
    results = guess_run.run_guess(settings, choices, plan, terms)
    if options.json:
        text = records.guess_json(results, plan.seed)
    else:
        block = layout.block_for(sys.stdout.encoding)
        text = summary.guess_summary(settings, results, plan.seed, block)
    return finish(text, results[-1].interrupted)


def _try_secrets(
    options: Namespace, settings: GuessSettings, choices: list[StrategyName | Path]
) -> int:
    from game.selfplay import cases, records, summary
    from game.selfplay.students.terms import ON_ITS_OWN, Printing

    if options.every_secret:
        secrets = _every_secret(options, settings, choices)
    else:
        secrets = _one_secret(options, settings)
    options.games = len(secrets)
    plan = plan_of(options, options.show_up_to)
    # The prints of a hundred games would bury the verdict, and what is typed cannot be replayed.
    printing = Printing.DROPPED if options.every_secret and plan.batched else printing_for(options)
    terms = replace(ON_ITS_OWN, printing=printing, has_keyboard=False)
    replay = partial(_replay_command, options, plan.seed)
    verdicts = cases.try_secrets(settings, choices, secrets, plan, terms, replay)
    if options.json:
        text = records.cases_json(verdicts, plan.seed)
    else:
        text = summary.cases_summary(settings, verdicts, plan.seed)
    status = finish(text, verdicts[-1].run.interrupted)
    return _NOT_FOUND if any(verdict.failure for verdict in verdicts) else status


def _one_secret(options: Namespace, settings: GuessSettings) -> range:
    if options.games not in (None, 1):
        raise InputError("--secret plays one game, so leave out --games")
    if not settings.minimum <= options.secret <= settings.maximum:
        raise InputError(
            f"--secret ({options.secret:,}) must be from {settings.minimum:,} to "
            f"{settings.maximum:,}; --min and --max change that range"
        )
    return range(options.secret, options.secret + 1)


def _every_secret(
    options: Namespace, settings: GuessSettings, choices: list[StrategyName | Path]
) -> range:
    if options.games is not None:
        raise InputError("--every-secret plays one game for each number, so leave out --games")
    if settings.size > MOST_SECRETS:
        raise InputError(
            f"--every-secret tries at most {MOST_SECRETS:,} numbers, and this range has "
            f"{settings.size:,}; narrow it with --min and --max, or try one with --secret"
        )
    if StrategyName.COUNTING in choices and longest_game(settings) > _MOST_SECRETS_COUNTED:
        raise InputError(
            f"counting up to each of {settings.size:,} secrets is too slow; "
            f"use a range or a --limit of at most {_MOST_SECRETS_COUNTED:,}"
        )
    return range(settings.minimum, settings.maximum + 1)


def _replay_command(options: Namespace, seed: int, choice: StrategyName | Path, secret: int) -> str:
    """Return what to type to play one game of this run again."""
    strategy = str(choice)
    if strategy.startswith("-"):
        strategy = f".{os.sep}{strategy}"  # Or the file's name would be taken for a flag.
    values = {
        "--strategy": strategy,
        "--min": options.min,
        "--max": options.max,
        "--limit": options.limit,
        "--secret": secret,
        "--seed": seed,
    }
    arguments = ["selfplay", "guess"]
    for flag, value in values.items():
        if value is not None:
            arguments += [flag, str(value)]
    return command_line(arguments)


def _guess_settings(options: Namespace) -> GuessSettings:
    """Return the classic settings, with whatever the flags change."""
    classic = GUESS.levels.find().settings
    minimum = classic.minimum if options.min is None else options.min
    maximum = classic.maximum if options.max is None else options.max
    if range_problem(minimum, maximum):
        raise InputError(f"--min ({minimum:,}) must be below --max ({maximum:,})")
    return replace(classic, minimum=minimum, maximum=maximum, limit=options.limit or classic.limit)
