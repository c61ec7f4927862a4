"""The flight through the waves.

It changes only when the player fires or picks a pal, and when a meteor arrives. Between those,
`advance` moves the meteors at steady speeds, so any frame rate gives the same game.
"""

import math
from collections.abc import Sequence
from random import Random

from game.rules import IllegalMoveError
from game.rules.meteors.clock import Clock
from game.rules.meteors.course import Course
from game.rules.meteors.crew import Crew, Present
from game.rules.meteors.dealer import Dealer, Going
from game.rules.meteors.events import (
    Arrived,
    Burst,
    Event,
    FlightEnded,
    HeartWon,
    Missed,
    MultiplierRose,
    NotCounted,
    PalJoined,
    PalPaid,
    PalsOffered,
    ShieldBroke,
    SingledOut,
    WaveBegan,
    WaveEnded,
)
from game.rules.meteors.goal import Goal, Leg, goal_for
from game.rules.meteors.launcher import Launcher
from game.rules.meteors.logbook import Logbook
from game.rules.meteors.meteor import LANES, Meteor, PowerUp
from game.rules.meteors.pace import (
    FIRST_PACE,
    QUICK_PACE,
    after_an_answer,
    after_an_arrival,
    within_limits,
)
from game.rules.meteors.pals.pal import Gauge, Pal, Shot
from game.rules.meteors.scoreboard import Scoreboard
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.shields import Shields
from game.rules.meteors.sky import Sky
from game.rules.meteors.umpire import Umpire
from game.rules.meteors.waves import PIES, Wave
from game.rules.meteors.worlds import World
from game.rules.questions import Question
from game.rules.timing import Timing

_FREEZE_ANSWERS = 1.5
_EASY_STREAK = 6
_STUCK_DISTANCE = 0.4
_STUCK_ANSWERS = 2


