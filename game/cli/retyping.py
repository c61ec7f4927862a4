"""Writes out a command of this program, ready to be pasted into the terminal that it came from."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

_NAME = "number-arcade"
_PLAIN_ON_WINDOWS = re.compile(r"[\w.:\\/-]+")


def command_line(arguments: Sequence[str]) -> str:
    """Return the command that runs this program with these arguments."""
    words = [*_program(), *arguments]
    if sys.platform != "win32":
        return shlex.join(words)
    # Double quotes are the only kind that both cmd and PowerShell understand.
    return " ".join(word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"' for word in words)


def _program() -> list[str]:
    """Return the words that start this program, in the way that it was started this time."""
    started = Path(sys.argv[0])
    if started.stem.lower() != _NAME:
        return [sys.orig_argv[0], "-m", "game"]
    folder = started.absolute().parent
    if folder == Path.cwd():
        return [f".{os.sep}{_NAME}"]
    on_the_path = shutil.which(_NAME)
    return [_NAME if on_the_path and Path(on_the_path).parent == folder else str(started)]
