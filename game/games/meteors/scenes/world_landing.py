"""A landing in the world that was flown over."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.games.meteors.scenes.scenery import Scenery, backdrop_of
from game.play import Play
from game.stage.landing import FOOTER_TOP, LandingScene, Verdict
from game.stage.parts import draw_fox
from game.stage.scene import Scene
from game.stage.space import draw_baron
from game.state import State
from game.ui.canvas import Canvas
from game.ui.motion import ease, mix
from game.ui.theme import INK

_GROUND_Y = FOOTER_TOP - 14
_WRECK = FRect(50, 192, 330, 226)


class WorldLandingScene(LandingScene):
    """The fox stands on the world's ground. After a fight, the Baron is seen to be beaten or to
    fly off. `machine` names what he fought in.
    """

    def __init__(
        self,
        state: State,
        play: Play[Any, Any],
        again: Callable[[], Scene],
        verdict: Verdict,
        world_name: str,
        machine: str | None,
    ) -> None:
        super().__init__(state, play, again, verdict)
        self.backdrop = backdrop_of(world_name)
        self._scenery = Scenery(self.motion, world_name)
        self._machine = machine

    def draw_landing(self, canvas: Canvas, x: float, pose: str) -> None:
        self._scenery.draw(canvas)
        canvas.footer(FOOTER_TOP, INK)
        if self.verdict.baron_got_away:
            self._draw_the_getaway(canvas, x)
        elif self._machine:
            canvas.fitted(f"fights/{self._machine}-beaten", _WRECK)
            draw_fox(canvas, self, (x, _GROUND_Y), pose, self.reveal, size=0.75)
        else:
            draw_fox(canvas, self, (x, _GROUND_Y), pose, self.reveal, size=1.15)

    def _draw_the_getaway(self, canvas: Canvas, x: float) -> None:
        flown = ease(self.reveal.progress)
        saucer_x = mix(170, 280, flown)
        saucer_y = mix(390, 335, flown) + 5 * self.motion.sway(1.6)
        canvas.sprite("meteors/getaway", (saucer_x - 165, saucer_y + 14))
        draw_baron(canvas, (saucer_x, saucer_y), "laugh", size=0.72)
        draw_fox(canvas, self, (x - 30, _GROUND_Y), "shrug", size=0.75)
        if self.verdict.missed:  # The review has the rocket's place, so the fox wears the pie.
            canvas.sprite("fights/splat", (x + 8, _GROUND_Y - 140), 0.5)
