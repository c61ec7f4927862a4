"""A picture of a keyboard that shows whose keys are whose. A key lights up as it is pressed."""

from typing import NamedTuple

from pygame import FRect

from game.rules.sides import Side
from game.stage.for_two.badges import COLOURS, RUB_OUT_ICONS, draw_name_plate, go_key_name
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset, rows
from game.ui.motion import Effect, Motion
from game.ui.shared_keyboard import GO, MINUS, RUB_OUT, SideKey
from game.ui.theme import INK, PLUM, WHITE, display

_LIT_SECONDS = 0.3
_UNUSED = ""


class _Cap(NamedTuple):
    """One key, measured in keys from the top left corner of its block."""

    key: str
    column: float
    line: int
    width: float = 1
    height: int = 1


_MAIN_BLOCK = (
    *(_Cap(digit, column, 0) for column, digit in enumerate("1234567890")),
    _Cap(MINUS, 10, 0),
    _Cap(_UNUSED, 11, 0),
    _Cap(RUB_OUT, 12, 0, width=2),
    *(_Cap(_UNUSED, column + 0.5, 1) for column in range(13)),
    *(_Cap(_UNUSED, column + 1, 2) for column in range(12)),
    _Cap(GO, 3, 3, width=7),
)
_NUMPAD = (
    *(_Cap(digit, index % 3, index // 3) for index, digit in enumerate("789456123")),
    _Cap("0", 0, 3, width=2),
    _Cap(RUB_OUT, 2, 3),
    _Cap(MINUS, 3, 0, width=2),
    _Cap(_UNUSED, 3, 1, width=2),
    _Cap(GO, 3, 2, width=2, height=2),
)
_BLOCKS = (_MAIN_BLOCK, _NUMPAD)


class KeyboardPicture:
    """Each player's name over their own keys. The one on the right also has the mouse."""

    def __init__(self, motion: Motion, area: FRect) -> None:
        self._motion = motion
        self.shows_minus = False
        self._lit: dict[SideKey, Effect] = {}
        left, right = (rows(half, 52, FILL, gap=8) for half in columns(area, FILL, 320, gap=20))
        numpad, self._mouse = columns(right[1], FILL, 90)
        self._plates = left[0], right[0]
        self._boards = left[1], numpad

    def light(self, key: SideKey) -> None:
        self._lit[key] = self._motion.effect(_LIT_SECONDS)

    def draw(self, canvas: Canvas, names: tuple[str, str]) -> None:
        for side in Side:
            draw_name_plate(canvas, side, names[side], self._plates[side])
            canvas.box(self._boards[side], INK, radius=14)
            self._draw_block(canvas, side, inset(self._boards[side], 6))
        canvas.icon("icons/mouse", self._mouse.center, 104)

    def _draw_block(self, canvas: Canvas, side: Side, area: FRect) -> None:
        across = area.width / max(cap.column + cap.width for cap in _BLOCKS[side])
        down = area.height / max(cap.line + cap.height for cap in _BLOCKS[side])
        for cap in _BLOCKS[side]:
            corner = area.x + cap.column * across, area.y + cap.line * down
            place = inset(FRect(corner, (cap.width * across, cap.height * down)), 2)
            self._draw_key(canvas, side, cap.key, place)

    def _draw_key(self, canvas: Canvas, side: Side, key: str, area: FRect) -> None:
        if key == _UNUSED or (key == MINUS and not self.shows_minus):
            canvas.box(area, PLUM, radius=7)
            return
        light = self._lit.get(SideKey(side, key))
        canvas.box(area, WHITE if light and not light.done else COLOURS[side], radius=7)
        if key == RUB_OUT:
            canvas.icon(RUB_OUT_ICONS[side], area.center, 32)
        else:
            label = {GO: go_key_name(side), MINUS: "−"}.get(key, key)
            canvas.text(label, inset(area, 2, 0), display(26))
