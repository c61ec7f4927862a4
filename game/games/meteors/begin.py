"""Starts a game of Meteors, and says what is kept of it."""

from dataclasses import replace

from game.games.meteors.level import MeteorsLevel
from game.learning.practice import harder_facts, plan
from game.learning.results import Outcome
from game.levels.sums import QUIZ_LEVELS
from game.rules.meteors.flight import MeteorsGame, MeteorsSettings
from game.rules.quiz import sample_evenly
from game.state import Play, State

MeteorsPlay = Play[MeteorsGame, MeteorsSettings]

_SUMS_IN_A_GAME, _HARDER_SUMS = 60, 36
_ALLOWANCE = 1.3  # The first meteors come a little slower than the child's usual pace.


def begin(state: State, level: MeteorsLevel) -> MeteorsPlay:
    """The sums are the planet's or those named on the command line, or else suit the child."""
    learner, rng = state.loaded_progress().learner, state.rng
    source = state.planet or state.named_sums
    if source:
        level = replace(level, name=f"{level.name}/{source.name}")
    sums = (source or state.own_level(QUIZ_LEVELS, "practice")).settings
    harder = []
    if sums.practice:
        harder = sums.ways_to_ask(harder_facts(learner, sums.pool, _HARDER_SUMS, rng), rng)
        facts = plan(learner, sums.pool, _SUMS_IN_A_GAME, state.session.today, rng)
        rng.shuffle(facts)
    else:
        facts = sample_evenly(sums.pool, _SUMS_IN_A_GAME, rng)
    pace = learner.usual_seconds * _ALLOWANCE
    game = MeteorsGame(level.settings, sums.ways_to_ask(facts, rng), rng, pace, harder)
    return state.begin(game, level, outcome)


def outcome(game: MeteorsGame) -> Outcome:
    return Outcome(
        seconds=game.seconds,
        score=game.score,
        stars=game.stars,
        won=None if game.settings.endless else game.won,
        answers=tuple(game.answers),
    )
