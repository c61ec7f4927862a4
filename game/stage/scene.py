"""What every scene has: the state, a form of widgets, a clock for motion, and ways to leave."""

from collections.abc import Mapping
from dataclasses import dataclass

import pygame
from pygame import FRect

from game.learning.prizes import Slot
from game.stage.typed_choice import TypedChoice
from game.state import State
from game.system.language import _, language_in_use
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.form import Form
from game.ui.inputs import Input, Key, Press, Typed
from game.ui.motion import Motion

BACK_BUTTON = FRect(18, 16, 68, 66)


@dataclass(frozen=True)
class Push:
    """Open a scene on top of this one."""

    scene: "Scene"


@dataclass(frozen=True)
class Replace:
    """Close this scene and open another in its place."""

    scene: "Scene"


@dataclass(frozen=True)
class Pop:
    """Close this scene and return to the one beneath."""


@dataclass(frozen=True)
class Home:
    """Close every scene and open the first one afresh."""


@dataclass(frozen=True)
class Quit:
    """Close the window."""


Request = Push | Replace | Pop | Home | Quit


class Scene:
    """One screen, or one dialog over a screen.

    The manager calls three methods: `handle` for each input, `update` as time passes, and `draw`
    for each frame. A screen overrides those that it needs. Most inputs need no code at all: they
    go to `form`, whose buttons and fields call the functions that they were given.
    """

    backdrop: str | None = None
    """A picture in `assets/art/backdrops`. Without one, the scene is a dialog over the last."""
    preload: tuple[str, ...] = ()
    """Patterns such as `boss/*`, for sprites to get ready before they are needed."""
    lively_seconds = 20.0
    """How long idle movement goes on after the last input."""
    frames_a_second = 60
    """How often it is drawn while something in it moves."""
    is_for_two = False
    """Two players share the keyboard, so it gets `SideKey` and `Touch`, and nothing `Typed`."""
    is_a_guard = False
    """It asks for a password. The scene beneath waits, and is not told that it came or went."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.form = Form()
        self.motion = Motion(state.has_less_movement, self.lively_seconds)
        self.language = language_in_use()
        """The language that its widgets were made in."""
        self.request: Request | None = None
        """The change of scene that this one has asked the manager for."""
        self.refusal = ""
        """Why the last entry was not taken. Each scene has its own place to show it."""
        self.refused = self.motion.cue(0)
        """The shake that a refusal begins with."""
        self.typed_choice = TypedChoice(self.motion, self.back)
        self._first_look = self.motion.effect(0)

    @property
    def wearing(self) -> Mapping[Slot, str]:
        """The prizes that the fox is drawn with."""
        return self.state.wearing

    def go(self, request: Request) -> None:
        """Ask the manager for another scene."""
        self.request = request

    def go_home(self) -> None:
        self.go(Home())

    def refuse(self, message: str) -> None:
        """Tell the player why what they entered was not taken."""
        self.refusal = message
        self.refused = self.motion.cue(0.5)

    def add_back_button(self) -> Button:
        """Add a button that does what Esc does. Add it last, so that Tab reaches it last."""
        button = Button(BACK_BUTTON, _("Back"), self.back, icon="icons/back", show_label=False)
        return self.form.add(button)

    def protect_result(self, seconds: float = 1) -> None:
        """Keep a double Enter from skipping a result that has only just appeared.

        For this long, the first Enter or Space presses no button. It only ends the animation.
        """
        self._first_look = self.motion.effect(seconds)

    def take_first_look(self) -> bool:
        """End the protection of a result, and tell whether there was any."""
        was_protected = not self._first_look.done
        self._first_look = self.motion.effect(0)
        return was_protected

    def handle(self, event: Input) -> None:
        """Offer an input to the widgets. An Esc that none of them wants goes back."""
        match event:
            case Key(pygame.K_RETURN) | Typed(" "):
                if self.take_first_look():
                    return
            case Typed() | Press():
                self.take_first_look()
        if isinstance(event, Typed) and self.form.field and self.form.field.numeric:
            self.refusal = ""  # The player is putting it right.
        used = self.typed_choice.handle(event, self.form) or self.form.handle(event)
        if not used and isinstance(event, Key) and event.code == pygame.K_ESCAPE:
            self.back()

    def back(self) -> None:
        """Do what Esc and the Back button ask for."""
        self.go(Pop())

    def update(self, dt: float) -> None:
        """Let `dt` seconds pass."""
        self.motion.reduced = self.state.has_less_movement  # Another child may have sat down.
        self.motion.update(dt)

    def draw(self, canvas: Canvas) -> None:
        """Draw what lies between the backdrop and the widgets."""

    def draw_on_top(self, canvas: Canvas) -> None:
        """Draw what flies over the widgets."""

    def guard(self) -> "Scene | None":
        """Return a scene that must be passed before any other is used, if one is due.

        Only the first scene is asked, whichever is on top.
        """
        return None

    def on_away(self) -> None:
        """The player has gone to another window."""

    def on_return(self) -> None:
        """The scene on top of this one has closed."""

    def on_close(self) -> None:
        """This scene is closing."""
