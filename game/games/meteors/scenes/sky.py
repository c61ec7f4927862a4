"""The sky ahead of the rocket: the meteors, and the shots and explosions among them."""

from collections.abc import Iterable
from random import Random

from game.games.meteors.scenes.bangs import Lightning, Points, Retreat, SolvedBurst, Volley
from game.games.meteors.scenes.baron import Baron
from game.games.meteors.scenes.flying_meteor import FlyingMeteor, x_in_the_sky
from game.games.meteors.scenes.formation import are_neighbours
from game.games.meteors.scenes.places import (
    ENTRANCE_X,
    GAUGES_END_X,
    OFF_STAGE_X,
    WHOLE_SKY,
    Airspace,
)
from game.games.meteors.scenes.rocket import Rocket
from game.games.meteors.scenes.wingmen import Wingmen
from game.rules.meteors.enemies import ENEMIES
from game.rules.meteors.events import Arrived, Burst, Event, Missed, PalPaid, SingledOut, WaveEnded
from game.rules.meteors.flight import Flight
from game.rules.meteors.meteor import Meteor
from game.rules.meteors.worlds import World
from game.stage.space import Bolt, Effects, Explosion, Notice
from game.ui.canvas import Canvas
from game.ui.motion import Motion
from game.ui.theme import CREAM
from game.ui.viewport import Point
from game.wording import sums

_WARNING_ANSWERS = 2.2
_SHOTS_START_X = GAUGES_END_X + 44
"""A pal's shots set off beyond its gauge and its points, so that both can be read."""
_READING_SECONDS = 0.75
_READING_ROOM = 215
"""From the middle of a solved sum to the middle of a creature that is just clear of it."""


def sprites_in(world: World) -> tuple[str, ...]:
    """Return the sprites to get ready for a flight over this world."""
    enemies = [frame for enemy in ENEMIES if enemy.world in (world, None) for frame in enemy.frames]
    return (*enemies, "meteors/*", "space/pilot*", "powers/bubble-*", "pals/*-craft", "shots/*")


