"""A pretend player for tests, pictures and benchmarks.

It sends the events that a keyboard and a mouse would, and reads what is on the screen.
"""

import importlib
import math
import os
import pkgutil
from pathlib import Path
from random import Random
from typing import Any

import pygame
from pygame import Event, Surface

import game
from game.app.arcade import LONGEST_FRAME, Arcade
from game.classroom.sync.session import Session
from game.classroom.teacher.desk import Desk
from game.play import Origin, Start
from game.rules.sides import Side
from game.rules.stopwatch import Stopwatch
from game.scenes.teacher.home import TeacherScene
from game.scenes.title import TitleScene
from game.stage.game import Game
from game.stage.scene import Home, Push, Quit, Scene
from game.state import State
from game.system.jobs import Jobs
from game.system.language import ENGLISH
from game.system.resources import resource
from game.system.settings import Settings
from game.ui.buttons import Pressable
from game.ui.canvas import Canvas
from game.ui.shared_keyboard import GO, MINUS, SIDE_KEYS, SideKey
from game.ui.viewport import Point, Viewport

_PATIENCE_SECONDS = 60
_READING_SECONDS = 2.1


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


def screen_name(scene: type[Scene]) -> str:
    return scene.__name__.removesuffix("Scene")


def every_screen_name() -> set[str]:
    """Return the name of each scene in the program that is not just a base for others."""
    for module in pkgutil.walk_packages(game.__path__, "game."):
        importlib.import_module(module.name)
    scenes = [Scene]
    for scene in scenes:
        scenes += scene.__subclasses__()
    return {screen_name(scene) for scene in scenes if not scene.__subclasses__()}


def _raise(bug: Exception) -> None:
    raise bug


class Player:
    """Time passes only through `wait`. There is no safety net: a scene's error is raised."""

    draws_ahead = False

    def __init__(
        self,
        data_dir: Path,
        seed: int = 1,
        size: tuple[int, int] = (1280, 720),
        settings: Settings | None = None,
        teacher: bool = False,
    ) -> None:
        settings = settings or Settings()
        self.now = 0.0
        self.viewport = Viewport(size)
        jobs = Jobs(_raise)
        clock = Stopwatch(lambda: self.now)
        session = Session(data_dir, settings.class_dir, jobs)
        self.state = State(jobs, session, settings, data_dir, Random(seed), Random(0), clock)
        self.desk = self.make_desk() if teacher else None
        art_jobs = Jobs(_raise, keep_threads=True) if self.draws_ahead else None
        self._canvas = Canvas(resource("assets", "art"), art_jobs)
        self.restart()

    def make_desk(self) -> Desk:
        state = self.state
        language = state.settings.language or ENGLISH
        return Desk(state.data_dir, state.settings.class_dir, state.jobs, language=language)

    def restart(self) -> None:
        """Open the first screen: the teacher's, if there is a desk."""
        self.arcade = Arcade(self.state, self._canvas, self._first_scene)
        self.settle()

    def _first_scene(self) -> Scene:
        return TeacherScene(self.state, self.desk) if self.desk else TitleScene(self.state)

    @property
    def scene(self) -> Scene:
        return self.arcade.scenes.scene

    @property
    def screen(self) -> str:
        """The scene's name, such as "Title"."""
        return screen_name(type(self.scene))

    @property
    def game(self) -> Any:
        """The rules of the latest game."""
        return self.state.play and self.state.play.rules

    def send(self, *events: Event) -> None:
        self.step(list(events), 0)

    def wait(self, seconds: float) -> None:
        frames = max(1, math.ceil(seconds / LONGEST_FRAME))
        for _frame in range(frames):
            self.step([], seconds / frames)

    def step(self, events: list[Event], dt: float) -> None:
        self.now = round(self.now + dt, 9)
        self.arcade.step(events, dt, self.viewport)

    def settle(self) -> None:
        """Let the threads finish with the disk."""
        if not self.state.jobs.wait(_PATIENCE_SECONDS):
            raise TimeoutError("a folder does not answer")
        self.wait(0)

    def press(self, key: int, mod: int = 0, text: str = "", scancode: int = 0) -> None:
        down, up = key_events(key, mod, scancode)
        written = [Event(pygame.TEXTINPUT, text=text)] if text else []
        self.send(down, *written, up)

    def type(self, text: object) -> None:
        for character in str(text):
            if character.isascii():
                self.press(ord(character.lower()), text=character)
            else:
                self.send(Event(pygame.TEXTINPUT, text=character))

    def enter(self, text: object = "") -> None:
        self.type(text)
        self.press(pygame.K_RETURN)

    def insist_on(self, name: str) -> None:
        """Keep the name just entered, if it is like several pupils' and the game has asked."""
        if len(self.state.lookalikes(name)) > 1:
            self.enter()

    def start_for_two(self, record: Game[Any], left: str = "Mia", right: str = "Omar") -> None:
        """Open a game for two at its first level, skipping the screens on the way."""
        state = self.state
        state.set_player(left)
        state.set_friend(right)
        self.settle()
        level = next(filter(record.suits, state.library.levels(record.levels)))
        sums = state.library.named_sums.get(record.name)
        start = Start(level, left, sums, Origin.HALL_FOR_TWO, friend=right)
        self.arcade.scenes.navigate(Push(record.first_scene(state, start)))

    def press_as(self, side: Side, key: str) -> None:
        """Press one of a side's keys: a digit, `MINUS`, `GO` or `RUB_OUT`."""
        self.send(*side_key_events(SideKey(side, key)))

    def type_as(self, side: Side, digits: object) -> None:
        for digit in str(digits):
            self.press_as(side, digit)

    def enter_as(self, side: Side, digits: object = "") -> None:
        self.type_as(side, digits)
        self.press_as(side, GO)

    def touch(self, *points: Point) -> None:
        """Put a finger on each point at once, and lift them."""
        self.send(*touch_events([self.viewport.to_pixels(at) for at in points], self.viewport.size))

    def read_on(self) -> None:
        """Take the time to read a result, and then press Enter."""
        self.wait(_READING_SECONDS)
        self.enter()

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
        raise LookupError(f"no button {label!r} in {self.screen}: {self.reads()}")

    def close_prizes(self) -> None:
        """Close each celebration, and put off wearing any prize that has just been won."""
        self.wait(0)
        while self.screen in ("NewPrize", "NewPal", "Finale", "NotYet"):
            self.press(pygame.K_ESCAPE)
            self.wait(0)

    def go_to_the_title(self) -> None:
        self.arcade.scenes.navigate(Home())
        self.close_prizes()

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


