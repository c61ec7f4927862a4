"""A class list as a table, for the teacher to check and correct before it is added."""

import math
from functools import partial

from pygame import FRect

from game.classroom.pupils.class_list import Choices
from game.classroom.pupils.class_list.table import Row
from game.classroom.teacher.changes.pupils import import_pupils
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.preview import ENCODINGS, Preview
from game.message import Message
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, TURNERS, DeskScene
from game.state import State
from game.system.language import _, translated
from game.ui.buttons import Button, CheckBox, Hotspot, Pressable, Stepper
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.pages import add_turners
from game.ui.theme import BERRY, CREAM, INK, LILAC, MINT, NOTE, SAND, SKY, WHITE
from game.ui.widget import Widget
from game.wording.common import number

_HEADINGS, _ROWS, _REMARKS = rows(CONTENT, 56, 5 * 56, FILL, gap=4)
_COLUMNS_SHOWN = 5
_ROWS_SHOWN = 5
_REMARKS_SHOWN = 2
_ADVICE = Message(
    "Is a name wrong? Click the column with the given name, then the family name. "
    "Click a value to keep only the rows that have it, or untick a row."
)


def _split(line: FRect) -> list[FRect]:
    """Return the place of the pupil's name, and then those of the cells."""
    return columns(line, 330, *[FILL] * _COLUMNS_SHOWN, gap=4)


class _Cell(Pressable):
    """One value in the table. Clicking it keeps only the rows that have it."""

    def __init__(self, area: FRect, text: str, keep: partial[None], colour: str) -> None:
        super().__init__(area, text, keep)
        self._colour = colour

    def draw(self, canvas: Canvas) -> None:
        self.draw_focus_ring(canvas, inset(self.area, 4))
        canvas.box(inset(self.area, 0, 2), self._colour, radius=6)
        canvas.text(self.label[:40], inset(self.area, 6, 2), NOTE.coloured(INK).left)


