"""One child's half of the flight: their rocket, pal, meteors and desk."""

from collections.abc import Callable

from pygame import FRect

from game.games.meteors.scenes.baron import Baron
from game.games.meteors.scenes.fire_prompt import FirePrompt
from game.games.meteors.scenes.rocket import Rocket
from game.games.meteors.scenes.sky import Sky
from game.games.meteors.scenes.trigger import Trigger
from game.games.meteors.scenes.wingmen import Wingmen
from game.games.meteors.together.places import AIRSPACES, NAME_PLATES, RESCUE_GAUGES
from game.games.meteors.together.shelf import Shelf
from game.games.meteors.together.words import shorter_forms
from game.rules.meteors.events import Arrived, Burst, Event, Missed, PalsOffered, WaveEnded
from game.rules.meteors.together.events import Jammed, Report, Rescued, TeamEvent
from game.rules.meteors.together.squadron import Squadron
from game.rules.sides import Side
from game.stage.for_two.badges import COLOURS, draw_name_plate
from game.stage.for_two.scene import SceneForTwo
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset
from game.ui.motion import mix
from game.ui.shared_keyboard import GO
from game.ui.theme import PLUM, display
from game.ui.viewport import Point

_SMALLEST_NAME = display(18)
_ROOM_FOR_A_NAME = 92


class Cockpit:
    """It makes one child's moves, and gives what comes of each to `show`."""

    def __init__(
        self,
        scene: SceneForTwo,
        side: Side,
        squadron: Squadron,
        baron: Baron,
        show: Callable[[list[Report]], None],
    ) -> None:
        wing = squadron.wings[side]
        airspace = AIRSPACES[side]
        self._scene = scene
        self._side = side
        self._squadron = squadron
        self._wing = wing
        self._show = show
        self._desk = scene.console[side]
        self._desk.suit(wing.questions)
        self._trigger = Trigger(wing, lambda number: show(squadron.fire(side, number)))
        self._prompt = FirePrompt(scene.motion, self._desk.keys[GO].area)
        self._wingmen = Wingmen(scene.motion, wing, airspace)
        self._shelf: Shelf | None = None
        self.rocket = Rocket(scene, wing, airspace)
        rng = scene.state.decoration
        self.sky = Sky(scene.motion, rng, wing, self.rocket, self._wingmen, baron, airspace)

    @property
    def waiting_number(self) -> int | None:
        return self._trigger.waiting_number(self._desk.text)

    def enter(self, number: int) -> None:
        """Fire a number. Between waves it can only pick a pal, and is never an answer."""
        if not self._squadron.is_between_waves:
            self._trigger.load(number)
        elif self._shelf and self._shelf.is_picked_by(number):
            self._pick(self._shelf, number)
        elif self._shelf:
            self._desk.shake()

    def press_at(self, point: Point) -> None:
        if self._shelf and (number := self._shelf.number_at(point)):
            self._pick(self._shelf, number)

    def unload(self) -> None:
        self._trigger.unload()
        self._desk.clear()

    def react(self, event: TeamEvent, all_at_once: list[TeamEvent]) -> None:
        """`all_at_once` is everything that the same move brought to this side."""
        if isinstance(event, Event):
            for thing in (self.sky, self.rocket, self._wingmen):
                thing.react(event)
        match event:
            case Burst():
                self._desk.cheer()
            case Missed():
                self._desk.shake()
            case Rescued(meteor):
                self.sky.react(Arrived(meteor))  # It bursts and shows its answer, with no bump.
            case WaveEnded() | Jammed():
                self.unload()
            case PalsOffered():
                self._shelf = Shelf(self._scene, self._side, self._wing, all_at_once)

    def note_typing(self) -> None:
        self._prompt.update(self._desk.text)
        if self._shelf:
            self._shelf.update(self._desk.text)

    def update(self, dt: float) -> None:
        self._trigger.fire_if_ready()
        self.catch_up(dt)

    def catch_up(self, dt: float = 0) -> None:
        """Show the game as the rules now have it."""
        self.note_typing()
        self._desk.enabled = bool(self._shelf) or not self._squadron.is_between_waves
        self._desk.jammed_for = 0 if self._squadron.over else self._wing.jam.seconds_left
        self.sky.update(dt)
        self.rocket.update(dt)

    def draw_rocket(self, canvas: Canvas) -> None:
        self.rocket.draw(canvas)
        if self._wing.is_safe and self._wing.meteors:
            x, y = self.rocket.nose
            canvas.sprite("meteors/bubble", (x - 10, y), 0.62)

    def draw_in_front(self, canvas: Canvas) -> None:
        leaver = self._shelf.leaver if self._shelf else None
        self._wingmen.draw(canvas, leaver, self.rocket.distance_gone)
        canvas.reuse(_draw_name, self._side, self._desk.caption)
        rescue = self._wing.rescue
        if not rescue.is_spent and not self._squadron.over:
            canvas.reuse(_draw_rescue_gauge, self._side, rescue.charge)
        if self._shelf:
            self._shelf.draw(canvas)

    def draw_prompt(self, canvas: Canvas) -> None:
        self._prompt.draw_arrow(canvas)

    def _pick(self, shelf: Shelf, number: int) -> None:
        self._shelf = None
        self.unload()
        self._wingmen.picked_at = shelf.cards[number].center
        self._show(self._squadron.pick(self._side, number))


def _draw_name(canvas: Canvas, side: Side, name: str) -> None:
    """The plate is small, so a long name is shortened. The desk has it in full."""
    fitting = next(
        form
        for form in shorter_forms(name)
        if canvas.text_width(form, _SMALLEST_NAME) <= _ROOM_FOR_A_NAME
    )
    draw_name_plate(canvas, side, fitting, NAME_PLATES[side])


def _draw_rescue_gauge(canvas: Canvas, side: Side, charge: float) -> None:
    """Draw a bar that fills towards a lifebuoy. Once it is full, the lifebuoy is all there is."""
    gauge = RESCUE_GAUGES[side]
    if charge == 1:
        canvas.icon("together/lifebuoy", gauge.move(-14, -6).center, 58)
        return
    canvas.pill(gauge)
    bar, buoy = columns(inset(gauge, 8, 10), FILL, 26, gap=4)
    canvas.box(bar, PLUM)
    if charge:
        canvas.box(
            FRect(bar.topleft, (mix(bar.height, bar.width, charge), bar.height)), COLOURS[side]
        )
    canvas.icon("together/lifebuoy", buoy.center, 32)
