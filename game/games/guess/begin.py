"""Starts a game of Guess, and says what is kept of it."""

from game.games.guess.level import GuessLevel
from game.learning.results import Outcome, Search
from game.rules.guess import GuessGame, GuessSettings
from game.state import Play, State

GuessPlay = Play[GuessGame, GuessSettings]


def begin(state: State, level: GuessLevel, chosen: GuessSettings) -> GuessPlay:
    return state.begin(GuessGame(chosen, state.rng, state.play_time.elapsed), level, outcome)


def outcome(game: GuessGame) -> Outcome:
    search = Search(game.settings.minimum, game.settings.maximum, game.guesses_made)
    return Outcome(
        seconds=game.seconds, score=game.score, stars=game.stars, won=game.won, search=search
    )
