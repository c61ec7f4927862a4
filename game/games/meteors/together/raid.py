"""The fight of two children against the Baron."""

from collections.abc import Callable
from dataclasses import replace

from game.games.meteors.fights.boards import BOARDS
from game.games.meteors.fights.dials import Dials
from game.games.meteors.fights.machine import DEFEAT_SECONDS, GETAWAY_SECONDS, Machine
from game.games.meteors.scenes.scenery import Scenery, backdrop_of
from game.games.meteors.together import words
from game.games.meteors.together.begin import TeamPlay
from game.games.meteors.together.panels import MIDDLE
from game.games.meteors.together.turret import Turret
from game.rules.fights import FIGHTS
from game.rules.fights.events import Event, FightEnded
from game.rules.fights.fight import PHASES
from game.rules.meteors.together.raid import Raid
from game.rules.sides import Side
from game.stage.for_two.scene import SceneForTwo
from game.stage.scene import Replace, Scene
from game.state import State
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Press, Touch
from game.ui.motion import Effect, Motion
from game.ui.theme import CREAM, MINT, SUN

_MACHINE_SIZE = 0.72
_MACHINE_PLACE = MIDDLE.centerx, MIDDLE.centery + 100
_SCENERY_SPEED = 0.4
_STEPS_IN_A_PHASE = 20


class RaidDials(Dials):
    """The fight's dials, with the machine that both children are breaking."""

    def __init__(self, motion: Motion, raid: Raid) -> None:
        super().__init__(motion, raid.flanks[Side.LEFT])
        self._raid = raid

    def _strength_and_damage(self) -> tuple[list[int], int]:
        strength = [_STEPS_IN_A_PHASE] * len(PHASES)
        return strength, int(self._raid.broken * sum(strength))


class RaidScene(SceneForTwo):
    """The machine between two `Turret`s. `then` makes the scene that follows."""

    def __init__(self, state: State, play: TeamPlay, then: Callable[[], Scene]) -> None:
        super().__init__(state, play.start)
        self._raid = play.rules.begin_fight()
        self._names = [words.short_name(name) for name in play.start.names]
        self._then = then
        self._is_paused = False
        self._ending: Effect | None = None

        wings = play.rules.squadron.wings
        board = BOARDS[FIGHTS[wings[Side.LEFT].course.stretch]]
        design = replace(board.design, place=_MACHINE_PLACE, size=_MACHINE_SIZE)
        self.backdrop = backdrop_of(board.world)
        self._scenery = Scenery(self.motion, board.world)
        self._machine = Machine(self.motion, self._raid, design, rockets_edge=12)
        self._machine.head_for(_MACHINE_PLACE)
        self._dials = RaidDials(self.motion, self._raid)
        self._turrets = [
            Turret(self, side, flank, self._machine, [pal.name for pal in wing.crew.powers])
            for side, flank, wing in zip(Side, self._raid.flanks, wings, strict=True)
        ]
        self.add_back_button().icon = "icons/pause"

    def answer(self, side: Side, number: int) -> None:
        if not self._raid.over:
            self._show(side, self._turrets[side].enter(number))

    def go_with_nothing(self, side: Side) -> None:
        if not self._raid.over:
            self._turrets[side].go_on()

    def handle(self, event: Input) -> None:
        match event:
            case Touch(at) | Press(at, by_finger=False):
                for side in Side:
                    self._turrets[side].advise_at(at)
                    if (number := self._turrets[side].number_at(at)) is not None:
                        self.console[side].clear()
                        self.answer(side, number)
        super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.motion.wake()
        self._scenery.update(dt * _SCENERY_SPEED)
        for side in Side:
            self._show(side, self._turrets[side].advance(dt))
        if self._ending and self._ending.done:
            if self._raid.won or self._machine.is_getting_away:
                self._finish()
            else:
                self._machine.get_away()
                self._ending = self.motion.effect(GETAWAY_SECONDS)

    def draw(self, canvas: Canvas) -> None:
        self._scenery.draw(canvas)
        self._machine.draw(canvas)
        for turret in self._turrets:
            turret.draw(canvas, shows_the_puzzle=not self._is_paused)
        self._machine.draw_last_words(canvas)
        self._dials.draw(canvas, *self._banner())

    def draw_on_top(self, canvas: Canvas) -> None:
        super().draw_on_top(canvas)
        if not self._is_paused:
            for turret in self._turrets:
                turret.draw_pointer(canvas)

    def back(self) -> None:
        if self._raid.over:
            self._finish()
        else:
            self._is_paused = True
            self.pause()

    def on_away(self) -> None:
        if not self._is_paused and not self._raid.over:
            self.back()

    def on_return(self) -> None:
        self._is_paused = False
        for side in Side:
            self._raid.flanks[side].replace_puzzle()
            self.console[side].clear()

    def _banner(self) -> tuple[str, str]:
        if self._raid.won:
            return _("You beat the Baron together!"), MINT
        if self._raid.over:
            return _("The Baron got away!"), CREAM
        if call := words.needed(self._names, [flank.patience for flank in self._raid.flanks]):
            return call, CREAM
        if any(flank.locks_left for flank in self._raid.flanks):
            return _("Each of you, break your locks!"), SUN
        return _("The locks are off! Keep firing!"), SUN

    def _show(self, side: Side, events: list[Event]) -> None:
        for event in events:
            self._machine.react(event)
            self._dials.react(event)
            self._turrets[side].react(event)
            if isinstance(event, FightEnded):
                self._turrets[side.other].react(event)
                self._ending = self.motion.effect(DEFEAT_SECONDS)

    def _finish(self) -> None:
        self.go(Replace(self._then()))
