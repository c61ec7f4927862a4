"""Starts a game of Guess, and says what is kept of it."""

from game.games.guess.level import GuessLevel
from game.learning.results import Outcome, Search
from game.rules.deep import DeepGame, DeepSettings
from game.rules.guess import GuessGame, GuessSettings
from game.state import Play, State

GuessPlay = Play[GuessGame, GuessSettings]
DeepPlay = Play[DeepGame, GuessSettings]


def begin(state: State, level: GuessLevel, chosen: GuessSettings) -> GuessPlay:
    return state.begin(GuessGame(chosen, state.rng, state.play_time.elapsed), level, outcome)


def begin_deep(state: State, level: GuessLevel, settings: DeepSettings) -> DeepPlay:
    return state.begin(DeepGame(settings, state.rng, state.play_time.elapsed), level, outcome)


def outcome(game: GuessGame | DeepGame) -> Outcome:
    search = Search(game.settings.minimum, game.settings.maximum, game.guesses_made)
    return Outcome(
        seconds=game.seconds, score=game.score, stars=game.stars, won=game.won, search=search
    )
