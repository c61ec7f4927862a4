"""Things to press: buttons, choices, check boxes and parts of the scenery."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press, Release, Typed
from game.ui.layout import FILL, rows
from game.ui.motion import clamp
from game.ui.theme import CREAM, INK, SKY, WHITE, Align, display
from game.ui.viewport import Area
from game.ui.widget import Widget

_DEPTH = 6
"""How far a button's face stands above its shadow."""
_LIFT_WHEN_HOVERED = 2


class Pressable(Widget):
    """A widget that acts on Enter, on Space, or on a click that ends where it began."""

    counts_double_clicks = False
    also_called: tuple[str, ...] = ()
    """Other words than its label that a child may type for it, such as "yes"."""

    def __init__(self, area: Area, label: str, action: Callable[[], object]) -> None:
        super().__init__(area)
        self.label = label
        self.action = action

    def handle(self, event: Input) -> bool:
        match event:
            case Press(double=double):
                # Children double-click. The second click must not press what the first brought up.
                return self.counts_double_clicks or not double
            case Release(at) if self.area.collidepoint(at):
                self.action()
            case Key(pygame.K_RETURN) | Typed(" "):
                self.action()
            case _:
                return False
        return True


class Hotspot(Pressable):
    """A part of the scenery that can be pressed. The scene draws it."""

    def __init__(
        self, area: Area, label: str, action: Callable[[], object], focusable: bool = True
    ) -> None:
        super().__init__(area, label, action)
        self.focusable = focusable

    def draw(self, canvas: Canvas) -> None:
        """Draw nothing, since it is already in the picture."""


class Button(Pressable):
    """A raised button that sinks when pressed. Without `show_label`, only its icon shows."""

    def __init__(
        self,
        area: Area,
        label: str,
        action: Callable[[], object],
        colour: str = CREAM,
        icon: str | None = None,
        show_label: bool = True,
    ) -> None:
        super().__init__(area, label, action)
        self.colour = colour
        self.icon = icon
        self.show_label = show_label
        self.note = ""
        """A second, smaller line under the label."""

    @property
    def sunk(self) -> bool:
        return self.pressed and self.hovered

    def draw(self, canvas: Canvas) -> None:
        self.draw_focus_ring(canvas, self.area)
        if self.sunk:
            lift = 1 - _DEPTH
        elif self.hovered:
            lift = _LIFT_WHEN_HOVERED
        else:
            lift = 0
        label = self.label if self.show_label else None
        canvas.reuse(_draw_button, tuple(self.area), lift, self.colour, label, self.icon, self.note)


def _draw_button(
    canvas: Canvas,
    area: tuple[float, ...],
    lift: float,
    colour: str,
    label: str | None,
    icon: str | None,
    note: str,
) -> None:
    left, top, width, height = area
    face = FRect(left, top - lift, width, height - _DEPTH)
    canvas.box(FRect((left, top + _DEPTH), face.size), INK)
    canvas.box(face, colour, outline=4)
    shine = FRect(face.x + 14, face.y + 7, face.width - 28, 6)
    canvas.box(shine, WHITE, radius=3, opacity=0.4)
    if label is not None and note:
        upper, lower = rows(face.inflate(-18, -8), FILL, 27, gap=3)
        canvas.text(label, upper, display(28))
        canvas.text(note, lower, display(24))
    elif label is not None:
        _draw_label(canvas, face, label, icon)
    elif icon:
        canvas.icon(icon, face.center, 40)


def _draw_label(canvas: Canvas, face: FRect, label: str, icon: str | None) -> None:
    words = face.inflate(-18, -8)
    if icon:
        side = clamp(face.height * 0.7, 38, 72)
        canvas.icon(icon, (face.x + 14 + side / 2, face.centery), side)
        words = FRect(words.x + side + 8, words.y, words.width - side - 8, words.height)
    canvas.text(label, words, display(_label_size(face, label)))


def _label_size(face: FRect, label: str) -> float:
    """Words grow with their button. A letter or a small number has one size on every key."""
    if label in ("×", "÷"):
        return 50  # A school may write these as dots, which need to be large.
    longest_on_a_key = 2 if label.isdecimal() else 1
    if len(label) <= longest_on_a_key:
        return 34
    return clamp(min(face.height * 0.44, face.width * 0.2), 25, 40)


class Stepper(Button):
    """A button that is meant to be clicked quickly, such as "next page"."""

    counts_double_clicks = True


class Choice(Button):
    """One of several options. The chosen one stays down and wears a tick."""

    shows_a_tick = True

    def __init__(
        self, area: Area, label: str, action: Callable[[], object], chosen: Callable[[], bool]
    ) -> None:
        super().__init__(area, label, action)
        self.chosen = chosen

    @property
    def sunk(self) -> bool:
        return self.chosen() or super().sunk

    def draw(self, canvas: Canvas) -> None:
        self.colour = SKY if self.chosen() else CREAM
        super().draw(canvas)
        if self.chosen() and self.shows_a_tick:
            canvas.sprite("icons/tick", (self.area.right - 8, self.area.top + 4), 0.44)


class CheckBox(Pressable):
    """A setting that is on or off. It belongs on a panel."""

    def __init__(
        self, area: Area, label: str, is_on: Callable[[], bool], turn: Callable[[bool], object]
    ) -> None:
        super().__init__(area, label, lambda: turn(not is_on()))
        self.is_on = is_on

    def draw(self, canvas: Canvas) -> None:
        area = self.area
        self.draw_focus_ring(canvas, area.inflate(-8, -8))
        if self.focused or self.hovered:
            canvas.box(area.inflate(-8, -8), WHITE)
        icon = "icons/box-on" if self.is_on() else "icons/box-off"
        box_x, words_x = (area.right - 32, 10) if canvas.mirrored else (area.x + 32, 62)
        canvas.sprite(icon, (box_x, area.centery), 0.6)
        words = FRect(area.x + words_x, area.y + 4, area.width - 72, area.height - 8)
        canvas.text(self.label, words, display(25, align=Align.LEFT))
