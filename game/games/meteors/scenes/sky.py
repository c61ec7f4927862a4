"""The sky ahead of the rocket: the meteors, and the shots and explosions among them."""

from random import Random

from game.games.meteors.scenes.baron import Baron
from game.games.meteors.scenes.flying_meteor import FlyingMeteor, place_in_the_sky, sprite_of
from game.games.meteors.scenes.places import ENTRANCE_X, LANE_Y, NOSE_X, OFF_STAGE_X
from game.games.meteors.scenes.rocket import Rocket
from game.rules.meteors.events import Arrived, Burst, Event, Missed
from game.rules.meteors.flight import MeteorsGame
from game.rules.meteors.meteor import Meteor
from game.stage.space import BOLT_SECONDS, Bolt, Effects, Explosion, Notice
from game.ui.canvas import Canvas
from game.ui.motion import Motion
from game.ui.theme import CREAM, SUN
from game.ui.viewport import Point
from game.wording import sums


class Sky:
    """A `FlyingMeteor` for each meteor that the rules have, and the effects that pass by."""

    def __init__(
        self, motion: Motion, rng: Random, game: MeteorsGame, rocket: Rocket, baron: Baron
    ) -> None:
        self._motion = motion
        self._rng = rng
        self._game = game
        self._rocket = rocket
        self._baron = baron
        self._effects = Effects()
        self._flying: dict[Meteor, FlyingMeteor] = {}
        self.update()

    def react(self, event: Event) -> None:
        match event:
            case Burst():
                self._show_burst(event)
            case Missed(meant_for=Meteor() as meteor):
                self._shoot_at(self._centre_of(meteor))
                self._flying[meteor].shake()
            case Missed():
                _x, y = self._rocket.nose
                self._shoot_at((OFF_STAGE_X, y))
            case Arrived(meteor):
                self._show_arrival(meteor)

    def update(self, newcomers_from: Point | None = None) -> None:
        """Catch up with the rules. New meteors come from the right, unless a place is given."""
        flying = {}
        for meteor in self._game.meteors:
            if meteor in self._flying:
                flying[meteor] = self._flying[meteor]
                flying[meteor].update()
            else:
                comes_from = newcomers_from or (ENTRANCE_X, LANE_Y[meteor.lane])
                flying[meteor] = FlyingMeteor(self._motion, meteor, comes_from)
        self._flying = flying

    def draw(self, canvas: Canvas, show_sums: bool) -> None:
        if show_sums:  # The effects show answers.
            self._effects.draw(canvas)
        target = self._game.target
        for meteor, flying in self._flying.items():
            flying.draw(canvas, show_sums, is_target=meteor is target)

    def _centre_of(self, meteor: Meteor) -> Point:
        if meteor in self._flying:
            return self._flying[meteor].centre
        return place_in_the_sky(meteor.distance, meteor.lane)  # It came and went in one frame.

    def _shoot_at(self, place: Point) -> None:
        self._effects.add(Bolt(self._motion, self._rocket.nose, place))

    def _explode(self, centre: Point, sprite: str = "", answer: str = "") -> None:
        self._effects.add(Explosion(self._motion, self._rng, centre, sprite, answer))

    def _show_burst(self, burst: Burst) -> None:
        meteor = burst.meteor
        x, y = self._centre_of(meteor)
        self._shoot_at((x, y))
        self._explode((x, y), sprite_of(meteor), str(meteor.question.answer))
        beside_it = max(x - 160, NOSE_X + 60), y - 30
        points = f"+{burst.points}"
        self._effects.add(Notice(self._motion, points, beside_it, SUN, 1, delay=BOLT_SECONDS))
        for other in burst.blasted:
            self._explode(self._centre_of(other), sprite_of(other))
        self.update(newcomers_from=(x, y) if burst.pieces else self._baron.throws_from)

    def _show_arrival(self, meteor: Meteor) -> None:
        x, y = self._centre_of(meteor)
        self._explode((x, y))
        solved = sums.solved(meteor.question.fact)
        self._effects.add(Notice(self._motion, solved, (x + 30, y), CREAM, 2.5))
