"""The `number-arcade` command. Each module beside this one adds its own subcommands.

A subcommand imports pygame, NumPy and the other large libraries only when it runs.
"""

import errno
import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from game import __version__
from game.cli.arguments import Parser
from game.system.errors import InputError

_REFUSED = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    # Python looks for garbage after every 700 new objects, which slows the start and the report.
    gc.set_threshold(50_000)
    _make_streams_safe()
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except InputError as error:
        print(f"number-arcade: {error}", file=sys.stderr)
        return _REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if error.filename or not error.errno:
            raise  # This is not from a stream, so it is a bug.
        return _stream_failed(error)


def _run(arguments: Sequence[str]) -> int:
    try:
        options = _parse(arguments)
        status: int = options.run(options)
        return status
    finally:
        sys.stdout.flush()  # Even after --help, so that a failure is met here and not at exit.


def _stream_failed(error: OSError) -> int:
    # Python flushes once more as it exits, and would complain there.
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
    if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is a closed pipe on Windows.
        return _PIPE_CLOSED
    print(f"number-arcade: input or output failed: {error.strerror}", file=sys.stderr)
    return _REFUSED


def _parse(arguments: Sequence[str]) -> Namespace:
    # Imported here, where a Ctrl-C during the import is caught like any other.
    from game.cli import classes, levels, play, selfplay

    parser = Parser(prog="number-arcade", description="Number games for children.")
    parser.add_argument("--version", action="version", version=f"Number Arcade {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    play.add_commands(parser, commands)
    selfplay.add_commands(commands)
    levels.add_commands(commands)
    classes.add_commands(commands)
    options = parser.parse_args(arguments)
    if options.command not in (None, "play", "robot", "teacher", *arguments[:1]):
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
