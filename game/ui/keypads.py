"""On-screen keys, for a mouse or a finger. They write in the form's current field."""

from functools import partial

from pygame import FRect

from game.ui.buttons import Button
from game.ui.form import Form
from game.ui.layout import around, cells, row
from game.ui.viewport import Point

_LETTER_ROWS = (
    ("abcdefghijklm", "nopqrstuvwxyz"),
    ("áàâäãåæçéèêëí", "îïñóôöøœúùûüß"),
    ("ąăćčďđęěğıłńň", "őřśšșşťțůýźżž"),
)


class PadKey(Button):
    """It leaves the focus in the field, and two quick clicks write twice."""

    focusable = False
    counts_double_clicks = True


def _write(form: Form, text: str) -> None:
    if form.field:
        form.focus(form.field)
        form.field.insert(text)


def _backspace_key(form: Form, area: FRect) -> PadKey:
    def erase() -> None:
        if form.field:
            form.focus(form.field)
            form.field.editor.erase(-1)

    return PadKey(area, "Backspace", erase, icon="icons/backspace", show_label=False)


def add_number_pad(form: Form, area: FRect, minus: bool = False) -> list[PadKey]:
    """Add one row of digits, with a minus sign if negative numbers are wanted."""
    labels = "−1234567890" if minus else "1234567890"
    *areas, last = cells(area, len(labels) + 1, gap=7)
    keys = [
        PadKey(place, label, partial(_write, form, label.replace("−", "-")))
        for place, label in zip(areas, labels, strict=True)
    ]
    return [form.add(key) for key in (*keys, _backspace_key(form, last))]


class LetterPad:
    """Letters in alphabetical order, since a six-year-old does not know QWERTY.

    A word starts with a capital by itself, and Shift does the opposite of that for one letter.
    """

    def __init__(self, form: Form, top_centre: Point, space_label: str) -> None:
        self._form = form
        self._page = 0
        self._shifted = False
        x, y = top_centre
        self._letters = [
            PadKey(area, "", partial(self._press, 13 * line + column))
            for line in range(2)
            for column, area in enumerate(row(13, (x, y + line * 96), 80, 86, 8))
        ]
        shift, pages, space, hyphen, apostrophe, erase = (
            around((x + offset, y + 192), width, 86)
            for offset, width in (
                (-506, 124),
                (-352, 168),
                (-44, 432),
                (220, 80),
                (308, 80),
                (462, 212),
            )
        )
        self._pages_key = PadKey(pages, "", self._turn_page)
        self.keys = [
            *self._letters,
            PadKey(shift, "Shift", self._shift, icon="icons/shift", show_label=False),
            self._pages_key,
            PadKey(space, space_label, partial(_write, form, " ")),
            PadKey(hyphen, "-", partial(_write, form, "-")),
            PadKey(apostrophe, "'", partial(_write, form, "'")),
            _backspace_key(form, erase),
        ]
        for key in self.keys:
            form.add(key)
        self.relabel()

    def relabel(self) -> None:
        """Show the letters as they would be written now."""
        field = self._form.field
        before = field.text[: field.editor.span[0]] if field else ""
        capitals = (before[-1:] in ("", " ", "-", "'")) != self._shifted
        for key, letter in zip(self._letters, "".join(_LETTER_ROWS[self._page]), strict=True):
            key.label = letter.upper() if capitals and letter != "ß" else letter
        self._pages_key.label = " ".join(_LETTER_ROWS[(self._page + 1) % len(_LETTER_ROWS)][0][:3])

    def _press(self, index: int) -> None:
        self.relabel()
        _write(self._form, self._letters[index].label)
        self._shifted, self._page = False, 0

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_LETTER_ROWS)
