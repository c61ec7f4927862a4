"""One frame's work: events in, time on, a picture out. It needs no real window or clock."""

from collections.abc import Iterable

import pygame
from pygame import Event

from game.app.scene_table import SCENES
from game.scenes.manager import SceneManager
from game.scenes.routes import Home, Quit, Route
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import InputReader, key_code
from game.ui.viewport import Viewport


def _is_exit_chord(event: Event) -> bool:
    """Ctrl+Shift+Q, whatever Alt is doing: after a refused Alt+F4 it can seem to be held."""
    pressed = event.type == pygame.KEYDOWN and key_code(event) == pygame.K_q
    return bool(pressed and event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_SHIFT)


class Arcade:
    def __init__(self, state: State, canvas: Canvas) -> None:
        """Open on the title or, if the state has a desk, on the teacher's screen."""
        self.state, self.canvas = state, canvas
        if state.desk:
            from game.app.teacher_table import TEACHER_SCENES

            self.scenes = SceneManager(state, TEACHER_SCENES, Route.TEACHER)
        else:
            self.scenes = SceneManager(state, SCENES, Route.TITLE)
        self._idle_seconds = 0.0
        self._reader = InputReader()

    def step(self, events: Iterable[Event], dt: float, viewport: Viewport) -> None:
        """Take one frame's events, whose positions are in `viewport`, and let `dt` pass."""
        self._let_time_pass(dt)
        for event in events:
            given = self._reader.read(event, viewport)
            closing = event.type == pygame.QUIT and not self.state.settings.kiosk
            if closing or _is_exit_chord(event):
                self.scenes.navigate(Quit())
            elif given:
                self._idle_seconds = 0
                self.scenes.handle(given)
            if not self.scenes.running:
                return

    def draw(self, viewport: Viewport) -> None:
        self.canvas.begin(viewport)
        self.scenes.draw(self.canvas)

    def _let_time_pass(self, dt: float) -> None:
        settings = self.state.settings
        was_idle, self._idle_seconds = self._idle_seconds, self._idle_seconds + dt
        if settings.kiosk and was_idle < 60 * settings.idle_minutes <= self._idle_seconds:
            self.state.forget_player()
            self.scenes.navigate(Home())
        if repeated := self._reader.update(dt):
            self.scenes.handle(repeated)
        self.scenes.update(dt)
