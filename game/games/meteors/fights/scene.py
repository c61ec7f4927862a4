"""A fight under way."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any

from pygame import FRect

from game.games.meteors.fights.boards import BOARDS
from game.games.meteors.fights.commentary import REFUSAL_SECONDS, Commentary
from game.games.meteors.fights.dials import Dials
from game.games.meteors.fights.machine import DEFEAT_SECONDS, GETAWAY_SECONDS, Machine
from game.games.meteors.fights.pilot import Pilot
from game.games.meteors.fights.pointer import Pointer
from game.games.meteors.fights.supporters import Supporters
from game.games.meteors.scenes.scenery import Scenery, backdrop_of
from game.play import Start
from game.rules.fights.battle import Battle
from game.rules.fights.events import Event, FightEnded, Hit, Refused
from game.stage.answer_bar import AnswerBar, draw_bar
from game.stage.play_scene import PlayScene
from game.stage.scene import Replace, Scene
from game.stage.space import Effects, Notice
from game.state import State
from game.system.language import _
from game.ui.buttons import Hotspot
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press, Release
from game.ui.keypads import PadKey
from game.ui.layout import inset
from game.ui.theme import HEADING, MINT, SUN

_FIRST_LOOK_SECONDS = 1.5
"""A child who is still firing as the fight ends does not mean to skip its end."""
_SCENERY_SPEED = 0.4
_NEW_PUZZLE = FRect(14, 300, 244, 46)
_NEW_PUZZLE_SECONDS = 2.4


class Phase(Enum):
    """What the scene is doing."""

    FIGHTING = auto()
    PAUSED = auto()
    """A dialog is over it, and the puzzle is hidden."""
    ENDING = auto()
    """The machine is blowing up, or the last miss is shown and then the Baron gets away."""


class FightScene(PlayScene):
    """Any of the fights. Whoever opens it saves the result. `then` makes the next scene."""

    def __init__(
        self,
        state: State,
        start: Start[Any],
        battle: Battle,
        then: Callable[[], Scene],
        pals: Sequence[str] = (),
    ) -> None:
        super().__init__(state, start)
        self.battle = battle
        self._then = then
        self._phase = Phase.FIGHTING
        self._board = BOARDS[battle.fight](self.motion)
        self.backdrop = backdrop_of(self._board.world)
        self.preload = (f"fights/{self._board.design.name}-*",)

        self._commentary = Commentary(battle, self._board, self.motion.cue)
        self._refusal_shown = self.motion.effect(0)
        self._puzzle_is_new = self.motion.effect(0)
        self._ending = self.motion.effect(0)
        self._too_soon_to_skip = self.motion.effect(0)

        self._bar = AnswerBar(self, _("Fire!"), self._enter, battle.fight.goes_below_zero)
        self._to_click = [
            self.form.add(Hotspot(area, "", partial(self._click, index), focusable=False))
            for index, area in enumerate(self._board.things_to_click)
        ]
        self._to_ask_about = [
            self.form.add(Hotspot(area, "", partial(self._advise, index), focusable=False))
            for index, area in enumerate(self._board.things_to_ask_about)
        ]
        self.add_back_button().icon = "icons/pause"

        self._scenery = Scenery(self.motion, self._board.world)
        self._machine = Machine(self.motion, battle, self._board.design)
        self._pilot = Pilot(self, battle, self._board, self._machine)
        self._supporters = Supporters(self.motion, self._board, pals)
        self._dials = Dials(self.motion, battle)
        keys = {key.label: key.area for key in self.form.widgets if isinstance(key, PadKey)}
        self._pointer = Pointer(self.motion, battle, self._board, keys, self._bar.button.area)
        self._notices = Effects()
        self.update(0)

    def handle(self, event: Input) -> None:
        is_enter = isinstance(event, Key) and event.is_enter and not event.repeated
        if self._phase is Phase.ENDING:
            is_click = isinstance(event, Press) and not event.double
            if (is_enter or is_click) and self._too_soon_to_skip.done:
                self._move_the_ending_on()
            elif isinstance(event, Key) and not event.is_enter:
                super().handle(event)
        elif self.battle.correction and self._means_next(event):
            self._go_on()
        else:
            super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.battle.has_a_clock or self._phase is Phase.ENDING:
            self.motion.wake()
        if not self.motion.resting:
            self._scenery.update(dt * _SCENERY_SPEED)
        # The next puzzle cannot be seen until the last has broken, so its time has not begun.
        if not self._commentary.is_breaking:
            self._show(self.battle.advance(dt))
        self._steer_the_machine()
        self._offer_the_hotspots()
        self._pointer.update(self._bar.field.text)
        self._bar.button.label = (
            _("Next") if self.battle.correction or self.battle.over else _("Fire!")
        )
        if self._phase is Phase.ENDING and self._ending.done:
            self._move_the_ending_on()

    def draw(self, canvas: Canvas) -> None:
        view = self._commentary.view()
        self._scenery.draw(canvas)
        self._supporters.draw(canvas)
        if self._shows_the_puzzle:
            self._board.draw_behind(canvas, view)
        self._machine.draw(canvas)
        if self._shows_the_puzzle:
            self._board.draw(canvas, view)
        self._pilot.draw(canvas)
        self._pilot.draw_shot(canvas)
        self._notices.draw(canvas)
        if self._shows_the_puzzle and view.breaking is None and not self._puzzle_is_new.done:
            canvas.box(_NEW_PUZZLE, SUN, outline=4)
            canvas.text(_("New puzzle!"), inset(_NEW_PUZZLE, 12, 2), HEADING)
        self._machine.draw_last_words(canvas)
        self._dials.draw(canvas, *self._banner())
        draw_bar(canvas)

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._phase is Phase.FIGHTING:
            self._pointer.draw(canvas)

    def back(self) -> None:
        if self._phase is Phase.ENDING:
            self._finish()
        else:
            self._phase = Phase.PAUSED
            self.pause()

    def leave(self) -> None:
        """After a flight, leaving keeps what the flight has earned, so its result is shown."""
        self.state.give_up()
        if self.state.play and self.state.play.rules.over:
            self._finish()
        else:
            super().leave()

    def on_away(self) -> None:
        if self._phase is Phase.FIGHTING and self.battle.has_a_clock:
            self.back()

    def on_return(self) -> None:
        self._phase = Phase.FIGHTING
        self.battle.replace_puzzle()
        self._bar.field.fill("")
        self.form.focus(self._bar.field)

    def refuse(self, message: str) -> None:
        super().refuse(message)
        self._refusal_shown = self.motion.effect(REFUSAL_SECONDS)

    @property
    def _has_no_puzzle_left(self) -> bool:
        is_beaten = self.battle.won and not self._commentary.is_breaking
        return is_beaten or self._machine.is_getting_away

    @property
    def _shows_the_puzzle(self) -> bool:
        if self._phase is Phase.PAUSED or self._has_no_puzzle_left:
            return False
        return self._machine.has_arrived

    def _steer_the_machine(self) -> None:
        if self._has_no_puzzle_left:
            self._machine.head_for(self._board.design.place)
        else:
            puzzle = self._commentary.view().puzzle
            place = self._board.machine_place(puzzle)
            self._machine.head_for(place, self._board.machine_zoom(puzzle))

    def _offer_the_hotspots(self) -> None:
        puzzle = self.battle.puzzle
        for hotspot in self._to_click:
            hotspot.visible = not self.battle.over and bool(self._board.clickable(puzzle))
        for hotspot in self._to_ask_about:
            hotspot.visible = self._shows_the_puzzle and bool(self._board.askable(puzzle))

    def _banner(self) -> tuple[str, str]:
        """Return the sentence for the top of the screen, and the colour behind it."""
        if self.battle.won:
            return _("You beat the Baron!"), MINT
        if self._machine.is_getting_away:
            return _("He got away!"), SUN
        if self._phase is Phase.PAUSED:
            return "", SUN
        if not self._machine.has_arrived:
            return _("Here comes the Baron!"), SUN
        refusal = "" if self._refusal_shown.done else self.refusal
        return self._commentary.sentence(refusal, self._pointer.hinted_number)

    def _means_next(self, event: Input) -> bool:
        """Tell Enter in the field, or a click on the big button, even with nothing typed."""
        button = self._bar.button
        if isinstance(event, Key):
            is_in_the_bar = self.form.focused in (self._bar.field, button)
            return event.is_enter and not event.repeated and is_in_the_bar
        return isinstance(event, Release) and button.pressed

    def _go_on(self) -> None:
        """Whatever was typed goes too, since it was meant for the puzzle that has gone."""
        self.battle.go_on()
        self._bar.button.pressed = False
        self._bar.field.fill("")
        self.form.focus(self._bar.field)

    def _click(self, index: int) -> None:
        self._bar.field.fill("")
        self._enter(self._board.number_on(self.battle.puzzle, index))

    def _advise(self, index: int) -> None:
        self._commentary.ask_about(index)
        self._refusal_shown = self.motion.effect(0)

    def _enter(self, number: int) -> None:
        if self.battle.correction:
            self._go_on()
        elif self.battle.can_take_back(number):
            self.battle.take_back(number)
        else:
            self._refusal_shown = self.motion.effect(0)
            self._show(self.battle.enter(number))

    def _show(self, events: list[Event]) -> None:
        for event in events:
            self._commentary.react(event)
            for thing in (self._machine, self._pilot, self._supporters, self._dials):
                thing.react(event)
            match event:
                case Refused(number):
                    self.refuse(self._board.refusal(self._commentary.view(), number))
                case Hit():
                    self._praise(event)
                case FightEnded():
                    self._phase = Phase.ENDING
                    self._ending = self.motion.effect(DEFEAT_SECONDS)
                    self._too_soon_to_skip = self.motion.effect(_FIRST_LOOK_SECONDS)
        self._offer_the_hotspots()

    def _praise(self, hit: Hit) -> None:
        words = _("Double hit!") if hit.is_double else _("Hit!")
        place = self._board.praise_place
        self._notices.add(Notice(self.motion, words, place, SUN if hit.is_double else MINT, 1))
        if type(self.battle.puzzle) is not type(hit.puzzle):
            self._puzzle_is_new = self.motion.effect(_NEW_PUZZLE_SECONDS)

    def _move_the_ending_on(self) -> None:
        if self.battle.won or self._machine.is_getting_away:
            self._finish()
        else:
            self._machine.get_away()
            self._ending = self.motion.effect(GETAWAY_SECONDS)
            self._too_soon_to_skip = self.motion.effect(_FIRST_LOOK_SECONDS)

    def _finish(self) -> None:
        self.go(Replace(self._then()))
