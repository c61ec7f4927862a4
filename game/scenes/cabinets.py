"""A row of cabinets, as the hall and the hall for two both have."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from pygame import FRect

from game.stage.game import Game
from game.stage.scene import Scene
from game.system.language import _
from game.ui.buttons import Hotspot
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Typed
from game.ui.layout import around, cells, inset
from game.ui.motion import Glide, mix
from game.ui.theme import BIG, HEADING
from game.ui.viewport import Point

LOOP_SECONDS = 2.4

_CABINET_WIDTH = 300
# How far below the middle of a cabinet's picture its parts are.
_MARQUEE = -186
_SCREEN = -46
_BADGE = 158


class Cabinets:
    """A cabinet for each game. A click, Enter or its number calls `choose` with the game."""

    def __init__(
        self,
        scene: Scene,
        games: Sequence[Game[Any]],
        floor: FRect,
        choose: Callable[[Game[Any]], object],
    ) -> None:
        self._scene = scene
        self._hotspots = {
            game: scene.form.add(Hotspot(area, game.title(), partial(choose, game)))
            for game, area in zip(games, cells(floor, len(games), gap=4), strict=True)
        }
        self._by_number = {str(n): each for n, each in enumerate(self._hotspots.values(), start=1)}
        self._lifts = {game: Glide(scene.motion, 0) for game in games}

    def take_shortcut(self, event: Input) -> bool:
        """Open the cabinet whose number was typed, and tell whether there was one."""
        in_a_word = self._scene.typed_choice.is_open
        if isinstance(event, Typed) and event.as_number in self._by_number and not in_a_word:
            self._by_number[event.as_number].action()
            return True
        return False

    def update(self) -> None:
        for game, cabinet in self._hotspots.items():
            if cabinet.hovered and not cabinet.focused and self._lifts[game].target == 0:
                self._scene.form.focus(cabinet)
            height = 14 if cabinet.focused or cabinet.hovered else 0
            if height != self._lifts[game].target:
                self._lifts[game].to(height, 0.2)

    def draw(self, canvas: Canvas, is_open: Callable[[Game[Any]], bool]) -> None:
        for number, game in enumerate(self._hotspots, start=1):
            self._draw_cabinet(canvas, game, number, is_open(game))

    def _draw_cabinet(self, canvas: Canvas, game: Game[Any], number: int, is_open: bool) -> None:
        cabinet = self._hotspots[game]
        size = min(1, cabinet.area.width / _CABINET_WIDTH)
        x, y = cabinet.area.move(0, 8 - self._lifts[game].value).center
        marquee = x, y + _MARQUEE * size
        screen = x, y + _SCREEN * size
        cabinet.draw_focus_ring(canvas, around(marquee, 294 * size, 80 * size))
        canvas.reuse(_draw_housing, game, cabinet.label, number, (x, y), size)
        if not is_open:
            sign = around(screen, 240 * size, 110)
            canvas.panel(sign)
            canvas.text(_("Closed for now"), inset(sign, 12, 8), HEADING)
            return
        time = self._scene.motion.loop(LOOP_SECONDS) if cabinet.focused else 0
        canvas.reuse(_draw_loop, game, screen, size, time)


def _draw_housing(
    canvas: Canvas, game: Game[Any], title: str, number: int, centre: Point, size: float
) -> None:
    x, y = centre
    canvas.sprite(f"hall/cabinet-{game.name}", centre, size)
    canvas.text(title, around((x, y + _MARQUEE * size), 228 * size, 60 * size), BIG)
    canvas.text(str(number), around((x, y + _BADGE * size), 40, 42), HEADING)


def _draw_loop(canvas: Canvas, game: Game[Any], screen: Point, size: float, time: float) -> None:
    """Draw each of a cabinet's actors where its path has it at this time, from 0 to 1."""
    for actor in game.cabinet:
        for (start, x, y), (end, next_x, next_y) in pairwise(actor.path):
            if start <= time < end:
                share = (time - start) / (end - start)
                across = mix(x, next_x, share) * size
                down = mix(y, next_y, share) * size
                place = screen[0] + across, screen[1] + down
                canvas.sprite(actor.sprite, place, actor.size * size)
