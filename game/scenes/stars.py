"""A child's own stars and bests, and the map of the facts that they know."""

from pygame import FRect

from game.classroom.practice import Mastery
from game.classroom.progress import Progress
from game.rules import GameName
from game.rules.facts import LARGEST, Fact, Operation, all_facts
from game.scenes.parts import MASCOTS, draw_fox, draw_heading
from game.scenes.routes import Push, Route
from game.scenes.scene import Scene
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Hover, Input, Press
from game.ui.theme import MINT, PLUM, SAND, Align, body, display
from game.ui.viewport import Point, around
from game.wording import common, quiz
from game.wording.language import _

_MAP = FRect(520, 100, 736, 596)
_CELL = 15.5
_CORNERS = {Operation.ADD: (566, 226), Operation.SUBTRACT: (912, 226)}
_MARKS = {
    Mastery.KNOWN: "quiz/known",
    Mastery.LEARNING: "quiz/learning",
    Mastery.TRICKY: "quiz/tricky",
}


def _cell(fact: Fact) -> FRect:
    """The first number goes down and the second across, so each operation makes a triangle."""
    x, y = _CORNERS[fact.operation]
    return FRect(x + fact.right * _CELL, y + fact.left * _CELL, _CELL, _CELL)


class StarsScene(Scene):
    backdrop = "hall"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._cells = {fact: _cell(fact) for fact in all_facts()}
        self._pointed: Fact | None = None
        self._ask = Button(around((780, 430), 340, 84), _("Who are you?"), self._ask_name, MINT)
        if not state.player:
            self.form.add(self._ask)
        self.add_back_button()

    def _ask_name(self) -> None:
        self.go(Push(Route.NAME))

    def on_return(self) -> None:
        if self.state.player:
            self.form.remove([self._ask])

    def handle(self, given: Input) -> None:
        if isinstance(given, Hover | Press):
            under = (fact for fact, cell in self._cells.items() if cell.collidepoint(given.at))
            self._pointed = next(under, None)
        super().handle(given)

    def draw(self, canvas: Canvas) -> None:
        player = self.state.player
        draw_heading(canvas, player or _("My stars"))
        if not player:
            canvas.panel(around((640, 370), 760, 300))
            draw_fox(canvas, self.motion, (420, 480), "think")
            canvas.text(
                _("Tell me your name to see your stars."), FRect(570, 250, 420, 120), body(32)
            )
            return
        progress = self.state.session.progress(player)
        for index, game in enumerate(GameName):
            self._draw_game(canvas, FRect(24, 100 + index * 204, 476, 188), game, progress)
        self._draw_map(canvas, progress)

    def _draw_game(self, canvas: Canvas, card: FRect, game: GameName, progress: Progress) -> None:
        canvas.panel(card)
        canvas.icon(MASCOTS[game], (card.x + 80, card.centery), 90)
        left = card.x + 152
        title = display(36, align=Align.LEFT)
        canvas.text(common.game_title(game), FRect(left, card.y + 14, 176, 48), title)
        canvas.sprite("icons/star", (card.right - 122, card.y + 38), 0.7)
        canvas.text(str(progress.stars(game)), FRect(card.right - 94, card.y + 14, 80, 48), title)
        bests = [
            (_(level.heading.title), best)
            for level in self.state.levels(game)
            if (best := progress.best(game, level.heading.name))
        ]
        lines = [_("Best in {level}: {score}").format(level=level, score=n) for level, n in bests]
        text = "\n".join(lines) or _("Play to win stars!")
        if len(lines) > 3:
            text = ", ".join(f"{level}\u00a0{best}" for level, best in bests)
        canvas.text(text, FRect(left, card.y + 66, 310, 108), body(24, PLUM, Align.LEFT))

    def _draw_map(self, canvas: Canvas, progress: Progress) -> None:
        canvas.panel(_MAP)
        known = sum(mastery is Mastery.KNOWN for mastery in progress.mastery.values())
        collected = _("Sums collected: {count}").format(count=known)
        canvas.text(
            collected if known else _("Play the Quiz to fill your map!"),
            FRect(540, 112, 696, 52),
            display(38),
        )
        names = {Operation.ADD: _("Adding"), Operation.SUBTRACT: _("Taking away")}
        for operation, (x, y) in _CORNERS.items():
            area = FRect(x, y - 46, _CELL * (LARGEST + 1), 36)
            canvas.text(names[operation], area, display(26, PLUM, Align.LEFT))
            for first in range(0, LARGEST + 1, 5):
                label = around((x - 17, y + _CELL * (first + 0.5)), 28, 22)
                canvas.text(str(first), label, body(18, PLUM, Align.RIGHT))
        for fact, cell in self._cells.items():
            if mastery := progress.mastery.get(fact):
                canvas.sprite(_MARKS[mastery], cell.center, 0.5)
            else:
                canvas.box(cell.inflate(-2.5, -2.5), SAND, radius=3)
        pointed = quiz.solved(self._pointed) if self._pointed else _("Point at a square.")
        canvas.text(pointed, FRect(540, 566, 696, 48), display(32) if self._pointed else body(24))
        words = (_("I know it"), _("Learning"), _("Tricky"))
        for index, (mark, word) in enumerate(zip(_MARKS.values(), words, strict=True)):
            _draw_key(canvas, (574 + index * 228, 652), mark, word)


def _draw_key(canvas: Canvas, spot: Point, mark: str, word: str) -> None:
    canvas.sprite(mark, spot, 1.1)
    canvas.text(word, FRect(spot[0] + 26, spot[1] - 20, 176, 40), body(24, align=Align.LEFT))
