"""One meteor on the screen."""

from game.games.meteors.scenes.places import ARRIVAL_X, FARTHEST_X, LANE_Y
from game.rules.meteors.meteor import Meteor, PowerUp
from game.stage.sum_picture import draw_sum_picture
from game.ui.canvas import Canvas
from game.ui.layout import around, inset
from game.ui.motion import Motion, ease, mix, wobble
from game.ui.theme import BIG, CREAM, INK
from game.ui.viewport import Point

POWER_UP_ICONS = {
    PowerUp.SHIELD: "meteors/shield",
    PowerUp.SLOW_TIME: "meteors/slow",
    PowerUp.BLAST: "meteors/blast",
}

_SLIDE_SECONDS = 0.3
_HELP_DISTANCE = 0.7  # Any farther, and the picture would be off the screen.


class FlyingMeteor:
    """A meteor, shown where the rules have it. A jump in the rules becomes a quick slide."""

    def __init__(self, motion: Motion, meteor: Meteor, comes_from: Point) -> None:
        self._motion = motion
        self._meteor = meteor
        self._distance = meteor.distance
        self._slides_from = comes_from
        self._slide = motion.effect(_SLIDE_SECONDS)
        self._shake = motion.effect(0)

    @property
    def centre(self) -> Point:
        """Where it was last shown."""
        x, y = place_in_the_sky(self._distance, self._meteor.lane)
        from_x, from_y = self._slides_from
        share = ease(self._slide.progress)
        return mix(from_x, x, share), mix(from_y, y, share)

    def shake(self) -> None:
        self._shake = self._motion.effect(0.5)

    def update(self) -> None:
        was_thrown_back = self._meteor.distance > self._distance
        if was_thrown_back:
            self._slides_from = self.centre
            self._slide = self._motion.effect(_SLIDE_SECONDS)
        self._distance = self._meteor.distance

    def draw(self, canvas: Canvas, show_sum: bool, is_target: bool) -> None:
        meteor = self._meteor
        x, y = self.centre
        x += 12 * wobble(self._shake.progress)
        if show_sum and self._shows_its_picture():
            self._draw_picture(canvas, (x + meteor.enemy.picture_offset, y))
        elif meteor.enemy.tail_offset is not None:
            canvas.sprite("meteors/tail", (x + meteor.enemy.tail_offset, y))
        canvas.sprite(sprite_of(meteor), (x, y))
        if show_sum:
            canvas.text(meteor.question.short, around((x, y), 184, 64), BIG.coloured(INK))
        if meteor.power_up:
            canvas.sprite(POWER_UP_ICONS[meteor.power_up], (x + 88, y - 56), 0.9)
        if is_target:
            bob = 4 * self._motion.sway(0.9)
            canvas.sprite("meteors/target", (x - 4, y - 84 + bob), 0.85)

    def _shows_its_picture(self) -> bool:
        meteor = self._meteor
        return meteor.with_picture or (meteor.offers_help and meteor.distance < _HELP_DISTANCE)

    def _draw_picture(self, canvas: Canvas, centre: Point) -> None:
        sign = around(centre, 330, 132)
        canvas.box(sign, CREAM, outline=4)
        draw_sum_picture(canvas, self._meteor.question.fact, inset(sign, 18, 10))


def place_in_the_sky(distance: float, lane: int) -> Point:
    # A meteor comes in fast and slows down, so a quick player's game is not all at the far edge.
    across = mix(distance, distance**2, 0.6)
    return mix(ARRIVAL_X, FARTHEST_X, across), LANE_Y[lane]


def sprite_of(meteor: Meteor) -> str:
    sprites = meteor.enemy.sprites
    return sprites[meteor.lane % len(sprites)]
