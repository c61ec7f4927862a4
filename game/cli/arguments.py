"""What all subcommands share: the parser's manners, and checked flag values."""

import argparse
import re
from collections.abc import Callable
from typing import Any, NoReturn, TypeAlias

from game.errors import InputError
from game.rules.numbers import read_whole_number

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


seed_number = whole_number(-(2**64), 2**64)