def side_key_events(meant: SideKey) -> list[Event]:
    """Return what a US keyboard with NumLock on sends for one of a side's keys."""
    scancode = next(code for code, each in SIDE_KEYS.items() if each == meant)
    if meant.key.isdecimal():
        prefix = ("K_", "K_KP_")[meant.side]
        key, text = getattr(pygame, prefix + meant.key), meant.key
    elif meant.key == MINUS:
        key, text = (pygame.K_MINUS, pygame.K_KP_MINUS)[meant.side], MINUS
    elif meant.key == GO:
        key, text = ((pygame.K_SPACE, " "), (pygame.K_KP_ENTER, ""))[meant.side]
    else:
        key, text = ((pygame.K_BACKSPACE, ""), (pygame.K_KP_PERIOD, "."))[meant.side]
    down, up = key_events(key, scancode=scancode)
    return [down, Event(pygame.TEXTINPUT, text=text), up] if text else [down, up]


def touch_events(pixels: list[tuple[int, int]], size: tuple[int, int]) -> list[Event]:
    """Return what SDL sends for fingers that are down together. The first also works the mouse."""
    move, press, release = click_events(pixels[0], touch=True)

    def fingers(kind: int) -> list[Event]:
        return [
            Event(kind, touch_id=1, finger_id=finger, x=x / size[0], y=y / size[1])
            for finger, (x, y) in enumerate(pixels)
        ]

    return [move, press, *fingers(pygame.FINGERDOWN), release, *fingers(pygame.FINGERUP)]


def click_events(pixel: tuple[int, int], touch: bool = False) -> list[Event]:
    kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    return [Event(kind, pos=pixel, button=pygame.BUTTON_LEFT, touch=touch) for kind in kinds]
