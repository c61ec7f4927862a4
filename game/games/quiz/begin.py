"""Starts a round of the Quiz, and says what is kept of it."""

from dataclasses import replace

from game.learning.first_flight import FIRST_FLIGHT, LADDER, FirstFlight
from game.learning.practice import plan
from game.learning.results import Outcome
from game.levels import DEFAULT, Level
from game.levels.sums import QUIZ_LEVELS
from game.rules.quiz import QuizGame, QuizSettings
from game.state import Play, State

QuizLevel = Level[QuizSettings]
QuizPlay = Play[QuizGame, QuizSettings]


def begin(state: State, level: QuizLevel) -> QuizPlay:
    settings, clock, planned = level.settings, state.play_time.elapsed, []
    if level.name == FIRST_FLIGHT:
        rungs = [state.own_level(QUIZ_LEVELS, name).settings for name in LADDER]
        return state.begin(FirstFlight(rungs, state.rng, clock), level, outcome)
    if settings.practice:
        learner = state.loaded_progress().learner
        planned = plan(learner, settings.pool, settings.questions, state.session.today, state.rng)
    return state.begin(QuizGame(settings, state.rng, clock, planned), level, outcome)


def offers_help(level: QuizLevel) -> bool:
    """Tell whether a child who is stuck may see the picture before answering."""
    return not (level.name in (DEFAULT, FIRST_FLIGHT) or level.settings.check)


def missed_sums_level(play: QuizPlay) -> QuizLevel:
    """Return a short round of the sums just missed. It has its own name, so it wins no planet."""
    missed = tuple(play.rules.missed_questions[:10])
    settings = replace(
        play.level.settings,
        sums=missed,
        questions=len(missed),
        retype=True,
        practice=False,
        check=False,
        seconds=0,
    )
    return replace(play.level, name="missed-sums", settings=settings)


def outcome(game: QuizGame) -> Outcome:
    answers = tuple(game.answers)
    return Outcome(seconds=game.seconds, score=game.score, stars=game.stars, answers=answers)
