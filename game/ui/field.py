"""A text field: caret, selection, clipboard and editing keys."""

import unicodedata
from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui import clipboard
from game.ui.canvas import Canvas
from game.ui.inputs import Composing, Hover, Input, Key, Press, Typed
from game.ui.layout import around
from game.ui.line_editor import BACK, FORWARD, LineEditor
from game.ui.theme import INK, SKY, WHITE, Align, Style, body, display
from game.ui.typesetter import printable
from game.ui.viewport import Area
from game.ui.widget import Widget

_PADDING = 18
_SMALLEST = 12  # At this size the widest name fits. A longer text scrolls instead.
_LONGEST_SHORT_TEXT = 40
_SMALLEST_FOR_LONG_TEXT = 20
_FAINT = "#6f6794"


class TextField(Widget):
    """A box to type one line in. Its `LineEditor` holds the text, and it handles keys and drawing.

    It calls `on_submit` on Enter, and `on_overflow` when what was typed would not fit.
    """

    def __init__(
        self,
        area: Area,
        on_submit: Callable[[], object],
        on_overflow: Callable[[], object],
        longest: int,
        numeric: bool = False,
        placeholder: str = "",
    ) -> None:
        super().__init__(area)
        self.editor = LineEditor(longest)
        self.on_submit = on_submit
        self.on_overflow = on_overflow
        self.numeric = numeric
        self.placeholder = placeholder
        self.composing = ""
        """Letters that an input method, as for Chinese, has not settled on yet."""
        self._caret_places: dict[int, float] = {}
        """The x of each place in the text as it was last drawn, for a click to choose among."""

    @property
    def text(self) -> str:
        return self.editor.text

    def fill(self, text: str) -> None:
        """Show this text selected, so that Enter keeps it and typing replaces it."""
        self.editor.text = printable(text)
        self.editor.select_all()

    def insert(self, text: str) -> None:
        self.composing = ""
        if text and not self.editor.insert(text):
            self.on_overflow()

    def handle(self, event: Input) -> bool:
        match event:
            case Typed():
                self.insert(event.as_number if self.numeric else event.text)
            case Composing(text):
                self.composing = printable(text)[: self.editor.longest]
            case Key() if self.composing:
                pass  # Enter, Esc and the arrows belong to the input method now.
            case Key():
                return self._command(event) or self._shortcut(event)
            case Press(at, double):
                # The first click selects everything: a child expects to type a new value.
                if double or not self.focused:
                    self.editor.select_all()
                    return False
                self.editor.move_to(self._index_at(at[0]))
            case Hover(at) if self.pressed:
                self.editor.move_to(self._index_at(at[0]), selecting=True)
            case _:
                return False
        return True

    def _command(self, key: Key) -> bool:
        editor = self.editor
        match key.code:
            case pygame.K_RETURN:
                self.on_submit()
            case pygame.K_BACKSPACE:
                editor.erase(BACK, by_word=key.control)
            case pygame.K_DELETE:
                editor.erase(FORWARD, by_word=key.control)
            case pygame.K_LEFT:
                editor.step(BACK, by_word=key.control, selecting=key.shift)
            case pygame.K_RIGHT:
                editor.step(FORWARD, by_word=key.control, selecting=key.shift)
            case pygame.K_HOME:
                editor.move_to(0, selecting=key.shift)
            case pygame.K_END:
                editor.move_to(len(self.text), selecting=key.shift)
            case _:
                return False
        return True

    def _shortcut(self, key: Key) -> bool:
        match key:
            case Key(pygame.K_a, control=True):
                self.editor.select_all()
            case Key(pygame.K_v, control=True) | Key(pygame.K_INSERT, shift=True):
                self.insert(clipboard.read())
            case Key(pygame.K_c | pygame.K_x, control=True) if self.editor.selected:
                if clipboard.write(self.editor.selected) and key.code == pygame.K_x:
                    self.editor.insert("")
            case _:
                return False
        return True

    def _index_at(self, x: float) -> int:
        places = self._caret_places
        nearest = min(places, key=lambda index: abs(places[index] - x), default=len(self.text))
        return min(nearest, len(self.text))

    def draw(self, canvas: Canvas) -> None:
        self.draw_focus_ring(canvas, self.area)
        canvas.box(self.area, WHITE, outline=4)
        inside = self.area.inflate(-2 * _PADDING, -12)
        start, end = self.editor.span
        text = self.text
        caret = self.editor.caret
        if self.composing:
            text = text[:start] + self.composing + text[end:]
            end = start + len(self.composing)
            caret = end
        style = self._style(canvas, text, inside.width)
        first, last = _part_to_show(canvas, text, caret, style, inside.width)
        places = _places(canvas, text, first, last, style, inside)
        self._caret_places = places
        if self.focused and start != end:
            left, right = sorted((places[max(start, first)], places[min(end, last)]))
            self._draw_selection(canvas, inside, left, right)
        canvas.text(text[first:last], inside.inflate(4, 0), style)
        if not text:
            hint = inside.inflate(-20, 0)
            canvas.text(self.placeholder, hint, body(26, _FAINT, Align.LEFT))
        if self.focused:
            before_the_hint = inside.right - 4 if canvas.mirrored else inside.x
            x = before_the_hint if self.placeholder and not text else places[caret]
            canvas.box(around((x + 2, inside.centery), 4, inside.height - 12), INK, radius=2)

    def _draw_selection(self, canvas: Canvas, inside: FRect, left: float, right: float) -> None:
        """Highlight the selection, or underline what is being composed."""
        if self.composing:
            mark = FRect(left, inside.bottom - 6, right - left, 3)
        else:
            mark = FRect(left, inside.y + 4, right - left, inside.height - 8)
        canvas.box(mark, SKY, radius=5)

    def _style(self, canvas: Canvas, text: str, width: float) -> Style:
        """Return the largest style in which the text fits, or else the smallest allowed."""
        style = display(round(self.area.height * (0.6 if self.numeric else 0.5)))
        smallest = _SMALLEST if len(text) <= _LONGEST_SHORT_TEXT else _SMALLEST_FOR_LONG_TEXT
        while style.size > smallest and canvas.text_width(text, style) > width:
            style = display(style.size - 2)
        return style


def _part_to_show(
    canvas: Canvas, text: str, caret: int, style: Style, width: float
) -> tuple[int, int]:
    """Return the start and end of as much of the text as fits, with the caret in it."""
    first = 0
    last = len(text)
    while (used := canvas.text_width(text[first:last], style)) > width:
        # Letters differ in width, so drop only half of what seems too much, and measure again.
        drop = max(1, int((last - first) * (1 - width / used) / 2))
        if last > caret:
            last = max(caret, last - drop)
        else:
            first += drop
    return first, last


def _places(
    canvas: Canvas, text: str, first: int, last: int, style: Style, inside: FRect
) -> dict[int, float]:
    """Return where the caret stands for each index that is shown."""
    half = canvas.text_width(text[first:last], style) / 2
    right_to_left = text and unicodedata.bidirectional(text[0]) in ("R", "AL")
    direction = -1 if right_to_left else 1
    return {
        index: inside.centerx + direction * (canvas.text_width(text[first:index], style) - half)
        for index in range(first, last + 1)
    }
