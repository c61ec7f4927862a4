"""Meteors for two, under way."""

from functools import partial

from pygame import FRect

from game.games.meteors.scenes.flight import Phase
from game.games.meteors.scenes.rocket import LEAVING_SECONDS
from game.games.meteors.scenes.scenery import Scenery, backdrop_of
from game.games.meteors.scenes.sky import sprites_in
from game.games.meteors.together.begin import begin
from game.games.meteors.together.cockpit import Cockpit
from game.games.meteors.together.dials import TeamBaron, TeamDials
from game.games.meteors.together.ending import TeamEndingScene
from game.games.meteors.together.places import BANDS
from game.games.meteors.together.raid import RaidScene
from game.games.meteors.together.teamwork import Teamwork
from game.play import Start
from game.rules.meteors.events import Event, FlightEnded, WaveBegan
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.together.events import Report
from game.rules.sides import Side
from game.stage.for_two.badges import COLOURS
from game.stage.for_two.scene import SceneForTwo
from game.stage.scene import Replace
from game.state import State
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Press, Touch
from game.ui.theme import INK


class SquadronScene(SceneForTwo):
    """The flight. It gives the rules time, and tells each `Cockpit` what happened on its side."""

    def __init__(self, state: State, start: Start[MeteorsSettings]) -> None:
        super().__init__(state, start)
        self.play = begin(state, start)
        squadron = self.play.rules.squadron
        self._squadron = squadron
        self._phase = Phase.FLYING
        self._leaving = self.motion.effect(0)

        self._scenery = self._enter_the_world()
        self._baron = TeamBaron(self.motion, squadron)
        self._cockpits = [Cockpit(self, side, squadron, self._baron, self._show) for side in Side]
        self._teamwork = Teamwork(self.motion, squadron, self._cockpits)
        self._dials = TeamDials(self.motion, self.play.rules, start.names)
        self.add_back_button().icon = "icons/pause"

    def answer(self, side: Side, number: int) -> None:
        self._cockpits[side].enter(number)

    def handle(self, event: Input) -> None:
        super().handle(event)
        for cockpit in self._cockpits:
            cockpit.note_typing()
            match event:
                case Touch(at) | Press(at, by_finger=False):
                    cockpit.press_at(at)

    def update(self, dt: float) -> None:
        super().update(dt)
        is_between_waves = self._squadron.is_between_waves
        if not is_between_waves:
            self.motion.wake()
        if not self.motion.resting:
            self._scenery.update(dt / 2 if is_between_waves else dt)
        self._advance(dt)
        for cockpit in self._cockpits:
            cockpit.update(dt)
        self._teamwork.update()
        self._baron.update()
        if self._phase is Phase.LEAVING and self._leaving.done:
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        show_sums = self._phase is not Phase.PAUSED
        self._scenery.draw(canvas)
        canvas.reuse(_draw_the_border)
        self._baron.draw(canvas)
        self._teamwork.draw_behind(canvas)
        for cockpit in self._cockpits:
            cockpit.draw_rocket(canvas)
            cockpit.sky.draw_bodies(canvas, show_sums)
        self._teamwork.draw_chain(canvas)
        for cockpit in self._cockpits:
            if show_sums:
                cockpit.sky.draw_sums(canvas)
            cockpit.draw_in_front(canvas)
        self._teamwork.draw_in_front(canvas)
        self._dials.draw(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        super().draw_on_top(canvas)
        for cockpit in self._cockpits:
            cockpit.draw_prompt(canvas)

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
        for wing, cockpit in zip(self._squadron.wings, self._cockpits, strict=True):
            wing.replace_sums()
            cockpit.unload()

    def _enter_the_world(self) -> Scenery:
        world = self._squadron.wings[Side.LEFT].world
        self.backdrop = backdrop_of(world.name)
        self.preload = (*sprites_in(world), "together/*")
        return Scenery(self.motion, world.name)

    def _advance(self, dt: float) -> None:
        """Let time pass in the rules. Digits that outlast their meteor are rubbed out."""
        wings = self._squadron.wings
        waiting = [cockpit.waiting_number for cockpit in self._cockpits]
        meant = [wings[side].answered_by(waiting[side]) for side in Side]
        reports = self._squadron.advance(dt, waiting)
        self._show(reports)
        for side in {report.side for report in reports}:
            if not any(meteor in wings[side].meteors for meteor in meant[side]):
                self._cockpits[side].unload()

    def _show(self, reports: list[Report]) -> None:
        for report in reports:
            side, event = report
            self._teamwork.react(report)
            self._cockpits[side].react(event, [each.event for each in reports if each.side is side])
            self._dials.report(report)
            if isinstance(event, Event):
                self._baron.react(event)
            match event:
                case WaveBegan() if self.backdrop != backdrop_of(
                    self._squadron.wings[side].world.name
                ):
                    self._scenery = self._enter_the_world()
                case FlightEnded():
                    self._phase = Phase.LEAVING
                    self._leaving = self.motion.effect(LEAVING_SECONDS)
        if reports:
            for cockpit in self._cockpits:
                cockpit.catch_up()

    def _go_on(self) -> None:
        """Go to the fight, if there is one, and then to the ending."""
        again = partial(SquadronScene, self.state, self.play.start)
        ending = partial(TeamEndingScene, self.state, self.play, again)
        is_due_a_fight = self.play.rules.is_due_a_fight
        self.go(Replace(RaidScene(self.state, self.play, ending) if is_due_a_fight else ending()))


def _draw_the_border(canvas: Canvas) -> None:
    """Draw the line between the two halves, with each child's colour on their own side of it."""
    y = BANDS[Side.LEFT].bottom
    for left in range(-300, 1600, 80):
        canvas.box(FRect(left - 2, y - 7, 52, 14), INK, radius=7)
        canvas.box(FRect(left + 2, y - 4, 44, 4), COLOURS[Side.LEFT], radius=2)
        canvas.box(FRect(left + 2, y, 44, 4), COLOURS[Side.RIGHT], radius=2)
