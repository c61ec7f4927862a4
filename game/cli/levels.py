"""`levels` lists the built-in levels, and `levels check` checks a teacher's own."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Commands
from game.levels import built_in_levels, load_file
from game.resources import resource
from game.rules import GameName


def add_commands(commands: Commands) -> None:
    levels = commands.add_parser("levels", help="list the levels, or check a level file")
    levels.set_defaults(run=_list)
    check = levels.add_subparsers(metavar="ACTION").add_parser("check", help="check a level file")
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(run=_check)


def _list(_options: Namespace) -> int:
    for game in GameName:
        print(game)
        for level in built_in_levels(game):
            print(f"  {level.heading.name:<14}{level.heading.objective}")
    print(f"\nTo make your own, copy a file from {resource('levels')}")
    return 0


def _check(options: Namespace) -> int:
    level = load_file(options.file)
    print(f"{options.file}: OK, a level for {level.game}")
    return 0
