"""Starts a game of Meteors, and says what is kept of it."""

from game.learning.practice import harder_facts, plan
from game.learning.results import Outcome
from game.levels.sums import QUIZ_LEVELS
from game.play import Play, Start
from game.rules.meteors.flight import MeteorsGame
from game.rules.meteors.settings import MeteorsSettings
from game.rules.quiz import sample_evenly
from game.state import State

MeteorsPlay = Play[MeteorsGame, MeteorsSettings]

_SUMS_IN_A_GAME = 60
_HARDER_SUMS = 36
_ALLOWANCE = 1.3  # The first meteors come a little slower than the child's usual pace.


def begin(state: State, start: Start[MeteorsSettings]) -> MeteorsPlay:
    """Begin a game with the sums that it is given, or else with sums that suit the child."""
    learner = state.loaded_progress().learner
    rng = state.rng
    sums = (start.sums or state.library.own_level(QUIZ_LEVELS, "practice")).settings
    harder = []
    if sums.practice:
        harder = sums.ways_to_ask(harder_facts(learner, sums.pool, _HARDER_SUMS, rng), rng)
        facts = plan(learner, sums.pool, _SUMS_IN_A_GAME, state.session.today, rng)
        rng.shuffle(facts)
    else:
        facts = sample_evenly(sums.pool, _SUMS_IN_A_GAME, rng)
    pace = learner.usual_seconds * _ALLOWANCE
    game = MeteorsGame(start.level.settings, sums.ways_to_ask(facts, rng), rng, pace, harder)
    return state.begin(game, start, outcome)


def outcome(game: MeteorsGame) -> Outcome:
    return Outcome(
        seconds=game.seconds,
        score=game.score,
        stars=game.stars,
        won=None if game.settings.endless else game.won,
        answers=tuple(game.answers),
    )
