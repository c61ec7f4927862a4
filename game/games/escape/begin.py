"""Starts a game of Escape, and says what is kept of it."""

from game.games.escape.level import Castle, EscapeLevel
from game.learning.results import Outcome
from game.rules.escape import EscapeGame
from game.state import Play, State

EscapePlay = Play[EscapeGame, Castle]


def begin(state: State, level: EscapeLevel) -> EscapePlay:
    game = EscapeGame(level.settings.rules, state.rng, state.play_time.elapsed)
    return state.begin(game, level, outcome)


def outcome(game: EscapeGame) -> Outcome | None:
    if game.cheated:
        return None
    return Outcome(seconds=game.seconds, score=game.score, stars=game.stars, won=game.won)
