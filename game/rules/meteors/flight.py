"""One game of Meteors.

It changes only when the player fires, when a meteor arrives, and when slow time ends. Between
those, `advance` moves the meteors in straight lines, so any frame rate gives the same game.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.rules import IllegalMoveError
from game.rules.meteors.dealer import Dealer
from game.rules.meteors.waves import BARON, WAVES, Kind, Prize, Wave
from game.rules.questions import Question, related_facts
from game.rules.quiz import Answer

LANES = (1, 0, 2)
"""From top to bottom they are 0, 1 and 2. Each holds one meteor, and the middle fills first."""
FIRST_PACE = 9.0
"""The seconds for an answer that a player with no history is given."""

_QUICKEST_PACE, _SLOWEST_PACE = 1.2, 40.0
_QUICK_PACE = 4.0  # A player this quick would be bored by one meteor at a time.
_EASY_STREAK = 6
_SLOW_TIME_SPEED = 0.4
_COMET_SPEED = 1.3
_NEARER_START = 0.62  # This leaves room behind a meteor for its picture, or for the Baron.
_STAGGER = 0.13
_THROWN_BACK = 0.3
_TIGHTENING = 0.92  # In an endless game, each wave after the first Baron leaves this much time.
_HITS_FOR_EACH_MULTIPLE, _LARGEST_MULTIPLIER = 3, 5
_JUST_GONE_SECONDS = 2  # For this long, a child may still be answering a meteor that has gone.
_POINTS, _POINTS_FOR_A_SHIELD = 10, 50


@dataclass(frozen=True)
class MeteorsSettings:
    shields: int
    wave_seconds: int
    wave_sums: int
    """A wave lasts until its seconds have passed and this many sums are burst."""
    baron_hits: int
    endless: bool


@dataclass(eq=False)
class Meteor:
    question: Question
    kind: Kind
    lane: int
    distance: float
    """It comes into view at 1 or less, and arrives at 0."""
    speed: float
    """Compared with a plain rock's."""
    with_picture: bool = False
    prize: Prize | None = None
    missed: bool = False
    offers_help: bool = False
    """The player seems stuck on it, so it shows its picture as it gets near."""


@dataclass(frozen=True)
class Shot:
    """What came of firing a number."""

    meteor: Meteor | None
    """The meteor that burst or was missed. It is `None` if it is not clear which was meant."""
    hit: bool
    points: int = 0
    blasted: tuple[Meteor, ...] = ()


