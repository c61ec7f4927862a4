"""Reads the sheets of a workbook: .xlsx, .xls or .ods."""

import io
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile, is_zipfile
from zlib import error as zlib_error

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from game.classroom.pupils.class_list.table import Row, Sheet, add_row, sheet_of
from game.message import Message
from game.system.errors import InputError

_MOST_LINES = 100_000
_MOST_UNPACKED_BYTES = 100_000_000
_DAMAGE = (CalamineError, BadZipFile, ParseError, KeyError, ValueError, RuntimeError, zlib_error)


def sheets_in_workbook(content: bytes) -> dict[str, Sheet]:
    """Return each visible sheet by its name."""
    sheets = {}
    try:
        hidden_lines = _hidden_lines_by_sheet(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for tab in book.sheets_metadata:
            if tab.visible == SheetVisibleEnum.Visible:
                cells = book.get_sheet_by_name(tab.name)
                values = cells.to_python(skip_empty_area=False, nrows=_MOST_LINES)
                sheets[tab.name] = _as_sheet(values, hidden_lines.get(tab.name))
    except _DAMAGE as error:
        raise InputError(
            # Translators: one that starts with "is" or "has" follows a file's name and a colon.
            Message("is damaged, has a password, or is no workbook; save it as CSV")
        ) from error
    return sheets


def _as_sheet(values: list[list[Any]], hidden_lines: set[int] | None) -> Sheet:
    """Turn values into text. `hidden_lines` is `None` where they could not be found out."""
    rows: list[Row] = []
    for line, cells in enumerate(values, start=1):
        # A workbook stores 3 as 3.0.
        add_row(rows, line, [str(cell).removesuffix(".0") for cell in cells])
    sheet = sheet_of(rows, hidden_lines or set())
    if hidden_lines is None:
        sheet.remarks.append(
            Message("Hidden rows are read too. To leave them out, save the list as .xlsx.")
        )
    return sheet._replace(from_workbook=True)


def _hidden_lines_by_sheet(content: bytes) -> dict[str, set[int]]:
    """Return the hidden rows of an .xlsx file, which calamine does not tell.

    Such a file is a zip of XML files. One lists the sheets, and another says where each is kept.
    """
    if not is_zipfile(io.BytesIO(content)):
        return {}
    book = ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in book.infolist()) > _MOST_UNPACKED_BYTES:
        raise InputError(Message("is larger than the limit of 100 MB when unpacked"))
    if "xl/workbook.xml" not in book.namelist():
        return {}
    links = {link.get("Id"): link for link in fromstring(book.read("xl/_rels/workbook.xml.rels"))}
    hidden_lines = {}
    for sheet in fromstring(book.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link_id = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        part = "xl/" + links[link_id].attrib["Target"].removeprefix("/xl/")
        hidden_lines[sheet.attrib["name"]] = _hidden_lines(book.read(part))
    return hidden_lines


def _hidden_lines(sheet_xml: bytes) -> set[int]:
    hidden = set()
    for place, row in enumerate(fromstring(sheet_xml).iterfind(".//{*}row"), start=1):
        if row.get("hidden") in ("1", "true"):
            hidden.add(int(row.get("r", place)))  # A row need not give its own number.
    return hidden
