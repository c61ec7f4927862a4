"""Meteors under way."""

from enum import Enum, auto
from functools import partial

from game.games.meteors.begin import begin
from game.games.meteors.fights.scene import FightScene
from game.games.meteors.scenes.baron import Baron
from game.games.meteors.scenes.dials import Dials
from game.games.meteors.scenes.gun import Gun
from game.games.meteors.scenes.pal_card import PalCard
from game.games.meteors.scenes.picker import Picker
from game.games.meteors.scenes.places import SKY
from game.games.meteors.scenes.result import MeteorsResultScene
from game.games.meteors.scenes.rocket import LEAVING_SECONDS, Rocket
from game.games.meteors.scenes.scenery import Scenery, backdrop_of
from game.games.meteors.scenes.sky import Sky, sprites_in
from game.games.meteors.scenes.wingmen import Wingmen
from game.play import Start
from game.rules.meteors.events import Event, FlightEnded, PalsOffered, WaveBegan
from game.rules.meteors.settings import MeteorsSettings
from game.stage.play_scene import PlayScene
from game.stage.scene import Replace
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press


class Phase(Enum):
    """What the flight is doing."""

    FLYING = auto()
    """This includes the pick of a pal, during which the sky is empty."""
    PAUSED = auto()
    """A dialog is over it, and the sums are hidden."""
    LEAVING = auto()
    """The flight is over, and the rocket is on its way off the screen."""


class MeteorsScene(PlayScene):
    """The flight. It gives the rules time, and tells each thing on the screen what happened."""

    def __init__(self, state: State, start: Start[MeteorsSettings]) -> None:
        super().__init__(state, start)
        self.play = begin(state, start)
        flight = self.play.rules.flight
        self._flight = flight
        self._phase = Phase.FLYING
        self._leaving = self.motion.effect(0)

        best = state.progress.best(start.level.game, start.saved_as)
        self._scenery = self._enter_the_world()
        self._baron = Baron(self.motion, flight)
        self._rocket = Rocket(self, flight)
        self._wingmen = Wingmen(self.motion, flight)
        self._sky = Sky(
            self.motion, state.decoration, flight, self._rocket, self._wingmen, self._baron
        )
        self._dials = Dials(self.motion, flight, best)
        self._gun = Gun(self, flight, self._show, self._send_to_the_picker)
        self._picker: Picker | None = None
        self.add_back_button().icon = "icons/pause"

    def handle(self, event: Input) -> None:
        skips = isinstance(event, Press) or (isinstance(event, Key) and event.is_enter)
        # An Enter after digits is one answer too many, and not a wish to go on.
        if self._phase is Phase.LEAVING and skips and not self._gun.field.text:
            self._go_on()
            return
        if isinstance(event, Press) and SKY.collidepoint(event.at):
            self._gun.keypad_prompt.remind()
        super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._picker:
            self._picker.update(self._gun.field.text)
        else:
            self.motion.wake()
        self._scenery.update(dt * self._scenery_speed())
        self._advance(dt)
        self._gun.update()
        self._sky.update(dt)
        self._rocket.update(dt)
        self._baron.update()
        if self._phase is Phase.LEAVING and self._leaving.done:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        self._scenery.draw(canvas)
        self._baron.draw(canvas)
        self._rocket.draw(canvas)
        leaver = self._picker.leaver if self._picker else None
        self._wingmen.draw(canvas, leaver, self._rocket.distance_gone)
        self._sky.draw(canvas, show_sums=self._phase is not Phase.PAUSED)
        if self._picker:
            self._picker.draw(canvas)
        self._dials.draw(canvas)
        self._gun.draw(canvas)

    def back(self) -> None:
        if self._phase is Phase.LEAVING:
            self._go_on()
        else:
            self._phase = Phase.PAUSED
            self.pause()

    def leave(self) -> None:
        """Leaving is a fair end to an endless game, so what it has earned is kept and shown."""
        self.state.give_up()
        if self.play.rules.over:
            self._go_on()
        else:
            super().leave()

    def on_away(self) -> None:
        if self._phase is Phase.FLYING:
            self.back()

    def on_return(self) -> None:
        self._phase = Phase.FLYING
        self._flight.replace_sums()
        self._gun.unload()
        self.form.focus(self._gun.field)

    def refuse(self, message: str) -> None:
        self._dials.announce(message)

    def _enter_the_world(self) -> Scenery:
        """Put up the world's sky, have its sprites drawn ahead, and return its land."""
        world = self._flight.world
        self.backdrop = backdrop_of(world.name)
        self.preload = sprites_in(world)
        return Scenery(self.motion, world.name)

    def _scenery_speed(self) -> float:
        """Make a streak feel fast. The world stands still when it is frozen, or left at a pick."""
        if self._picker:
            return 0 if self.motion.resting else 0.5
        return 0 if self._flight.is_frozen else 0.75 + 0.25 * self._flight.multiplier

    def _advance(self, dt: float) -> None:
        """Let time pass in the rules."""
        waiting = self._gun.waiting_number
        meant = self._flight.answered_by(waiting)
        events = self._flight.advance(dt, waiting)
        self._show(events)
        # Digits that outlast their meteor would spoil the next answer.
        a_meteor_has_gone = bool(events)
        digits_are_for_another = any(meteor in self._flight.meteors for meteor in meant)
        if a_meteor_has_gone and not digits_are_for_another:
            self._gun.unload()

    def _show(self, events: list[Event]) -> None:
        for event in events:
            for thing in (self._sky, self._rocket, self._wingmen, self._baron, self._dials):
                thing.react(event)
            match event:
                case PalsOffered():
                    self._picker = Picker(self, self._flight, events, self._pick)
                case WaveBegan() if self.backdrop != backdrop_of(self._flight.world.name):
                    self._scenery = self._enter_the_world()
                case FlightEnded():
                    self._phase = Phase.LEAVING
                    self._leaving = self.motion.effect(LEAVING_SECONDS)
        if events:
            self._sky.update(0)

    def _send_to_the_picker(self, number: int) -> None:
        if self._picker:
            self._picker.submit(number)

    def _pick(self, card: PalCard) -> None:
        if self._picker:
            self._picker.close()
        self._picker = None
        self._gun.unload()  # Digits that were typed for a pal are no answer.
        self.form.focus(self._gun.field)
        self._wingmen.picked_at = card.area.center
        self._show(self._flight.pick(card.number))

    def _go_on(self) -> None:
        """Go to the fight, if there is one, and then to the result."""
        run = self.play.rules
        result = partial(MeteorsResultScene, self.state, self.play)
        if run.is_due_a_fight:
            pals = [pal.name for pal in run.flight.crew.powers]
            fight = FightScene(self.state, self.play.start, run.begin_fight(), result, pals)
            self.go(Replace(fight))
        else:
            self.go(Replace(result()))