class MeteorsGame:
    def __init__(
        self,
        settings: MeteorsSettings,
        questions: Sequence[Question],
        rng: Random,
        pace: float = FIRST_PACE,
        harder: Sequence[Question] = (),
    ) -> None:
        self.settings = settings
        self.pace = min(max(pace, _QUICKEST_PACE), _SLOWEST_PACE)
        """The seconds that this player usually takes over an answer."""
        self.seconds = 0.0
        self.shields = settings.shields
        self.meteors: list[Meteor] = []
        self.answers: list[Answer] = []
        """The first answer to each meteor. One that arrived unanswered has `None`."""
        self.score = self.streak = self.bursts = 0
        self.won = False
        self.wave_number = 1
        self._dealer, self._rng = Dealer(questions, harder, rng), rng
        self._wave_began = self._thinking_since = self._gun_ready_at = self._slow_until = 0.0
        self._wave_bursts = 0
        self._just_gone: list[Meteor] = []
        """Those that have arrived or been blasted since the last shot."""
        self._gone_at = -math.inf
        self._stray_shots = 0
        """Misses that count against no sum."""
        self._last_shot_strayed = False
        self._novelty: Kind | None = self.wave.novelty
        self._fill_the_sky()

    def advance(self, seconds: float, typed: int | None = None) -> list[Meteor | Shot]:
        """Let time pass, and return the meteors that arrived and any shot at the last moment.

        `typed` is a number that the player has not fired yet. It bursts its meteor on arrival.
        """
        arrived: list[Meteor | Shot] = []
        end = self.seconds + seconds
        while not self.over and self.seconds < end:
            speed = self._speed()
            first = min(self.meteors, key=lambda meteor: meteor.distance / meteor.speed)
            arrival = self.seconds + self.seconds_to_arrival
            until = min(end, arrival, self._slow_until if self.is_slowed else math.inf)
            for meteor in self.meteors:
                meteor.distance -= meteor.speed * speed * (until - self.seconds)
            self.seconds = until
            if until == arrival and first.question.answer == typed:
                arrived.append(self._hit(first))
                typed = None
            elif until == arrival:
                arrived.append(first)
                self._take_a_hit(first)
        return arrived

    def fire(self, number: int) -> Shot:
        """Burst the nearest meteor that the number fits, or else miss."""
        if self.over or self.gun_wait:
            raise IllegalMoveError("the gun is not ready")
        fitting = [meteor for meteor in self.meteors if meteor.question.answer == number]
        if fitting:
            return self._hit(min(fitting, key=lambda meteor: meteor.distance))
        meant = self._meant_by(number)
        if meant:
            self._note_answer(meant, number)
            self._miss(meant)
        else:
            self._stray()
        self._last_shot_strayed = meant is None
        self._just_gone = []
        self._gun_ready_at = self.seconds + min(max(self.pace / 3, 1), 2)
        return Shot(meant, hit=False)

    def replace_sums(self) -> None:
        """Give the meteors new sums after a pause, which stops the clock but not the thinking.

        Each goes back far enough for its new sum to be read. One that shows its picture stays.
        """
        taken = [meteor.question.answer for meteor in self.meteors]
        for meteor in self.meteors:
            if not (meteor.offers_help or meteor.with_picture):
                meteor.question, meteor.with_picture = self._dealer.deal(taken, too_easy=False)
                meteor.distance = max(meteor.distance, _NEARER_START)
                taken.append(meteor.question.answer)
        self._thinking_since = self.seconds

    def fits(self, number: int | None) -> bool:
        """Tell whether a number answers a meteor in the sky."""
        return any(meteor.question.answer == number for meteor in self.meteors)

    def is_just_too_late(self, number: int) -> bool:
        """Tell whether a number answers a meteor that went while it was being typed."""
        if self.fits(number):
            return False
        answers = [str(meteor.question.answer) for meteor in self._just_gone]
        if self._one_has_just_gone:  # It may have taken the first digits with it.
            return any(answer.endswith(str(number)) for answer in answers)
        return str(number) in answers

    @property
    def _one_has_just_gone(self) -> bool:
        return bool(self._just_gone) and self.seconds < self._gone_at + _JUST_GONE_SECONDS

    def _meant_by(self, number: int) -> Meteor | None:
        """Return the meteor that a wrong number was meant for, if that is clear."""
        if self._one_has_just_gone:
            return None
        if len(self.meteors) == 1:
            return self.meteors[0]
        likely = [meteor for meteor in self.meteors if _is_a_slip(number, meteor.question.answer)]
        return likely[0] if len(likely) == 1 else None

    def _stray(self) -> None:
        """A miss that is nobody's still ends the streak, and counts against the stars."""
        self.streak = 0
        self._thinking_since = self.seconds
        if not self._last_shot_strayed:
            self._stray_shots += 1
        elif target := self.target:
            target.offers_help = True

    def _hit(self, meteor: Meteor) -> Shot:
        self._just_gone = []
        self._last_shot_strayed = False
        thought = self._note_answer(meteor, meteor.question.answer)
        if not meteor.missed:
            # It slows down for the player more readily than it speeds up.
            self._set_pace(thought, weight=0.4 if thought > self.pace else 0.3)
        return self._burst(meteor)

    @property
    def target(self) -> Meteor | None:
        return min(self.meteors, key=lambda meteor: meteor.distance, default=None)

    @property
    def seconds_to_arrival(self) -> float:
        """Until the next meteor arrives, at the present speed."""
        return (
            max(0, min(meteor.distance / meteor.speed for meteor in self.meteors)) / self._speed()
        )

    @property
    def gun_wait(self) -> float:
        """The seconds until the gun has cooled after a miss."""
        return max(0.0, self._gun_ready_at - self.seconds)

    @property
    def is_slowed(self) -> bool:
        return self.seconds < self._slow_until

    @property
    def multiplier(self) -> int:
        return min(1 + self.streak // _HITS_FOR_EACH_MULTIPLE, _LARGEST_MULTIPLIER)

    @property
    def wave(self) -> Wave:
        round_of_waves = (*WAVES, BARON)
        place = (self.wave_number - 1) % len(round_of_waves)
        # The second time round, the gentle first wave gives way to the busiest.
        return WAVES[-1] if place == 0 and self.wave_number > 1 else round_of_waves[place]

    @property
    def baron_hits_left(self) -> int:
        """The hits that would chase him off, or 0 if he is not there."""
        return self.settings.baron_hits - self._wave_bursts if self.wave is BARON else 0

    @property
    def wave_progress(self) -> float:
        """From 0 to 1."""
        if self.wave is BARON:
            return self._wave_bursts / self.settings.baron_hits
        by_time = (self.seconds - self._wave_began) / self.settings.wave_seconds
        return min(by_time, self._wave_bursts / self.settings.wave_sums, 1)

    @property
    def over(self) -> bool:
        return self.won or self.shields == 0

    @property
    def missed(self) -> list[Question]:
        return list(dict.fromkeys(answer.question for answer in self.answers if not answer.right))

    @property
    def stars(self) -> int:
        """A win earns one, two with three sums in four right, and three with nine in ten.

        An endless game earns one for each three waves.
        """
        if self.settings.endless:
            return min(3, (self.wave_number - 1) // 3)
        if not self.won:
            return 0
        right = sum(answer.right for answer in self.answers) / (
            len(self.answers) + self._stray_shots
        )
        return 3 if right >= 0.9 else 2 if right >= 0.75 else 1

    def _speed(self) -> float:
        """Return the share of the sky that a plain rock crosses in a second."""
        hurry = _TIGHTENING ** max(0, self.wave_number - len(WAVES) - 1)
        crossing = self.pace * self.wave.answers_to_cross * hurry
        return (_SLOW_TIME_SPEED if self.is_slowed else 1) / crossing

    def _set_pace(self, seconds: float, weight: float) -> None:
        """Move the pace part of the way towards `seconds`."""
        moved = self.pace ** (1 - weight) * max(seconds, 0.5) ** weight
        self.pace = min(max(moved, _QUICKEST_PACE), _SLOWEST_PACE)

    def _note_answer(self, meteor: Meteor, given: int | None) -> float:
        """Keep a meteor's first answer, and return the seconds that this one took."""
        thought, self._thinking_since = self.seconds - self._thinking_since, self.seconds
        if not meteor.missed:
            fact, hidden = meteor.question
            helped = meteor.with_picture or meteor.offers_help
            self.answers.append(Answer(fact, given, thought, hidden, helped))
        return thought

    def _miss(self, meteor: Meteor) -> None:
        self.streak = 0
        meteor.missed = True
        meteor.offers_help = True
        self._dealer.note_miss(meteor.question)

    def _take_a_hit(self, meteor: Meteor) -> None:
        # It slows down most if the meteor came too fast for any answer at all.
        self._set_pace(2 * self.pace, weight=0.25 if meteor.missed else 0.6)
        self._note_answer(meteor, None)
        self._miss(meteor)
        self.meteors.remove(meteor)
        self._just_gone.append(meteor)
        self._gone_at = self.seconds
        self.shields -= 1
        for other in self.meteors:  # Or one hard sum would cost every shield.
            other.distance = max(other.distance, min(other.distance + _THROWN_BACK, _NEARER_START))
        self._fill_the_sky()

    def _burst(self, meteor: Meteor) -> Shot:
        self.meteors.remove(meteor)
        self.streak += 1
        self.bursts += 1
        blasted: tuple[Meteor, ...] = ()
        match meteor.prize:
            case Prize.SHIELD:
                self.shields = min(self.shields + 1, self.settings.shields)
            case Prize.SLOW:
                self._slow_until = self.seconds + max(6, 2.5 * self.pace)
            case Prize.BLAST:
                blasted, self.meteors = tuple(self.meteors), []
                self._just_gone += blasted
                self._gone_at = self.seconds
        if meteor.kind is Kind.BIG:
            self._split(meteor)
        worth = 2 if meteor.kind in (Kind.COMET, Kind.PIE) else 1
        points = _POINTS * self.multiplier * (worth + len(blasted))
        if meteor.missed:
            points //= 2
        self.score += points
        if self.wave is not BARON or meteor.kind is Kind.PIE:
            self._wave_bursts += 1
        if self.wave_progress == 1:
            self._end_wave()
        self._fill_the_sky()
        return Shot(meteor, hit=True, points=points, blasted=blasted)

    def _split(self, big: Meteor) -> None:
        lanes = sorted(self._free_lanes(), key=lambda lane: abs(lane - big.lane))
        for number, (lane, fact) in enumerate(
            zip(lanes, related_facts(big.question.fact), strict=False)
        ):
            distance = min(max(big.distance, 0.55) + number * _STAGGER, 1)
            self.meteors.append(Meteor(Question(fact), Kind.ROCK, lane, distance, speed=0.7))

    def _end_wave(self) -> None:
        if self.wave is BARON and not self.settings.endless:
            self.won, self.meteors = True, []
            self.score += _POINTS_FOR_A_SHIELD * self.shields
            return
        self.wave_number += 1
        self._wave_began, self._wave_bursts, self._novelty = self.seconds, 0, self.wave.novelty

    def _fill_the_sky(self) -> None:
        """Replace each meteor at once, so that a quick player never waits."""
        crowd = max(self.wave.crowd, 2 if self.pace < _QUICK_PACE else 1)
        newcomers = 0 if self.over else crowd - len(self.meteors)
        for behind in reversed(range(newcomers)):
            kind, self._novelty = self._novelty or self._rng.choice(self.wave.kinds), None
            taken = [meteor.question.answer for meteor in self.meteors]
            too_easy = self.streak >= _EASY_STREAK and self.pace < _QUICK_PACE
            question, with_picture = self._dealer.deal(taken, too_easy)
            start = _NEARER_START if with_picture or kind is Kind.PIE else 1
            speed = start * (_COMET_SPEED if kind is Kind.COMET else 1)
            lane = self._rng.choice(self._free_lanes()) if self.bursts else self._free_lanes()[0]
            meteor = Meteor(question, kind, lane, start - behind * _STAGGER, speed, with_picture)
            if kind is Kind.GOLD:
                meteor.prize = self._choose_prize()
            self.meteors.append(meteor)

    def _free_lanes(self) -> list[int]:
        return [lane for lane in LANES if all(meteor.lane != lane for meteor in self.meteors)]

    def _choose_prize(self) -> Prize:
        if self.shields < self.settings.shields:
            return Prize.SHIELD
        return self._rng.choice((Prize.SLOW, Prize.BLAST))


def _is_a_slip(given: int, answer: int) -> bool:
    """Tell the usual slips: a miscount by one or two, a lost ten, or digits the wrong way round."""
    return abs(given - answer) in (1, 2, 10) or str(given) == str(answer)[::-1]
