"""What all subcommands share: the parser's manners, and checked flag values."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn, TypeAlias

from game.rules.numbers import read_whole_number
from game.system.errors import InputError

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


class Parser(argparse.ArgumentParser):
    """Turns a usage error into one line."""

    def __init__(self, **settings: Any) -> None:
        # An accepted abbreviation would break as soon as a later flag shared it.
        super().__init__(allow_abbrev=False, **settings)
        # Or argparse would take the value in `--min -1,000` for a flag.
        self._negative_number_matcher = re.compile(r"-\d")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see '{self.prog} --help')")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """Return a flag type that reads a number as people type it, within bounds."""

    def read(text: str) -> int:
        number = read_whole_number(text)
        if number is None or not least <= number <= most:
            raise argparse.ArgumentTypeError(
                f"expected a whole number from {least:,} to {most:,}, found {text[:40]!r}"
            )
        return number

    return read


def decimal_number(least: float, most: float) -> Callable[[str], float]:
    """Return a flag type that reads a number such as 0.9 or 0,9, within bounds."""

    def read(text: str) -> float:
        digits = text.strip().replace(",", ".")
        if not re.fullmatch(r"\d*\.?\d+", digits) or not least <= float(digits) <= most:
            raise argparse.ArgumentTypeError(
                f"expected a number from {least:g} to {most:g}, found {text[:40]!r}"
            )
        return float(digits)

    return read


seed_number = whole_number(-(2**64), 2**64)
