"""A class list as it was read with the teacher's choices, whether or not that gave any names."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.classroom.pupils.class_list import Choices, ClassList, Sheet, collect, load, words
from game.classroom.pupils.class_list.table import Row
from game.classroom.pupils.importing import Import
from game.classroom.teacher.class_view import ClassView
from game.message import Message
from game.system.errors import InputError

ENCODINGS = {
    # Translators: these ten are the alphabets that a file can be read in. Each follows "Letters:".
    "": Message("automatic"),
    "cp1250": Message("Central European"),
    "cp1251": Message("Cyrillic"),
    "cp1253": Message("Greek"),
    "cp1254": Message("Turkish"),
    "cp1257": Message("Baltic"),
    "cp1255": Message("Hebrew"),
    "cp1256": Message("Arabic"),
    "mac_roman": Message("old Mac"),
    "cp850": Message("old DOS"),
}


@dataclass(frozen=True)
class Preview:
    """A class list as it is shown to the teacher, before anyone is added."""

    source: Path | str
    choices: Choices
    sheet: Sheet
    found: ClassList
    problem: str = ""
    new_count: int = 0
    """How many of the names are not in the class already."""

    @property
    def has_encoding(self) -> bool:
        return isinstance(self.source, Path) and not self.sheet.from_workbook

    @cached_property
    def width(self) -> int:
        return max((len(row.cells) for row in self.sheet.rows), default=0)

    def shown(self, row: Row, column: int) -> str:
        """Hide what is under a heading such as "Password", since a class may be watching."""
        above = (each.cell(column) for each in self.sheet.rows[:50] if each.line < row.line)
        return "•••" if any(words.has(cell, words.SECRETS) for cell in above) else row.cell(column)


def preview_of(source: Path | str, choices: Choices, view: ClassView) -> Preview:
    """Raise `InputError` only if no choice could help."""
    sheet = Sheet([], None, [])
    try:
        sheet = load(source, choices)
        found = collect(sheet, choices)
    except InputError as error:
        if not sheet.rows and not isinstance(error.__cause__, UnicodeError):
            raise
        return Preview(
            source,
            choices,
            sheet,
            ClassList({}, [], []),
            Message("Not yet: {problem}.", problem=error),
        )
    imported = Import(view.snapshot.setup.roster, view.pupils, found.names)
    remarks = imported.remarks() + found.remarks
    return Preview(
        source, choices, sheet, found._replace(remarks=remarks), new_count=len(imported.newcomers)
    )