class Sky:
    """A `FlyingMeteor` for each meteor that the rules have, and the effects that pass by."""

    def __init__(
        self,
        motion: Motion,
        rng: Random,
        flight: Flight,
        rocket: Rocket,
        wingmen: Wingmen,
        baron: Baron,
        airspace: Airspace = WHOLE_SKY,
    ) -> None:
        self._airspace = airspace
        self._motion = motion
        self._rng = rng
        self._flight = flight
        self._rocket = rocket
        self._wingmen = wingmen
        self._baron = baron
        self._attacks = Effects()
        self._explosions = Effects()
        self._notices = Effects()
        self._solved_at = 0.0, 0
        """The x and the lane of the last sum to be solved."""
        self._reading = motion.effect(0)
        self._flying: dict[Meteor, FlyingMeteor] = {}
        self.update(0)

    def react(self, event: Event) -> None:
        match event:
            case Burst():
                self._show_burst(event)
            case PalPaid():
                self._show_attack(event)
            case Missed(meant_for=Meteor() as meteor):
                self._shoot_at(self.centre_of(meteor))
                self._flying[meteor].shake()
            case Missed():
                _x, y = self._rocket.nose
                self._shoot_at((OFF_STAGE_X, y))
            case Arrived(meteor):
                self._show_arrival(meteor)
            case WaveEnded(swept):
                self._explode_all(meteor for meteor in swept if meteor in self._flying)
            case SingledOut(withdrawn):
                for meteor in withdrawn:
                    self._explosions.add(
                        Retreat(self._motion, meteor.enemy.frames[0], self.centre_of(meteor))
                    )

    def update(self, dt: float) -> None:
        """Catch up with the rules. New meteors come from the right, or else from the Baron."""
        has_changed = list(self._flying) != self._flight.meteors
        may_move_up = self._reading.done and any(each.waits_at for each in self._flying.values())
        was_thrown_back = any(each.was_thrown_back for each in self._flying.values())
        if has_changed or may_move_up or was_thrown_back:
            for each in self._flying.values():
                each.slide()
        flying = {}
        for meteor in self._flight.meteors:
            if meteor in self._flying:
                flying[meteor] = self._flying[meteor]
                flying[meteor].update(0 if self._flight.is_frozen else dt)
            else:
                entrance = ENTRANCE_X, self._airspace.lane_y[meteor.lane]
                comes_from = self._baron.throws_from or entrance
                flying[meteor] = FlyingMeteor(self._motion, meteor, comes_from, self._airspace)
        self._flying = flying
        self._keep_the_solved_sum_clear()
        FlyingMeteor.keep_apart(list(flying.values()))

    def _keep_the_solved_sum_clear(self) -> None:
        """Have those that would fly over it wait behind it, for as long as it takes to read."""
        x, lane = self._solved_at
        for meteor, flying in self._flying.items():
            would_cover_it = are_neighbours(lane, meteor.lane) and flying.centre[0] >= x
            waits = would_cover_it and not self._reading.done
            flying.waits_at = x + _READING_ROOM if waits else 0

    def draw(self, canvas: Canvas, show_sums: bool) -> None:
        """Draw from far to near: the effects, which show answers, are behind every live sum."""
        self.draw_bodies(canvas, show_sums)
        if show_sums:
            self.draw_sums(canvas)

    def draw_bodies(self, canvas: Canvas, show_sums: bool) -> None:
        if show_sums:
            self._attacks.draw(canvas)
            self._explosions.draw(canvas)
            self._notices.draw(canvas)
        helped = self._helped if show_sums else None
        for flying in self._flying.values():
            # A hint may touch several, so all but its own fade. Their sums do not.
            flying.draw_body(canvas, is_faded=helped not in (None, flying))

    def draw_sums(self, canvas: Canvas) -> None:
        if helped := self._helped:
            helped.draw_hint(canvas)
        for meteor, flying in self._flying.items():
            is_target = meteor is self._flight.target
            flying.draw_sum(canvas, is_target, self._is_close(meteor), self._badge_for(meteor))

    @property
    def _helped(self) -> FlyingMeteor | None:
        """There is room for one hint, which goes to the nearest."""
        return next((flying for meteor, flying in self._flying.items() if meteor.is_helped), None)

    def _is_close(self, meteor: Meteor) -> bool:
        return self._flight.seconds_left_for(meteor) < _WARNING_ANSWERS * self._flight.pace

    def _badge_for(self, meteor: Meteor) -> str:
        if self._flight.shot_at(meteor).is_farthest:
            for power in self._flight.crew.powers.values():
                if power.gauge().marks_the_farthest:
                    return "powers/far"
        return "powers/freeze" if self._flight.is_frozen else ""

    def centre_of(self, meteor: Meteor) -> Point:
        if meteor in self._flying:
            return self._flying[meteor].centre
        # It came and went in one frame.
        return x_in_the_sky(meteor.distance), self._airspace.lane_y[meteor.lane]

    def _shoot_at(self, place: Point) -> None:
        self._explosions.add(Bolt(self._motion, self._rocket.nose, place))

    def _explode(self, meteor: Meteor, size: float = 0.7) -> None:
        centre = self.centre_of(meteor)
        sprite = meteor.enemy.frames[0]
        self._explosions.add(Explosion(self._motion, self._rng, centre, sprite, "", size))

    def _explode_all(self, meteors: Iterable[Meteor]) -> None:
        for meteor in meteors:
            self._explode(meteor)

    def _show_burst(self, burst: Burst) -> None:
        meteor = burst.meteor
        x, y = self.centre_of(meteor)
        self._shoot_at((x, y))
        self._explode_all(burst.blasted)
        self._explosions.add(SolvedBurst(self._motion, self._rng, (x, y), meteor))
        self._solved_at = x, meteor.lane
        self._reading = self._motion.effect(_READING_SECONDS)
        points_x = max(x - 200, GAUGES_END_X + 80)
        self._notices.add(Points(self._motion, burst.points, (points_x, y + 90)))
        for piece in burst.pieces:
            self._flying[piece] = FlyingMeteor(self._motion, piece, (x, y), self._airspace)

    def _show_attack(self, paid: PalPaid) -> None:
        _x, seat_y = self._wingmen.seat_of(paid.pal)
        burst = self.centre_of(paid.meteor)
        sprite = paid.pal.throws
        attack = Lightning if paid.popped else Volley
        self._attacks.add(attack(self._motion, sprite, (_SHOTS_START_X, seat_y), burst))
        for meteor in paid.popped:
            self._attacks.add(Lightning(self._motion, sprite, burst, self.centre_of(meteor)))
        self._explode_all(paid.popped)

    def _show_arrival(self, meteor: Meteor) -> None:
        x, y = self.centre_of(meteor)
        self._explode(meteor, size=1.2)
        solved = sums.solved(meteor.question.fact)
        self._notices.add(Notice(self._motion, solved, (x + 30, y), CREAM, 2.5))
