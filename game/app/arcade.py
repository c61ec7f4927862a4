"""One frame's work: time passes, events are taken, and a picture is drawn."""

from collections.abc import Callable, Iterable

import pygame
from pygame import Event

from game.scenes import doors
from game.stage.manager import SceneManager
from game.stage.scene import Home, Push, Quit, Scene
from game.state import State
from game.system.language import language_names, limit_languages, take_refused_language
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
    """The whole program but for its window: the state, the scenes and a canvas.

    It is given its events and its time, and never fetches them. So a test can play an hour's game
    in a moment, through the very code that a child's key press goes through.
    """

    def __init__(self, state: State, canvas: Canvas, first_scene: Callable[[], Scene]) -> None:
        self.state = state
        self.canvas = canvas
        limit_languages(to=lambda code: canvas.can_draw(language_names()[code]))
        self.scenes = SceneManager(state, first_scene)
        self._idle_seconds = 0.0
        self._explained_language: str | None = None
        self._last_drawn: Scene | None = None
        self._reader = InputReader(state.held_keys)

    def step(self, events: Iterable[Event], dt: float, viewport: Viewport) -> None:
        """Let `dt` seconds pass, and take one frame's events, whose positions are in `viewport`."""
        # Time comes first, since it passed while the player was pressing these keys.
        self._let_time_pass(dt)
        for event in events:
            self._take(event, viewport)
            if not self.scenes.running:
                return

    def draw(self, viewport: Viewport) -> None:
        self.canvas.begin(viewport, opens_a_scene=self.scenes.scene is not self._last_drawn)
        self._last_drawn = self.scenes.scene
        self.scenes.draw(self.canvas)

    def _take(self, event: Event, viewport: Viewport) -> None:
        # pygame's events say what the hardware did. An input says what the player meant, such as
        # "typed 7", and is the same on every keyboard. Scenes see only inputs.
        read = self._reader.read_for_two if self.scenes.scene.is_for_two else self._reader.read
        meant = read(event, viewport)
        closing = event.type == pygame.QUIT and not self.state.settings.kiosk
        if closing or _is_exit_chord(event):
            self.scenes.navigate(Quit())
        elif meant:
            self._idle_seconds = 0
            self.scenes.handle(meant)
        if self.scenes.running and event.type in _LEAVING + _RETURNING:
            self.scenes.set_away(event.type in _LEAVING)

    def _let_time_pass(self, dt: float) -> None:
        # Slow work, such as saving, runs on other threads. Its results are taken in only here,
        # between frames, so the state never changes while a scene is looking at it.
        self.state.jobs.apply_finished()
        self.state.session.update(dt)
        self._count_idle_time(dt)
        if held_key := self._reader.update(dt):
            self.scenes.handle(held_key)
        self.scenes.update(min(dt, LONGEST_FRAME))
        self._explain_a_missing_font()

    def _explain_a_missing_font(self) -> None:
        """Say why a language was not taken up. The PC's own is explained only once."""
        code = take_refused_language()
        if code and code != self._explained_language and self.scenes.running:
            if code == self.state.settings.language:
                self._explained_language = code
            self.scenes.navigate(Push(doors.no_font(self.state, code)))

    def _count_idle_time(self, dt: float) -> None:
        """Get a kiosk ready for the next child, once it has been left alone for long enough."""
        limit = 60 * self.state.settings.idle_minutes
        reaches_the_limit = self._idle_seconds < limit <= self._idle_seconds + dt
        self._idle_seconds += dt
        if self.state.settings.kiosk and reaches_the_limit:
            self.state.forget_player()
            self.scenes.navigate(Home())
