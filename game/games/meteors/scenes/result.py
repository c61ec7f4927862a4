"""The end of Meteors."""

from functools import partial

from pygame import FRect

from game.games.meteors import METEORS, words
from game.games.meteors.begin import MeteorsPlay, outcome
from game.games.meteors.fights.boards import BOARDS
from game.games.meteors.scenes.world_landing import WorldLandingScene
from game.learning.garden import age_of, pal_sprite
from game.learning.results import stars_for_a_planet
from game.stage.landing import Verdict
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import LABEL, SUN
from game.wording import common

_MOST_PALS = 4
_PAL_WIDTH = 104


class MeteorsResultScene(WorldLandingScene):
    """The landing after Meteors, with the score, and what the pals earned."""

    def __init__(self, state: State, play: MeteorsPlay) -> None:
        run = play.rules
        message = words.ending(run, play.player)
        if _still_has_a_baron(state, play):
            message = words.baron_still_waits()
        verdict = Verdict(
            headline=words.headline(run),
            message=message,
            stars=run.stars,
            missed=run.missed,
            baron_got_away=bool(run.fight) and not run.won,
        )
        again = partial(METEORS.first_scene, state, play.start)
        machine = BOARDS[run.fight.fight].design.name if run.fight else None
        super().__init__(state, play, again, verdict, run.flight.world.name, machine)
        self._tally = [
            (pal_sprite(pal.name, age_of(state.progress, pal.name)), points)
            for pal, points in run.flight.crew.earned.most_common(_MOST_PALS)
            if points
        ]

    def draw_score(self, canvas: Canvas, area: FRect) -> None:
        if self._tally:
            area, pals = columns(area, FILL, _PAL_WIDTH * len(self._tally), gap=12)
            places = cells(pals, len(self._tally))
            for (sprite, points), place in zip(self._tally, places, strict=True):
                _draw_earner(canvas, sprite, points, place)
        super().draw_score(canvas, area)


def _still_has_a_baron(state: State, play: MeteorsPlay) -> bool:
    """Tell whether an endless flight won stars that its planet keeps back until a fight is won."""
    run, planet = play.rules, play.start.planet
    if planet is None or not run.flight.settings.endless:
        return False
    counted = stars_for_a_planet(METEORS.name, planet.name, outcome(run))
    return counted < run.stars and not state.progress.has_finished(planet.name)


def _draw_earner(canvas: Canvas, sprite: str, points: int, area: FRect) -> None:
    picture, tag = rows(inset(area, 3, 4), FILL, 38, gap=2)
    canvas.fitted(sprite, picture)
    canvas.box(tag, SUN, radius=19, outline=3)
    canvas.text(f"+{common.number(points)}", inset(tag, 8, 3), LABEL)
