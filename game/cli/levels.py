"""The `levels` command, which lists the levels, and `levels check`, for a teacher's own."""

import sys
from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Commands
from game.games import GAMES, game_named
from game.levels import game_of
from game.levels.class_levels import every_level, read_level_files
from game.system.resources import resource
from game.system.tomlfile import read_toml


def add_commands(commands: Commands) -> None:
    levels = commands.add_parser("levels", help="list the levels, or check a level file")
    levels.add_argument("--class-dir", type=Path, metavar="DIR", help="list this class's too")
    levels.set_defaults(run=_list)

    actions = levels.add_subparsers(metavar="ACTION")
    check = actions.add_parser("check", help="check a level file")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(run=_check)


def _list(options: Namespace) -> int:
    """Print each game's levels, and what is wrong with any of the class's files."""
    class_files = read_level_files(options.class_dir) if options.class_dir else ()
    for game in GAMES:
        levels, problems = every_level(class_files, game.levels)
        print(game.name)
        for level in levels:
            print(f"  {level.name:<18}{level.objective}")
        for problem in problems:
            print(f"number-arcade: {problem}", file=sys.stderr)
    print(f"\nTo make your own, copy a file from {resource('levels')}")
    return 0


def _check(options: Namespace) -> int:
    """Load a level as its game would. Any mistake in it raises `InputError`."""
    contents = read_toml(options.file)
    game = game_named(game_of(options.file, contents))
    game.levels.load(options.file)
    print(f"{options.file}: OK, a level for {game.name}")
    return 0
