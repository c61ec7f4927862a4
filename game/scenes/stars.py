"""A child's own stars and bests, and the map of the facts that they know."""

from collections.abc import Mapping
from typing import Any

from pygame import FRect

from game.games import GAMES
from game.learning.practice import Mastery
from game.rules.facts import Fact
from game.rules.families import FAMILIES
from game.rules.families.family import Family
from game.scenes.name import NameScene
from game.stage.game import Game
from game.stage.parts import PAGE, draw_fox, draw_heading
from game.stage.scene import Push, Scene
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Hover, Input, Press
from game.ui.layout import FILL, STAGE, around, cells, columns, inset, rows
from game.ui.theme import HEADING, LABEL, MINT, NOTE, PLUM, SAND, SENTENCE
from game.wording import common, sums
from game.wording.language import _

_CARDS, _MAP = columns(PAGE, 476, FILL, gap=20)
_COUNT, _CHARTS, _POINTED, _KEY = rows(inset(_MAP, 16), 56, FILL, 52, 52, gap=4)
_STRANGER = around(STAGE.center, 760, 300)
_FOX, _INVITATION = columns(inset(_STRANGER, 40), 240, FILL)
_SENTENCE, _BUTTON = rows(_INVITATION, FILL, 84)
_MARKS = {
    Mastery.KNOWN: "quiz/known",
    Mastery.LEARNING: "quiz/learning",
    Mastery.TRICKY: "quiz/tricky",
}


class FactChart:
    """A square for each fact of one family. The first number goes down, and the second across."""

    def __init__(self, family: Family, area: FRect) -> None:
        self._family = family
        self._title, below = rows(area, 44, FILL)
        self._scale, squares = columns(below, 30, FILL, gap=3)
        self._largest = max(max(fact.left, fact.right) for fact in family.facts)
        side = self._side = min(squares.size) / (self._largest + 1)
        self.squares = {
            fact: FRect(squares.x + fact.right * side, squares.y + fact.left * side, side, side)
            for fact in family.facts
        }

    def draw(self, canvas: Canvas, mastery: Mapping[Fact, Mastery]) -> None:
        canvas.text(_(self._family.title), inset(self._title, 32, 2), LABEL.coloured(PLUM).left)
        for first in range(0, self._largest + 1, 5):
            centre = self._scale.centerx, self._scale.y + self._side * (first + 0.5)
            canvas.text(str(first), around(centre, 28, 20), NOTE.right)
        for fact, square in self.squares.items():
            if fact in mastery:
                canvas.icon(_MARKS[mastery[fact]], square.center, self._side)
            else:
                canvas.box(inset(square, 1.2), SAND, radius=3)


class StarsScene(Scene):
    backdrop = "hall"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        areas = cells(_CHARTS, len(FAMILIES))
        self._charts = [FactChart(*pair) for pair in zip(FAMILIES, areas, strict=True)]
        self._pointed: Fact | None = None
        self._ask = Button(inset(_BUTTON, 40, 0), _("Who are you?"), self._ask_name, MINT)
        if not state.player:
            self.form.add(self._ask)
        self.add_back_button()

    def _ask_name(self) -> None:
        self.go(Push(NameScene(self.state)))

    def on_return(self) -> None:
        if self.state.player:
            self.form.remove([self._ask])

    def handle(self, event: Input) -> None:
        if isinstance(event, Hover | Press):
            squares = (pair for chart in self._charts for pair in chart.squares.items())
            self._pointed = next(
                (f for f, square in squares if square.collidepoint(event.at)), None
            )
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.state.player or _("My stars"))
        if not self.state.player:
            canvas.panel(_STRANGER)
            draw_fox(canvas, self.motion, _FOX.midbottom, "think")
            canvas.text(_("Tell me your name to see your stars."), _SENTENCE, SENTENCE)
            return
        for game, card in zip(GAMES, cells(_CARDS, 1, len(GAMES), gap=14), strict=True):
            self._draw_game(canvas, card, game)
        self._draw_map(canvas)

    def _draw_game(self, canvas: Canvas, card: FRect, game: Game[Any]) -> None:
        progress = self.state.progress
        mascot, words = columns(inset(card, 14, 8), 116, FILL, gap=8)
        top, below = rows(words, 46, FILL)
        title, star, count = columns(top, FILL, 48, 70)
        canvas.panel(card)
        canvas.icon(game.mascot, mascot.center, 76)
        canvas.text(game.title(), title, HEADING.left)
        canvas.icon("icons/star", star.center, 44)
        canvas.text(str(progress.stars(game.name)), count, HEADING.left)
        bests = [
            (common.span(*span) if span else _(level.title), best)
            for level in self.state.levels(game.levels)
            for span, best in progress.bests(game.name, level.name).items()
            if best
        ][-6:]
        lines = [_("Best in {level}: {score}").format(level=level, score=n) for level, n in bests]
        text = "\n".join(lines) or _("Play to win stars!")
        if len(lines) > 2:
            text = ", ".join(f"{level}\u00a0{best}" for level, best in bests)
        canvas.text(text, below, NOTE.left)

    def _draw_map(self, canvas: Canvas) -> None:
        mastery = self.state.progress.mastery
        known = sum(each is Mastery.KNOWN for each in mastery.values())
        collected = _("Sums collected: {count}").format(count=known)
        canvas.panel(_MAP)
        canvas.text(collected if known else _("Play the Quiz to fill your map!"), _COUNT, HEADING)
        for chart in self._charts:
            chart.draw(canvas, mastery)
        if self._pointed:
            canvas.text(sums.solved(self._pointed), _POINTED, HEADING)
        else:
            canvas.text(_("Point at a square."), _POINTED, NOTE)
        meanings = (_("I know it"), _("Learning"), _("Tricky"))
        for mark, meaning, area in zip(_MARKS.values(), meanings, cells(_KEY, 3), strict=True):
            icon, words = columns(area, 60, FILL)
            canvas.icon(mark, icon.center, 34)
            canvas.text(meaning, words, NOTE.left)
