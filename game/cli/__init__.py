"""The `number-arcade` command: it reads what was typed, and calls the code that does the work.

It teaches how a program meets its user at the edge. Code anywhere may raise `InputError`, and just
one place, `main`, turns that into a line of text and an exit status.

Start with `main` below. Then read `levels.py`, the shortest subcommand. Like the others, it has an
`add_commands`, which lists its flags and names the function to run.

A subcommand imports pygame, NumPy and the other large libraries only when it runs, so that the
rest start quickly.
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

# The exit statuses, as shells expect them. 0 means that all went well.
_REFUSED = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141

OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Python looks for garbage after every 700 new objects, which slows the start and the report."""

_COMMANDS_WITH_GAME_FLAGS = ("play", "robot", "teacher", "board")
"""Only these heed a flag, such as `--lang`, that is typed before the command's name."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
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
            raise  # It is not from `print` or `input`, so it is a bug, and deserves a traceback.
        return _stream_failed(error)


def _run(arguments: Sequence[str]) -> int:
    """Call the function that the chosen subcommand named."""
    try:
        options = _parse(arguments)
        status: int = options.run(options)
        return status
    finally:
        sys.stdout.flush()  # Even after --help, so that a failure is met here and not at exit.


def _stream_failed(error: OSError) -> int:
    """Return the status for output that had nowhere to go, such as a closed pipe or a full disk."""
    # Python tries once more to write as it exits. Sending that nowhere saves a second complaint.
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
    if error.errno in (errno.EPIPE, errno.EINVAL):  # The second is a closed pipe on Windows.
        return _PIPE_CLOSED
    print(f"number-arcade: input or output failed: {error.strerror}", file=sys.stderr)
    return _REFUSED


def _parse(arguments: Sequence[str]) -> Namespace:
    """Return the options that were typed. Their `run` is the subcommand's function."""
    # Imported here, where a Ctrl-C during the import is caught like any other.
    from game.cli import board, classes, levels, play, selfplay

    parser = Parser(prog="number-arcade", description="Number games for children.")
    parser.add_argument("--version", action="version", version=f"Number Arcade {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")
    play.add_commands(parser, commands)
    board.add_commands(commands)
    selfplay.add_commands(commands)
    levels.add_commands(commands)
    classes.add_commands(commands)
    options = parser.parse_args(arguments)

    flags_came_first = options.command is not None and options.command != arguments[0]
    if flags_came_first and options.command not in _COMMANDS_WITH_GAME_FLAGS:
        parser.error(f"put the options after {options.command!r}")
    return options


def _make_streams_safe() -> None:
    """Make sure that `print` and `input` have somewhere to go, and accept any letter.

    A windowed program on Windows has no streams at all, and a pipe there cannot carry every name.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
