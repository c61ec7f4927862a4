"""The fox on foot. It walks between numbered stops: the hall's doors, or a room's chests."""

from collections.abc import Mapping

import pygame

from game.rules.numbers import read_whole_number
from game.stage.answer_bar import WORLD
from game.stage.costume import draw_dressed_fox
from game.stage.parts import FOX_HALF_HEIGHT, draw_fox
from game.stage.scene import Scene
from game.ui.canvas import Canvas
from game.ui.field import TextField
from game.ui.inputs import Input, Key, Press
from game.ui.layout import FILL, rows
from game.ui.motion import Cue, hop, mix
from game.ui.viewport import Point

_WALL, _FLOOR = rows(WORLD, 420, FILL)
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_SPEED = 620  # Stage units a second. The fox hurries if that would be too slow.
_LONGEST_WALK_SECONDS = 0.4
_STRIDE_SECONDS = 0.12


class Walker:
    """The walking fox, tied to a text field.

    The fox goes to the number in the field, and the field shows the stop that it is sent to.
    """

    def __init__(
        self,
        scene: Scene,
        field: TextField,
        stops: Mapping[int, float],
        feet: Point,
        size: float = 1,
    ) -> None:
        """`stops` has the x of each number, from left to right."""
        self._scene = scene
        self._motion = scene.motion
        self._field = field
        self._stops = stops
        x, ground = feet
        self._origin = x
        self._target = x
        self._ground = ground
        self._size = size
        self._walk = self._motion.effect(0)
        self._reaction = self._motion.effect(0)
        self._pose = "idle"
        self._errand: Cue | None = None
        """The walk to something clicked, which opens when the walk ends."""

    @property
    def x(self) -> float:
        return mix(self._origin, self._target, self._walk.progress)

    @property
    def stop(self) -> int | None:
        """The number that the fox stands at, or is on its way to."""
        return next((number for number, x in self._stops.items() if x == self._target), None)

    def handle(self, event: Input) -> bool:
        """Tell whether the input was for the fox alone."""
        match event:
            case Key(code) if code in _STEPS and self._has_the_arrows():
                if not event.repeated or self._walk.done:
                    self._step(_STEPS[code])
                return True
            case Key(pygame.K_UP) if self._has_the_arrows():
                # Another ↑ at a chest that was just opened would spend a try on it again.
                has_just_opened = self._pose != "idle"
                if not self._field.text and self.stop is not None and not has_just_opened:
                    self._field.fill(str(self.stop))
                self._field.on_submit()
                return True
            case Press((x, y), double=False) if self._is_bare_floor((x, y)):
                nearest = min(self._stops, key=lambda stop: abs(self._stops[stop] - x))
                self._send_to(nearest)
        return False

    def update(self) -> None:
        if (number := self._typed_stop()) is not None and number != self.stop:
            self._walk_to(number)
        if self._errand and self._errand.done:
            self._errand = None
            self._field.on_submit()

    def go_and_open(self, number: int) -> None:
        self._send_to(number)
        self._errand = self._motion.cue(self._seconds_to(number))

    def arrive(self, number: int) -> None:
        """Be there now: nothing opens before the fox has reached it."""
        self._target = self._stops[number]
        self._origin = self._target
        self._walk = self._motion.effect(0)

    def react(self, pose: str) -> None:
        self._pose = pose
        self._reaction = self._motion.effect(0.9)

    def draw(self, canvas: Canvas) -> None:
        if self._walk.progress < 1:
            strides, through = divmod(self._motion.now / _STRIDE_SECONDS, 1)
            pose = f"walk-{1 + int(strides) % 2}"
            centre = self.x, self._ground - self._size * (FOX_HALF_HEIGHT + 7 * hop(through))
            faces_left = self._target < self._origin
            draw_dressed_fox(canvas, self._scene, pose, centre, self._size, flip=faces_left)
        else:
            feet = self.x, self._ground
            draw_fox(canvas, self._scene, feet, self._pose, self._reaction, self._size)

    def _typed_stop(self) -> int | None:
        number = read_whole_number(self._field.text)
        return number if number in self._stops else None

    def _has_the_arrows(self) -> bool:
        """The arrows walk, unless they are needed to mend something longer in the field."""
        field = self._field
        nothing_to_mend = len(field.text) <= 1 or self._typed_stop() is not None
        return field.focused and not field.composing and nothing_to_mend

    def _is_bare_floor(self, point: Point) -> bool:
        taken = any(widget.area.collidepoint(point) for widget in self._scene.form.widgets)
        return _FLOOR.collidepoint(point) and not taken

    def _step(self, direction: int) -> None:
        ahead = [stop for stop, x in self._stops.items() if (x - self._target) * direction > 0]
        if ahead:
            self._send_to(ahead[0 if direction > 0 else -1])

    def _send_to(self, number: int) -> None:
        self._scene.form.focus(self._field)
        self._field.fill(str(number))
        self._walk_to(number)

    def _walk_to(self, number: int) -> None:
        self._scene.refusal = ""
        self._pose = "idle"
        self._errand = None
        seconds = self._seconds_to(number)
        self._origin = self.x
        self._target = self._stops[number]
        self._walk = self._motion.effect(seconds)

    def _seconds_to(self, number: int) -> float:
        return min(abs(self._stops[number] - self.x) / _SPEED, _LONGEST_WALK_SECONDS)
