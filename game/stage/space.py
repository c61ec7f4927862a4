"""What flights share: the streaming stars, a shot and its explosion, the Baron, and the planets."""

import math
from random import Random
from typing import Any, NamedTuple, Protocol

from pygame import FRect

from game.learning.star_map import BEYOND, PATH, stretch_of
from game.levels import Level
from game.stage.answer_bar import WORLD
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import Effect, Motion, clamp, ease, mix
from game.ui.theme import BIG, HEADING, WHITE
from game.ui.viewport import Point

BOLT_SECONDS = 0.1

_STORY_PICTURES = (1, 2, 3, 4, 5, 11, 7, 8, 9, 10)
"""Planets take these in turn. Pictures 1 to 6 also stand for the stretches, on certificates."""
_BEYOND_PICTURES = dict(zip(BEYOND, (13, 15, 12, 14, 13, 15, 12, 14, 6), strict=True))
_STAR_LOOP = 1700  # A star that has gone this far comes round again, from beyond the right edge.
_CHIPS = 7


class _Layer(NamedTuple):
    """The stars at one depth. The nearer ones are faster, longer and brighter."""

    stars: int
    speed: int
    length: int
    opacity: float


_LAYERS = (_Layer(8, 60, 10, 0.3), _Layer(6, 170, 26, 0.45), _Layer(4, 420, 64, 0.6))


def space_backdrop(planet: Level[Any] | None) -> str:
    stretch = stretch_of(planet.name) if planet else None
    return "flight" if stretch is None else f"map-{stretch + 1}"


def planet_sprite(planet: Level[Any] | None) -> str:
    if planet and planet.name in PATH:
        return planet_sprite_at(planet.name)
    return "space/planet"


def planet_sprite_at(level_name: str) -> str:
    in_turn = _STORY_PICTURES[PATH.index(level_name) % len(_STORY_PICTURES)]
    return f"planets/{_BEYOND_PICTURES.get(level_name, in_turn)}"


def draw_baron(canvas: Canvas, saucer: Point, mood: str, size: float = 0.8) -> None:
    x, y = saucer
    canvas.sprite(f"boss/{mood}", (x, y - 100 * size), 0.55 * size)
    canvas.sprite("meteors/saucer", saucer, size)


class Stars:
    """Three layers that stream past at different speeds, so that the rocket is seen to fly."""

    def __init__(self, motion: Motion, rng: Random) -> None:
        self._motion = motion
        self._flown = 0.0
        self._stars = [
            (rng.uniform(0, _STAR_LOOP), rng.uniform(20, WORLD.bottom - 20), layer)
            for layer in _LAYERS
            for _star in range(layer.stars)
        ]

    def update(self, seconds: float) -> None:
        self._flown += seconds

    def draw(self, canvas: Canvas) -> None:
        if self._motion.reduced:
            return
        for x, y, layer in self._stars:
            left = (x - layer.speed * self._flown) % _STAR_LOOP - 240
            canvas.box(FRect(left, y, layer.length, 3), WHITE, radius=1, opacity=layer.opacity)


class Passing(Protocol):
    """Something that is on the screen until its effect is done."""

    effect: Effect

    def draw(self, canvas: Canvas) -> None: ...


class Effects:
    """The passing things that are on the screen. Each is forgotten once it is done."""

    def __init__(self) -> None:
        self._shown: list[Passing] = []

    def add(self, passing: Passing) -> None:
        self._shown = [each for each in self._shown if not each.effect.done]
        self._shown.append(passing)

    def draw(self, canvas: Canvas) -> None:
        for each in self._shown:
            if not each.effect.done:
                each.draw(canvas)


class Bolt:
    """A shot from the rocket, with two fainter copies of itself as a trail."""

    def __init__(self, motion: Motion, start: Point, end: Point) -> None:
        self.effect = motion.effect(BOLT_SECONDS)
        self._start = start
        self._end = end

    def draw(self, canvas: Canvas) -> None:
        start_x, start_y = self._start
        end_x, end_y = self._end
        for lag in (0.5, 0.25, 0):
            share = self.effect.progress - lag
            if share >= 0:
                place = mix(start_x, end_x - 110, share), mix(start_y, end_y, share)
                canvas.sprite("meteors/bolt", place, opacity=1 - 1.4 * lag)


class Explosion:
    """A meteor that bursts to show its answer. Its `sprite` stays until the bolt reaches it."""

    seconds = 0.65
    first_growth = 0.6

    def __init__(
        self, motion: Motion, rng: Random, centre: Point, sprite: str, answer: str, size: float = 1
    ) -> None:
        self.effect = motion.effect(self.seconds)
        self._bolt = motion.effect(BOLT_SECONDS if sprite else 0)
        self._is_still = motion.reduced
        self._centre = centre
        self._sprite = sprite
        self._answer = answer
        self._size = size
        self._first_direction = rng.uniform(0, math.tau)

    def draw(self, canvas: Canvas) -> None:
        if self._is_still:
            self._draw_flash(canvas, age=0.4)
        elif not self._bolt.done:
            canvas.sprite(self._sprite, self._centre)
        else:
            age = self.effect.part(0.15, 1)
            self._draw_chips(canvas, age)
            self._draw_flash(canvas, age)

    def _draw_chips(self, canvas: Canvas, age: float) -> None:
        x, y = self._centre
        reach = mix(60, 190, ease(age)) * self._size
        for index in range(_CHIPS):
            direction = self._first_direction + index * math.tau / _CHIPS
            place = x + reach * math.cos(direction), y + reach * 0.7 * math.sin(direction)
            canvas.sprite(f"meteors/chip-{index % 2 + 1}", place, self._size, opacity=_fading(age))

    def _draw_flash(self, canvas: Canvas, age: float) -> None:
        growth = self.first_growth if age < 0.1 else 0.9
        opacity = _fading(age)
        canvas.sprite("meteors/burst", self._centre, self._size * growth, opacity=opacity)
        if opacity > 0.6:
            self._draw_answer(canvas)

    def _draw_answer(self, canvas: Canvas) -> None:
        canvas.text(self._answer, around(self._centre, 88 * self._size, 64), BIG)


def _fading(age: float) -> float:
    """Return an opacity that falls from 1 to 0 in the last third of an explosion."""
    return clamp(3 * (1 - age))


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
        self.effect = motion.effect(seconds)
        self._delay = motion.effect(delay)
        self._text = text
        self._centre = centre
        self._colour = colour

    def draw(self, canvas: Canvas) -> None:
        if self._delay.done:
            x, y = self._centre
            width = min(340, canvas.text_width(self._text, HEADING) + 36)
            card = around((x, y - 24 * ease(self.effect.progress)), width, 58)
            canvas.box(card, self._colour, outline=4)
            canvas.text(self._text, card.inflate(-20, -6), HEADING)
