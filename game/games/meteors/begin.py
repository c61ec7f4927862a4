"""Starts a game of Meteors, and says what is kept of it."""

from collections.abc import Sequence
from statistics import fmean

from game.learning.garden import free_pals
from game.learning.learner import Learner
from game.learning.practice import facts_for_a_race, harder_facts, widened_for
from game.learning.results import Outcome
from game.levels.sums import QUIZ_LEVELS, is_a_teachers, stretch_for
from game.play import Play, Start
from game.rules.facts import Fact
from game.rules.meteors.course import plan_course
from game.rules.meteors.flight import Flight
from game.rules.meteors.pals import PALS
from game.rules.meteors.plan import FlightPlan
from game.rules.meteors.run import Run
from game.rules.meteors.settings import MeteorsSettings
from game.rules.sides import Side
from game.state import State

MeteorsPlay = Play[Run, MeteorsSettings]

_SUMS_IN_A_GAME = 60
_HARDER_SUMS = 36
_ALLOWANCE = 1.1  # The first meteors come a little slower than the child's usual pace.
_SLOW_SECONDS = 12  # For a child who takes this long over a sum, five waves would drag.


def begin(state: State, start: Start[MeteorsSettings]) -> MeteorsPlay:
    """Begin a game with the sums that it is given, or else with sums that suit the child."""
    own = plan_flight(state, start, Side.LEFT)
    settings = start.level.settings
    flight = Flight(
        settings, own.course, own.questions, state.rng, own.pace, own.harder, timing=own.timing
    )
    return state.begin(Run(flight, own.facts, state.rng), start, outcome)


def plan_flight(state: State, start: Start[MeteorsSettings], side: Side) -> FlightPlan:
    progress = state.loaded_progress(side)
    learner = progress.learner
    rng = state.rng
    level = start.sums or state.library.own_level(QUIZ_LEVELS, "practice")
    sums = widened_for(learner, level.settings)
    harder = []
    if sums.practice:
        harder = sums.ways_to_ask(harder_facts(learner, sums.pool, _HARDER_SUMS, rng), rng)
    facts = facts_for_a_race(learner, sums, _SUMS_IN_A_GAME, state.session.today, rng)

    settings = start.level.settings
    free = free_pals(progress)
    course = plan_course(
        settings,
        stretch_for(level.name, facts),
        pals=tuple(pal for pal in PALS if pal.name in free),
        own_sums=is_a_teachers(level),
        is_slow=learner.usual_seconds > _SLOW_SECONDS,
    )
    questions = sums.ways_to_ask(facts, rng)
    pace = _first_pace(learner, facts)
    return FlightPlan(course, facts, questions, pace, harder, state.timing_of(side))


def _first_pace(learner: Learner, facts: Sequence[Fact]) -> float:
    """Allow more time for sums that are new: the usual time was measured on easier ones."""
    unsure = 1 - fmean(learner.chance(fact) for fact in facts)
    return learner.usual_seconds * (_ALLOWANCE + unsure)


def outcome(run: Run) -> Outcome:
    return Outcome(
        seconds=run.seconds,
        score=run.score,
        stars=run.stars,
        won=None if run.flight.settings.endless else run.won,
        answers=tuple(run.answers),
        unplaced_misses=run.flight.logbook.unplaced_misses,
        timing=run.flight.timing,
        wrong_shots=run.flight.logbook.wrong_shots,
        latest_shots=() if run.fight else run.flight.logbook.latest_shots,
    )
