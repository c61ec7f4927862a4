"""One game of Meteors.

It changes only when the player fires, when a meteor arrives, and when slow time ends. Between
those, `advance` moves the meteors in straight lines, so any frame rate gives the same game.
"""

from collections.abc import Sequence
from random import Random

from game.rules import IllegalMoveError
from game.rules.meteors.dealer import Dealer
from game.rules.meteors.enemies.enemy import Enemy
from game.rules.meteors.enemies.rock import ROCK
from game.rules.meteors.events import (
    Arrived,
    Burst,
    Event,
    GameEnded,
    Missed,
    MultiplierRose,
    WaveBegan,
)
from game.rules.meteors.meteor import LANES, Meteor, PowerUp
from game.rules.meteors.pace import (
    FIRST_PACE,
    QUICK_PACE,
    after_an_answer,
    after_an_arrival,
    within_limits,
)
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.umpire import Umpire
from game.rules.meteors.waves import LAP, wave_after
from game.rules.questions import Question
from game.rules.quiz import Answer

# Distances, as shares of the sky.
_NEARER_START = 0.62  # This leaves room behind a meteor for its picture, or for the Baron.
_NEAREST_PIECE = 0.55
_STAGGER = 0.13  # Between meteors that appear together, so that they do not arrive together.
_THROWN_BACK = 0.3

# Speeds, compared with the usual one.
_PIECE_SPEED = 0.7
_SLOW_TIME_SPEED = 0.4
_TIGHTENING = 0.92  # In an endless game, each wave after the first Baron leaves this much time.

_SLOW_TIME_ANSWERS = 2.5
_SHORTEST_SLOW_TIME = 6
_SHORTEST_COOLING = 1
_LONGEST_COOLING = 2
_EASY_STREAK = 6

_POINTS = 10
_POINTS_FOR_A_SHIELD = 50
_HITS_FOR_EACH_MULTIPLE = 3
_LARGEST_MULTIPLIER = 5
_WAVES_FOR_A_STAR = 3
_RIGHT_FOR_TWO_STARS = 0.75
_RIGHT_FOR_THREE_STARS = 0.9


