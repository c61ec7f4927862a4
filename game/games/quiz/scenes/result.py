"""The end of the Quiz."""

from collections.abc import Callable
from functools import partial

from game.games.quiz import words
from game.games.quiz.begin import QuizLevel, QuizPlay, missed_sums_level
from game.learning.first_flight import FIRST_FLIGHT, starting_planet
from game.levels.sums import QUIZ_LEVELS
from game.stage.ending import WayOn
from game.stage.landing import LandingScene, Verdict
from game.stage.scene import Replace, Scene
from game.state import State
from game.system.language import _

_POOR_BELOW = 6


class QuizResultScene(LandingScene):
    """The landing after a round. After a poor one, its main button asks the missed sums again.

    `new_round` makes the scene for another round: of a given level, or with `None` of the one that
    the player chose.
    """

    def __init__(
        self, state: State, play: QuizPlay, new_round: Callable[[QuizLevel | None], Scene]
    ) -> None:
        def try_the_missed_sums() -> None:
            self.go(Replace(new_round(missed_sums_level(play))))

        suggestion = None
        if play.level.name == FIRST_FLIGHT:
            verdict = _first_planet(state, play)
        else:
            verdict = _marks(play)
            if play.rules.tenths < _POOR_BELOW:
                suggestion = WayOn(_("Try the missed sums"), try_the_missed_sums)
        super().__init__(state, play, partial(new_round, None), verdict, suggestion)


def _marks(play: QuizPlay) -> Verdict:
    game = play.rules
    return Verdict(
        headline=words.score(game),
        message=words.score_message(game.tenths, play.player),
        stars=game.stars,
        missed=game.missed_questions,
    )


def _first_planet(state: State, play: QuizPlay) -> Verdict:
    """The first flight is no test, so it shows no score and no stars."""
    planet = state.library.own_level(QUIZ_LEVELS, starting_planet(play.rules.answers))
    return Verdict(
        headline=_("Well flown, {name}!").format(name=play.player),
        message=_("Your first planet: {planet}.").format(planet=_(planet.title)),
        stars=None,
        missed=play.rules.missed_questions,
    )
