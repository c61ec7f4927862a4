"""Meteors under way."""

from enum import Enum, auto

from game.games.meteors.begin import begin
from game.games.meteors.scenes.baron import Baron
from game.games.meteors.scenes.dials import Dials
from game.games.meteors.scenes.gun import Gun
from game.games.meteors.scenes.result import MeteorsResultScene
from game.games.meteors.scenes.rocket import LEAVING_SECONDS, Rocket
from game.games.meteors.scenes.sky import Sky
from game.play import Start
from game.rules.meteors.events import Event, GameEnded
from game.rules.meteors.settings import MeteorsSettings
from game.stage.play_scene import PlayScene
from game.stage.scene import Replace
from game.stage.space import Stars, space_backdrop
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press


class Phase(Enum):
    """What the flight is doing."""

    FLYING = auto()
    PAUSED = auto()
    """A dialog is over it, and the sums are hidden."""
    LEAVING = auto()
    """The game is over, and the rocket is on its way off the screen."""


class MeteorsScene(PlayScene):
    """The flight. It gives the rules time, and tells each thing on the screen what happened."""

    preload = ("meteors/*", "space/pilot*")

    def __init__(self, state: State, start: Start[MeteorsSettings]) -> None:
        super().__init__(state, start)
        self.backdrop = space_backdrop(start.planet)
        self.play = begin(state, start)
        self._game = self.play.rules
        self._phase = Phase.FLYING
        self._leaving = self.motion.effect(0)

        best = state.progress.best(start.level.game, start.saved_as)
        self._stars = Stars(self.motion, state.decoration)
        self._baron = Baron(self.motion, self._game)
        self._rocket = Rocket(self, self._game)
        self._sky = Sky(self.motion, state.decoration, self._game, self._rocket, self._baron)
        self._dials = Dials(self.motion, self._game, start.player, best)
        self._gun = Gun(self, self._game, self._show)
        self.add_back_button().icon = "icons/pause"

    def handle(self, event: Input) -> None:
        skips = isinstance(event, Press) or (isinstance(event, Key) and event.is_enter)
        # An Enter after digits is one answer too many, and not a wish to go on.
        if self._phase is Phase.LEAVING and skips and not self._gun.field.text:
            self._show_result()
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.motion.wake()
        self._stars.update(dt * self._star_speed())
        self._advance(dt)
        self._gun.update()
        self._sky.update()
        self._rocket.update(dt)
        self._baron.update()
        if self._phase is Phase.LEAVING and self._leaving.done:
            self._show_result()

    def draw(self, canvas: Canvas) -> None:
        self._stars.draw(canvas)
        self._baron.draw(canvas)
        self._rocket.draw(canvas)
        self._sky.draw(canvas, show_sums=self._phase is not Phase.PAUSED)
        self._dials.draw(canvas)
        self._gun.draw(canvas)

    def back(self) -> None:
        if self._phase is Phase.LEAVING:
            self._show_result()
        else:
            self._phase = Phase.PAUSED
            self.pause()

    def on_away(self) -> None:
        if self._phase is Phase.FLYING:
            self.back()

    def on_return(self) -> None:
        self._phase = Phase.FLYING
        self._game.replace_sums()
        self._gun.unload()
        self.form.focus(self._gun.field)

    def refuse(self, message: str) -> None:
        self._dials.announce(message)

    def _star_speed(self) -> float:
        """Make a streak feel fast, and slow time slow."""
        if self._game.is_slowed:
            return 0.3
        return 0.7 + 0.3 * self._game.multiplier

    def _advance(self, dt: float) -> None:
        """Let time pass in the rules."""
        waiting = self._gun.waiting_number
        meant = self._game.answered_by(waiting)
        events = self._game.advance(dt, waiting)
        self._show(events)
        # Anything that happens here takes a meteor away. The digits go with it, or they would
        # spoil the next answer, unless they are meant for a meteor that is still in the sky.
        if events and not any(meteor in self._game.meteors for meteor in meant):
            self._gun.unload()

    def _show(self, events: list[Event]) -> None:
        for event in events:
            for thing in (self._sky, self._rocket, self._baron, self._dials):
                thing.react(event)
            if isinstance(event, GameEnded):
                self._phase = Phase.LEAVING
                self._leaving = self.motion.effect(LEAVING_SECONDS)

    def _show_result(self) -> None:
        self.go(Replace(MeteorsResultScene(self.state, self.play)))
