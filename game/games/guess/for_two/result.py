"""The end of Guess for two: each submarine with the treasure that it found."""

from collections.abc import Callable

from pygame import FRect

from game.games.guess.begin import PlayForTwo
from game.rules.guess import GuessGame
from game.rules.sides import Side
from game.stage.costume import draw_submarine
from game.stage.for_two.ending import EndingForTwo
from game.stage.scene import Scene
from game.state import State
from game.system.language import _, ngettext
from game.ui.canvas import Canvas
from game.ui.layout import around, cells
from game.ui.motion import hop, pop
from game.ui.theme import HEADING
from game.wording import common


class SeekResultScene(EndingForTwo):
    """Who needed fewer guesses."""

    def __init__(self, state: State, play: PlayForTwo, again: Callable[[], Scene]) -> None:
        game = play.rules
        self._searches = game.searches
        headline = _("A draw!")
        if game.winner is not None:
            headline = _("{name} wins!").format(name=play.start.names[game.winner])
        lines = _line(game.searches[Side.LEFT]), _line(game.searches[Side.RIGHT])
        super().__init__(state, play, again, headline, lines, game.winner, backdrop="sea")

    def draw_picture(self, canvas: Canvas, area: FRect) -> None:
        grown = pop(self.reveal.part(0.3, 0.8))
        for side, half in zip(Side, cells(area, 2), strict=True):
            inwards = 1 if side is Side.LEFT else -1
            jump = 24 * hop(self.reveal.progress, 2) if side is self.winner else 0
            x = half.centerx + 30 * inwards
            y = half.centery + 30 + 5 * self.motion.sway(2.4, side / 2) - jump
            draw_submarine(canvas, self, (x, y), flip=side is Side.RIGHT, side=side)
            search = self._searches[side]
            if search.won:
                pearl = around((x + 190 * inwards, half.centery + 40), 58, 40)
                canvas.sprite("sea/treasure", pearl.center, 0.6, zoom=grown)
                if grown >= 1:
                    canvas.text(common.number(search.secret), pearl, HEADING)
            if side is self.winner:
                canvas.sprite("icons/cup", (x, y - 132), 1.5, zoom=grown)


def _line(search: GuessGame) -> str:
    number = common.number(search.secret)
    if not search.won:
        return _("{number} stayed hidden.").format(number=number)
    count = search.guesses_made
    return ngettext(
        "Found {number} in {count} guess.", "Found {number} in {count} guesses.", count
    ).format(number=number, count=count)
