"""Finds the class list in an Excel workbook."""

import io
import warnings
import zipfile
from typing import IO
from xml.etree.ElementTree import iterparse

from game.classroom.pupils.class_list.table import (
    MOST_COLUMNS,
    Row,
    Sheet,
    check_length,
    find_header,
)
from game.errors import InputError
from game.rules.names import clean_name

_MOST_UNPACKED_BYTES = 100_000_000
_LAST_ROW = 100_000  # A sheet may claim a million empty rows, which are slow to walk through.


def table_in_workbook(content: bytes) -> Sheet:
    """Return the one visible sheet that holds names."""
    try:
        sheets = _read_sheets(content)
    except InputError:
        raise
    except Exception as error:  # A damaged workbook can make openpyxl raise nearly anything.
        raise InputError(
            "is not an .xlsx workbook, or is damaged; save it again as .xlsx or CSV"
        ) from error
    tables = {title: table for title, table in sheets.items() if table.rows}
    headed = {title: table for title, table in tables.items() if table.header}
    candidates = headed or tables
    if len(candidates) > 1:
        raise InputError(
            f"has several sheets that may be the class ({', '.join(list(candidates)[:5])}); "
            "copy the right one and paste it, or save it as CSV"
        )
    return next(iter(candidates.values()), Sheet([], None))


def _read_sheets(content: bytes) -> dict[str, Sheet]:
    import openpyxl  # Slow to import, and few lists are workbooks.

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
            raise InputError("is larger than the limit of 100 MB when unpacked")
    sheets: dict[str, Sheet] = {}
    # openpyxl warns about styles and drawings that it drops, which have no names in them.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # Some exporters state a wrong size.
            rows: list[Row] = []
            for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
                if line > _LAST_ROW:
                    break
                row = Row(line, [_as_text(value) for value in values[:MOST_COLUMNS]])
                rows += [row] if row.filled else []
                check_length(rows)
            # In read-only mode openpyxl does not say which rows are hidden, but the XML does.
            with sheet._get_source() as xml:  # type: ignore[attr-defined]
                hidden = _hidden_lines(xml)
            shown = [row for row in rows if row.line not in hidden]
            table = Sheet(shown, find_header(shown), hidden_rows=len(rows) - len(shown))
            sheets[clean_name(sheet.title)] = table
    return sheets


def _hidden_lines(xml: IO[bytes]) -> set[int]:
    hidden, line = set(), 0
    for _, element in iterparse(xml):
        if element.tag.endswith("}row"):
            line = int(element.get("r", line + 1))
            if line > _LAST_ROW:
                break
            if element.get("hidden") in ("1", "true"):
                hidden.add(line)
            element.clear()
    return hidden


def _as_text(value: object) -> str:
    return "" if value is None else clean_name(str(value)[:500])
