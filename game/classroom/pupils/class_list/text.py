"""Cuts text into rows and cells, with the separator that makes the most sense of it."""

import csv
import io
import re

from game.classroom.pupils.class_list.table import Row, Sheet, add_row, find_header
from game.system.errors import InputError

_SEPARATORS = "\t;|,"
_EXCEL_HINT = re.compile(r'\A"?sep=.?"?\n', re.IGNORECASE)
_WIDE_GAP = re.compile(r" {2,}")
_SAMPLE = 50_000  # Characters enough to hold the titles and the headings.


def sheet_in_text(text: str) -> Sheet:
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "").lstrip("\ufeff")
    text = _EXCEL_HINT.sub("\n", text.rstrip("\x1a"))
    sample = text[:_SAMPLE]
    strengths = {
        separator: header.strength
        for separator in _SEPARATORS + " "
        if (header := find_header(_split(sample, separator, whole=False)))
        and len(header.row.cells) > 1
    }
    if strengths:
        separator = max(strengths, key=lambda each: strengths[each])
    else:
        # With no headings, a comma may be the one in "Marchand, Zoë": that is settled later.
        separator = max(_SEPARATORS[:-1], key=sample.count)
        if separator not in sample and re.search(r'",|,"|,\S|,$', sample, re.MULTILINE):
            separator = ","
        if separator not in sample and _ends_alike_after_one_comma(sample):
            separator = ","
    rows = _split(text, separator, whole=True)
    return Sheet(rows, find_header(rows), [])


def _ends_alike_after_one_comma(sample: str) -> bool:
    """Tell lines such as "Ada Quill, Oak" from "Quill, Ada": a given name would vary."""
    endings = [line.partition(",")[2].strip() for line in sample.splitlines() if "," in line]
    return len(endings) > 2 and len(set(endings)) == 1 and "," not in endings[0]


def _split(text: str, separator: str, *, whole: bool) -> list[Row]:
    """Return the rows that are not blank. A space stands for columns lined up with spaces."""
    if separator == " ":
        text, separator = _WIDE_GAP.sub("\t", text), "\t"
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    cells: list[str] = []
    start = line = 1
    try:
        for cells in reader:
            start, line = line, reader.line_num + 1
            add_row(rows, start, cells)
    except csv.Error as error:
        raise InputError(f"line {line} is too long, or opens a quote that never closes") from error
    # The blank line added above comes out as an empty row, unless a quote swallowed it.
    if whole and cells:
        raise InputError(f'line {start} opens a quote (") that never closes')
    return rows
