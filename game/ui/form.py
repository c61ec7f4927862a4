"""A scene's widgets: which one has the focus, and which one an input goes to."""

from collections.abc import Sequence
from typing import TypeVar

import pygame

from game.ui.canvas import Canvas
from game.ui.field import TextField
from game.ui.inputs import Composing, Hover, Input, Key, Press, Release, Typed
from game.ui.viewport import Point
from game.ui.widget import Widget

AnyWidget = TypeVar("AnyWidget", bound=Widget)

_ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


class Form:
    """Tab follows the order in which widgets were added, and the arrows follow the screen."""

    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.focused: Widget | None = None
        self.field: TextField | None = None
        """The field that last had the focus. Typing and the on-screen keys write in it."""
        self._pressed: Widget | None = None

    def add(self, widget: AnyWidget) -> AnyWidget:
        """Add a widget. The first one that can take the focus gets it."""
        self.widgets.append(widget)
        if self.focused is None and widget.focusable:
            self.focus(widget)
        if self.field is None and isinstance(widget, TextField):
            self.field = widget
        return widget

    def remove(self, widgets: Sequence[Widget]) -> None:
        self.widgets = [widget for widget in self.widgets if widget not in widgets]
        if self.field in widgets:
            self.field = None
        if self._pressed in widgets:
            self._pressed = None
        if self.focused not in self._focusable():
            self.focus(self._focusable()[0])

    def focus(self, widget: Widget) -> None:
        if self.field and widget is not self.field:
            self.field.composing = ""
        if self.focused:
            self.focused.focused = False
        self.focused, widget.focused = widget, True
        if isinstance(widget, TextField):
            self.field = widget

    def handle(self, event: Input) -> bool:
        """Pass an input on, and tell whether a widget used it."""
        match event:
            case Hover() | Press() | Release():
                return self._point(event)
            case _ if self.focused and self.focused.handle(event):
                return True
            case Key(pygame.K_TAB):
                order = self._focusable()
                here = order.index(self.focused) if self.focused in order else 0
                self._jump(order[(here + (-1 if event.shift else 1)) % len(order)])
            case Key(code, repeated=False) if code in _ARROWS:
                self._move_focus(*_ARROWS[code])
            case Typed() | Composing() | Key(pygame.K_BACKSPACE) if (
                self.field and self.field.visible
            ):
                # A child who clicked a button and types on means the field.
                self.focus(self.field)
                return self.field.handle(event)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        # The focus ring reaches under its neighbours, so it goes first.
        for widget in sorted(self.widgets, key=lambda widget: not widget.focused):
            if widget.visible:
                widget.draw(canvas)

    def _point(self, event: Hover | Press | Release) -> bool:
        under = self._widget_at(event.at)
        for widget in self.widgets:
            widget.hovered = widget is under
        pressed = self._pressed
        if isinstance(event, Hover):
            return pressed is not None and pressed.handle(event)
        if pressed:
            pressed.pressed, self._pressed = False, None
        if isinstance(event, Release):
            return pressed is not None and pressed.visible and pressed.handle(event)
        if under is None:
            return False
        if under.handle(event):
            under.pressed, self._pressed = True, under
        if under.focusable and (under.pressed or isinstance(under, TextField)):
            self.focus(under)
        return True

    def _widget_at(self, point: Point) -> Widget | None:
        hit = (w for w in reversed(self.widgets) if w.visible and w.area.collidepoint(point))
        return next(hit, None)

    def _focusable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.visible and widget.focusable]

    def _jump(self, widget: Widget) -> None:
        self.focus(widget)
        if isinstance(widget, TextField):
            widget.editor.select_all()

    def _move_focus(self, dx: int, dy: int) -> None:
        """Go to the nearest widget that way, preferring one that is straight ahead."""
        if self.focused is None:
            return
        x, y = self.focused.area.center
        costs = {}
        for widget in self._focusable():
            across, down = widget.area.centerx - x, widget.area.centery - y
            ahead, aside = across * dx + down * dy, abs(across * dy + down * dx)
            if ahead > 20:
                costs[widget] = ahead + aside * (4 if dx else 0.6)
        if costs:
            self._jump(min(costs, key=costs.__getitem__))
