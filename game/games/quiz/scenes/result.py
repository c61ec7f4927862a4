"""The end of the Quiz."""

from collections.abc import Callable

from game.games.quiz import words
from game.games.quiz.begin import QuizLevel, QuizPlay, missed_sums_level
from game.learning.first_flight import FIRST_FLIGHT, starting_planet
from game.levels.sums import QUIZ_LEVELS
from game.stage.landing import LandingScene
from game.stage.scene import Replace, Scene
from game.state import State
from game.wording.language import _

_POOR_BELOW = 6

NewRound = Callable[[State, QuizLevel, QuizLevel | None], Scene]


class QuizResultScene(LandingScene):
    def __init__(self, state: State, play: QuizPlay, level: QuizLevel, new_round: NewRound) -> None:
        game, missed = play.rules, play.rules.missed_questions
        if level.name == FIRST_FLIGHT:
            start = state.own_level(QUIZ_LEVELS, starting_planet(game.answers))
            headline = _("Well flown, {name}!").format(name=state.player)
            message = _("Your first planet: {planet}.").format(planet=_(start.title))
            super().__init__(state, play, headline, message, None, missed)
        else:
            message = words.score_message(game.tenths, state.player)
            super().__init__(state, play, words.score(game), message, game.stars, missed)

        def try_the_missed() -> None:
            self.go(Replace(new_round(state, missed_sums_level(play), level)))

        poor = game.tenths < _POOR_BELOW and level.name != FIRST_FLIGHT
        first = (_("Try the missed sums"), try_the_missed) if poor else None
        self.add_buttons(lambda: new_round(state, level, None), first)
