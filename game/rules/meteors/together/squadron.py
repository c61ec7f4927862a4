"""The flight of two rockets through the waves."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from game.rules import IllegalMoveError
from game.rules.meteors.events import (
    Arrived,
    Burst,
    Event,
    FlightEnded,
    Missed,
    PalPaid,
)
from game.rules.meteors.meteor import Meteor
from game.rules.meteors.pace import QUICK_PACE
from game.rules.meteors.plan import FlightPlan
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.shields import Shields
from game.rules.meteors.together.chain import Chain
from game.rules.meteors.together.events import (
    ChainBroke,
    Chained,
    ChainSlipped,
    HalfAnswered,
    Jammed,
    Report,
    Rescued,
    RescueReady,
    TeamEvent,
)
from game.rules.meteors.together.wing import Wing
from game.rules.sides import Side


class Squadron:
    """Two wings. Its moves are a `Flight`'s, and `fire` and `pick` say whose they are.

    Each child has a share of every wave, sized by their pace. When both shares are all but done,
    a chained pair of rocks comes, and breaking it ends the wave.
    """

    def __init__(self, settings: MeteorsSettings, plans: Sequence[FlightPlan], rng: Random) -> None:
        self.shields = Shields(settings.shields)
        self.wings = tuple(
            Wing(settings, plan, rng, side, self.shields)
            for side, plan in zip(Side, _on_one_course(plans), strict=True)
        )
        for side in Side:
            self.wings[side].rescuer = self.wings[side.other].rescue
        self.chain: Chain | None = None

    def advance(self, seconds: float, typed: Sequence[int | None] = (None, None)) -> list[Report]:
        """Let time pass. `typed` has each side's number that is not yet fired."""
        reports = []
        for side in Side:
            reports += self._move(side, partial(Wing.advance, seconds=seconds, typed=typed[side]))
        return reports

    def fire(self, side: Side, number: int) -> list[Report]:
        """Fire at this side's meteors. A number never hits one of the friend's."""
        if self.is_between_waves:
            raise IllegalMoveError("the gun is not ready")
        return self._move(side, lambda wing: wing.fire(number))

    def pick(self, side: Side, number: int) -> list[Report]:
        """Take a pal from this side's offer. The next wave begins once both have theirs."""
        joined = [Report(side, event) for event in self.wings[side].pick(number)]
        return joined + self._begin_wave_if_ready()

    @property
    def is_between_waves(self) -> bool:
        return any(wing.offer for wing in self.wings)

    @property
    def wave_progress(self) -> float:
        """How much of the two shares is done, from 0 to 1."""
        return sum(wing.wave_progress for wing in self.wings) / len(self.wings)

    @property
    def score(self) -> int:
        return sum(wing.score for wing in self.wings)

    @property
    def got_through(self) -> bool:
        return all(wing.got_through for wing in self.wings)

    @property
    def over(self) -> bool:
        return any(wing.over for wing in self.wings)

    def _move(self, side: Side, move: Callable[[Wing], list[Event]]) -> list[Report]:
        """Make a move on one wing, and add what it means for the two of them."""
        rescuer = self.wings[side.other].rescue
        could_be_rescued = rescuer.is_ready
        wing = self.wings[side]
        was_jammed = wing.jam.seconds_left > 0
        events = move(wing)
        told: list[TeamEvent] = [*events, *self._follow_the_streak(side, events)]
        if wing.jam.seconds_left and not was_jammed:
            told.append(Jammed())
        if could_be_rescued and not rescuer.is_ready:
            told = _with_a_rescue(told)
        reports = [Report(side, event) for event in told]
        if any(isinstance(event, FlightEnded) for event in events):
            return [*reports, Report(side.other, FlightEnded(got_through=False))]
        return reports + self._follow_the_chain(side, events)

    def _follow_the_streak(self, side: Side, events: list[Event]) -> list[TeamEvent]:
        rescue = self.wings[side].rescue
        news: list[TeamEvent] = []
        for event in events:
            match event:
                case Burst(meteor) if meteor.is_unaided and rescue.note_hit():
                    news.append(RescueReady())
                case Missed() | Arrived():
                    rescue.note_slip()
        return news

    def _follow_the_chain(self, side: Side, events: list[Event]) -> list[Report]:
        burst = _burst_in(events)
        chain = self.chain
        if chain is None:
            is_due = burst and all(wing.has_one_burst_to_go for wing in self.wings)
            return self._throw_a_chain(side) if is_due else []
        rock = chain.rocks[side]
        if not chain.waits_for(side) or rock in self.wings[side].meteors:
            return []
        if rock not in burst:
            self.chain = None
            return [Report(side, ChainSlipped())]
        chain.answered.add(side)
        return self._end_wave(side) if chain.is_broken else [Report(side, HalfAnswered())]

    def _throw_a_chain(self, side: Side) -> list[Report]:
        """Chain each child's next rock. A quick friend's would go unseen, so it is their last."""
        rocks = tuple(
            wing.meteors[-1 if each != side and wing.pace < QUICK_PACE else 0]
            for each, wing in enumerate(self.wings)
        )
        self.chain = Chain(rocks)
        return [Report(side, Chained(rocks))]

    def _end_wave(self, side: Side) -> list[Report]:
        self.chain = None
        points = sum(wing.pay_for_the_chain() for wing in self.wings)
        reports = [Report(side, ChainBroke(points))]
        for each in Side:
            reports += [Report(each, event) for event in self.wings[each].end_wave()]
        return reports + self._begin_wave_if_ready()

    def _begin_wave_if_ready(self) -> list[Report]:
        if self.over or self.is_between_waves:
            return []
        return [Report(side, self.wings[side].begin_wave()) for side in Side]


def _on_one_course(plans: Sequence[FlightPlan]) -> list[FlightPlan]:
    """Give both the earlier world and the shorter lap. Each keeps their own pals, and one seat."""
    stretch = min(plan.course.stretch for plan in plans)
    lap = min((plan.course.lap for plan in plans), key=len)
    return [
        replace(plan, course=replace(plan.course, stretch=stretch, lap=lap, seats=1))
        for plan in plans
    ]


def _burst_in(events: list[Event]) -> list[Meteor]:
    """Return the meteors that a right answer took, with those of its blast and of its pal."""
    meteors: list[Meteor] = []
    for event in events:
        match event:
            case Burst(meteor, blasted=blasted):
                meteors += [meteor, *blasted]
            case PalPaid(popped=popped):
                meteors += popped
    return meteors


def _with_a_rescue(events: list[TeamEvent]) -> list[TeamEvent]:
    """Put the rescue in the place of the first arrival, which would have cost a shield."""
    harm = next(event for event in events if isinstance(event, Arrived))
    return [Rescued(harm.meteor) if event is harm else event for event in events]
