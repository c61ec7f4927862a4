"""The class's rockets, which change places as they fly, and fire when their child has played."""

import math
from datetime import date
from functools import partial

from pygame import FRect

from game.classroom.siege.board import Pilot
from game.learning.prizes import Slot
from game.scenes.board.formation import Formation, shortened
from game.scenes.board.liveries import liveries
from game.stage.costume import draw_rocket_wearing
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, inset, rows
from game.ui.motion import Effect, Motion, clamp, ease, hop
from game.ui.theme import INK, SUN, WHITE, display
from game.ui.viewport import Area, Point

SHOT_ARRIVES_SECONDS = 0.3
TURN_SECONDS = 10

_MOVING_SECONDS = 1.2
_CHEERING_SECONDS = 4
_BEAM_SECONDS = 1.5
_BEAM_LENGTH = 250
_ROCKET_WIDTH = 330  # With its flame, at size 1.
_ROCKET_HEIGHT = 150
_LEAST_SHARE_OF_A_NAME = 0.75
"""A name shrinks this far before it is shortened."""


class Fleet:
    """Every child's rocket, with their name under it. Nothing shows how much anyone has done."""

    def __init__(self, motion: Motion, area: Area, target: Point, first_turn: int) -> None:
        self._motion = motion
        self._area = area
        self._target = target
        self._pilots: tuple[Pilot, ...] = ()
        self._liveries: list[dict[Slot, str]] = []
        self._formation = Formation.of(0, area)
        self._turn = first_turn
        self._next_turn_at = motion.now + TURN_SECONDS
        self._moving = motion.effect(0)
        self._shots: dict[str, Effect] = {}

    def show(self, pilots: tuple[Pilot, ...], week: date) -> None:
        self._pilots = pilots
        self._liveries = liveries(len(pilots), week)
        self._formation = Formation.of(len(pilots), self._area)

    def fire(self, mark: str) -> None:
        self._shots[mark] = self._motion.effect(_CHEERING_SECONDS)

    def update(self) -> None:
        self._shots = {mark: shot for mark, shot in self._shots.items() if not shot.done}
        if self._motion.now >= self._next_turn_at:
            self._next_turn_at = self._motion.now + TURN_SECONDS
            self._turn += 1
            self._moving = self._motion.effect(_MOVING_SECONDS)

    def draw(self, canvas: Canvas, victory_hat: str) -> None:
        """With a `victory_hat`, everyone wears it and cheers."""
        self._draw_shots(canvas)  # They pass behind the other rockets, and so hide no face.
        for index in range(len(self._pilots)):
            if place := self._place(index):
                self._draw_rocket(canvas, index, place, victory_hat)
        self._draw_departures(canvas)
        for index, pilot in enumerate(self._pilots):
            if place := self._place(index):
                is_lit = pilot.mark in self._shots
                canvas.reuse(_draw_name, pilot.name, tuple(_parts_of(place)[1]), is_lit)

    def _draw_departures(self, canvas: Canvas) -> None:
        """Leave a twinkle where a rocket has just gone from the front."""
        if self._moving.progress < 1:
            for index in range(len(self._pilots)):
                before = self._formation.place(index, self._turn - 1)
                after = self._formation.place(index, self._turn)
                if before and not (after and after.y == before.y and after.x > before.x):
                    flown = self._moving.progress
                    spot = before.move(60 * ease(flown), -10).center
                    canvas.sprite("fights/hit-star", spot, 0.8, zoom=1 - ease(flown))

    def _draw_shots(self, canvas: Canvas) -> None:
        for index, pilot in enumerate(self._pilots):
            shot = self._shots.get(pilot.mark)
            place = self._formation.place(index, self._turn)
            if shot and place and (seconds := shot.progress * _CHEERING_SECONDS) < _BEAM_SECONDS:
                self._draw_beam(canvas, _parts_of(place)[0].move(-6, 5).midright, seconds)

    def _draw_beam(self, canvas: Canvas, nose: Point, seconds: float) -> None:
        """It runs along the child's row, and turns towards the machine once clear of the fleet."""
        x, y = self._area.right, nose[1]
        opacity = clamp(4 * (_BEAM_SECONDS - seconds))
        lane = FRect(nose[0], y - 8, x - nose[0] + 16, 16)
        canvas.box(lane, SUN, radius=8, outline=3, opacity=opacity)
        if seconds >= SHOT_ARRIVES_SECONDS / 2:
            aim = math.atan2(self._target[1] - y, self._target[0] - x)
            across, down = _BEAM_LENGTH * math.cos(aim), _BEAM_LENGTH * math.sin(aim)
            middle = x + across / 2, y + down / 2
            canvas.sprite("fights/beam", middle, angle=-math.degrees(aim), opacity=opacity)
            canvas.sprite("fights/hit-star", (x + across, y + down), 1.1, opacity=opacity)
        canvas.sprite("fights/hit-star", nose, 0.5, opacity=opacity)

    def _place(self, index: int) -> FRect | None:
        """All slide up together, so none meet. The front ones go round, and come in at the back."""
        place = self._formation.place(index, self._turn)
        behind = self._formation.step * (1 - ease(self._moving.progress))
        return place and place.move(-behind, 0)

    def _draw_rocket(self, canvas: Canvas, index: int, place: FRect, victory_hat: str) -> None:
        room, _name = _parts_of(place)
        size = round(min(room.width / _ROCKET_WIDTH * 1.1, room.height / _ROCKET_HEIGHT), 2)
        wearing = self._liveries[index] | ({Slot.HAT: victory_hat} if victory_hat else {})
        phase = 0.37 * index
        lift = 6 * size * self._motion.sway(2.4, phase)
        if victory_hat:
            lift = 22 * size * hop(self._motion.loop(1.1, phase))
        mood = "cheer" if victory_hat or self._pilots[index].mark in self._shots else ""
        centre = room.centerx + 22 * size, room.centery + 14 * size - lift
        draw_rocket_wearing(canvas, wearing, centre, size, mood)


def _parts_of(place: FRect) -> list[FRect]:
    """Return the room for a rocket, and for its name."""
    return rows(inset(place, 2, 1), FILL, min(52, max(31, 0.34 * place.height)))


def _draw_name(canvas: Canvas, name: str, place: tuple[float, ...], is_lit: bool) -> None:
    room = FRect(place)
    style = display(0.84 * room.height, INK if is_lit else WHITE)
    widest = room.width - 8
    text = shortened(name, partial(_fits, canvas, style.size * _LEAST_SHARE_OF_A_NAME, widest))
    width = canvas.text_width(text, style)
    if width > widest:  # It is shrunk here, since the canvas would sooner break it in two.
        style = style._replace(size=int(style.size * widest / width))
    plate = around(room.center, min(room.width, width + 18), room.height)
    canvas.box(plate, SUN if is_lit else INK, radius=room.height / 2, outline=2.5)
    canvas.text(text, room.inflate(0, 2), style)


def _fits(canvas: Canvas, size: float, width: float, text: str) -> bool:
    return canvas.text_width(text, display(size)) <= width
