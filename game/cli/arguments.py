"""What all subcommands share: the parser, and the functions that check a flag's value."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn, TypeAlias

from game.rules.numbers import read_whole_number
from game.system.errors import InputError

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"
"""The list of subcommands, to which each module adds its own."""

_MOST_LETTERS_QUOTED = 40


class Parser(argparse.ArgumentParser):
    """A parser that reports a mistake in one line, where the usual one prints all its flags."""

    def __init__(self, **settings: Any) -> None:
        # If `--s` could stand for `--seed`, a new flag `--sums` would break people's scripts.
        super().__init__(allow_abbrev=False, **settings)
        # Without this, argparse would take the value in `--min -1,000` for a flag.
        self._negative_number_matcher = re.compile(r"-\d")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see '{self.prog} --help')")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """Return a function that reads a flag's whole number as people type it, within bounds."""

    def read(text: str) -> int:
        number = read_whole_number(text)
        if number is None or not least <= number <= most:
            raise argparse.ArgumentTypeError(
                f"expected a whole number from {least:,} to {most:,}, found {_quoted(text)}"
            )
        return number

    return read


def decimal_number(least: float, most: float) -> Callable[[str], float]:
    """Return a function that reads a flag's number, such as 0.9 or 0,9, within bounds."""

    def read(text: str) -> float:
        digits = text.strip().replace(",", ".")
        if not re.fullmatch(r"\d*\.?\d+", digits) or not least <= float(digits) <= most:
            raise argparse.ArgumentTypeError(
                f"expected a number from {least:g} to {most:g}, found {_quoted(text)}"
            )
        return float(digits)

    return read


def _quoted(text: str) -> str:
    """Return the start of a bad value in quotes, for a message."""
    return repr(text[:_MOST_LETTERS_QUOTED])


seed_number = whole_number(-(2**64), 2**64)
"""Reads the value of `--seed`."""
