"""What every scene has: the state, a form of widgets, a clock for motion, and a way back."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.scenes.routes import Pop, Push, Request, Route
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.inputs import Input, Key
from game.ui.motion import Motion
from game.wording.language import _


class Scene:
    backdrop: str | None = None
    """A picture in `assets/art/backdrops`. Without one, the scene is a dialog over the last."""
    coming: tuple[str, ...] = ()
    """Sprites that are likely to be needed soon, as patterns, so that they cause no stall."""
    lively_seconds = 20.0
    """How long idle movement goes on after the last input."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.form = Form()
        self.motion = Motion(state.settings.reduced_motion, self.lively_seconds)
        self.request: Request | None = None
        self.refusal = ""
        """Why the last entry was not taken. Each scene has its own place to show it."""
        self.refused = self.motion.cue(0)

    def go(self, request: Request) -> None:
        """Ask the manager for another scene."""
        self.request = request

    def going(self, request: Request) -> Callable[[], None]:
        """Return a button's action that asks for another scene."""
        return partial(self.go, request)

    def refuse(self, message: str) -> None:
        self.refusal, self.refused = message, self.motion.cue(0.5)

    def add_back_button(self) -> Button:
        """Add the mouse's Esc. Add it last, so that it comes last in the Tab order."""
        area = FRect(18, 16, 68, 66)
        return self.form.add(Button(area, _("Back"), self.back, icon="icons/back", worded=False))

    def handle(self, given: Input) -> None:
        used = self.form.handle(given)
        if not used and isinstance(given, Key) and given.code == pygame.K_ESCAPE:
            self.back()

    def back(self) -> None:
        self.go(Pop())

    def update(self, dt: float) -> None:
        self.motion.update(dt)

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies between the backdrop and the widgets."""

    def draw_on_top(self, canvas: Canvas) -> None:
        """Draw what flies over the widgets."""

    def on_return(self) -> None:
        """The scene on top of this one has closed."""

    def on_close(self) -> None:
        """This scene is closing."""


class PlayScene(Scene):
    """A scene with a game under way, which asks before it is left."""

    def back(self) -> None:
        self.go(Push(Route.LEAVE))