class Flight:
    """The waves of one run. Its moves are `advance`, `fire` and, between waves, `pick`."""

    def __init__(
        self,
        settings: MeteorsSettings,
        course: Course,
        questions: Sequence[Question],
        rng: Random,
        pace: float = FIRST_PACE,
        harder: Sequence[Question] = (),
        lanes: Sequence[int] = LANES,
        timing: Timing = Timing.USUAL,
    ) -> None:
        self.settings = settings
        self.course = course
        self.timing = timing
        """With more time the meteors are slower. With no clock they wait for their answers."""
        self.questions = (*questions, *harder)
        """All the sums that may be dealt."""
        self.pace = within_limits(pace)
        """The seconds that this player usually takes over an answer."""
        self.bursts = 0
        self.waves_done = 0
        self.got_through = False
        self.has_stopped = False
        self.shields = Shields(settings.shields)
        self.logbook = Logbook()
        self.crew = Crew(course, [question.answer for question in questions], rng)
        self.offer: tuple[Pal, ...] = ()
        """The pals to pick from. While there are any, the sky is empty and no time passes."""

        self._rng = rng
        self._sky = Sky(questions, rng, lanes)
        self._dealer = Dealer(questions, harder, rng)
        self._umpire = Umpire()
        self._clock = Clock()
        self._scoreboard = Scoreboard()
        self._may_replace_sums = True
        self._sat_out_the_last = False

        self._leg = Leg(self._goal(), began_at=0)
        self._launcher = Launcher(self.wave, self.world, self._sky, self._dealer, rng)
        self._fill_the_sky()

    def advance(self, seconds: float, typed: int | None = None) -> list[Event]:
        """Let time pass, and return what happened.

        `typed` is a number that the player has not fired yet. It bursts its meteor on arrival.
        """
        events: list[Event] = []
        end = self.seconds + seconds
        if self.timing is Timing.NO_CLOCK:
            if self.meteors and not self.over:
                self._sky.queue_up(self._clock.run_until(end) / self._seconds_for_an_answer)
            return events
        # Time goes in jumps, each as far as the next arrival.
        while not self.over and self.meteors and self.seconds < end:
            first = self.meteors[0]
            arrival = self.seconds + self.seconds_to_arrival
            moving = self._clock.run_until(min(end, arrival))
            self._sky.move(moving / self._seconds_for_an_answer)
            if first.question.answer != typed and self._is_stuck_on(first):
                first.offers_help = True
            if arrival <= end and first.question.answer == typed:
                events += self._hit(first)
                typed = None
            elif arrival <= end:
                events += self._arrive(first)
        return events

    def fire(self, number: int) -> list[Event]:
        """Burst the first meteor that the number answers, or else miss. Return what happened."""
        if self.over or self.offer or self.gun_wait:
            raise IllegalMoveError("the gun is not ready")
        if answered := self.answered_by(number):
            return self._hit(answered[0])
        return self._miss(number)

    def pick(self, number: int) -> list[Event]:
        """Take a pal from the offer, counting from 1, and begin the next wave."""
        if not 1 <= number <= len(self.offer):
            raise IllegalMoveError(f"there is no pal {number} to pick")
        pal = self.offer[number - 1]
        self.offer = ()
        present = self.present_from(pal)
        if present is Present.SHIELD:
            self.shields.mend_one()
        elif present is Present.HEART:
            self.crew.hearts += 1
        elif present is Present.POINTS and (leaver := self.crew.leaver_for(pal)):
            self._scoreboard.pay_a_gift(self.crew.parting_gift(leaver))
        self.crew.welcome(pal)
        self.shields.resize(self.settings.shields + self.crew.shields)
        self._umpire.note_number(number, self.seconds)
        self._umpire.note_new_pal()
        return [PalJoined(pal, present), *self._fly_on()]

    def stop(self) -> None:
        """End an endless flight by choice. It has no last wave, so this is not giving up."""
        if not self.settings.endless:
            raise IllegalMoveError("only an endless flight can be stopped")
        self.has_stopped = True

    def replace_sums(self) -> None:
        """Give the meteors new sums after a pause, which stops the clock but not the thinking.

        Each goes back far enough for its new sum to be read. One that shows its picture stays.
        One pause between hits costs nothing. It is no way round a hard sum, since the old sums
        come back before any new ones. A second pause changes no sum: see `_set_aside`.
        """
        changing = [meteor for meteor in self.meteors if not meteor.is_helped]
        if not changing or self.timing is Timing.NO_CLOCK:
            return
        if not self._may_replace_sums:
            for meteor in changing:
                meteor.outlasted_a_pause = True
            return
        self._may_replace_sums = False
        taken = self._sky.answers
        for meteor in changing:
            self._dealer.put_off(meteor.question)
            meteor.question, meteor.with_picture = self._dealer.deal(taken, Going.FINE)
            meteor.outlasted_a_pause = False
            taken.append(meteor.question.answer)
        self._sky.start_again(self.wave.spare_answers)
        self.logbook.thinking_since = self.seconds

    def present_from(self, pal: Pal) -> Present | None:
        """Return what a pal on offer would bring."""
        return self.crew.present_from(pal, self.shields.are_full, self._scoreboard.is_at_its_best)

    def answered_by(self, number: int | None) -> list[Meteor]:
        """Return the meteors in the sky whose answer this is."""
        return [meteor for meteor in self.meteors if meteor.question.answer == number]

    def is_just_too_late(self, number: int) -> bool:
        """Tell whether a number was sent twice, or its meteor went while it was being typed."""
        if self.answered_by(number):
            return False
        if self._umpire.is_an_echo(number, self.seconds):
            return True
        return self._umpire.answers_one_that_has_gone(number, self.seconds)

    def excuse_a_late_number(self) -> None:
        """Note that a number which was just too late has not been fired."""
        self._umpire.note_excused(self.seconds)

    def shot_at(self, meteor: Meteor) -> Shot:
        """Return what the pals would be told of a hit on this meteor."""
        others = tuple(other.question.answer for other in self.meteors if other is not meteor)
        is_farthest = bool(others) and meteor is self.meteors[-1]
        return Shot(
            meteor.question.answer, others, is_farthest, meteor.hits_waited, self.shields.are_full
        )

    def gauge_of(self, pal: Pal) -> Gauge:
        """Return what a pal who is aboard wants now."""
        return self.crew.powers[pal].gauge_under(self._sky.answers)

    def seconds_left_for(self, meteor: Meteor) -> float:
        """Return the time until a meteor arrives, at the present pace."""
        if self.timing is Timing.NO_CLOCK:
            return math.inf
        return self._clock.standstill + meteor.time_left * self._seconds_for_an_answer

    @property
    def seconds(self) -> float:
        return self._clock.seconds

    @property
    def meteors(self) -> list[Meteor]:
        return self._sky.meteors

    @property
    def target(self) -> Meteor | None:
        """The meteor that will arrive first. It is marked on the screen."""
        return self.meteors[0] if self.meteors else None

    @property
    def seconds_to_arrival(self) -> float:
        return self.seconds_left_for(self.meteors[0])

    @property
    def gun_wait(self) -> float:
        """The seconds until the gun has cooled after a miss."""
        return self._clock.gun_wait

    @property
    def is_frozen(self) -> bool:
        return self._clock.is_frozen

    @property
    def score(self) -> int:
        return self._scoreboard.score

    @property
    def streak(self) -> int:
        return self._scoreboard.streak

    @property
    def multiplier(self) -> int:
        return self._scoreboard.multiplier

    @property
    def wave(self) -> Wave:
        return self.course.wave_after(self.waves_done)

    @property
    def wave_number(self) -> int:
        """The count that the player sees. On a second lap it goes on, where `wave.number` is 1."""
        return self.waves_done + 1

    @property
    def world(self) -> World:
        return self.course.world_after(self.waves_done)

    @property
    def wave_bursts(self) -> int:
        return self._leg.bursts

    @property
    def wave_progress(self) -> float:
        """How much of this wave is done, from 0 to 1."""
        return self._leg.progress(self.seconds)

    @property
    def over(self) -> bool:
        return self.got_through or self.has_stopped or self.shields.left == 0

    # Time passes.

    @property
    def _seconds_for_an_answer(self) -> float:
        return self.pace * self.course.hurry_after(self.waves_done) * self.timing.stretch

    def _is_stuck_on(self, target: Meteor) -> bool:
        """Tell whether it has come near with no answer given. Waiting to copy does not count."""
        usual = self.pace * self._sky.time_for(target.question) * self.timing.stretch
        waited = self.seconds - self.logbook.thinking_since
        # A bump slows the pace, so waiting afresh would bring the next hint too late to use.
        is_silent = self._sat_out_the_last or waited >= _STUCK_ANSWERS * usual
        return is_silent and target.distance <= _STUCK_DISTANCE and not self.logbook.is_only_copying

    def _arrive(self, meteor: Meteor) -> list[Event]:
        self.pace = after_an_arrival(self.pace, was_tried=meteor.missed)
        self._scoreboard.streak = 0
        if meteor.was_passed_over:  # The player was busy with others, and may well know this one.
            self.logbook.note_passed_over()
        else:
            self._sat_out_the_last = meteor.offers_help and not meteor.missed
            self._count_against(meteor, given=None)
        self._take_away([meteor])
        self._sky.throw_back()
        ending = self._lose_a_shield()
        self._fill_the_sky()
        return [Arrived(meteor), *ending]

    def _lose_a_shield(self) -> list[Event]:
        """Against the Baron's pies, a spare heart goes in its place."""
        self.shields.lose_one()
        if self.wave is PIES and self.crew.hearts:
            self.crew.hearts -= 1
            self.shields.mend_one()
        return [FlightEnded(got_through=False)] if self.over else []

    def _take_away(self, unanswered: Sequence[Meteor]) -> None:
        if unanswered:
            self._sky.remove(unanswered)
            self._umpire.note_gone(unanswered, self.seconds)

    # The player fires a wrong number.

    def _miss(self, number: int) -> list[Event]:
        meant = self._umpire.meant_by(number, self.meteors, self.seconds)
        self._umpire.note_miss()
        self._sat_out_the_last = False
        events: list[Event] = [Missed(number, meant)]
        self._scoreboard.streak = 0
        if meant:
            self._count_against(meant, number)
        else:
            if self.logbook.last_shot_strayed:
                events.append(self._single_out_the_target())
            self.logbook.note_stray(self.seconds)
        self._clock.cool_the_gun(self.pace)
        if self.shields.crack():
            events += [ShieldBroke(), *self._lose_a_shield()]
        return events

    def _count_against(self, meteor: Meteor, given: int | None) -> None:
        self.logbook.note_answer(meteor, given, self.seconds)
        meteor.missed = True
        meteor.offers_help = True
        self._dealer.note_miss(meteor.question)

    def _single_out_the_target(self) -> SingledOut:
        """Leave a stuck player one thing to do. It is then also clear which sum is meant."""
        target, *others = self.meteors
        target.offers_help = True
        self._take_away(others)
        return SingledOut(tuple(others))

    # The player fires a right number.

    def _hit(self, meteor: Meteor) -> list[Event]:
        shot = self.shot_at(meteor)
        multiplier_before = self.multiplier
        self._note_hit(meteor)
        events: list[Event] = [self._burst(meteor)]
        if meteor.outlasted_a_pause or self.logbook.is_only_copying:
            events.append(NotCounted(after_a_pause=meteor.outlasted_a_pause))
        if meteor.is_unaided:
            events += self._pay_the_pals(meteor, shot)
        self.crew.remember(shot)
        if self.multiplier > multiplier_before:
            events.append(MultiplierRose())
        # A wave ends only on a burst, so that its end always feels earned.
        if self._wave_is_done():
            return events + self._end_wave()
        self._fill_the_sky()
        return events

    def _note_hit(self, meteor: Meteor) -> None:
        self._umpire.note_number(meteor.question.answer, self.seconds)
        self._umpire.note_aim(was_the_target=meteor is self.target)
        for ahead in self.meteors[: self.meteors.index(meteor)]:
            ahead.was_passed_over = True
        # A second try, or one after a pause, says little about how quick the player is.
        if self.logbook.is_first_try(meteor) and not meteor.outlasted_a_pause:
            taken = self.seconds - self.logbook.thinking_since
            self.pace = after_an_answer(self.pace, taken / self._sky.time_for(meteor.question))
        if meteor.offers_help and self.logbook.is_first_try(meteor):
            # The player waited for its picture, which must be no way round a hard sum.
            self.logbook.note_waited_for_help()
            self._dealer.put_off(meteor.question)
        self.logbook.note_answer(meteor, meteor.question.answer, self.seconds)
        if meteor.outlasted_a_pause:
            self._set_aside(meteor)
        else:
            self._count_for(meteor)
        self._may_replace_sums = True
        self._sat_out_the_last = False
        self.bursts += 1
        for waiting in self.meteors:
            if waiting is not meteor:
                waiting.hits_waited += 1

    def _count_for(self, meteor: Meteor) -> None:
        if not meteor.is_helped:
            self.shields.cracks = 0
            self._leg.clean_bursts += 1
        self._scoreboard.streak += 1
        if not self.logbook.is_only_copying:
            self._leg.bursts += 1

    def _set_aside(self, meteor: Meteor) -> None:
        """A hit with a pause to think in moves neither the wave nor the streak on.

        Its sum is asked again. It costs nothing, until there have been too many to be accidents.
        """
        if not meteor.is_helped:
            self._dealer.put_off(meteor.question)
        if self.logbook.is_pausing_to_think:
            self._scoreboard.streak = 0

    def _burst(self, meteor: Meteor) -> Burst:
        self._sky.remove([meteor])
        blasted = self._use(meteor.power_up)
        points = self._scoreboard.pay_for_a_burst(meteor, len(blasted))
        return Burst(meteor, points, blasted, self._launcher.split(meteor))

    def _pay_the_pals(self, meteor: Meteor, shot: Shot) -> list[Event]:
        events: list[Event] = []
        for pal, bonus in self.crew.bonuses(shot).items():
            power = self.crew.powers[pal]
            popped = [other for other in self.meteors if power.pops(shot, other.question.answer)]
            self._take_away(popped)
            if pal.freezes:
                self._freeze()
            points = self._scoreboard.pay_a_bonus(bonus * self.crew.strength[pal])
            self.crew.earned[pal] += points
            events.append(PalPaid(pal, meteor, points, tuple(popped)))
            if self.crew.save_up(bonus, self._leg.goal.bursts):
                events.append(HeartWon())
        return events

    def _use(self, power_up: PowerUp | None) -> tuple[Meteor, ...]:
        """Let a power-up work, and return any meteors that it blasts."""
        match power_up:
            case PowerUp.SHIELD:
                self.shields.mend_one()
            case PowerUp.FREEZE:
                self._freeze()
            case PowerUp.BLAST:
                blasted = tuple(self.meteors)
                self._take_away(blasted)
                return blasted
        return ()

    def _freeze(self) -> None:
        self._clock.freeze(_FREEZE_ANSWERS * self._seconds_for_an_answer)

    # Waves come and go.

    def _goal(self) -> Goal:
        return goal_for(self.wave, self.settings, self.pace, self.logbook.share_of_hits)

    def _wave_is_done(self) -> bool:
        return self.wave_progress == 1

    def _end_wave(self) -> list[Event]:
        mends = self._leg.was_good and self.settings.adventure and not self.shields.are_full
        if mends:
            self.shields.mend_one()
        ended = WaveEnded(tuple(self.meteors), mends)
        self._take_away(ended.swept)
        if self.wave_number == len(self.course.lap) and not self.settings.endless:
            self.got_through = True
            self._scoreboard.pay_for_shields(self.shields.left)
            return [ended, FlightEnded(got_through=True)]
        self.offer = self.crew.offer()
        return [ended, PalsOffered(self.offer)] if self.offer else [ended, *self._fly_on()]

    def _fly_on(self) -> list[Event]:
        return [self._begin_wave()]

    def _begin_wave(self) -> WaveBegan:
        self.waves_done += 1
        self._leg = Leg(self._goal(), began_at=self.seconds)
        self._launcher = Launcher(self.wave, self.world, self._sky, self._dealer, self._rng)
        self._fill_the_sky()
        return WaveBegan(self.wave)

    def _fill_the_sky(self) -> None:
        self._launcher.fill(self._going(), self.crew, self.shields, self._umpire.last_number)

    def _going(self) -> Going:
        if self.logbook.is_struggling:
            return Going.HARD
        if self.streak >= _EASY_STREAK and self.pace < QUICK_PACE:
            return Going.EASY
        return Going.FINE
