"""Starts a bout of Tug of war, and says what is kept of it for each child."""

from game.learning.practice import facts_for_a_race, widened_for
from game.learning.results import Outcome
from game.levels.sums import QUIZ_LEVELS
from game.play import Play, Start
from game.rules.questions import Question
from game.rules.quiz import QuizSettings
from game.rules.sides import Side
from game.rules.timing import Timing
from game.rules.tug import SUMS_IN_A_BOUT, Bout, TugSettings
from game.state import State

TugPlay = Play[Bout, TugSettings]


def begin(state: State, start: Start[TugSettings]) -> TugPlay:
    """Begin a bout on the sums that it is given, or else on sums that suit each child."""
    level = start.sums or state.library.own_level(QUIZ_LEVELS, "practice")
    piles = [_questions_for(state, side, level.settings) for side in Side]
    timing = Timing.kindest(state.timing_of(side) for side in Side)
    return state.begin_for_two(Bout(start.level.settings, piles, state.rng, timing), start, outcome)


def _questions_for(state: State, side: Side, sums: QuizSettings) -> list[Question]:
    learner = state.loaded_progress(side).learner
    sums = widened_for(learner, sums)
    facts = facts_for_a_race(learner, sums, SUMS_IN_A_BOUT, state.session.today, state.rng)
    return sums.ways_to_ask(facts, state.rng)


def outcome(bout: Bout, side: Side) -> Outcome:
    puller = bout.pullers[side]
    return Outcome(
        seconds=bout.seconds,
        score=puller.right,
        stars=0,
        won=None if bout.winner is None else bout.winner is side,
        answers=tuple(puller.answers),
        timing=bout.timing,
    )
