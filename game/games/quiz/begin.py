"""Starts a round of the Quiz, and says what is kept of it."""

from dataclasses import replace
from functools import partial

from game.learning.first_flight import FIRST_FLIGHT, LADDER, FirstFlight
from game.learning.practice import plan, widened_for
from game.learning.results import Outcome
from game.levels import DEFAULT, Level
from game.levels.library import Library
from game.levels.sums import QUIZ_LEVELS
from game.play import Play, Start
from game.rules import GameName, tables_check
from game.rules.questions import Question
from game.rules.quiz import QuizGame, QuizSettings
from game.rules.timing import Timing
from game.rules.translatable import N_
from game.state import State

QuizLevel = Level[QuizSettings]
QuizPlay = Play[QuizGame, QuizSettings]


def begin(state: State, start: Start[QuizSettings]) -> QuizPlay:
    timing = state.timing_of() if start.level.settings.time_limit else Timing.USUAL
    return state.begin(_new_round(state, start.level), start, partial(outcome, timing=timing))


def begin_warm_up(state: State, start: Start[QuizSettings]) -> QuizPlay:
    """Begin the three sums that come before a full tables check. Nothing is kept of them."""
    settings = replace(
        start.level.settings,
        questions=tables_check.WARM_UP_QUESTIONS,
        sums=tuple(map(Question, tables_check.WARM_UP_FACTS)),
    )
    warm_up = replace(start, level=replace(start.level, settings=settings))
    return state.begin(_new_round(state, warm_up.level), warm_up, lambda _game: None)


def _new_round(state: State, level: QuizLevel) -> QuizGame:
    settings = level.settings
    if settings.time_limit:
        settings = replace(settings, time_limit=state.timing_of().limit(settings.time_limit))
    clock = state.play_time.elapsed
    if level.name == FIRST_FLIGHT:
        rungs = [state.library.own_level(QUIZ_LEVELS, name).settings for name in LADDER]
        return FirstFlight(rungs, state.rng, clock)
    planned = []
    if settings.practice:
        learner = state.loaded_progress().learner
        settings = widened_for(learner, settings)
        planned = plan(learner, settings.pool, settings.questions, state.session.today, state.rng)
    return QuizGame(settings, state.rng, clock, planned)


def first_flight_level(library: Library) -> QuizLevel:
    """Return the level that finds a child's first planet. It starts on the ladder's lowest rung."""
    lowest_rung = library.own_level(QUIZ_LEVELS, next(iter(LADDER)))
    return Level(
        GameName.QUIZ,
        FIRST_FLIGHT,
        title=N_("First flight"),
        objective=N_("A few sums, to find where you start."),
        settings=lowest_rung.settings,
    )


def offers_help(level: QuizLevel) -> bool:
    """Tell whether a child who is stuck may see the picture before answering."""
    return not (level.name in (DEFAULT, FIRST_FLIGHT) or level.settings.is_tables_check)


def missed_sums_level(play: QuizPlay) -> QuizLevel:
    """Return a short round of the sums just missed. It has its own name, so it wins no planet."""
    missed = tuple(play.rules.missed_questions[:10])
    settings = replace(
        play.level.settings,
        sums=missed,
        questions=len(missed),
        retype=True,
        practice=False,
        is_tables_check=False,
        time_limit=0,
    )
    return replace(play.level, name="missed-sums", settings=settings)


def outcome(game: QuizGame, timing: Timing = Timing.USUAL) -> Outcome:
    return Outcome(
        seconds=game.seconds,
        score=game.score,
        stars=game.stars,
        answers=tuple(game.answers),
        timing=timing,
        pauses=game.pauses,
    )
