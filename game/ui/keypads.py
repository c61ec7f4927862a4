"""On-screen keys, for a mouse or a finger. They write in the form's current field."""

from functools import partial

from pygame import FRect

from game.system.language import language_in_use
from game.ui.buttons import Button
from game.ui.form import Form
from game.ui.layout import around, cells, row
from game.ui.line_editor import BACK
from game.ui.viewport import Point

_PAGES = (
    "abcdefghijklmnopqrstuvwxyz",
    "áàâäãåæçéèêëíîïñóôöøœúùûüß",
    "ąăćčďđęěğıłńňőřśšșşťțůýźżž",
)
_KEYS_IN_A_ROW = 13
_KEY_HEIGHT = 86
_ROW_STEP = 96


class PadKey(Button):
    """An on-screen key. It leaves the focus in the field, and two quick clicks write twice."""

    focusable = False
    counts_double_clicks = True


def _capital(letter: str) -> str:
    if letter == "i" and language_in_use() == "tr":
        return "İ"  # In Turkish, I is the capital of ı.
    return letter if letter == "ß" else letter.upper()  # The capital of ß would be two letters.


def _write(form: Form, text: str) -> None:
    if form.field:
        form.focus(form.field)
        form.field.insert(text)


def _backspace_key(form: Form, area: FRect) -> PadKey:
    def erase() -> None:
        if form.field:
            form.focus(form.field)
            form.field.editor.erase(BACK)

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
    """A keyboard in alphabetical order, since a six-year-old does not know QWERTY.

    A word starts with a capital by itself, and Shift does the opposite of that for one letter.
    """

    def __init__(self, form: Form, top_centre: Point, space_label: str) -> None:
        self._form = form
        self._page = 0
        self._shifted = False
        x, y = top_centre
        letter_areas = [
            *row(_KEYS_IN_A_ROW, (x, y), 80, _KEY_HEIGHT, gap=8),
            *row(_KEYS_IN_A_ROW, (x, y + _ROW_STEP), 80, _KEY_HEIGHT, gap=8),
        ]
        self._letters = [
            PadKey(area, "", partial(self._press, index)) for index, area in enumerate(letter_areas)
        ]

        def below(offset: float, width: float) -> FRect:
            """Return a place in the bottom row, this far from its middle."""
            return around((x + offset, y + 2 * _ROW_STEP), width, _KEY_HEIGHT)

        self._pages_key = PadKey(below(-352, 168), "", self._turn_page)
        self.keys = [
            *self._letters,
            PadKey(below(-506, 124), "Shift", self._shift, icon="icons/shift", show_label=False),
            self._pages_key,
            PadKey(below(-44, 432), space_label, partial(_write, form, " ")),
            PadKey(below(220, 80), "-", partial(_write, form, "-")),
            PadKey(below(308, 80), "'", partial(_write, form, "'")),
            _backspace_key(form, below(462, 212)),
        ]
        for key in self.keys:
            form.add(key)
        self.relabel()

    def relabel(self) -> None:
        """Show the letters as they would be written now."""
        capitals = self._is_at_start_of_word()
        if self._shifted:
            capitals = not capitals
        for key, letter in zip(self._letters, _PAGES[self._page], strict=True):
            key.label = _capital(letter) if capitals else letter
        next_page = _PAGES[(self._page + 1) % len(_PAGES)]
        self._pages_key.label = " ".join(next_page[:3])

    def _is_at_start_of_word(self) -> bool:
        field = self._form.field
        if field is None:
            return True
        start, _end = field.editor.span
        return start == 0 or field.text[start - 1] in " -'"

    def _press(self, index: int) -> None:
        self.relabel()
        _write(self._form, self._letters[index].label)
        self._shifted = False
        self._page = 0

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(_PAGES)
