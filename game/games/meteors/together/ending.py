"""The end of Meteors for two."""

from collections.abc import Callable

from pygame import FRect

from game.games.meteors.together import words
from game.games.meteors.together.begin import TeamPlay
from game.rules.sides import Side
from game.stage.costume import draw_rocket
from game.stage.for_two.ending import EndingForTwo
from game.stage.scene import Scene
from game.stage.space import draw_baron
from game.state import State
from game.ui.canvas import Canvas
from game.ui.motion import ease, mix


class TeamEndingScene(EndingForTwo):
    """Both rockets and their pals, on either side of the Baron."""

    def __init__(self, state: State, play: TeamPlay, again: Callable[[], Scene]) -> None:
        team = play.rules
        wings = team.squadron.wings
        left, right = (words.praise(team, side, play.start.names[side.other]) for side in Side)
        deeds = words.deeds(team, Side.LEFT), words.deeds(team, Side.RIGHT)
        headline = words.headline(team)
        super().__init__(state, play, again, headline, (left, right), won=team.won, details=deeds)
        self.baron_got_away = not team.won
        self._pals = [[pal.name for pal in wing.crew.powers] for wing in wings]

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        saucer = area.centerx, area.centery + 64 + 6 * self.motion.sway(2.6)
        draw_baron(canvas, saucer, "shocked" if self._won else "smug")
        for side, outwards in zip(Side, (-1, 1), strict=True):
            x = area.centerx + outwards * mix(800, 260, ease(self.reveal.part(0, 0.6)))
            y = area.centery + 50 + 8 * self.motion.sway(2, phase=side / 3)
            faces_left = side is Side.RIGHT
            draw_rocket(canvas, self, (x, y), 0.85, "cheer" if self._won else "", side, faces_left)
            for name in self._pals[side]:
                canvas.sprite(f"pals/{name}-craft", (x + 70 * outwards, y - 120), flip=faces_left)
