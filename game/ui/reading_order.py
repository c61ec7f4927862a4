"""Puts the parts of a line in the order in which they stand on the screen.

Text is stored in the order in which it is read. Unicode's bidirectional algorithm gives each
character a *level*: an even one runs left to right, and an odd one right to left.
"""

import itertools
import re
from typing import NamedTuple

from game.system.direction import ISOLATES, has_right_to_left_letters, isolate_names, isolate_sums

_MIRRORED = str.maketrans("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤")


class Part(NamedTuple):
    """Characters that all run one way, in the order in which they are read."""

    text: str
    right_to_left: bool


def parts_from_the_left(line: str, right_to_left: bool) -> list[Part]:
    """Cut up one line of a paragraph, whose own direction is given."""
    if not right_to_left and not has_right_to_left_letters(line):
        return [Part(line, right_to_left=False)]
    marked = with_isolates(line, right_to_left)
    levelled = [
        (level, character)
        for level, character in zip(_levels(marked, right_to_left), marked, strict=True)
        if character not in ISOLATES
    ]
    parts = [
        (level, "".join(character for _level, character in group))
        for level, group in itertools.groupby(levelled, key=lambda pair: pair[0])
    ]
    return [Part(text, right_to_left=level % 2 == 1) for level, text in _reordered(parts)]


def with_isolates(line: str, right_to_left: bool) -> str:
    marked = isolate_names(line, right_to_left)
    return isolate_sums(marked) if right_to_left else marked


def backwards(punctuation: str) -> str:
    """Turn round what stands between right-to-left words, so that a bracket still opens."""
    return punctuation[::-1].translate(_MIRRORED)


def _levels(line: str, right_to_left: bool) -> list[int]:
    """Return each character's level."""
    from bidi import get_display  # Only a screen with right-to-left letters on it needs this.

    # The library gives its levels only as text, with one for each byte of the line in UTF-8.
    report = str(get_display(line, base_dir="R" if right_to_left else "L", debug=True))
    by_byte = re.findall(r"\d+", report.rpartition("levels:")[2])
    starts = itertools.accumulate((len(character.encode()) for character in line), initial=0)
    return [int(by_byte[start]) for start in itertools.islice(starts, len(line))]


def _reordered(parts: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """From the highest level down, reverse each stretch of parts at that level or above."""
    for lowest in range(max((level for level, _text in parts), default=0), 0, -1):
        stretches = itertools.groupby(parts, key=lambda part: part[0] >= lowest)
        parts = [
            part
            for is_reversed, stretch in stretches
            for part in (reversed(list(stretch)) if is_reversed else stretch)
        ]
    return parts
