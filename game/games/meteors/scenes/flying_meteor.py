"""One meteor on the screen."""

from game.games.meteors.scenes.places import ARRIVAL_X, FARTHEST_X, LANE_Y
from game.rules.meteors.meteor import Meteor, PowerUp
from game.stage.sum_picture import draw_sum_picture
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, around, inset
from game.ui.motion import Motion, ease, mix, wobble
from game.ui.theme import BIG, CREAM, WHITE
from game.ui.viewport import Point

_POWER_UP_ICONS = {
    PowerUp.SHIELD: "meteors/shield",
    PowerUp.FREEZE: "powers/freeze",
    PowerUp.BLAST: "meteors/blast",
}

_SLIDE_SECONDS = 0.5
_FRAME_SECONDS = 0.25
_STEP = 24  # How far a pose moves it. Any more, and two lanes' sums could touch.
_PLATE = (180, 58)
_MARKED = "#cdeeff"  # It is not gold, since on the pals' cards gold means "this one pays".
_PICTURE = (330, 124)
_PICTURE_OFFSET = 285


class FlyingMeteor:
    """A meteor, shown where the rules have it. A jump in the rules becomes a quick slide."""

    def __init__(self, motion: Motion, meteor: Meteor, comes_from: Point) -> None:
        self._motion = motion
        self._meteor = meteor
        self._distance = meteor.distance
        self._age = 0.0
        self._slides_from = comes_from
        self._slide = motion.effect(_SLIDE_SECONDS)
        self._shake = motion.effect(0)

    @property
    def centre(self) -> Point:
        """Where it was last shown."""
        x, y = place_in_the_sky(self._distance, self._meteor.lane)
        if not self._motion.reduced:
            pose = self._meteor.enemy.moves(1 - self._distance, self._age)
            x, y = place_in_the_sky(1 - pose.flown, self._meteor.lane)
            x -= _STEP * pose.forward
            y = min(y - _STEP * pose.up, LANE_Y[-1])  # Any lower, and it would touch the keypad.
        from_x, from_y = self._slides_from
        share = ease(self._slide.progress)
        return mix(from_x, x, share) + 12 * wobble(self._shake.progress), mix(from_y, y, share)

    def shake(self) -> None:
        self._shake = self._motion.effect(0.5)

    def update(self, dt: float) -> None:
        was_thrown_back = self._meteor.distance > self._distance
        if was_thrown_back:
            self._slides_from = self.centre
            self._slide = self._motion.effect(_SLIDE_SECONDS)
        self._distance = self._meteor.distance
        if not self._motion.reduced:
            self._age += dt

    def draw_body(self, canvas: Canvas) -> None:
        enemy = self._meteor.enemy
        frame = enemy.frames[int(self._age / _FRAME_SECONDS) % len(enemy.frames)]
        size = enemy.moves(1 - self._distance, self._age).size
        canvas.sprite(frame, self.centre, zoom=round(size * 20) / 20)  # A few sizes are cheaper.

    def draw_sum(self, canvas: Canvas, is_target: bool, is_close: bool, badge: str) -> None:
        """Draw its plate, which goes over every body so that no sum is ever hidden."""
        meteor = self._meteor
        x, y = self.centre
        plate = around((x, y), *_PLATE)
        if meteor.is_helped:
            self._draw_picture(canvas, x, y)
        if is_close:
            self._draw_warning(canvas, (plate.left - 52, y))
        elif is_target:
            arrow_x = plate.left - 62 + 6 * self._motion.sway(0.9)
            canvas.sprite("meteors/nearest", (arrow_x, y), 1.25, angle=90)
        canvas.box(plate, _MARKED if is_target else WHITE, radius=16)
        canvas.text(meteor.question.short, plate.inflate(-4, 4), BIG)
        if meteor.power_up:
            canvas.icon(_POWER_UP_ICONS[meteor.power_up], (plate.right + 14, plate.top - 14), 48)
        if badge:
            disc = around((plate.left - 10, plate.top - 14), 58, 58)
            canvas.box(disc, CREAM, radius=29, outline=3)
            canvas.icon(badge, disc.center, 48)

    def _draw_warning(self, canvas: Canvas, centre: Point) -> None:
        """Call back a player who is busy choosing among the others."""
        x, y = centre
        canvas.sprite("meteors/warning", (x, y + 5 * self._motion.sway(0.5)))

    def _draw_picture(self, canvas: Canvas, x: float, y: float) -> None:
        """Put the picture behind it or, while that is off the screen, in front."""
        sign = around((x + _PICTURE_OFFSET, y), *_PICTURE)
        if sign.right > STAGE.right:
            sign.centerx = x - _PICTURE_OFFSET - 76  # This leaves room for the target's arrow.
        canvas.box(sign, CREAM, outline=4)
        draw_sum_picture(canvas, self._meteor.question.fact, inset(sign, 18, 8))


def place_in_the_sky(distance: float, lane: int) -> Point:
    # A meteor comes in fast and slows down, so a quick player's game is not all at the far edge.
    across = mix(distance, distance**3, 0.55)
    return mix(ARRIVAL_X, FARTHEST_X, across), LANE_Y[lane]
