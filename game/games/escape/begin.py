"""Starts a game of Escape, and says what is kept of it."""

from game.games.escape.level import Castle
from game.learning.results import Outcome
from game.play import Play, Start
from game.rules.escape import EscapeGame
from game.state import State

EscapePlay = Play[EscapeGame, Castle]


def begin(state: State, start: Start[Castle]) -> EscapePlay:
    game = EscapeGame(start.level.settings.rules, state.rng, state.play_time.elapsed)
    return state.begin(game, start, outcome)


def outcome(game: EscapeGame) -> Outcome | None:
    if game.cheated:
        return None
    return Outcome(seconds=game.seconds, score=game.score, stars=game.stars, won=game.won)
