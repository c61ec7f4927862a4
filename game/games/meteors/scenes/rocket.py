"""The fox's rocket in Meteors."""

from game.games.meteors.scenes.places import NOSE_X, WHOLE_SKY, Airspace
from game.rules.meteors.events import Arrived, Burst, Event, FlightEnded, Missed, ShieldBroke
from game.rules.meteors.flight import Flight
from game.rules.sides import Side
from game.stage.costume import draw_rocket
from game.stage.scene import Scene
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import mix, wobble
from game.ui.theme import CORAL, HEADING
from game.ui.viewport import Point

LEAVING_SECONDS = 1.8

_STEERING = 6  # Each second the rocket closes this many times the gap to where it wants to be.
_LEAN = 0.14  # It goes only a little of the way to a lane, since its pals fly above and below.
_FLYING_ON = 1400
_FALLING_BACK = -400


class Rocket:
    """The rocket, which leans towards the marked meteor and shows how the pilot feels."""

    def __init__(self, scene: Scene, flight: Flight, airspace: Airspace = WHOLE_SKY) -> None:
        self._scene = scene
        self._motion = scene.motion
        self._flight = flight
        self._airspace = airspace
        self._x, self._home_y = airspace.rocket
        self._y = self._home_y
        # An effect of no length is over already, so none of these shows until its event comes.
        self._cheer = self._motion.effect(0)
        self._bump = self._motion.effect(0)
        self._leaving = self._motion.effect(0)
        self._miss = self._motion.effect(0)
        self._miss_words = ""

    @property
    def nose(self) -> Point:
        return NOSE_X, self._y

    def react(self, event: Event) -> None:
        match event:
            case Burst():
                self._cheer = self._motion.effect(0.6)
            case Missed(number):
                self._miss = self._motion.effect(1)
                self._miss_words = _("Not {number}!").format(number=number)
            case Arrived() | ShieldBroke():
                self._bump = self._motion.effect(0.9)
            case FlightEnded():
                self._leaving = self._motion.effect(LEAVING_SECONDS)

    def update(self, dt: float) -> None:
        target = self._flight.target
        if target and not self._motion.reduced:
            wanted = mix(self._home_y, self._airspace.lane_y[target.lane], _LEAN)
            self._y = mix(self._y, wanted, min(1, _STEERING * dt))

    def draw(self, canvas: Canvas) -> None:
        x = self._x - 26 * wobble(self._bump.progress) + self.distance_gone
        y = self._y + 4 * self._motion.sway(1.7)
        size = self._airspace.rocket_size
        side = self._airspace.owner or Side.LEFT
        draw_rocket(canvas, self._scene, (x, y), size, self._mood(), side)
        if not self._bump.done:
            canvas.sprite("meteors/bubble", (x + 80, y), size)
        if not self._miss.done:
            self._draw_miss(canvas, y)
        if self._flight.gun_wait and self._flight.meteors:
            canvas.sprite("icons/clock", (x + 130, y), 0.7)

    @property
    def distance_gone(self) -> float:
        """How far it has flown on, or fallen back, since the flight ended."""
        if not self._flight.over or self._motion.reduced:
            return 0
        whole_way = _FLYING_ON if self._flight.got_through else _FALLING_BACK
        return whole_way * self._leaving.progress**3

    def _mood(self) -> str:
        if not self._bump.done or self._flight.shields.left == 0:
            return "ouch"
        return "" if self._cheer.done else "cheer"

    def _draw_miss(self, canvas: Canvas, rocket_y: float) -> None:
        """Put the card between the rocket and the pal above it."""
        card = around((self._x, max(rocket_y - 84, self._home_y - 98)), 230, 52)
        canvas.box(card, CORAL, outline=4)
        canvas.text(self._miss_words, card.inflate(-20, -6), HEADING)
