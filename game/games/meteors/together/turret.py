"""One child's side of the fight: their card, rocket, pal and padlocks."""

from collections.abc import Sequence

from game.games.meteors.fights.commentary import REFUSAL_SECONDS, Commentary
from game.games.meteors.fights.machine import Machine
from game.games.meteors.fights.pilot import Pilot
from game.games.meteors.fights.pointer import Pointer
from game.games.meteors.fights.supporters import Supporters
from game.games.meteors.together.locks import Locks
from game.games.meteors.together.panels import Panel
from game.rules.fights.events import Event, Hit, Missed, Refused
from game.rules.meteors.together.raid import Flank
from game.rules.sides import Side
from game.stage.for_two.badges import COLOURS, EMBLEMS
from game.stage.for_two.scene import SceneForTwo
from game.stage.space import Effects, Notice
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset
from game.ui.shared_keyboard import GO
from game.ui.theme import CREAM, LABEL, SAND, SUN, WHITE
from game.ui.viewport import Point


class Turret:
    """It makes one child's moves on their `flank`, and returns what happened."""

    def __init__(
        self, scene: SceneForTwo, side: Side, flank: Flank, machine: Machine, pals: Sequence[str]
    ) -> None:
        motion = scene.motion
        self._motion = motion
        self._side = side
        self._flank = flank
        self._machine = machine
        self._desk = scene.console[side]
        if flank.fight.goes_below_zero:
            self._desk.add_minus_key()
        self._panel = Panel(motion, flank.fight, side)
        # A cue would be cut short by the friend's keys.
        self._commentary = Commentary(flank, self._panel, motion.effect)
        self._pilot = Pilot(scene, flank, self._panel, machine)
        self._supporters = Supporters(motion, self._panel, pals)
        self._locks = Locks(motion, flank, side)
        keys = {name: key.area for name, key in self._desk.keys.items()}
        self._pointer = Pointer(motion, flank, self._panel, keys, keys[GO])
        self._notices = Effects()
        self._refusal = ""
        self._refusal_shown = motion.effect(0)

    def enter(self, number: int) -> list[Event]:
        flank = self._flank
        if flank.jam.seconds_left:
            return []
        self._commentary.cut_short()
        self._refusal_shown = self._motion.effect(0)
        if flank.correction:
            flank.go_on()
        elif flank.can_take_back(number):
            flank.take_back(number)
        else:
            return flank.enter(number)
        return []

    def go_on(self) -> None:
        if self._flank.correction and not self._flank.jam.seconds_left:
            self._flank.go_on()

    def number_at(self, point: Point) -> int | None:
        """Return the number that a click or a finger at this point enters, if any."""
        for index, area in enumerate(self._panel.clickable(self._flank.puzzle)):
            if area.collidepoint(point):
                return self._panel.number_on(self._flank.puzzle, index)
        return None

    def advise_at(self, point: Point) -> None:
        """Say what to type, if a click or a finger is on something that is no move."""
        for index, area in enumerate(self._panel.askable(self._flank.puzzle)):
            if area.collidepoint(point):
                self._commentary.ask_about(index)
                self._refusal_shown = self._motion.effect(0)

    def advance(self, dt: float) -> list[Event]:
        """Let time pass, unless the last puzzle is still breaking and hides the next."""
        if self._desk.text:
            self._commentary.cut_short()
        self._pointer.update(self._desk.text)
        self._locks.update()
        self._desk.jammed_for = 0 if self._flank.over else self._flank.jam.seconds_left
        return [] if self._commentary.is_breaking else self._flank.advance(dt)

    def react(self, event: Event) -> None:
        for thing in (self._commentary, self._pilot, self._supporters):
            thing.react(event)
        match event:
            case Refused(number):
                self._refusal = self._panel.refusal(self._commentary.view(), number)
                self._refusal_shown = self._motion.effect(REFUSAL_SECONDS)
                self._desk.shake()
            case Missed():
                self._desk.clear()  # The digits were for a puzzle that has gone.
                self._desk.shake()
            case Hit(is_double=is_double):
                words = _("Double hit!") if is_double else _("Hit!")
                colour = COLOURS[self._side]
                self._notices.add(Notice(self._motion, words, self._panel.praise_place, colour, 1))
                self._desk.cheer()

    def draw(self, canvas: Canvas, shows_the_puzzle: bool) -> None:
        if not self._machine.is_getting_away:
            self._locks.draw(canvas)
            if not self._flank.won or self._commentary.is_breaking:
                self._draw_card(canvas, shows_the_puzzle)
        self._supporters.draw(canvas)
        self._pilot.draw(canvas)
        self._pilot.draw_shot(canvas)
        self._notices.draw(canvas)

    def draw_pointer(self, canvas: Canvas) -> None:
        if not self._desk.jammed_for:
            self._pointer.draw(canvas)

    def _draw_card(self, canvas: Canvas, shows_the_puzzle: bool) -> None:
        panel = self._panel
        canvas.box(panel.card, COLOURS[self._side], radius=28, outline=4)
        canvas.box(inset(panel.card, 10), CREAM, radius=20)
        if not shows_the_puzzle:
            canvas.icon(EMBLEMS[self._side], panel.card.center, 120)
            return
        refusal = "" if self._refusal_shown.done else self._refusal
        sentence, colour = self._commentary.sentence(refusal, self._pointer.hinted_number)
        # Gold is one child's own colour here, and the card is cream already.
        fill = {SUN: WHITE, CREAM: SAND}.get(colour, colour)
        canvas.box(panel.sentence_area, fill, radius=18, outline=3)
        emblem, words = columns(inset(panel.sentence_area, 8, 2), 40, FILL, gap=2)
        canvas.fitted(EMBLEMS[self._side], emblem)
        canvas.text(sentence, words, LABEL)
        panel.draw(canvas, self._commentary.view())
