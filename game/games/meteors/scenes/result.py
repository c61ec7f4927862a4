"""The end of Meteors."""

from game.games.meteors import METEORS, words
from game.games.meteors.begin import MeteorsPlay
from game.stage.landing import LandingScene
from game.state import State


class MeteorsResultScene(LandingScene):
    """The landing after Meteors, with the score as its headline."""

    def __init__(self, state: State, play: MeteorsPlay) -> None:
        game = play.rules
        headline = words.points(game.score)
        message = words.ending(game, play.player)
        super().__init__(state, play, headline, message, game.stars, game.missed)
        self.add_buttons(again=lambda: METEORS.first_scene(state, play.start))