class MeteorsGame:
    """A flight through the waves. Its moves are `advance` and `fire`."""

    def __init__(
        self,
        settings: MeteorsSettings,
        questions: Sequence[Question],
        rng: Random,
        pace: float = FIRST_PACE,
        harder: Sequence[Question] = (),
    ) -> None:
        self.settings = settings
        self.pace = within_limits(pace)
        """The seconds that this player usually takes over an answer."""
        self.seconds = 0.0
        self.shields = settings.shields
        self.meteors: list[Meteor] = []
        self.answers: list[Answer] = []
        """The first answer to each meteor. One that arrived unanswered has `None`."""
        self.score = 0
        self.streak = 0
        self.bursts = 0
        self.won = False

        self._rng = rng
        self._dealer = Dealer(questions, harder, rng)
        self._umpire = Umpire()
        self._thinking_since = 0.0
        self._gun_ready_at = 0.0
        self._slow_until = 0.0
        self._stray_shots = 0
        """Misses that count against no sum."""
        self._last_shot_strayed = False

        self._begin_wave(1)
        self._fill_the_sky()

    def advance(self, seconds: float, typed: int | None = None) -> list[Event]:
        """Let time pass, and return what happened.

        `typed` is a number that the player has not fired yet. It bursts its meteor on arrival.
        """
        events: list[Event] = []
        end = self.seconds + seconds
        # Time goes in jumps, each as far as the next moment at which something changes.
        while not self.over and self.seconds < end:
            first = min(self.meteors, key=lambda meteor: meteor.distance / meteor.speed)
            arrival = self.seconds + self.seconds_to_arrival
            until = min(end, arrival)
            if self.is_slowed:
                until = min(until, self._slow_until)
            self._move_meteors(until)
            if until == arrival and first.question.answer == typed:
                events += self._hit(first)
                typed = None
            elif until == arrival:
                events += self._arrive(first)
        return events

    def fire(self, number: int) -> list[Event]:
        """Burst the nearest meteor that the number answers, or else miss. Return what happened."""
        if self.over or self.gun_wait:
            raise IllegalMoveError("the gun is not ready")
        if answered := self.answered_by(number):
            return self._hit(min(answered, key=lambda meteor: meteor.distance))
        return self._miss(number)

    def replace_sums(self) -> None:
        """Give the meteors new sums after a pause, which stops the clock but not the thinking.

        Each goes back far enough for its new sum to be read. One that shows its picture stays.
        """
        taken = [meteor.question.answer for meteor in self.meteors]
        for meteor in self.meteors:
            if not meteor.is_helped:
                question, with_picture = self._dealer.deal(taken, too_easy=False)
                meteor.question = question
                meteor.with_picture = with_picture
                meteor.distance = max(meteor.distance, _NEARER_START)
                taken.append(question.answer)
        self._thinking_since = self.seconds

    def answered_by(self, number: int | None) -> list[Meteor]:
        """Return the meteors in the sky whose answer this is."""
        return [meteor for meteor in self.meteors if meteor.question.answer == number]

    def is_just_too_late(self, number: int) -> bool:
        """Tell whether a number answers a meteor that went while it was being typed."""
        if self.answered_by(number):
            return False
        return self._umpire.answers_one_that_has_gone(number, self.seconds)

    @property
    def target(self) -> Meteor | None:
        """The nearest meteor."""
        return min(self.meteors, key=lambda meteor: meteor.distance, default=None)

    @property
    def seconds_to_arrival(self) -> float:
        """The time until the next meteor arrives, at the present speed."""
        soonest = min(meteor.distance / meteor.speed for meteor in self.meteors)
        return max(0, soonest) / self._rock_speed()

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
    def wave_progress(self) -> float:
        """How much of this wave is done, from 0 to 1."""
        seconds = self.seconds - self._wave_began_at
        return self.wave.progress(self.settings, seconds, self.wave_bursts)

    @property
    def over(self) -> bool:
        return self.won or self.shields == 0

    @property
    def missed(self) -> list[Question]:
        """The questions whose first answer was wrong, once each."""
        return list(dict.fromkeys(answer.question for answer in self.answers if not answer.right))

    @property
    def stars(self) -> int:
        """A win earns one, and more for right first answers. An endless game counts its waves."""
        if self.settings.endless:
            return min(3, (self.wave_number - 1) // _WAVES_FOR_A_STAR)
        if not self.won:
            return 0
        tries = len(self.answers) + self._stray_shots
        share_right = sum(answer.right for answer in self.answers) / tries
        if share_right >= _RIGHT_FOR_THREE_STARS:
            return 3
        if share_right >= _RIGHT_FOR_TWO_STARS:
            return 2
        return 1

    # Time passes.

    def _rock_speed(self) -> float:
        """Return the share of the sky that a plain rock crosses in a second."""
        hurry = _TIGHTENING ** max(0, self.wave_number - len(LAP))
        seconds_to_cross = self.pace * self.wave.answers_to_cross * hurry
        slowing = _SLOW_TIME_SPEED if self.is_slowed else 1
        return slowing / seconds_to_cross

    def _move_meteors(self, until: float) -> None:
        rock_speed = self._rock_speed()
        for meteor in self.meteors:
            meteor.distance -= meteor.speed * rock_speed * (until - self.seconds)
        self.seconds = until

    def _arrive(self, meteor: Meteor) -> list[Event]:
        self.pace = after_an_arrival(self.pace, was_tried=meteor.missed)
        self._count_against(meteor, given=None)
        self.meteors.remove(meteor)
        self._umpire.note_gone([meteor], self.seconds)
        self.shields -= 1
        # The others are thrown back, or one hard sum would cost every shield.
        for other in self.meteors:
            if other.distance < _NEARER_START:
                other.distance = min(other.distance + _THROWN_BACK, _NEARER_START)
        if self.over:
            return [Arrived(meteor), GameEnded(won=False)]
        self._fill_the_sky()
        return [Arrived(meteor)]

    # The player fires a wrong number.

    def _miss(self, number: int) -> list[Event]:
        meant = self._umpire.meant_by(number, self.meteors, self.seconds)
        self._umpire.note_shot()
        if meant:
            self._count_against(meant, number)
        else:
            self._count_against_none()
        self._last_shot_strayed = meant is None
        # The gun has to cool, so that firing every number in turn does not pay.
        cooling = min(max(self.pace / 3, _SHORTEST_COOLING), _LONGEST_COOLING)
        self._gun_ready_at = self.seconds + cooling
        return [Missed(number, meant)]

    def _count_against(self, meteor: Meteor, given: int | None) -> None:
        self._note_answer(meteor, given)
        self.streak = 0
        meteor.missed = True
        meteor.offers_help = True
        self._dealer.note_miss(meteor.question)

    def _count_against_none(self) -> None:
        """End the streak. The first such miss costs stars, and the next in a row brings help."""
        self.streak = 0
        self._thinking_since = self.seconds
        if not self._last_shot_strayed:
            self._stray_shots += 1
        elif target := self.target:
            target.offers_help = True

    def _note_answer(self, meteor: Meteor, given: int | None) -> None:
        """Keep an answer if it is the meteor's first, and start the time for the next."""
        if not meteor.missed:
            fact, hidden = meteor.question
            seconds = self.seconds - self._thinking_since
            self.answers.append(Answer(fact, given, seconds, hidden, meteor.is_helped))
        self._thinking_since = self.seconds

    # The player fires a right number.

    def _hit(self, meteor: Meteor) -> list[Event]:
        self._umpire.note_shot()
        self._last_shot_strayed = False
        if not meteor.missed:  # A second try says little about how quick the player is.
            self.pace = after_an_answer(self.pace, self.seconds - self._thinking_since)
        self._note_answer(meteor, meteor.question.answer)
        multiplier_before = self.multiplier
        self.streak += 1

        events: list[Event] = [self._burst(meteor)]
        if self.multiplier > multiplier_before:
            events.append(MultiplierRose())
        if self.wave.counts(meteor.enemy):
            self.wave_bursts += 1
        # A wave ends only on a burst, so that its end always feels earned.
        if self.wave_progress == 1:
            events.append(self._end_wave())
        if not self.over:
            self._fill_the_sky()
        return events

    def _burst(self, meteor: Meteor) -> Burst:
        self.meteors.remove(meteor)
        self.bursts += 1
        blasted = self._use(meteor.power_up)
        pieces = self._split(meteor)
        points = _POINTS * self.multiplier * (meteor.enemy.worth + len(blasted))
        if meteor.missed:
            points //= 2
        self.score += points
        return Burst(meteor, points, blasted, pieces)

    def _use(self, power_up: PowerUp | None) -> tuple[Meteor, ...]:
        """Let a power-up work, and return any meteors that it blasts."""
        match power_up:
            case PowerUp.SHIELD:
                self.shields = min(self.shields + 1, self.settings.shields)
            case PowerUp.SLOW_TIME:
                lasts = max(_SHORTEST_SLOW_TIME, _SLOW_TIME_ANSWERS * self.pace)
                self._slow_until = self.seconds + lasts
            case PowerUp.BLAST:
                blasted = tuple(self.meteors)
                self.meteors = []
                self._umpire.note_gone(blasted, self.seconds)
                return blasted
        return ()

    def _split(self, whole: Meteor) -> tuple[Meteor, ...]:
        """Put its pieces in the nearest free lanes, for as long as there are any."""
        if whole.enemy.splits_into is None:
            return ()
        facts = whole.enemy.splits_into(whole.question.fact)
        lanes = sorted(self._free_lanes(), key=lambda lane: abs(lane - whole.lane))
        pieces = []
        for place, (fact, lane) in enumerate(zip(facts, lanes, strict=False)):
            distance = min(max(whole.distance, _NEAREST_PIECE) + place * _STAGGER, 1)
            pieces.append(Meteor(Question(fact), ROCK, lane, distance, _PIECE_SPEED))
        self.meteors += pieces
        return tuple(pieces)

    # Waves come and go.

    def _begin_wave(self, number: int) -> None:
        self.wave_number = number
        self.wave = wave_after(number - 1)
        self.wave_bursts = 0
        self._wave_began_at = self.seconds
        self._newcomers = list(self.wave.newcomers)

    def _end_wave(self) -> Event:
        if self.settings.endless or self.wave_number < len(LAP):
            self._begin_wave(self.wave_number + 1)
            return WaveBegan(self.wave)
        self.won = True
        self.meteors = []
        self.score += _POINTS_FOR_A_SHIELD * self.shields
        return GameEnded(won=True)

    def _fill_the_sky(self) -> None:
        """Replace each meteor at once, so that a quick player never waits."""
        fewest = 2 if self.pace < QUICK_PACE else 1
        wanted = max(self.wave.crowd, fewest) - len(self.meteors)
        for place in reversed(range(wanted)):
            meteor = self._new_meteor(self._next_enemy())
            meteor.distance -= place * _STAGGER
            self.meteors.append(meteor)

    def _next_enemy(self) -> Enemy:
        if self._newcomers:
            return self._newcomers.pop(0)
        return self._rng.choice(self.wave.raffle)

    def _new_meteor(self, enemy: Enemy) -> Meteor:
        taken = [meteor.question.answer for meteor in self.meteors]
        too_easy = self.streak >= _EASY_STREAK and self.pace < QUICK_PACE
        question, with_picture = self._dealer.deal(taken, too_easy)
        # One that starts nearer flies slower to match, so the player has just as long.
        distance = _NEARER_START if with_picture or enemy.is_thrown else 1
        speed = distance * enemy.speed
        lanes = self._free_lanes()
        lane = self._rng.choice(lanes) if self.bursts else lanes[0]
        power_up = self._choose_power_up() if enemy.holds_a_power_up else None
        return Meteor(question, enemy, lane, distance, speed, with_picture, power_up)

    def _free_lanes(self) -> list[int]:
        taken = [meteor.lane for meteor in self.meteors]
        return [lane for lane in LANES if lane not in taken]

    def _choose_power_up(self) -> PowerUp:
        if self.shields < self.settings.shields:
            return PowerUp.SHIELD
        return self._rng.choice((PowerUp.SLOW_TIME, PowerUp.BLAST))
