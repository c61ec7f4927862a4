"""One frame's work: events in, time on, a picture out. It needs no real window or clock."""

from collections.abc import Iterable

import pygame
from pygame import Event

from game.app.scene_table import SCENES
from game.scenes.manager import SceneManager
from game.scenes.routes import Home, Quit, Route
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import InputReader, Key
from game.ui.viewport import Viewport

_KIOSK_EXIT = Key(pygame.K_q, shift=True, control=True)


class Arcade:
    def __init__(self, state: State, canvas: Canvas, home: Route = Route.TITLE) -> None:
        self.state, self.canvas = state, canvas
        self.scenes = SceneManager(state, SCENES, home)
        self.idle_seconds = 0.0
        self._reader = InputReader()

    def step(self, events: Iterable[Event], dt: float, viewport: Viewport) -> None:
        """Take one frame's events, whose positions are in `viewport`, and let `dt` pass."""
        self._let_time_pass(dt)
        for event in events:
            given = self._reader.read(event, viewport)
            closing = event.type == pygame.QUIT and not self.state.settings.kiosk
            if closing or given == _KIOSK_EXIT:
                self.scenes.navigate(Quit())
            elif given:
                self.idle_seconds = 0
                self.scenes.handle(given)
            if not self.scenes.running:
                return

    def draw(self, viewport: Viewport) -> None:
        self.canvas.begin(viewport)
        self.scenes.draw(self.canvas)

    def _let_time_pass(self, dt: float) -> None:
        settings = self.state.settings
        was_idle, self.idle_seconds = self.idle_seconds, self.idle_seconds + dt
        if settings.kiosk and was_idle < 60 * settings.idle_minutes <= self.idle_seconds:
            self.state.forget_player()
            self.scenes.navigate(Home())
        if repeated := self._reader.update(dt):
            self.scenes.handle(repeated)
        self.scenes.update(dt)
