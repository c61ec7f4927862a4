"""One meteor on the screen."""

from collections.abc import Sequence

from pygame import FRect

from game.games.meteors.scenes.formation import are_neighbours, farthest_places, spread_out
from game.games.meteors.scenes.places import (
    ARRIVAL_X,
    FARTHEST_X,
    GAUGES_END_X,
    SKY,
    WHOLE_SKY,
    Airspace,
)
from game.rules.meteors.enemies.enemy import Pose
from game.rules.meteors.meteor import Meteor, PowerUp
from game.rules.sides import Side
from game.stage.for_two.badges import COLOURS, EMBLEMS
from game.stage.sum_picture import draw_hint
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, around, inset
from game.ui.motion import Motion, clamp, ease, mix, wobble
from game.ui.theme import BIG, CREAM, INK, WHITE
from game.ui.viewport import Point

_POWER_UP_ICONS = {
    PowerUp.SHIELD: "meteors/shield",
    PowerUp.FREEZE: "powers/freeze",
    PowerUp.BLAST: "meteors/blast",
}

_SLIDE_SECONDS = 0.5
_FRAME_SECONDS = 0.25
_STEP = 18  # How far a pose moves it. Any more, and the two middle lanes' creatures could touch.
_PLATE = (184, 64)
_PLATE_DROP = 30  # The plate is on its belly, which leaves room above for a face.
_MARKED = "#cdeeff"  # It is not gold, since on the pals' cards gold means "this one pays".
_SIGN_REACH = 112  # From the plate to the far side of the arrow or the warning.
_WARNING_LIFT = 28  # This keeps it off a hint, even as its meteor dips.
_FADED = 0.35
_TAIL_REACH = 18  # From the edge of a hint to the middle of its tail.
_WIDE_HINT = (500, 96)
_HINT = (330, 112)
_HINT_OFFSET = 300
_HELD_UP_HINT = (300, 96)


