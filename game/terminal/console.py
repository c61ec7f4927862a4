"""Asking a question and reading one line. A prompt is a whole line, which screen readers speak."""

import sys

from game.rules.numbers import read_whole_number
from game.wording import common


def ask(question: str) -> str:
    """Return the next line, which may be empty. Raise `EOFError` at the end of the input."""
    if question:
        print(question)
    sys.stdout.flush()
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.lstrip("\ufeff").strip()  # PowerShell starts a pipe with a byte-order mark.


def ask_text(question: str) -> str:
    """Return the next line that is not empty."""
    while not (line := ask(question)):
        question = ""
    return line


def ask_number(question: str, default: int | None = None) -> int:
    """Ask until a whole number comes. An empty line gives `default`, if there is one."""
    while True:
        line = ask_text(question) if default is None else ask(question) or str(default)
        if (number := read_whole_number(line)) is not None:
            return number
        print(common.not_a_number())
