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

# An arrow goes to a widget at least this far that way, and being off to the side counts against it.
_LEAST_AHEAD = 20
_COST_OF_LEAVING_THE_ROW = 4
_COST_OF_LEAVING_THE_COLUMN = 0.6


class Form:
    """The widgets of one scene. Keys go to the focused one, and clicks to the one under them.

    Tab moves the focus in the order in which they were added, and the arrows follow the screen.
    """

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
        self.focused = widget
        widget.focused = True
        if isinstance(widget, TextField):
            self.field = widget

    def handle(self, event: Input) -> bool:
        """Pass an input on, and tell whether a widget used it."""
        if isinstance(event, Hover | Press | Release):
            return self._handle_mouse(event)
        # The keyboard belongs to the widget with the focus. The form takes only what that leaves.
        if self.focused and self.focused.handle(event):
            return True
        match event:
            case Key(pygame.K_TAB):
                self._tab(backwards=event.shift)
            case Key(code, repeated=False) if code in _ARROWS:
                self._move_focus(*_ARROWS[code])
            case Typed() | Composing() | Key(pygame.K_BACKSPACE):
                if self.field is None or not self.field.visible:
                    return False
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

    def _handle_mouse(self, event: Hover | Press | Release) -> bool:
        """Give a mouse input to its widget. One that is pressed has the mouse until the release."""
        under = self._widget_at(event.at)
        for widget in self.widgets:
            widget.hovered = widget is under
        pressed = self._pressed
        match event:
            case Hover():
                return pressed is not None and pressed.handle(event)
            case Release():
                self._let_go()
                return pressed is not None and pressed.visible and pressed.handle(event)
            case Press():
                self._let_go()  # The last release may have gone to another window.
                if under is not None:
                    self._press(under, event)
                return under is not None

    def _press(self, widget: Widget, event: Press) -> None:
        if widget.handle(event):
            widget.pressed = True
            self._pressed = widget
        if widget.focusable and (widget.pressed or isinstance(widget, TextField)):
            self.focus(widget)

    def _let_go(self) -> None:
        if self._pressed:
            self._pressed.pressed = False
            self._pressed = None

    def _widget_at(self, point: Point) -> Widget | None:
        """Return the widget at a point. Where two overlap, the later one is on top."""
        for widget in reversed(self.widgets):
            if widget.visible and widget.area.collidepoint(point):
                return widget
        return None

    def _focusable(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.visible and widget.focusable]

    def _tab(self, backwards: bool) -> None:
        order = self._focusable()
        if not order:
            return
        here = order.index(self.focused) if self.focused in order else 0
        step = -1 if backwards else 1
        self._jump(order[(here + step) % len(order)])

    def _jump(self, widget: Widget) -> None:
        """Move the focus by keyboard. A field's text is selected, so that typing replaces it."""
        self.focus(widget)
        if isinstance(widget, TextField):
            widget.editor.select_all()

    def _move_focus(self, dx: int, dy: int) -> None:
        """Go to the nearest widget that way, preferring one that is straight ahead."""
        if self.focused is None:
            return
        x, y = self.focused.area.center
        cost_of_aside = _COST_OF_LEAVING_THE_ROW if dx else _COST_OF_LEAVING_THE_COLUMN
        costs = {}
        for widget in self._focusable():
            across = widget.area.centerx - x
            down = widget.area.centery - y
            # One of dx and dy is 0, so each of these picks out one of the two distances.
            ahead = across * dx + down * dy
            aside = abs(across * dy + down * dx)
            if ahead > _LEAST_AHEAD:
                costs[widget] = ahead + aside * cost_of_aside
        if costs:
            self._jump(min(costs, key=lambda widget: costs[widget]))