class FlyingMeteor:
    """A meteor, shown where the rules have it. A jump in the rules becomes a quick slide."""

    def __init__(
        self, motion: Motion, meteor: Meteor, comes_from: Point, airspace: Airspace = WHOLE_SKY
    ) -> None:
        self._airspace = airspace
        self._motion = motion
        self._meteor = meteor
        self._distance = meteor.distance
        self._age = 0.0
        self._farthest_x: float = FARTHEST_X
        self._held_back_to = 0.0
        self._has_a_neighbour = False
        self.waits_at = 0.0
        """It comes no farther than this, while a solved sum is being shown ahead of it."""
        self._slides_from = comes_from
        self._slide = motion.effect(_SLIDE_SECONDS)
        self._shake = motion.effect(0)

    @property
    def centre(self) -> Point:
        """Where it was last shown."""
        x = max(self._wished_x, self._held_back_to)
        y = self._airspace.lane_y[self._meteor.lane] - _STEP * self._pose.up
        from_x, from_y = self._slides_from
        share = ease(self._slide.progress)
        return mix(from_x, x, share) + 12 * wobble(self._shake.progress), mix(from_y, y, share)

    @staticmethod
    def keep_apart(flock: Sequence["FlyingMeteor"]) -> None:
        """Give each its place among the others. They are listed in the order of their arrival."""
        lanes = [flying._meteor.lane for flying in flock]
        for flying, farthest in zip(flock, farthest_places(lanes), strict=True):
            # Once it has come forward to make room it stays there, or it would seem to retreat.
            flying._farthest_x = min(flying._farthest_x, farthest)
        places = spread_out(lanes, [max(flying._wished_x, flying.waits_at) for flying in flock])
        for flying, lane, x in zip(flock, lanes, places, strict=True):
            flying._held_back_to = x
            flying._has_a_neighbour = sum(are_neighbours(lane, other) for other in lanes) > 1

    def slide(self) -> None:
        """Go smoothly from here to wherever it is put next."""
        self._slides_from = self.centre
        self._slide = self._motion.effect(_SLIDE_SECONDS)

    @property
    def was_thrown_back(self) -> bool:
        """Whether the rules have moved it away since the last `update`."""
        return self._meteor.distance > self._distance

    def shake(self) -> None:
        self._shake = self._motion.effect(0.5)

    def update(self, dt: float) -> None:
        if self.was_thrown_back:
            self.slide()
        self._distance = self._meteor.distance
        if not self._motion.reduced:
            self._age += dt

    def draw_body(self, canvas: Canvas, is_faded: bool) -> None:
        enemy = self._meteor.enemy
        frame = enemy.frames[int(self._age / _FRAME_SECONDS) % len(enemy.frames)]
        size = enemy.moves(1 - self._distance, self._age).size
        zoom = round(size * 20) / 20  # A few sizes are cheaper.
        x, y = self.centre
        opacity = _FADED if is_faded else 1
        canvas.sprite(frame, (x, y + _PLATE_DROP * (1 - zoom)), zoom=zoom, opacity=opacity)

    def draw_sum(self, canvas: Canvas, is_target: bool, is_close: bool, badge: str) -> None:
        """Draw its plate, which goes over every body so that no sum is ever hidden."""
        meteor = self._meteor
        x, y = self.centre
        y += _PLATE_DROP
        plate = around((x, y), *_PLATE)
        if is_close or is_target:
            self._draw_sign(canvas, plate, is_close)
        if self._airspace.owner is not None:
            _draw_owners_frame(canvas, plate, self._airspace.owner)
        canvas.box(plate, _MARKED if is_target else WHITE, radius=22, outline=4)
        canvas.text(meteor.question.short, inset(plate, 8, 0), BIG)
        if meteor.power_up:
            _draw_badge(canvas, _POWER_UP_ICONS[meteor.power_up], (plate.right + 4, plate.top - 22))
        if meteor.enemy.wears_away and meteor.worth > 1:
            _draw_worth(canvas, meteor.worth, plate)
        if badge:
            _draw_badge(canvas, badge, (plate.left - 4, plate.top - 22))

    @property
    def _pose(self) -> Pose:
        flown = 1 - self._distance
        return Pose(flown) if self._motion.reduced else self._meteor.enemy.moves(flown, self._age)

    @property
    def _wished_x(self) -> float:
        """Where it would be with nothing ahead of it."""
        pose = self._pose
        distance = 1 - pose.flown
        alone = x_in_the_sky(distance)
        x = min(alone, mix(ARRIVAL_X, self._farthest_x, distance)) - _STEP * pose.forward
        return min(x, self._farthest_x)

    def _draw_sign(self, canvas: Canvas, plate: FRect, is_close: bool) -> None:
        """Point at it or, once it is close, call back a player who is busy with the others.

        The sign goes under the plate when a gauge or a solved sum is ahead of it.
        """
        has_room = plate.left - _SIGN_REACH > GAUGES_END_X and not self.waits_at
        sway = 5 * self._motion.sway(0.5 if is_close else 0.9)
        close_by, angle = (plate.centerx, plate.bottom + 22 + sway / 2), 180
        beside = plate.centery + sway
        if self._meteor.is_helped and plate.centery < SKY.centery:  # Its hint is under it.
            close_by, angle = (plate.left + 14, plate.top - 24 + sway / 2), 0
            beside -= _WARNING_LIFT
        if is_close and has_room:
            canvas.sprite("meteors/warning", (plate.left - 52, beside))
        elif is_close:
            canvas.sprite("meteors/warning", close_by, 0.7)
        elif has_room:
            canvas.sprite(
                "meteors/nearest", (plate.left - 70 + sway, plate.centery), 1.25, angle=90
            )
        else:
            canvas.sprite("meteors/nearest", close_by, 0.9, angle=angle)

    def draw_hint(self, canvas: Canvas) -> None:
        """Draw the help for its sum, on a card that is tied to it."""
        x, y = self.centre
        if self._airspace.owner is None:
            card = around((x, SKY.centery), *_WIDE_HINT)  # No sum flies along the rocket's line.
            card.left = clamp(card.left, GAUGES_END_X, STAGE.right - card.width - 8)
            canvas.box(card, CREAM, outline=4)
            _draw_tail(canvas, card, (x, y))
        else:
            card = self._hint_in_half_a_sky(x, y + _PLATE_DROP)
            canvas.box(card, CREAM, outline=4)
        draw_hint(canvas, self._meteor.question, inset(card, 14, 9))

    def _hint_in_half_a_sky(self, x: float, y: float) -> FRect:
        """Put the card behind it or, while that is off the screen, in front.

        A neighbour's sum may be in either place, so then it holds the card up.
        """
        card = around((x + _HINT_OFFSET, y), *_HINT)
        if self._has_a_neighbour:
            card.size = _HELD_UP_HINT
            card.midbottom = x, y - _PLATE[1] / 2 - 4
        elif card.right > STAGE.right:
            card.centerx = x - _HINT_OFFSET - 70  # This leaves room for the target's arrow.
        return card.clamp(STAGE)


def _draw_tail(canvas: Canvas, card: FRect, towards: Point) -> None:
    """Point up at a creature. One that is below wears the card, and a tail would hide its face."""
    x, y = towards
    if y < card.centery:
        x = clamp(x, card.left + 60, card.right - 60)
        canvas.sprite("meteors/hint-tail", (x, card.top - _TAIL_REACH), angle=180)


def _draw_badge(canvas: Canvas, sprite: str, centre: Point) -> None:
    canvas.box(around(centre, 58, 58), CREAM, radius=29, outline=3)
    canvas.icon(sprite, centre, 46)


def _draw_worth(canvas: Canvas, worth: int, plate: FRect) -> None:
    """Show a star for each rock's points. A number here would be read as a part of the sum."""
    for index in range(worth):
        canvas.icon("icons/star", (plate.right + 20, plate.centery + 14 - 30 * index), 38)


def _draw_owners_frame(canvas: Canvas, plate: FRect, owner: Side) -> None:
    """Frame a sum in its child's colour, and give it their emblem at each end."""
    canvas.box(plate.inflate(76, 14), COLOURS[owner], radius=39, outline=4)
    for x in (plate.left - 14, plate.right + 14):
        canvas.box(around((x, plate.centery), 34, 38), INK, radius=17)
        canvas.icon(EMBLEMS[owner], (x, plate.centery), 36)


def x_in_the_sky(distance: float) -> float:
    # A meteor comes in fast and slows down, so a quick player's game is not all at the far edge.
    across = mix(distance, distance**3, 0.55)
    return mix(ARRIVAL_X, FARTHEST_X, across)
