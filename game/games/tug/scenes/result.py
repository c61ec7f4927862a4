"""The end of a bout: the pie goes to the winner, and its cherry to the friend."""

from collections.abc import Callable

from pygame import FRect

from game.games.tug import words
from game.games.tug.begin import TugPlay
from game.games.tug.scenes.places import OUTWARDS
from game.games.tug.scenes.scoreboard import Wins, draw_wins
from game.rules.sides import Side
from game.stage.costume import draw_rocket
from game.stage.for_two.ending import EndingForTwo
from game.stage.scene import Scene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import around
from game.ui.motion import arc, ease, hop

_ROCKETS_FROM_THE_MIDDLE = 330
_PIE_FROM_THE_MIDDLE = 90


class TugResultScene(EndingForTwo):
    """Who won, the pair's running score, and a rematch."""

    reveal_seconds = 2

    def __init__(self, state: State, play: TugPlay, again: Callable[[], Scene], wins: Wins) -> None:
        bout = play.rules
        lines = words.how_it_went(bout, Side.LEFT), words.how_it_went(bout, Side.RIGHT)
        headline = words.headline(bout, play.start.names)
        details = words.how_far(bout, Side.LEFT), words.how_far(bout, Side.RIGHT)
        super().__init__(state, play, again, headline, lines, bout.winner, "tug", details=details)
        self._wins = wins

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        cherry_flown = self.reveal.part(0.35, 0.9)
        for side in Side:
            has_a_prize = side is self.winner or cherry_flown == 1
            jump = 26 * hop(self.reveal.part(0.3, 1), 3) if side is self.winner else 0
            x = area.centerx + OUTWARDS[side] * _ROCKETS_FROM_THE_MIDDLE
            y = area.centery + 40 + 6 * self.motion.sway(2, side / 3) - jump
            mood = "cheer" if has_a_prize else ""
            draw_rocket(canvas, self, (x, y), 1, mood, side, flip=side is Side.RIGHT)
        self._draw_pie(canvas, area, cherry_flown)
        draw_wins(canvas, self._wins, around((area.centerx, area.top + 14), 220, 52))

    def _draw_pie(self, canvas: Canvas, area: FRect, cherry_flown: float) -> None:
        towards = 0 if self.winner is None else OUTWARDS[self.winner]
        x = area.centerx + towards * _PIE_FROM_THE_MIDDLE * ease(self.reveal.part(0, 0.35))
        y = area.centery + 16
        canvas.sprite("tug/pie-won" if towards else "tug/pie", (x, y), 0.85)
        canvas.sprite("tug/face-happy", (x, y), 0.85)
        if towards:
            nose = area.centerx - towards * (_ROCKETS_FROM_THE_MIDDLE - 112), area.centery - 6
            canvas.sprite("tug/cherry", arc((x + 20, y - 88), nose, cherry_flown, 70))
