"""The `number-arcade` command. Each module beside this one adds its own subcommands.

A subcommand imports pygame, NumPy and the other large libraries only when it runs.
"""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from game.cli.arguments import Parser
from game.errors import InputError

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    _make_streams_safe()
    try:
        options = _parse(sys.argv[1:] if arguments is None else arguments)
        status: int = options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print(f"number-arcade: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain there.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    return status


def _parse(arguments: Sequence[str]) -> Namespace:
    # Imported here, where a Ctrl-C during the import is caught like any other.
    from game.cli import classes, levels, play, selfplay

    parser = Parser(prog="number-arcade", description="Three number games for children.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    play.add_commands(parser, commands)
    selfplay.add_commands(commands)
    levels.add_commands(commands)
    classes.add_commands(commands)
    options = parser.parse_args(arguments)
    if options.command not in (None, "play", "teacher", *arguments[:1]):
        parser.error(f"put the options after {options.command!r}")  # Or they would be ignored.
    return options


def _make_streams_safe() -> None:
    """A windowed exe has no streams, and a Windows pipe cannot carry every name."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
