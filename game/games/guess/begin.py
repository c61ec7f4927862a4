"""Starts a game of Guess, and says what is kept of it."""

from dataclasses import replace

from game.learning.results import Outcome, Search
from game.play import Play, Start
from game.rules.deep import DeepGame, DeepSettings
from game.rules.guess import GuessGame, GuessSettings
from game.rules.hide_and_seek import HideAndSeek
from game.rules.sides import Side
from game.state import State

GuessPlay = Play[GuessGame, GuessSettings]
DeepPlay = Play[DeepGame, GuessSettings]
PlayForTwo = Play[HideAndSeek, GuessSettings]


def begin(state: State, start: Start[GuessSettings], chosen: GuessSettings) -> GuessPlay:
    return state.begin(GuessGame(chosen, state.rng, state.play_time.elapsed), start, outcome)


def begin_deep(state: State, start: Start[GuessSettings], settings: DeepSettings) -> DeepPlay:
    return state.begin(DeepGame(settings, state.rng, state.play_time.elapsed), start, outcome)


def begin_for_two(
    state: State, start: Start[GuessSettings], chosen: GuessSettings, hider: Side
) -> PlayForTwo:
    game = HideAndSeek(chosen, hider, state.rng, state.play_time.elapsed)
    return state.begin_for_two(game, start, _outcome_for_one_of_two)


def _outcome_for_one_of_two(game: HideAndSeek, side: Side) -> Outcome | None:
    """Keep a child's own search. It is won if they found the number, whoever needed fewer."""
    search = game.searches.get(side)
    return replace(outcome(search), stars=0) if search else None


def outcome(game: GuessGame | DeepGame) -> Outcome:
    search = Search(game.settings.minimum, game.settings.maximum, game.guesses_made)
    return Outcome(
        seconds=game.seconds, score=game.score, stars=game.stars, won=game.won, search=search
    )
