"""The facts of one planet, each marked with how well the child knows it."""

from pygame import FRect

from game.learning.learner import Mastery
from game.levels import Level
from game.rules.facts import Fact
from game.rules.quiz import QuizSettings
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Scene
from game.stage.space import space_backdrop
from game.state import State
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, columns_as_read, inset, rows
from game.ui.pages import Pages
from game.ui.theme import HEADING, LABEL, NOTE, SAND, SENTENCE
from game.ui.widget import Label
from game.wording import sums

_TILES, _FOOT = rows(inset(PAGE, 22, 18), FILL, 62, gap=12)
_PREVIOUS, _KEY, _NEXT = columns(_FOOT, 76, FILL, 76, gap=20)
_MOST_UNMET = 150
_LONGEST_SHORT_SUM = len("12 × 12 = 144")
_LOOKS = {
    Mastery.FLUENT: ("quiz/fluent", "#c9f7e1"),
    Mastery.SLOW: ("quiz/slow", "#d5efff"),
    Mastery.TRICKY: ("quiz/tricky", "#ffdcd6"),
}


def _places_for(facts: list[Fact]) -> list[FRect]:
    """Return a page's tiles. They are larger when there are few facts, and wider for long ones."""
    count = len(facts)
    if any(len(sums.solved(fact)) > _LONGEST_SHORT_SUM for fact in facts):
        return cells(_TILES, 4, 6, gap=10)
    if count <= 12:
        return cells(_TILES, 3, 4, gap=10)
    if count <= 24:
        return cells(_TILES, 4, 6, gap=10)
    return cells(_TILES, 5, 6, gap=10)


class FactTile(Label):
    """One fact. Its answer is shown only once the child has met it."""

    def __init__(self, area: FRect, fact: Fact, mastery: Mastery | None) -> None:
        super().__init__(area, sums.solved(fact) if mastery else str(fact))
        self._mastery = mastery

    def draw(self, canvas: Canvas) -> None:
        side = self.area.height / 2
        mark, words = columns(inset(self.area, 8, 6), side, FILL, gap=4)
        style = HEADING if side > 45 else LABEL
        if self._mastery:
            sprite, colour = _LOOKS[self._mastery]
            canvas.box(self.area, colour, outline=3)
            canvas.icon(sprite, mark.center, side)
            canvas.text(self.text, words, style)
        else:
            canvas.box(self.area, SAND)
            canvas.text(self.text, inset(self.area, 8, 6), style.coloured(NOTE.colour))


class FactsScene(Scene):
    """Pages of a planet's facts, with a key to their marks."""

    def __init__(self, state: State, planet: Level[QuizSettings]) -> None:
        super().__init__(state)
        self.backdrop = space_backdrop(planet)
        self._title = _(planet.title)
        mastery = state.progress.learner.mastery
        facts = planet.settings.facts
        if len(facts) > _MOST_UNMET:  # Nobody would turn 200 pages of sums that they have not met.
            facts = [fact for fact in facts if mastery(fact)]
        self._is_empty = not facts
        self.add_back_button()

        def make_tile(area: FRect, fact: Fact) -> FactTile:
            return FactTile(area, fact, mastery(fact))

        Pages(self.form, _places_for(facts), (_PREVIOUS, _NEXT), make_tile, facts)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, self._title)
        canvas.panel(PAGE)
        if self._is_empty:
            canvas.text(_("Fly there to collect its sums!"), _TILES, SENTENCE)
        meanings = (_("Quick"), _("Right"), _("Tricky"), _("Not met yet"))
        looks = (*(sprite for sprite, _colour in _LOOKS.values()), None)
        for meaning, sprite, area in zip(meanings, looks, cells(_KEY, 4), strict=True):
            mark, words = columns_as_read(area, 56, FILL, mirrored=canvas.mirrored)
            if sprite:
                canvas.icon(sprite, mark.center, 36)
            else:
                canvas.box(inset(mark, 12, 15), SAND, radius=8)
            canvas.text(meaning, words, NOTE.left)