class PreviewScene(DeskScene):
    """The table. Each click changes a choice, and the list is then read again with it."""

    heading = Message("Are these your pupils?")

    def __init__(self, state: State, desk: Desk, preview: Preview) -> None:
        super().__init__(state, desk)
        self._preview = preview
        self._first_column = 0
        source, more, cancel, accept = columns(FOOTER, FILL, 220, 150, 220, gap=10)
        self._accept = self.form.add(Button(accept, "", self._add, MINT))
        self.form.add(Button(cancel, _("Cancel"), self.back))
        self._source = self.form.add(Stepper(source, "", self._read_another_way, LILAC))
        self._more = self.form.add(Stepper(more, _("More columns"), self._turn_columns, LILAC))
        self._remarks = self.form.add(Hotspot(_REMARKS, _("More remarks"), self._turn_remarks))
        self._table: list[Widget] = []
        self._first_row = 0
        self._turners = add_turners(self.form, TURNERS, self._turn)
        self._show(preview)

    def _show(self, preview: Preview) -> None:
        self._preview = preview
        sheet = preview.sheet
        self.desk.say(_ADVICE)
        self._accept.label = _("Yes, add {count}").format(count=number(preview.new_count))
        self._source.visible = bool(sheet.sheet_names) or preview.has_encoding
        if sheet.sheet_names and preview.choices.sheet:
            # Translators: a sheet of a workbook.
            self._source.label = _("Sheet: {name}").format(name=preview.choices.sheet)
        elif sheet.sheet_names:
            self._source.label = _("Sheet: which?")
        else:
            encoding = translated(ENCODINGS[preview.choices.encoding])
            # Translators: a button that changes how the file's accents are read.
            self._source.label = _("Letters: {encoding}").format(encoding=encoding)
        self._first_remark = 0
        self._remarks.visible = len(preview.found.remarks) > _REMARKS_SHOWN
        self._more.visible = preview.width > _COLUMNS_SHOWN
        for turner in self._turners:
            turner.visible = len(sheet.rows) > _ROWS_SHOWN
        self._build_table()

    def _build_table(self) -> None:
        """Replace the table's widgets, and keep the focus in the same place."""
        preview = self._preview
        focused = self.form.focused.area if self.form.focused in self._table else None
        self.form.remove(self._table)
        shown = range(preview.width)[self._first_column :][:_COLUMNS_SHOWN]
        table: list[Widget] = list(map(self._heading, _split(_HEADINGS)[1:], shown))
        lines = cells(_ROWS, 1, _ROWS_SHOWN)
        for line, row in zip(lines, preview.sheet.rows[self._first_row :], strict=False):
            name, *places = _split(line)
            table += [self._tick(name, row), *map(partial(self._cell, row), places, shown)]
        self._table = [self.form.add(widget) for widget in table]
        for widget in (each for each in table if each.area == focused):
            self.form.focus(widget)

    def _heading(self, area: FRect, column: int) -> Button:
        picked = self._preview.choices.columns
        if column not in picked:
            choices = self._preview.choices._replace(columns=(*picked, column), lines=None)
            label = _("Column {column}").format(column=column + 1)
            return Button(area, label, partial(self._choose, choices), CREAM)

        if len(picked) == 1:
            label = _("Name")
        elif column == picked[0]:
            label = _("Given name")
        else:
            label = _("Family name")
        others = tuple(each for each in picked if each != column)
        choices = self._preview.choices._replace(columns=others, lines=None)
        return Button(area, label, partial(self._choose, choices), SKY)

    def _tick(self, area: FRect, row: Row) -> CheckBox:
        names = self._preview.found.by_line
        choices = self._preview.choices._replace(
            lines=frozenset(names) ^ {row.line}, keep=frozenset()
        )
        if row.line in names:
            label = names[row.line].full_name
        else:
            label = _("Line {line}: left out").format(line=row.line)
        return CheckBox(area, label, lambda: row.line in names, lambda _on: self._choose(choices))

    def _cell(self, row: Row, area: FRect, column: int) -> _Cell:
        preview = self._preview
        value = (column, row.cell(column))
        choices = preview.choices._replace(keep=preview.choices.keep ^ {value})
        if value in preview.choices.keep:
            colour = SKY
        elif row.line in preview.found.by_line:
            colour = WHITE
        else:
            colour = SAND
        return _Cell(area, preview.shown(row, column), partial(self._choose, choices), colour)

    def _choose(self, choices: Choices) -> None:
        self.desk.read_list(self._preview.source, self._show, choices)

    def _read_another_way(self) -> None:
        """Go on to the next sheet, or the next encoding."""
        choices = self._preview.choices
        sheets = self._preview.sheet.sheet_names
        self._first_row = 0
        self._first_column = 0
        if sheets:
            self._choose(Choices(sheet=_after(choices.sheet, list(sheets))))
        else:
            encoding = _after(choices.encoding, list(ENCODINGS))
            self._choose(choices._replace(encoding=encoding, keep=frozenset()))

    def _turn(self, step: int) -> None:
        pages = math.ceil(len(self._preview.sheet.rows) / _ROWS_SHOWN)
        self._first_row = (self._first_row // _ROWS_SHOWN + step) % pages * _ROWS_SHOWN
        self._show(self._preview)

    def _turn_columns(self) -> None:
        following = self._first_column + _COLUMNS_SHOWN
        self._first_column = following if following < self._preview.width else 0
        self._show(self._preview)

    def _turn_remarks(self) -> None:
        following = self._first_remark + _REMARKS_SHOWN
        self._first_remark = following if following < len(self._preview.found.remarks) else 0

    def on_close(self) -> None:
        self.desk.say("")

    def _add(self) -> None:
        if self._preview.problem:
            self.refuse(self._preview.problem)
        elif not self.desk.errands.busy:  # Or a choice that is still being read would be lost.
            names = self._preview.found.names
            self.desk.change(partial(import_pupils, self.desk.view.own, names))
            self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        remarks = self._preview.found.remarks
        first = self._first_remark
        shown = [translated(remark) for remark in remarks[first:][:_REMARKS_SHOWN]]
        if remarks[_REMARKS_SHOWN:]:
            shown.append(_("Click here for more."))
        said = translated(self._preview.problem) or " ".join(shown)
        canvas.text(_("Pupil"), inset(_split(_HEADINGS)[0], 62, 0), NOTE.left)
        canvas.text(said, _REMARKS, NOTE.coloured(INK if self._remarks.focused else BERRY).left)


def _after(current: str, every: list[str]) -> str:
    return every[(every.index(current) + 1) % len(every)] if current in every else every[0]
