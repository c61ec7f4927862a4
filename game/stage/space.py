"""What flights share: the streaming stars, a shot and its burst, the Baron, and the planets."""

import math
from random import Random
from typing import Any, Protocol

from pygame import FRect

from game.learning.star_map import PATH, stretch_of
from game.levels import Level
from game.stage.answer_bar import WORLD
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Effect, Motion, clamp, ease, mix
from game.ui.theme import BIG, HEADING, WHITE
from game.ui.viewport import Point

BOLT_SECONDS = 0.1

_STAR_LAYERS = ((8, 60, 10, 0.3), (6, 170, 26, 0.45), (4, 420, 64, 0.6))
"""From far to near: how many stars, their speed, their length and their opacity."""
_PLANET_PICTURES = 10


def space_backdrop(planet: Level[Any] | None) -> str:
    stretch = stretch_of(planet.name) if planet else None
    return "flight" if stretch is None else f"map-{stretch + 1}"


def planet_sprite(planet: Level[Any] | None) -> str:
    if planet and planet.name in PATH:
        return f"planets/{PATH.index(planet.name) % _PLANET_PICTURES + 1}"
    return "space/planet"


def draw_baron(canvas: Canvas, saucer: Point, mood: str, size: float = 0.8) -> None:
    canvas.sprite(f"boss/{mood}", (saucer[0], saucer[1] - 100 * size), 0.55 * size)
    canvas.sprite("meteors/saucer", saucer, size)


class Stars:
    """Three layers that stream past at different speeds, so that the rocket is seen to fly."""

    def __init__(self, motion: Motion, rng: Random) -> None:
        self._motion, self._flown = motion, 0.0
        self._stars = [
            (rng.uniform(0, 1700), rng.uniform(20, WORLD.bottom - 20), *look)
            for count, *look in _STAR_LAYERS
            for _star in range(int(count))
        ]

    def update(self, seconds: float) -> None:
        self._flown += seconds

    def draw(self, canvas: Canvas) -> None:
        for x, y, speed, length, opacity in () if self._motion.reduced else self._stars:
            left = (x - speed * self._flown) % 1700 - 240
            canvas.box(FRect(left, y, length, 3), WHITE, radius=1, opacity=opacity)


class Passing(Protocol):
    """Something that is on the screen until its effect is done."""

    effect: Effect

    def draw(self, canvas: Canvas) -> None: ...


class Effects:
    def __init__(self) -> None:
        self._shown: list[Passing] = []

    def add(self, passing: Passing) -> None:
        self._shown = [*(each for each in self._shown if not each.effect.done), passing]

    def draw(self, canvas: Canvas) -> None:
        for each in self._shown:
            if not each.effect.done:
                each.draw(canvas)


class Bolt:
    def __init__(self, motion: Motion, start: Point, end: Point) -> None:
        self.effect, self._start, self._end = motion.effect(BOLT_SECONDS), start, end

    def draw(self, canvas: Canvas) -> None:
        (x, y), (end_x, end_y) = self._start, self._end
        for lag in (0.5, 0.25, 0):
            share = self.effect.progress - lag
            if share >= 0:
                place = mix(x, end_x - 110, share), mix(y, end_y, share)
                canvas.sprite("meteors/bolt", place, opacity=1 - 1.4 * lag)


class Burst:
    """A meteor that bursts to show its answer. Its `sprite` stays until the bolt reaches it."""

    def __init__(
        self, motion: Motion, rng: Random, centre: Point, sprite: str, answer: str, size: float = 1
    ) -> None:
        self.effect, self._bolt = motion.effect(0.65), motion.effect(BOLT_SECONDS if sprite else 0)
        self._reduced = motion.reduced
        self._centre, self._sprite, self._answer, self._size = centre, sprite, answer, size
        turn = rng.uniform(0, math.tau)
        self._directions = [turn + index * math.tau / 7 for index in range(7)]

    def draw(self, canvas: Canvas) -> None:
        if not (self._bolt.done or self._reduced):
            canvas.sprite(self._sprite, self._centre)
            return
        age = 0.4 if self._reduced else self.effect.part(0.15, 1)
        opacity = clamp(3 * (1 - age))
        (x, y), reach = self._centre, mix(60, 190, ease(age)) * self._size
        for index, direction in enumerate([] if self._reduced else self._directions):
            place = x + reach * math.cos(direction), y + reach * 0.7 * math.sin(direction)
            canvas.sprite(f"meteors/chip-{index % 2 + 1}", place, self._size, opacity=opacity)
        canvas.sprite(
            "meteors/burst", self._centre, self._size * (0.6 if age < 0.1 else 0.9), opacity=opacity
        )
        if opacity > 0.6:
            canvas.text(self._answer, around(self._centre, 88 * self._size, 64), BIG)


class Notice:
    """A few words on a small card, which drift up and go."""

    def __init__(
        self,
        motion: Motion,
        text: str,
        centre: Point,
        colour: str,
        seconds: float,
        delay: float = 0,
    ) -> None:
        self.effect, self._delay = motion.effect(seconds), motion.effect(delay)
        self._text, self._centre, self._colour = text, centre, colour

    def draw(self, canvas: Canvas) -> None:
        if self._delay.done:
            x, y = self._centre
            width = min(340, canvas.text_width(self._text, HEADING) + 36)
            card = around((x, y - 24 * ease(self.effect.progress)), width, 58)
            canvas.box(card, self._colour, outline=4)
            canvas.text(self._text, card.inflate(-20, -6), HEADING)
