"""The worlds that the rocket flies over.

The rocket never moves forward. The world slides past it, and the far hills slide more slowly than
the ground, as they seem to from a train. This trick is called parallax.
"""

import math
from random import Random
from typing import NamedTuple

from pygame import FRect

from game.stage.answer_bar import WORLD
from game.ui.canvas import Canvas, Particle
from game.ui.motion import Motion
from game.ui.viewport import Point

_AIR = FRect(-300, -200, 1880, 840)
"""Where the weather is. It is larger than any window, so nothing is seen to come or go."""

_SWAY_SECONDS = 4
_LARGEST_PIECE = 170


class Layer(NamedTuple):
    """A strip of land, which repeats from side to side. Speeds are in stage units a second."""

    sprite: str
    bottom: float
    speed: float
    swell: float = 0
    """How far it sinks and rises again, as clouds and lava do."""


class Weather(NamedTuple):
    """Many copies of one small picture, which blow about."""

    sprite: str
    pieces: int
    wind: Point
    sway: float = 0
    spin: float = 0
    """In degrees a second."""


class Landscape(NamedTuple):
    """How one world looks. Its layers are listed from far to near."""

    layers: tuple[Layer, ...]
    weather: tuple[Weather, ...]


_SKYLINE = WORLD.bottom - 30
_GROUND = WORLD.bottom + 4

LANDSCAPES = {
    "candy": Landscape(
        layers=(
            Layer("worlds/candy-far", _SKYLINE - 30, speed=14),
            Layer("worlds/candy-near", _SKYLINE - 20, speed=48),
            Layer("worlds/candy-ground", _GROUND, speed=150),
        ),
        weather=(
            Weather("worlds/sprinkle-1", 14, wind=(-110, 60), spin=160),
            Weather("worlds/sprinkle-2", 14, wind=(-80, 45), spin=-120),
            Weather("worlds/sweet", 4, wind=(-60, 25), spin=90),
        ),
    ),
    "jungle": Landscape(
        layers=(
            Layer("worlds/jungle-far", _SKYLINE - 30, speed=16),
            Layer("worlds/jungle-near", _SKYLINE - 16, speed=60),
            Layer("worlds/jungle-ground", _GROUND, speed=170),
        ),
        weather=(
            Weather("worlds/firefly", 20, wind=(-35, -6), sway=30),
            Weather("worlds/leaf", 12, wind=(-120, 50), sway=45, spin=110),
        ),
    ),
    "ice": Landscape(
        layers=(
            Layer("worlds/ice-far", _SKYLINE - 30, speed=10),
            Layer("worlds/ice-near", _SKYLINE - 16, speed=54),
            Layer("worlds/ice-ground", _GROUND, speed=210),
        ),
        weather=(
            Weather("worlds/snow", 56, wind=(-50, 50), sway=12),
            Weather("worlds/snowflake", 16, wind=(-110, 85), sway=24, spin=70),
        ),
    ),
    "clouds": Landscape(
        layers=(
            Layer("worlds/clouds-far", _SKYLINE - 10, speed=18, swell=6),
            Layer("worlds/clouds-near", _SKYLINE + 6, speed=56, swell=10),
            Layer("worlds/clouds-ground", _GROUND, speed=130, swell=12),
        ),
        weather=(
            Weather("worlds/balloon", 4, wind=(-26, -12), sway=8),
            Weather("worlds/gust", 8, wind=(-380, 0)),
        ),
    ),
    "volcano": Landscape(
        layers=(
            Layer("worlds/volcano-far", _SKYLINE - 30, speed=12),
            Layer("worlds/volcano-near", _SKYLINE - 4, speed=52),
            Layer("worlds/volcano-ground", _GROUND, speed=120, swell=9),
        ),
        weather=(
            Weather("worlds/smoke", 7, wind=(-45, -30), sway=14),
            Weather("worlds/ember", 40, wind=(-70, -85), sway=20),
        ),
    ),
    "laundry": Landscape(
        layers=(
            Layer("worlds/laundry-far", _SKYLINE - 6, speed=12),
            Layer("worlds/laundry-near", _SKYLINE + 2, speed=56),
            Layer("worlds/laundry-ground", _GROUND, speed=140, swell=8),
        ),
        weather=(
            Weather("worlds/soap-fizz", 24, wind=(-50, -55), sway=14),
            Weather("worlds/soap-bubble", 12, wind=(-75, -35), sway=28),
            Weather("worlds/lost-sock", 4, wind=(-150, 20), sway=30, spin=130),
        ),
    ),
}


def backdrop_of(world_name: str) -> str:
    """Return the sky that goes behind a world's `Scenery`."""
    return world_name


class Scenery:
    """One world's land and weather. Every place is worked out from the time flown so far."""

    def __init__(self, motion: Motion, world_name: str) -> None:
        self._motion = motion
        self._landscape = LANDSCAPES[world_name]
        self._seconds = 0.0
        scatter = Random(world_name)
        self._flurries = [_Flurry(weather, scatter) for weather in self._landscape.weather]

    def update(self, seconds: float) -> None:
        """Fly on. Give it more seconds than have passed, and the flight looks faster."""
        if not self._motion.reduced:
            self._seconds += seconds

    def draw(self, canvas: Canvas) -> None:
        for depth, layer in enumerate(self._landscape.layers):
            sunk = layer.swell * (1 + _sway(self._seconds, phase=depth / 3)) / 2
            canvas.band(layer.sprite, layer.bottom + sunk, layer.speed * self._seconds)
        if not self._motion.reduced:
            for flurry in self._flurries:
                flurry.draw(canvas, self._seconds)


class _Flurry:
    """The pieces of one kind of weather. One that blows out of the air comes in on the far side."""

    def __init__(self, weather: Weather, scatter: Random) -> None:
        self._weather = weather
        self._starts = [
            (scatter.uniform(0, _AIR.width), scatter.uniform(0, _AIR.height), scatter.random())
            for _piece in range(weather.pieces)
        ]

    def draw(self, canvas: Canvas, seconds: float) -> None:
        weather = self._weather
        wind_x, wind_y = weather.wind
        seen = canvas.viewport.visible.inflate(_LARGEST_PIECE, _LARGEST_PIECE)
        particles = []
        for x, y, phase in self._starts:
            blown = seconds * (0.7 + 0.6 * phase)  # No two pieces keep in step.
            across = (x + wind_x * blown + weather.sway * _sway(seconds, phase)) % _AIR.width
            down = (y + wind_y * blown) % _AIR.height
            centre = _AIR.x + across, _AIR.y + down
            if seen.collidepoint(centre):
                particles.append(Particle(*centre, weather.spin * (blown + 10 * phase)))
        canvas.particles(weather.sprite, particles)


def _sway(seconds: float, phase: float) -> float:
    """Swing between -1 and 1."""
    return math.sin(math.tau * (seconds / _SWAY_SECONDS + phase))
