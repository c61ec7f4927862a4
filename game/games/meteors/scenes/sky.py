"""Shows the meteors where the rules have them. A jump in the rules becomes a quick slide."""

from dataclasses import dataclass

from game.rules.meteors.flight import LANES, Meteor, MeteorsGame
from game.rules.meteors.waves import Kind, Prize
from game.stage.answer_bar import WORLD
from game.stage.parts import TOP_BAR
from game.stage.sum_picture import draw_sum_picture
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, inset, rows
from game.ui.motion import Effect, Motion, ease, mix, wobble
from game.ui.theme import BIG, CREAM, INK
from game.ui.viewport import Point

_HEADROOM, SKY = rows(WORLD, TOP_BAR.height + 24, FILL)
LANE_Y = [lane.centery for lane in cells(SKY, 1, len(LANES))]
ARRIVAL_X, _FARTHEST_X = 410, 1160

PRIZE_ICONS = {
    Prize.SHIELD: "meteors/shield",
    Prize.SLOW: "meteors/slow",
    Prize.BLAST: "meteors/blast",
}
_SPRITES = {
    Kind.GOLD: "meteors/gold",
    Kind.BIG: "meteors/big",
    Kind.COMET: "meteors/comet",
    Kind.PIE: "meteors/bomb",
}
_SLIDE_SECONDS = 0.3
_HELP_DISTANCE = 0.7  # Any farther, and the picture would be off the screen.


@dataclass
class _Slide:
    start: Point
    effect: Effect
    last_distance: float


class Sky:
    def __init__(self, motion: Motion, game: MeteorsGame) -> None:
        self._motion, self._game = motion, game
        self._slides: dict[Meteor, _Slide] = {}
        self._shaken: Meteor | None = None
        self._shake = motion.effect(0)
        self.follow()

    def follow(self, origin: Point | None = None) -> None:
        """Catch up with the game. New meteors come from `origin`, or else from the right."""
        slides = {}
        for meteor in self._game.meteors:
            slide = self._slides.get(meteor)
            if slide is None or meteor.distance > slide.last_distance:
                start = self.place(meteor) if slide else origin or (1400, LANE_Y[meteor.lane])
                slide = _Slide(start, self._motion.effect(_SLIDE_SECONDS), 0)
            slide.last_distance = meteor.distance
            slides[meteor] = slide
        self._slides = slides

    def place(self, meteor: Meteor) -> Point:
        """Return where a meteor was last shown."""
        slide = self._slides.get(meteor)
        distance = slide.last_distance if slide else meteor.distance
        # It comes in fast and slows down, so a quick player's game is not all at the far edge.
        across = mix(distance, distance**2, 0.6)
        x, y = mix(ARRIVAL_X, _FARTHEST_X, across), LANE_Y[meteor.lane]
        if slide is None:
            return x, y
        share = ease(slide.effect.progress)
        return mix(slide.start[0], x, share), mix(slide.start[1], y, share)

    def shake(self, meteor: Meteor) -> None:
        self._shaken, self._shake = meteor, self._motion.effect(0.5)

    def draw(self, canvas: Canvas, show_sums: bool) -> None:
        target = self._game.target
        for meteor in self._game.meteors:
            x, y = self.place(meteor)
            if meteor is self._shaken:
                x += 12 * wobble(self._shake.progress)
            is_stuck = meteor.offers_help and meteor.distance < _HELP_DISTANCE
            if (meteor.with_picture or is_stuck) and show_sums:
                self._draw_picture(
                    canvas, meteor, (x + (300 if meteor.kind is Kind.BIG else 262), y)
                )
            elif meteor.kind is not Kind.PIE:
                canvas.sprite("meteors/tail", (x + (155 if meteor.kind is Kind.BIG else 125), y))
            draw_meteor(canvas, meteor, (x, y), show_sums)
            if meteor is target:
                canvas.sprite("meteors/target", (x - 4, y - 84 + 4 * self._motion.sway(0.9)), 0.85)

    def _draw_picture(self, canvas: Canvas, meteor: Meteor, centre: Point) -> None:
        sign = around(centre, 330, 132)
        canvas.box(sign, CREAM, outline=4)
        draw_sum_picture(canvas, meteor.question.fact, inset(sign, 18, 10))


def sprite_of(meteor: Meteor) -> str:
    return _SPRITES.get(meteor.kind) or f"meteors/rock-{meteor.lane + 1}"


def draw_meteor(canvas: Canvas, meteor: Meteor, centre: Point, show_sum: bool = True) -> None:
    canvas.sprite(sprite_of(meteor), centre)
    if show_sum:
        canvas.text(meteor.question.short, around(centre, 184, 64), BIG.coloured(INK))
    if meteor.prize:
        canvas.sprite(PRIZE_ICONS[meteor.prize], (centre[0] + 88, centre[1] - 56), 0.9)
