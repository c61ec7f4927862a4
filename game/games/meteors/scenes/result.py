"""The end of Meteors."""

from game.games.meteors import METEORS, words
from game.games.meteors.begin import MeteorsPlay
from game.games.meteors.level import MeteorsLevel
from game.stage.landing import LandingScene
from game.state import State


class MeteorsResultScene(LandingScene):
    def __init__(self, state: State, play: MeteorsPlay, level: MeteorsLevel) -> None:
        game = play.rules
        headline, message = words.points(game.score), words.ending(game, state.player)
        super().__init__(state, play, headline, message, game.stars, game.missed)
        self.add_buttons(again=lambda: METEORS.first_scene(state, level))
