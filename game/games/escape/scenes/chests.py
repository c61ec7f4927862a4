"""A room's chests: one for each number, in order along the front of the floor."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.escape import Room
from game.stage.answer_bar import WORLD
from game.ui.buttons import Hotspot
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.layout import FILL, around, cells, columns, inset, row, rows
from game.ui.motion import Cue, arc, hop
from game.ui.theme import BIG, CREAM, HEADING, INK, MINT, SLATE, SUN

_FLOOR = inset(rows(WORLD, FILL, 172)[1], 44, 6)
# The size of a chest's sprite.
_FULL_WIDTH = 170
_FULL_HEIGHT = 180
_WHOLE_FLOOR = inset(rows(WORLD, FILL, 210)[1], 44, 3)
_MOST_IN_A_ROW = 16
_ROWS = 3
_JUNK = ("castle/sock", "castle/duck")


class Chests:
    """The chests, as things to click. A missed one is crossed out, and can still be chosen."""

    def __init__(self, form: Form, room: Room, choose: Callable[[int], None]) -> None:
        self._room = room
        numbers = room.settings.numbers
        self.hotspots: dict[int, Hotspot] = {}
        for number, area in zip(numbers, _places(len(numbers)), strict=True):
            hotspot = Hotspot(area, f"chest {number}", partial(choose, number), focusable=False)
            self.hotspots[number] = form.add(hotspot)
        self.areas = {number: hotspot.area for number, hotspot in self.hotspots.items()}
        first = self.areas[numbers[0]]
        self.are_in_rows = len(numbers) > _MOST_IN_A_ROW
        self._size = min(1, first.width / _FULL_WIDTH, first.height / (0.85 * _FULL_HEIGHT))

    def draw(self, canvas: Canvas, chosen: int | None, opened: int | None, opening: Cue) -> None:
        """The fox is at the `chosen` chest. `opened` is the last one that it tried."""
        for number, hotspot in self.hotspots.items():
            lift = 8 if number == chosen or hotspot.hovered else 0
            if number == opened:
                lift += round(24 * hop(opening.part(0, 0.25)))
            self._draw_chest(canvas, number, hotspot.area.move(0, -lift), number == chosen)
        if opened is not None and opened in self._room.misses and opening.progress < 1:
            self._draw_junk(canvas, opened, opening)

    def _draw_chest(self, canvas: Canvas, number: int, area: FRect, chosen: bool) -> None:
        room = self._room
        size = self._size
        missed = number in room.misses
        ruled_out = missed or not room.low <= number <= room.high
        look = self._look_of(number)
        centre = area.centerx, area.bottom - size * _FULL_HEIGHT / 2
        opacity = 0.4 if ruled_out and not missed else 1
        canvas.sprite(f"chests/{room.door}-{look}", centre, size, opacity=opacity)
        # The plate shrinks less than its chest, so that the number can always be read.
        side = max(46, 70 * size)
        plate_y = min(centre[1] + 38 * size, area.bottom - side / 2)
        plate = around((area.centerx, plate_y), side, side)
        fill = SLATE if ruled_out and not missed else CREAM
        if look == "prize":
            fill = MINT
        elif chosen:
            fill = SUN
        canvas.box(plate, fill, radius=side / 2, outline=5 if chosen else 3)
        if missed:
            canvas.sprite("icons/cross-out", plate.center, side / 50, opacity=0.45)
        elif ruled_out:
            canvas.box(around(plate.center, side, 3), INK, radius=1, opacity=0.7)
        canvas.text(str(number), inset(plate, side / 8), BIG if size == 1 else HEADING)

    def _look_of(self, number: int) -> str:
        if number in self._room.misses:
            return "empty"
        if self._room.over and number == self._room.secret:
            return "prize"
        return "shut"

    def _draw_junk(self, canvas: Canvas, number: int, opening: Cue) -> None:
        """Something of the Baron's jumps out of a wrong chest, the first time it is opened."""
        if self._room.misses.count(number) == 1:
            x, y = self.areas[number].midtop
            landing = x + (190 if x < WORLD.centerx else -190), y
            spot = arc((x, y + 20), landing, opening.progress, 150)
            junk = _JUNK[len(self._room.misses) % len(_JUNK)]
            canvas.sprite(junk, spot, opacity=1 - opening.part(0.8, 1))


def _places(count: int) -> list[FRect]:
    """Many chests slant over three rows, so that a bigger number is always further right."""
    if count <= _MOST_IN_A_ROW:
        width = min(190, _FLOOR.width // count)
        line = rows(_FLOOR, FILL, min(_FLOOR.height, width + 20))[1]
        return row(count, line.center, width, line.height, 0)
    step = _WHOLE_FLOOR.width // (count + _ROWS - 1)
    used = around(_WHOLE_FLOOR.center, step * (count + _ROWS - 1), _WHOLE_FLOOR.height)
    lines = cells(used, 1, _ROWS)
    return [columns(lines[index % _ROWS], step * index, _ROWS * step)[1] for index in range(count)]
