"""An Excel workbook that is written a row at a time, and in which text is always text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from xlsxwriter import Workbook

Cell = str | int | float | datetime | None

MOST_ROWS = 1_048_576
"""What one sheet can hold. A large school's answers go on to a second."""

_USUAL_WIDTH = 11
_WIDTHS = {
    "player": 24,
    "level": 18,
    "finished": 18,
    "last_played": 18,
    "flags": 26,
    "weak_topics": 36,
    "question": 15,
    "result_id": 36,
}


@contextmanager
def open_workbook(path: Path) -> Iterator[Workbook]:
    options = {
        "constant_memory": True,
        "tmpdir": str(path.parent),
        "default_date_format": "yyyy-mm-dd hh:mm",
    }
    with path.open("wb") as file, Workbook(file, options) as book:
        yield book


class Sheet:
    """One table of a workbook, with its headings frozen at the top."""

    def __init__(self, book: Workbook, title: str, headings: Sequence[str]) -> None:
        self._book = book
        self._title = title
        self._headings = headings
        self._parts = 1
        self._start(title)

    def add(self, row: Sequence[Cell]) -> None:
        if self._next_row == MOST_ROWS:
            self._parts += 1
            self._start(f"{self._title} {self._parts}")
        for column, value in enumerate(row):
            if isinstance(value, str):
                self._write_text(column, value)
            elif isinstance(value, datetime):
                self._sheet.write_datetime(self._next_row, column, value)
            elif value is not None:
                self._sheet.write_number(self._next_row, column, value)
        self._next_row += 1

    def _start(self, title: str) -> None:
        self._sheet = self._book.add_worksheet(title)
        self._sheet.freeze_panes(1, 0)
        for column, heading in enumerate(self._headings):
            self._sheet.set_column(column, column, _WIDTHS.get(heading, _USUAL_WIDTH))
        self._next_row: int = 0
        self.add(self._headings)

    def _write_text(self, column: int, text: str) -> None:
        if text.startswith("<r>"):
            # XlsxWriter would take this for XML of its own. In pieces, it is only text.
            self._sheet.write_rich_string(self._next_row, column, "<", "r", text[2:])
        else:
            self._sheet.write_string(self._next_row, column, text)
