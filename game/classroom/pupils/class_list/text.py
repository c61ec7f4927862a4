"""Cuts text into rows and cells, with the separator that makes the most sense of it."""

import csv
import io
import re

from game.classroom.pupils.class_list.table import Row, Sheet, add_row, find_header
from game.message import Message
from game.system.errors import InputError

_SURE_SEPARATORS = "\t;|"
"""No name has one of these in it. A comma is less sure, because of "Marchand, Zoë"."""
_LINED_UP = " "
"""Stands for columns that are lined up with spaces."""
_COMMA_OF_CSV = re.compile(r'",|,"|,\S|,$', re.MULTILINE)
"""A comma as a program writes it. A person would put a space after it."""
_EXCEL_HINT = re.compile(r'\A"?sep=.?"?\n', re.IGNORECASE)
_WIDE_GAP = re.compile(r" {2,}")
_SAMPLE = 50_000  # Characters enough to hold the titles and the headings.


def sheet_in_text(text: str) -> Sheet:
    """Return the rows and cells of a text file or of pasted text."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Programs leave zero bytes, a byte-order mark, DOS's end-of-file mark, or Excel's "sep=;".
    text = text.replace("\0", "").lstrip("\ufeff").rstrip("\x1a")
    text = _EXCEL_HINT.sub("\n", text)
    sample = text[:_SAMPLE]
    separator = _separator_of_headings(sample) or _likeliest_separator(sample)
    rows = _split(text, separator, whole=True)
    return Sheet(rows, find_header(rows), [])


def _separator_of_headings(sample: str) -> str | None:
    """Try each separator, and return the one that gives the best row of headings, if any does."""
    strengths = {}
    for separator in (*_SURE_SEPARATORS, ",", _LINED_UP):
        header = find_header(_split(sample, separator, whole=False))
        if header and len(header.row.cells) > 1:
            strengths[separator] = header.strength
    return max(strengths, key=lambda separator: strengths[separator], default=None)


def _likeliest_separator(sample: str) -> str:
    commonest = max(_SURE_SEPARATORS, key=sample.count)
    if commonest in sample:
        return commonest
    if _COMMA_OF_CSV.search(sample) or _ends_alike_after_one_comma(sample):
        return ","
    return commonest  # It is nowhere, so each line stays in one piece.


def _ends_alike_after_one_comma(sample: str) -> bool:
    """Tell lines such as "Ada Quill, Oak" from "Quill, Ada": a given name would vary."""
    endings = [line.partition(",")[2].strip() for line in sample.splitlines() if "," in line]
    return len(endings) > 2 and len(set(endings)) == 1 and "," not in endings[0]


def _split(text: str, separator: str, *, whole: bool) -> list[Row]:
    """Return the rows that are not blank. Text that is not `whole` may stop inside quotes."""
    if separator == _LINED_UP:
        text = _WIDE_GAP.sub("\t", text)
        separator = "\t"
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    cells: list[str] = []
    # A cell in quotes can hold line breaks, so a row may take several lines.
    line = 1
    next_line = 1
    try:
        for cells in reader:
            line = next_line
            next_line = reader.line_num + 1
            add_row(rows, line, cells)
    except csv.Error as error:
        problem = Message(
            "line {line} is too long, or opens a quote that never closes", line=str(next_line)
        )
        raise InputError(problem) from error
    # The blank line added above comes out as an empty row, unless a quote swallowed it.
    if whole and cells:
        raise InputError(Message('line {line} opens a quote (") that never closes', line=str(line)))
    return rows
