"""What a room's numbers look like: a chest for each, or tiles before one big chest."""

from collections.abc import Callable
from functools import partial

from game.rules.escape import Room
from game.ui.buttons import Button, Hotspot, Pressable
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.layout import around, grid, row
from game.ui.motion import Cue, hop, wobble
from game.ui.theme import CREAM, INK, MINT, SLATE, display
from game.ui.viewport import Point

_MOST_CHESTS = 5
_CENTRE = 760
_BIG_CHEST = (_CENTRE, 290)


class Chests:
    """Each number can be clicked. A missed one is crossed out, and can still be chosen."""

    def __init__(self, form: Form, room: Room, pick: Callable[[int], None]) -> None:
        self._room = room
        numbers = room.settings.numbers
        self._one_each = len(numbers) <= _MOST_CHESTS
        if self._one_each:
            areas = row(len(numbers), (_CENTRE, 430), 170, 180, 22)
        elif len(numbers) <= 8:
            areas = row(len(numbers), (_CENTRE, 480), 100, 96, 12)
        else:
            areas = grid(len(numbers), 16, (_CENTRE, 500 if len(numbers) <= 16 else 446), 58, 70, 4)
        kind = Hotspot if self._one_each else Button
        self._targets: dict[int, Pressable] = {}
        for number, area in zip(numbers, areas, strict=True):
            target = self._targets[number] = kind(area, str(number), partial(pick, number))
            target.focusable = False  # The keyboard types the number.
            form.add(target)

    def prize_spot(self) -> Point:
        return self._targets[self._room.secret].area.center if self._one_each else _BIG_CHEST

    def draw(self, canvas: Canvas, last_pick: int | None, cue: Cue) -> None:
        room = self._room
        if not self._one_each:
            shake = 0 if room.found else 10 * wobble(cue.progress)
            look = "prize" if room.found else "shut"
            canvas.sprite(f"chests/{room.door}-{look}", (_BIG_CHEST[0] + shake, _BIG_CHEST[1]), 1.3)
            plate = around((_BIG_CHEST[0] + shake, _BIG_CHEST[1] + 50), 64, 60)
            canvas.text(str(room.secret) if room.over else "?", plate, display(52))
        for number, target in self._targets.items():
            revealed = room.over and number == room.secret
            if isinstance(target, Button):
                possible = room.low <= number <= room.high
                target.colour = MINT if revealed else CREAM if possible else SLATE
                continue
            look = "prize" if revealed else "empty" if number in room.misses else "shut"
            lift = 26 * hop(cue.part(0, 0.3)) if number == last_pick else 0
            x, y = (
                target.area.centerx,
                target.area.centery - lift - 6 * (target.hovered and not room.over),
            )
            canvas.sprite(f"chests/{room.door}-{look}", (x, y))
            if number in room.misses:
                canvas.sprite("icons/cross-out", (x, y + 38), 1.3, opacity=0.5)
            canvas.text(str(number), around((x, y + 38), 52, 52), display(44))

    def draw_crosses(self, canvas: Canvas) -> None:
        """Over tiles, cross out the misses and strike through all that the hints rule out."""
        room = self._room
        for number, tile in () if self._one_each else self._targets.items():
            spot = tile.area.centerx, tile.area.centery - 3
            if number in room.misses:
                canvas.sprite("icons/cross-out", spot, 0.85, opacity=0.35)
            elif not room.low <= number <= room.high:
                canvas.box(around(spot, 44, 3), INK, radius=1, opacity=0.7)
