"""Lays out numbers, tables and bars as plain text."""

from collections.abc import Sequence


def counted(count: int, one: str, many: str) -> str:
    """Return "1 guess" or "2 guesses"."""
    return f"{count:,} {one if count == 1 else many}"


def percent(part: int, whole: int) -> str:
    return f"{100 * part / whole:.2f} %" if whole else "-"


def paragraphs(*texts: str) -> str:
    """Join texts with a blank line between them, leaving out any that are empty."""
    return "\n\n".join(text for text in texts if text)


def table(rows: Sequence[Sequence[str]], alignments: str) -> str:
    """Line up the cells in columns. `alignments` holds a `<` or a `>` for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [
            f"{cell:{side}{width}}"
            for cell, side, width in zip(row, alignments, widths, strict=True)
        ]
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def bar(count: int, longest: int, width: int, block: str) -> str:
    """Return a bar that is `width` blocks long when `count` is `longest`."""
    return block * round(width * count / longest) if count else ""


def block_for(encoding: str | None) -> str:
    """Return a solid block, or `#` for a stream that cannot carry one."""
    try:
        "█".encode(encoding or "ascii")
    except UnicodeEncodeError:
        return "#"
    return "█"


def in_short(number: int) -> str:
    """Write a number that a student's code made. Python refuses one of thousands of digits."""
    return str(number) if abs(number) < 10**30 else "a huge number"
