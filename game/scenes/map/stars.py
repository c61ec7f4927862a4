"""A child's stars and best scores in each game."""

import math
from typing import Any

from pygame import FRect

from game.games import GAMES
from game.stage.game import Game
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Scene
from game.state import State
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, rows
from game.ui.theme import HEADING, NOTE
from game.wording import common

_CARDS = cells(PAGE, 2, math.ceil(len(GAMES) / 2), gap=18)
_MOST_BESTS = 6


class StarsScene(Scene):
    """A card for each game."""

    backdrop = "hall"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.add_back_button()

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.state.player)
        for game, card in zip(GAMES, _CARDS, strict=False):
            self._draw_game(canvas, card, game)

    def _draw_game(self, canvas: Canvas, card: FRect, game: Game[Any]) -> None:
        progress = self.state.progress
        mascot, words = columns(inset(card, 20, 16), 140, FILL, gap=8)
        top, below = rows(words, 46, FILL)
        title, star, count = columns(top, FILL, 48, 70)
        canvas.panel(card)
        canvas.fitted(game.mascot, around(mascot.center, 128, 110))
        canvas.text(game.title(), title, HEADING.left)
        canvas.icon("icons/star", star.center, 44)
        canvas.text(str(progress.stars(game.name)), count, HEADING.left)
        lines = self._bests(game)[:_MOST_BESTS]
        canvas.text("\n".join(lines) or _("Play to win stars!"), below, NOTE.left)

    def _bests(self, game: Game[Any]) -> list[str]:
        """Return a line for each level, or each of Guess's ranges, that has a best score."""
        lines = []
        for level in self.state.library.levels(game.levels):
            if level.name in game.levels.only_on_the_map:
                continue
            for span, best in self.state.progress.bests(game.name, level.name).items():
                title = common.span(*span) if span else _(level.title)
                if best:
                    score = common.number(best)
                    lines.append(_("Best in {level}: {score}").format(level=title, score=score))
        return lines
