"""A pretend player for tests, pictures and benchmarks.

It sends the events that a keyboard and a mouse would, and reads what is on the screen.
"""

import os
from pathlib import Path
from random import Random

import pygame
from pygame import Event, Surface

from game.app.arcade import Arcade
from game.classroom.desk import Desk
from game.classroom.session import Session
from game.classroom.settings import Settings
from game.resources import resource
from game.rules.stopwatch import Stopwatch
from game.scenes.routes import Quit, Route
from game.scenes.scene import Scene
from game.state import State
from game.ui.buttons import Pressable
from game.ui.canvas import Canvas
from game.ui.viewport import Point, Viewport

_PATIENCE_SECONDS = 60


def open_hidden_display() -> pygame.Window:
    """Start pygame with no screen. Keep the window: sprites take their pixel format from it."""
    chosen = os.environ.get("SDL_VIDEODRIVER")
    os.environ["SDL_VIDEODRIVER"] = chosen or "dummy"
    pygame.display.init()
    if chosen is None:
        del os.environ["SDL_VIDEODRIVER"]  # Programs started from here choose for themselves.
    window = pygame.Window(size=(16, 16), hidden=True)
    window.get_surface()
    return window


class Player:
    """Time passes only through `wait`. There is no safety net: a scene's error is raised."""

    threaded = False

    def __init__(
        self,
        data_dir: Path,
        seed: int = 1,
        size: tuple[int, int] = (1280, 720),
        settings: Settings | None = None,
        desk: Desk | None = None,
    ) -> None:
        settings = settings or Settings()
        self.now = 0.0
        self.viewport = Viewport(size)
        session, clock = Session(data_dir, settings.class_dir), Stopwatch(lambda: self.now)
        self.state = State(session, settings, data_dir, Random(seed), Random(0), clock)
        self.state.desk = desk
        self._canvas = Canvas(resource("assets", "art"), self.threaded)
        self.restart()

    def restart(self) -> None:
        """Open the first screen: the teacher's, if there is a desk."""
        self.arcade = Arcade(self.state, self._canvas)
        self.settle()

    @property
    def route(self) -> Route:
        return self.arcade.scenes.route

    @property
    def scene(self) -> Scene:
        return self.arcade.scenes.scene

    def send(self, *events: Event) -> None:
        self.step(list(events), 0)

    def wait(self, seconds: float) -> None:
        self.step([], seconds)

    def step(self, events: list[Event], dt: float) -> None:
        self.now += dt
        self.arcade.step(events, dt, self.viewport)

    def settle(self) -> None:
        """Let the threads finish with the disk."""
        desk = self.state.desk
        idle = self.state.session.wait(_PATIENCE_SECONDS)
        if not idle or (desk and not desk.wait(_PATIENCE_SECONDS)):
            raise TimeoutError("a folder does not answer")
        self.wait(0)

    def press(self, key: int, mod: int = 0, text: str = "", scancode: int = 0) -> None:
        down, up = key_events(key, mod, scancode)
        self.send(down, *[Event(pygame.TEXTINPUT, text=text)] * bool(text), up)

    def type(self, text: object) -> None:
        for character in str(text):
            if character.isascii():
                self.press(ord(character.lower()), text=character)
            else:
                self.send(Event(pygame.TEXTINPUT, text=character))

    def enter(self, text: object = "") -> None:
        self.type(text)
        self.press(pygame.K_RETURN)

    def click_at(self, point: Point, pause: float = 0.7) -> None:
        """Click after a pause. A short one makes it a double click."""
        self.wait(pause)
        self.send(*click_events(self.viewport.to_pixels(point)))

    def click(self, label: str, pause: float = 0.7) -> None:
        self.wait(pause)
        self.click_at(self.button(label).area.center, 0)

    def button(self, label: str) -> Pressable:
        for widget in self.scene.form.widgets:
            if isinstance(widget, Pressable) and widget.visible and widget.label == label:
                return widget
        raise LookupError(f"no button {label!r} in {self.route}: {self.reads()}")

    def reads(self) -> str:
        """Return all the text on the screen, a caption a line."""
        self.arcade.draw(self.viewport)
        return "\n".join(caption.text for caption in self.arcade.canvas.captions)

    def picture(self) -> Surface:
        surface = Surface(self.viewport.size)
        self.arcade.draw(self.viewport)
        self.arcade.canvas.paint(surface, everything=True)
        return surface

    def close(self) -> None:
        self.arcade.scenes.navigate(Quit())
        self.state.session.close()


def key_events(key: int, mod: int = 0, scancode: int = 0) -> list[Event]:
    kinds = pygame.KEYDOWN, pygame.KEYUP
    return [Event(kind, key=key, mod=mod, scancode=scancode) for kind in kinds]


def click_events(pixel: tuple[int, int]) -> list[Event]:
    kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [Event(kind, pos=pixel, button=pygame.BUTTON_LEFT) for kind in kinds]
