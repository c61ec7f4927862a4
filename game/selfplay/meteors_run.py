"""Plays Meteors with a bot, to show how hard a level is for a child of that speed.

The rules have no clock of their own: they are told how much time has passed. So the bot need not
wait for frames. It jumps straight to its next answer, and a whole flight is over in a moment.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from game.levels import Level
from game.levels.sums import is_a_teachers, stretch_for
from game.rules.families import family_of
from game.rules.meteors.course import plan_course
from game.rules.meteors.flight import Flight
from game.rules.meteors.meteor import Meteor
from game.rules.meteors.pals import PALS
from game.rules.meteors.pals.pal import Pal
from game.rules.meteors.plan import FlightPlan
from game.rules.meteors.run import Run
from game.rules.meteors.settings import MeteorsSettings
from game.rules.questions import Question
from game.rules.quiz import QuizSettings
from game.rules.sampling import sample_evenly
from game.selfplay.baron_run import Fighter, fight_to_the_end
from game.selfplay.meteors_players import Bot, Player

_SPREAD = 0.35
"""Two answers in three take between 0.7 and 1.4 times what the bot should take over that sum."""
_MORE_TIME_FOR_EACH_STEP = 0.6
"""The bot's own idea of a hard sum, which is on purpose not the one that the rules have."""
_SUMS_IN_A_GAME = 60

# Decimals are not exact in a computer, so a jump aims a little past the moment that it wants.
A_MOMENT = 1e-6
_ROUNDING = 1e-9


@dataclass(frozen=True)
class MeteorsTally:
    """A count of finished games of Meteors. Each figure is a total over them all."""

    games: int = 0
    wins: int = 0
    score: int = 0
    seconds: float = 0
    right: int = 0

    def __add__(self, other: "MeteorsTally") -> "MeteorsTally":
        return MeteorsTally(
            games=self.games + other.games,
            wins=self.wins + other.wins,
            score=self.score + other.score,
            seconds=self.seconds + other.seconds,
            right=self.right + other.right,
        )

    @property
    def losses(self) -> int:
        return self.games - self.wins


def plan_for(
    settings: MeteorsSettings, sums: Level[QuizSettings], pals: tuple[Pal, ...], rng: Random
) -> FlightPlan:
    """Plan the flight of a player with no history, on the sums of a Quiz level."""
    facts = sample_evenly(sums.settings.pool, _SUMS_IN_A_GAME, rng)
    questions = sums.settings.ways_to_ask(facts, rng)
    course = plan_course(settings, stretch_for(sums.name, facts), pals, is_a_teachers(sums))
    return FlightPlan(course, facts, questions)


class Mind:
    """A bot that has seen which `questions` may come: what it aims at, and for how long."""

    def __init__(self, bot: Bot, questions: Sequence[Question], rng: Random) -> None:
        self.bot = bot
        accuracy = 0 if bot.player is Player.COPIER else bot.accuracy
        self.fighter = Fighter(bot.seconds_per_answer, accuracy)
        self._rng = rng
        answers = [question.answer for question in questions]
        self._guesses = range(min(0, *answers), max(answers) + 1)
        self._usual_work = fmean(_work(question) for question in questions)

    def take_aim(self, flight: Flight) -> tuple[Meteor, float]:
        """Choose a meteor, and return it with the seconds until the bot can fire at it."""
        meteor = self.bot.aim(flight, self._rng)
        thinking = self.bot.seconds_looking(flight) + self._seconds_over(meteor.question)
        return meteor, max(thinking, flight.gun_wait + A_MOMENT)

    def answer(self, meteor: Meteor) -> int:
        return self.bot.answer(meteor, self._guesses, self._rng)

    def _seconds_over(self, question: Question) -> float:
        # As for a child, most times are near the usual one, and a few are far longer.
        luck = self._rng.lognormvariate(-(_SPREAD**2) / 2, _SPREAD)
        return self.bot.seconds_per_answer * luck * _work(question) / self._usual_work


class Pilot:
    """A bot at the controls of one run, on the sums of a Quiz level."""

    def __init__(
        self,
        settings: MeteorsSettings,
        sums: Level[QuizSettings],
        bot: Bot,
        rng: Random,
        pals: tuple[Pal, ...] = PALS,
    ) -> None:
        plan = plan_for(settings, sums, pals, rng)
        self.run = Run(Flight(settings, plan.course, plan.questions, rng), plan.facts, rng)
        self._mind = Mind(bot, plan.questions, rng)
        self._rng = rng

    def play(self) -> Run:
        while not self.run.flight.over:
            self.take_a_turn()
        if self.run.is_due_a_fight:
            fight_to_the_end(self.run.begin_fight(), self._mind.fighter, self._rng)
        return self.run

    def take_a_turn(self) -> None:
        """Pick any pal. Or else think about a meteor, and fire at it unless it arrives first."""
        flight = self.run.flight
        if flight.offer:
            flight.pick(self._mind.bot.pick(flight, self._rng))
            return
        meteor, thinking = self._mind.take_aim(flight)
        ready_at = flight.seconds + thinking
        while flight.seconds < ready_at - _ROUNDING:
            flight.advance(min(ready_at - flight.seconds, flight.seconds_to_arrival + _ROUNDING))
            if flight.over or meteor not in flight.meteors:
                return
        flight.fire(self._mind.answer(meteor))


def _work(question: Question) -> float:
    difficulty = family_of(question.fact).difficulty(question.fact)
    return 1 + _MORE_TIME_FOR_EACH_STEP * max(difficulty, 0)


def play_games(
    settings: MeteorsSettings,
    sums: Level[QuizSettings],
    bot: Bot,
    games: int,
    seed: int,
    shown: bool,
) -> Generator[MeteorsTally, None, None]:
    """Play so many games, and yield the tally of each."""
    rng = Random(f"meteors {seed}")
    for number in range(1, games + 1):
        run = Pilot(settings, sums, bot, rng).play()
        right = run.flight.bursts + (run.fight.moves - run.fight.misses if run.fight else 0)
        if shown:
            print(f"Game {number}: {_ending(run)}, with {right} right and {run.score:,} points")
        yield MeteorsTally(
            games=1, wins=int(run.won), score=run.score, seconds=run.seconds, right=right
        )


def _ending(run: Run) -> str:
    if run.won:
        return "chased off the Baron"
    return "lost the fight" if run.fight else f"lost in wave {run.flight.wave_number}"
