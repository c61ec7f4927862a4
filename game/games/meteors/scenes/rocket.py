"""The fox's rocket in Meteors."""

from game.games.meteors.scenes.flying_meteor import POWER_UP_ICONS
from game.games.meteors.scenes.places import LANE_Y, NOSE_X, ROCKET_X, SKY
from game.rules.meteors.events import Arrived, Burst, Event, GameEnded, Missed
from game.rules.meteors.flight import MeteorsGame
from game.rules.meteors.meteor import PowerUp
from game.stage.costume import draw_rocket
from game.stage.scene import Scene
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import mix, wobble
from game.ui.theme import CORAL, HEADING
from game.ui.viewport import Point
from game.wording.language import _

LEAVING_SECONDS = 1.8

_SIZE = 0.85
_STEERING = 9  # Each second the rocket closes this many times its gap to the target's lane.
_FLYING_ON = 1400
_FALLING_BACK = -400


class Rocket:
    """The rocket, which lines itself up with the nearest meteor and shows how the pilot feels."""

    def __init__(self, scene: Scene, game: MeteorsGame) -> None:
        self._scene = scene
        self._motion = scene.motion
        self._game = game
        self._y = LANE_Y[1]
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
            case Arrived():
                self._bump = self._motion.effect(0.9)
            case GameEnded():
                self._leaving = self._motion.effect(LEAVING_SECONDS)

    def update(self, dt: float) -> None:
        if target := self._game.target:
            closing = 1 if self._motion.reduced else min(1, _STEERING * dt)
            self._y = mix(self._y, LANE_Y[target.lane], closing)

    def draw(self, canvas: Canvas) -> None:
        x = ROCKET_X - 26 * wobble(self._bump.progress) + self._distance_gone()
        y = self._y + 4 * self._motion.sway(1.7)
        draw_rocket(canvas, self._scene, (x, y), _SIZE, self._mood())
        if not self._bump.done:
            canvas.sprite("meteors/bubble", (x + 80, y), _SIZE)
        if not self._miss.done:
            self._draw_miss(canvas, y)
        if self._game.gun_wait:
            canvas.sprite("icons/clock", (x + 130, y), 0.7)
        elif self._game.is_slowed:
            canvas.sprite(POWER_UP_ICONS[PowerUp.SLOW_TIME], (x + 130, y - 50))

    def _distance_gone(self) -> float:
        if not self._game.over or self._motion.reduced:
            return 0
        whole_way = _FLYING_ON if self._game.won else _FALLING_BACK
        return whole_way * self._leaving.progress**3

    def _mood(self) -> str:
        if not self._bump.done or self._game.shields == 0:
            return "ouch"
        return "" if self._cheer.done else "cheer"

    def _draw_miss(self, canvas: Canvas, rocket_y: float) -> None:
        """Put the card above the pilot or, in the top lane, below."""
        in_the_top_lane = rocket_y < SKY.centery - 50
        y = rocket_y + 110 if in_the_top_lane else rocket_y - 120
        card = around((ROCKET_X, y), 230, 58)
        canvas.box(card, CORAL, outline=4)
        canvas.text(self._miss_words, card.inflate(-20, -6), HEADING)
