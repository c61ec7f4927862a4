"""Starts a game of Guess, and says what is kept of it."""

from game.learning.results import Outcome, Search
from game.play import Play, Start
from game.rules.deep import DeepGame, DeepSettings
from game.rules.guess import GuessGame, GuessSettings
from game.state import State

GuessPlay = Play[GuessGame, GuessSettings]
DeepPlay = Play[DeepGame, GuessSettings]


def begin(state: State, start: Start[GuessSettings], chosen: GuessSettings) -> GuessPlay:
    return state.begin(GuessGame(chosen, state.rng, state.play_time.elapsed), start, outcome)


def begin_deep(state: State, start: Start[GuessSettings], settings: DeepSettings) -> DeepPlay:
    return state.begin(DeepGame(settings, state.rng, state.play_time.elapsed), start, outcome)


def outcome(game: GuessGame | DeepGame) -> Outcome:
    search = Search(game.settings.minimum, game.settings.maximum, game.guesses_made)
    return Outcome(
        seconds=game.seconds, score=game.score, stars=game.stars, won=game.won, search=search
    )
