"""The end of Meteors."""

from functools import partial

from game.games.meteors import METEORS, words
from game.games.meteors.begin import MeteorsPlay
from game.stage.landing import LandingScene, Verdict
from game.state import State


class MeteorsResultScene(LandingScene):
    """The landing after Meteors, with the score as its headline."""

    def __init__(self, state: State, play: MeteorsPlay) -> None:
        run = play.rules
        verdict = Verdict(
            headline=words.points(run.score),
            message=words.ending(run, play.player),
            stars=run.stars,
            missed=run.missed,
        )
        super().__init__(state, play, partial(METEORS.first_scene, state, play.start), verdict)
