"""Starts a round of the Quiz, and says what is kept of it."""

from game.learning.results import Outcome
from game.levels import Level
from game.rules.quiz import QuizGame, QuizSettings
from game.state import Play, State

QuizPlay = Play[QuizGame, QuizSettings]


def begin(state: State, level: Level[QuizSettings]) -> QuizPlay:
    settings, planned = level.settings, []
    if settings.practice:
        progress = state.loaded_progress()
        planned = progress.plan_practice(settings.facts, settings.questions, state.rng)
    game = QuizGame(settings, state.rng, state.play_time.elapsed, planned)
    return state.begin(game, level, outcome)


def outcome(game: QuizGame) -> Outcome:
    answers = tuple(game.answers)
    return Outcome(seconds=game.seconds, score=game.score, stars=game.stars, answers=answers)
