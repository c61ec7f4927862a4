"""The strip along the bottom of a game: number keys, the field, and one big button."""

from collections.abc import Callable

from pygame import FRect

from game.stage.parts import NumberField
from game.stage.scene import Scene
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.keypads import add_number_pad
from game.ui.layout import FILL, STAGE, columns, inset, rows
from game.ui.line_editor import FORWARD
from game.ui.theme import INK, MINT

WORLD, BAR = rows(STAGE, FILL, 92)
"""A game has all of `WORLD` to itself."""

_KEYS, _FIELD, _BUTTON = columns(inset(BAR, 14, 10), FILL, 230, 200, gap=22)


class _AnswerField(NumberField):
    """As on a calculator, its minus may come after the digits, and a second one takes it off."""

    def insert(self, text: str) -> None:
        editor = self.editor
        if not (self.minus and text in ("-", "−")) or editor.selected:
            super().insert(text)
            return
        after_the_caret = len(self.text) - editor.caret
        editor.move_to(0)
        if self.text.startswith(("-", "−")):
            editor.erase(FORWARD)
        else:
            super().insert("-")
        editor.move_to(max(len(self.text) - after_the_caret, 0))


class AnswerBar:
    """The widgets for giving a number, by keyboard or by mouse.

    Enter and the button call `submit` with the number. What is no number is refused.
    """

    def __init__(
        self, scene: Scene, verb: str, submit: Callable[[int], object], minus: bool = False
    ) -> None:
        self._form = scene.form
        self._submit = submit
        self.on_nothing: Callable[[], object] = lambda: None
        """What Enter and the button do while the field is empty."""
        self.field = scene.form.add(
            _AnswerField(_FIELD, self._submit_the_number, scene.refuse, minus)
        )
        self.button = scene.form.add(Button(_BUTTON, verb, self._submit_the_number, MINT))
        self._keys = add_number_pad(scene.form, _KEYS, minus)

    @property
    def digits(self) -> list[FRect]:
        """Where the keys for 0 to 9 are."""
        return [key.area for key in self._keys if key.label.isdigit()]

    def offer_minus(self, minus: bool) -> None:
        """Add or take away the minus key, for a scene that finds out late whether it needs one."""
        if minus != self.field.minus:
            self.field.minus = minus
            self._form.remove(self._keys)
            self._keys = add_number_pad(self._form, _KEYS, minus)
            for key in self._keys:
                key.visible = self.field.visible

    def show(self, shown: bool) -> None:
        """Show the keys and the field, or leave the bar empty for other buttons."""
        for widget in (self.field, self.button, *self._keys):
            widget.visible = shown
        if shown:
            self._form.focus(self.field)

    def _submit_the_number(self) -> None:
        """Enter and the button both end here. The number leaves the field for the scene."""
        self._form.focus(self.field)
        if not self.field.text:
            self.on_nothing()
        elif (number := self.field.take()) is not None:
            self._submit(number)


def draw_bar(canvas: Canvas) -> None:
    """Draw the bar's dark ground."""
    canvas.footer(BAR.y, INK)
