"""Finds the class list in a workbook: .xlsx, .xls or .ods."""

import io
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile, is_zipfile
from zlib import error as zlib_error

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from game.classroom.pupils.class_list.table import Row, Sheet, add_row, find_header
from game.system.errors import InputError

_DAMAGE = (CalamineError, BadZipFile, ParseError, KeyError, ValueError, RuntimeError, zlib_error)


def table_in_workbook(content: bytes, chosen: str) -> Sheet:
    """Return the chosen sheet, or else the first visible one that may be the class."""
    try:
        hidden, book = _hidden_lines(content), CalamineWorkbook.from_filelike(io.BytesIO(content))
        tables = {
            name: _table(book.get_sheet_by_name(name).to_python(False, 100_000), hidden.get(name))
            for name in (
                s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible
            )
        }
    except _DAMAGE as error:
        raise InputError("is damaged, has a password, or is no workbook; save it as CSV") from error
    if chosen and chosen not in tables:
        raise InputError(f"has no sheet {chosen!r}; its sheets are {', '.join(tables)}")
    names = [n for n, t in tables.items() if t.header] or [n for n, t in tables.items() if t.rows]
    table = tables[chosen or names[0]] if chosen or names else Sheet([], None, [])
    return table._replace(sheet_names=tuple(names) if len(names) > 1 else ())


def _table(values: list[list[Any]], hidden: set[int] | None) -> Sheet:
    rows: list[Row] = []
    for line, cells in enumerate(values, start=1):
        add_row(rows, line, [str(c).removesuffix(".0") if c != "" else "" for c in cells])
    shown, remarks = [row for row in rows if row.line not in (hidden or ())], []
    if hidden is None:
        remarks = ["Hidden rows are read too. To leave them out, save the list as .xlsx."]
    elif skipped := len(rows) - len(shown):
        remarks = [f"Rows that are hidden or filtered out are skipped: {skipped:,}."]
    return Sheet(shown, find_header(shown), remarks)


def _hidden_lines(content: bytes) -> dict[str, set[int]]:
    """Return each .xlsx sheet's hidden rows, which calamine does not tell."""
    book = ZipFile(io.BytesIO(content)) if is_zipfile(io.BytesIO(content)) else None
    if book and sum(part.file_size for part in book.infolist()) > 100_000_000:
        raise InputError("is larger than the limit of 100 MB when unpacked")
    if not book or "xl/workbook.xml" not in book.namelist():
        return {}
    links = {e.get("Id"): e for e in fromstring(book.read("xl/_rels/workbook.xml.rels"))}
    hidden = {}
    for sheet in fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next(links[value] for key, value in sheet.items() if key.endswith("}id"))
        part = "xl/" + link.attrib["Target"].removeprefix("/xl/")
        rows = enumerate(fromstring(book.read(part)).iterfind(".//{*}row"), start=1)
        hidden[sheet.attrib["name"]] = {
            int(row.get("r", line)) for line, row in rows if row.get("hidden") in ("1", "true")
        }
    return hidden
