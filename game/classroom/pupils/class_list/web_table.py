"""Reads a table that is written in tags: a web page, or the XML that Excel 2003 saved.

School systems export both under the name `.xls`, since Excel opens them. They are read as Excel
shows them: all the tables of a web page make one sheet.
"""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from game.classroom.pupils.class_list.table import MOST_COLUMNS, Row, Sheet, add_row, sheet_of

_ROW_TAG = re.compile(r"<(tr|row|ss:row)[\s>]", re.IGNORECASE)
_ROWS = ("tr", "row")
_CELLS = ("td", "th", "cell")
_LINE_BREAKS = ("br", "p", "div")
_NOT_SHOWN = ("script", "style", "comment")

Attributes = dict[str, str | None]


def is_web_table(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("<") and bool(_ROW_TAG.search(text))


def sheets_in_tags(text: str) -> dict[str, Sheet]:
    """Return each sheet by its name."""
    reader = _TableReader()
    reader.feed(text)
    reader.close()
    reader.end_row()
    return {name: sheet_of(grid.rows, grid.hidden_lines) for name, grid in reader.grids.items()}


@dataclass
class _Grid:
    """A sheet that is still being read."""

    rows: list[Row] = field(default_factory=list)
    hidden_lines: set[int] = field(default_factory=set)
    line: int = 0
    tall_cells: dict[int, int] = field(default_factory=dict)
    """For a column with a cell that spans several rows, the last line that the cell covers."""


class _TableReader(HTMLParser):
    """Collects cells, as the parser calls a method for each tag and each piece of text."""

    def __init__(self) -> None:
        super().__init__()
        self._grid = _Grid()
        self.grids = {"Sheet 1": self._grid}
        self._cells: list[str] = []
        self._open_column: int | None = None
        self._showing = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.removeprefix("ss:")
        attributes = {name.removeprefix("ss:"): value for name, value in attrs}
        if tag == "worksheet":
            self.end_row()
            self._grid = _Grid()
            self.grids[attributes.get("name") or "Sheet 1"] = self._grid
        elif tag in _ROWS:
            self._start_row(attributes)
        elif tag in _CELLS:
            self._start_cell(attributes)
        elif tag in _LINE_BREAKS:
            self.handle_data(" ")
        elif tag in _NOT_SHOWN:
            self._showing = False

    def handle_endtag(self, tag: str) -> None:
        tag = tag.removeprefix("ss:")
        if tag in (*_CELLS, *_ROWS, "table"):
            self._open_column = None
        elif tag in _NOT_SHOWN:
            self._showing = True

    def handle_data(self, data: str) -> None:
        if self._showing and self._open_column is not None:
            self._cells[self._open_column] += data

    def end_row(self) -> None:
        add_row(self._grid.rows, self._grid.line, self._cells)
        self._cells = []
        self._open_column = None

    def _start_row(self, attributes: Attributes) -> None:
        self.end_row()  # A web page may leave out `</tr>`.
        self._grid.line += 1
        style = (attributes.get("style") or "").replace(" ", "")
        if "display:none" in style or attributes.get("hidden", "0") != "0":
            self._grid.hidden_lines.add(self._grid.line)

    def _start_cell(self, attributes: Attributes) -> None:
        """Put the cell in its true column. Wide and tall cells push the later ones along."""
        grid = self._grid
        # Excel's XML leaves out empty cells, and gives the next one an index, counting from 1.
        column = max(len(self._cells), _number(attributes, "index") - 1)
        while grid.tall_cells.get(column, 0) >= grid.line:
            column += 1
        if column >= MOST_COLUMNS:
            self._open_column = None
            return
        width = max(_number(attributes, "colspan"), _number(attributes, "mergeacross") + 1)
        height = max(_number(attributes, "rowspan"), _number(attributes, "mergedown") + 1)
        self._cells += [""] * (column + width - len(self._cells))
        self._open_column = column
        for covered in range(column, column + width):
            grid.tall_cells[covered] = grid.line + height - 1


def _number(attributes: Attributes, name: str) -> int:
    """Return an attribute that is a small whole number, or else 0."""
    value = (attributes.get(name) or "").strip()
    return int(value) if value.isdecimal() and len(value) <= 3 else 0
