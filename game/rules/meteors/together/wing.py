"""One child's half of a flight for two."""

from dataclasses import replace
from random import Random

from game.rules.meteors.events import Event, FlightEnded, WaveBegan
from game.rules.meteors.flight import Flight
from game.rules.meteors.goal import Goal, goal_for
from game.rules.meteors.meteor import Meteor
from game.rules.meteors.plan import FlightPlan
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.shields import MISSES_FOR_A_SHIELD, Shields
from game.rules.meteors.together.jam import Jam
from game.rules.meteors.together.patience import Patience
from game.rules.meteors.together.rescue import Rescue
from game.rules.meteors.together.shields import SharedShields
from game.rules.sides import Side

LANES_BY_SIDE = ((0, 1), (2, 3))

_LONGEST_SHARE_OF_A_SLOW_CHILD = 4
"""In bursts. Their friend flies on for as long as these take, so there are fewer than alone."""
_HITS_PAID_FOR_A_CHAIN = 3


class Wing(Flight):
    """A flight in two lanes, whose waves are ended and begun by the `Squadron`.

    So a child who has done their share does not wait: their meteors keep coming.
    """

    def __init__(
        self, settings: MeteorsSettings, plan: FlightPlan, rng: Random, side: Side, shields: Shields
    ) -> None:
        lanes = LANES_BY_SIDE[side]
        super().__init__(
            settings, plan.course, plan.questions, rng, plan.pace, plan.harder, lanes, plan.timing
        )
        self.shields = SharedShields(shields)
        self.rescue = Rescue(self.pace)
        """What this child can do for the friend."""
        self.rescuer: Rescue | None = None
        """What the friend can do for this child."""
        self.jam = Jam(MISSES_FOR_A_SHIELD)
        self.patience = Patience(self.pace, self.timing)

    def advance(self, seconds: float, typed: int | None = None) -> list[Event]:
        before = self.seconds
        events = super().advance(seconds, typed)
        self.patience.advance(self.seconds - before, is_jammed=self.jam.seconds_left > 0)
        self.jam.advance(self.seconds - before)
        if self.patience.has_run_out and not self.over:
            self.shields.left = 0
            events.append(FlightEnded(got_through=False))
        return events

    @property
    def has_one_burst_to_go(self) -> bool:
        """Whether one more would complete this child's share of the wave, if it is not done."""
        return replace(self._leg, bursts=self._leg.bursts + 1).progress(self.seconds) == 1

    @property
    def is_safe(self) -> bool:
        """Whether this child's share of the wave is done. From then on they cost no shield.

        Otherwise a slow friend would make the wave longer, and so more dangerous, than it is alone.
        """
        return self.wave_progress == 1

    def pay_for_the_chain(self) -> int:
        return self._scoreboard.pay_a_bonus(_HITS_PAID_FOR_A_CHAIN)

    def end_wave(self) -> list[Event]:
        self.jam.clear()
        self._clock.hold_the_gun(0)
        return self._end_wave()

    def begin_wave(self) -> WaveBegan:
        self.rescue.begin_wave(self.pace)
        self.patience.renew(self.pace)
        return self._begin_wave()

    def _miss(self, number: int) -> list[Event]:
        events = super()._miss(number)
        self.patience.note_miss()
        if self.jam.note_miss():
            self._clock.hold_the_gun(self.jam.seconds_left)
        return events

    def _note_hit(self, meteor: Meteor) -> None:
        super()._note_hit(meteor)
        if not meteor.is_helped:
            self.jam.clear()
        if not self.logbook.is_only_copying:
            self.patience.renew(self.pace)

    def _goal(self) -> Goal:
        fewest = min(self.settings.wave_sums, _LONGEST_SHARE_OF_A_SLOW_CHILD)
        settings = replace(self.settings, wave_sums=fewest)
        return goal_for(self.wave, settings, self.pace, self.logbook.share_of_hits)

    def _wave_is_done(self) -> bool:
        return False

    def _fly_on(self) -> list[Event]:
        return []

    def _lose_a_shield(self) -> list[Event]:
        if self.is_safe:
            return []
        if self.rescuer and self.rescuer.is_ready:
            self.rescuer.use()
            return []
        return super()._lose_a_shield()
