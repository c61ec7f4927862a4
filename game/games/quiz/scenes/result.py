"""The end of the Quiz."""

from collections.abc import Callable

from game.games.quiz import words
from game.games.quiz.begin import QuizLevel, QuizPlay, missed_sums_level
from game.learning.first_flight import FIRST_FLIGHT, starting_planet
from game.levels.sums import QUIZ_LEVELS
from game.play import Start
from game.rules.quiz import QuizSettings
from game.stage.landing import LandingScene
from game.stage.scene import Replace, Scene
from game.state import State
from game.wording.language import _

_POOR_BELOW = 6

NewRound = Callable[[State, Start[QuizSettings], QuizLevel | None], Scene]


class QuizResultScene(LandingScene):
    def __init__(
        self, state: State, play: QuizPlay, start: Start[QuizSettings], new_round: NewRound
    ) -> None:
        game, missed = play.rules, play.rules.missed_questions
        if start.level.name == FIRST_FLIGHT:
            planet = state.library.own_level(QUIZ_LEVELS, starting_planet(game.answers))
            headline = _("Well flown, {name}!").format(name=play.player)
            message = _("Your first planet: {planet}.").format(planet=_(planet.title))
            super().__init__(state, play, headline, message, None, missed)
        else:
            message = words.score_message(game.tenths, play.player)
            super().__init__(state, play, words.score(game), message, game.stars, missed)

        def try_the_missed() -> None:
            self.go(Replace(new_round(state, start, missed_sums_level(play))))

        poor = game.tenths < _POOR_BELOW and start.level.name != FIRST_FLIGHT
        first = (_("Try the missed sums"), try_the_missed) if poor else None
        self.add_buttons(lambda: new_round(state, start, None), first)
