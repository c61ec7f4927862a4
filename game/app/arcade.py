"""One frame's work: events in, time on, a picture out. It needs no real window or clock."""

from collections.abc import Callable, Iterable

import pygame
from pygame import Event

from game.stage.manager import SceneManager
from game.stage.scene import Home, Quit, Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import InputReader, key_code
from game.ui.viewport import Viewport

LONGEST_FRAME = 0.1
"""After a stall a scene moves on by no more seconds than this, so nothing jumps at the player."""

_LEAVING = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_RETURNING = (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)


def _is_exit_chord(event: Event) -> bool:
    """Tell Ctrl+Shift+Q. Alt is ignored: after a refused Alt+F4 it can seem to be held."""
    pressed = event.type == pygame.KEYDOWN and key_code(event) == pygame.K_q
    return bool(pressed and event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_SHIFT)


class Arcade:
    def __init__(self, state: State, canvas: Canvas, first_scene: Callable[[], Scene]) -> None:
        self.state, self.canvas = state, canvas
        self.scenes = SceneManager(state, first_scene)
        self._idle_seconds = 0.0
        self._reader = InputReader(state.held_keys)

    def step(self, events: Iterable[Event], dt: float, viewport: Viewport) -> None:
        """Take one frame's events, whose positions are in `viewport`, and let `dt` pass."""
        self._let_time_pass(dt)
        for event in events:
            meant = self._reader.read(event, viewport)
            closing = event.type == pygame.QUIT and not self.state.settings.kiosk
            if closing or _is_exit_chord(event):
                self.scenes.navigate(Quit())
            elif meant:
                self._idle_seconds = 0
                self.scenes.handle(meant)
            if not self.scenes.running:
                return
            if event.type in _LEAVING + _RETURNING:
                self.scenes.set_away(event.type in _LEAVING)

    def draw(self, viewport: Viewport) -> None:
        self.canvas.begin(viewport)
        self.scenes.draw(self.canvas)

    def _let_time_pass(self, dt: float) -> None:
        state = self.state
        state.jobs.apply_finished()
        state.session.update(dt)
        was_idle, self._idle_seconds = self._idle_seconds, self._idle_seconds + dt
        if (
            state.settings.kiosk
            and was_idle < 60 * state.settings.idle_minutes <= self._idle_seconds
        ):
            state.forget_player()
            self.scenes.navigate(Home())
        if repeated := self._reader.update(dt):
            self.scenes.handle(repeated)
        self.scenes.update(min(dt, LONGEST_FRAME))
