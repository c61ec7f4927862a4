"""Steering the submarine. Arrows and the mouse write in the field, and it follows the field."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.games.guess.scenes.sea import Sea
from game.stage.scene import Scene
from game.ui.inputs import Hover, Input, Key, Press, Release
from game.ui.motion import clamp, mix

_DIRECTIONS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_TAP_SECONDS = 0.3  # A key that is down for longer is being held.
_SPEEDING_UP_SECONDS = 1.0
_SLOWEST = 7  # Numbers a second.
_CROSSING_SECONDS = 2.2  # At full speed, from one end of the line to the other.
_STEP_SECONDS = 0.05  # A new number in every frame would be slow to draw, and too quick to read.


class Helm:
    """The submarine's controls: the left and right arrows, and a click or a drag in the water."""

    def __init__(self, scene: Scene, sea: Sea, write: Callable[[str], None], water: FRect) -> None:
        """`write` puts a number in the field. A click level with `water` steers."""
        self._held_keys = scene.state.held_keys
        self._write = write
        self._water = water
        self._sea = sea
        self._dragging = False
        self._arrow: int | None = None
        self._held_seconds = 0.0
        self._next_step = 0.0
        self._distance = 0.0

    def handle(self, event: Input) -> bool:
        """Steer by an input, and tell whether it was used up."""
        match event:
            case Key(pygame.K_LEFT | pygame.K_RIGHT, shift=False, control=False):
                if not event.repeated:
                    self._tap(event.code)
            case Key(pygame.K_UP | pygame.K_DOWN):
                pass  # A child who tries to steer up must not land on the Back button.
            case Press((x, y)) if self._water.top < y < self._water.bottom:
                self._dragging = True
                self._steer_to(self._sea.number_at(x))
            case Hover((x, _)) if self._dragging:
                self._steer_to(self._sea.number_at(x))
            case Release() if self._dragging:
                self._dragging = False
            case _:
                return False
        return True

    def let_go(self) -> None:
        self._dragging = False
        self._arrow = None

    def update(self, dt: float) -> None:
        """Keep going while an arrow is held, faster and faster, up to the edge of the light."""
        if self._arrow is None or self._arrow not in self._held_keys:
            return
        self._held_seconds += dt
        if self._held_seconds <= _TAP_SECONDS:
            return
        throttle = clamp((self._held_seconds - _TAP_SECONDS) / _SPEEDING_UP_SECONDS) ** 2
        fastest = max(_SLOWEST, self._sea.view.width / _CROSSING_SECONDS)
        self._distance += mix(_SLOWEST, fastest, throttle) * dt
        if self._held_seconds >= self._next_step:
            self._next_step = self._held_seconds + _STEP_SECONDS
            steps, self._distance = divmod(self._distance, 1)
            game = self._sea.game
            here = self._sea.submarine.number
            there = here + _DIRECTIONS[self._arrow] * int(steps)
            self._steer_to(int(clamp(there, min(game.low, here), max(game.high, here))))

    def _tap(self, arrow: int) -> None:
        self._arrow = arrow
        self._held_seconds = 0.0
        self._next_step = 0.0
        self._distance = 0.0
        self._steer_to(self._sea.submarine.number + _DIRECTIONS[arrow])

    def _steer_to(self, number: int) -> None:
        self._sea.aim_at(number)
        number = self._sea.submarine.number  # It has stopped at the end of the range.
        self._sea.aim_at(number)
        self._write(str(number))
