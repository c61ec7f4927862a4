"""Writes tables as an Excel workbook, which is a zip of XML files.

A year's answers are a million cells, and the libraries for this take many seconds over them.
Here each different value is turned into XML only once.
"""

import io
import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from zipfile import ZIP_DEFLATED, ZipFile

from game.classroom.report.templates import template

Cell = str | int | float | datetime | None
Table = Mapping[str, Sequence[Cell]]
"""Each column's cells, by its heading."""

_DAY_ZERO = datetime(1899, 12, 30)
_PARTS = {
    "[Content_Types].xml": "types.xml",
    "_rels/.rels": "root-links.xml",
    "xl/workbook.xml": "workbook.xml",
    "xl/_rels/workbook.xml.rels": "workbook-links.xml",
    "xl/styles.xml": "styles.xml",
    "xl/sharedStrings.xml": "strings.xml",
}
_READ_AS_A_CODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # Excel would show _x0041_ as A.
_NOT_IN_XML = re.compile("[\ufffe\uffff]")


def workbook(tables: Mapping[str, Table]) -> bytes:
    """Text is stored as text, so no name can become a formula, a number or a date."""
    texts: list[str] = []

    @cache
    def cell_xml(value: Cell) -> str:
        if isinstance(value, str):
            texts.append(_READ_AS_A_CODE.sub("_x005F_", _NOT_IN_XML.sub("", value)))
            return f'<c t="s"><v>{len(texts) - 1}</v></c>'
        if isinstance(value, datetime):
            return f'<c s="1"><v>{(value - _DAY_ZERO) / timedelta(days=1)}</v></c>'
        return "<c/>" if value is None else f"<c><v>{value}</v></c>"

    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED, compresslevel=1) as book:
        for number, table in enumerate(tables.values(), start=1):
            columns = ([cell_xml(name), *map(cell_xml, cells)] for name, cells in table.items())
            rows = "</row><row>".join(map("".join, zip(*columns, strict=True)))
            sheet = template("xlsx/sheet.xml").render(headings=table).replace("ROWS", rows)
            book.writestr(f"xl/worksheets/sheet{number}.xml", sheet)
        for part, name in _PARTS.items():
            book.writestr(part, template(f"xlsx/{name}").render(sheets=tables, texts=texts))
    return content.getvalue()
