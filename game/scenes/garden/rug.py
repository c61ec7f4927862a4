"""The rug in the middle of the garden, where one pal at a time comes to talk and be fed."""

from game.learning.garden import Age, pal_sprite
from game.learning.meals import BERRIES_IN_A_MEAL
from game.scenes.garden.growth import Growth
from game.scenes.garden.lawn import PAL_HALF_HEIGHT
from game.scenes.garden.places import BUBBLE, HOMES, RUG
from game.stage.answer_bar import BAR
from game.ui.canvas import Canvas
from game.ui.layout import around, inset, row
from game.ui.motion import Motion, arc, ease, hop, pop
from game.ui.theme import CREAM, INK, Style

_PLATE = around((RUG[0] - 142, RUG[1] - 82), 58, 156)
_DREAM = (RUG[0] + 140, RUG[1] - 116)
_HEARTS = (RUG[0], RUG[1] + 30)
_FROM_THE_BAR = (BAR.centerx + 290, BAR.centery)
_MOUTH = (RUG[0], RUG[1] - 100)
_EATEN_AT = 0.4


class Rug:
    """The pal who is talking, its plate of berries, and a heart for each day that it was fed."""

    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self.name = ""
        self._arriving = motion.cue(0)
        self._eating = motion.effect(0)

    def call(self, name: str) -> None:
        if name != self.name:
            self.name = name
            self._arriving = self._motion.cue(0.45)
            self._eating = self._motion.effect(0)

    def throw_a_berry(self) -> None:
        self._eating = self._motion.effect(0.9)

    def draw_pal(self, canvas: Canvas, growth: Growth, berries: int) -> None:
        self._draw_plate(canvas, berries)
        self._draw_hearts(canvas, growth, is_fed=berries == BERRIES_IN_A_MEAL)
        if growth.age is not Age.CROWNED:
            self._draw_dream(canvas, Age(growth.age + 1))
        x, y = arc(HOMES[self.name], RUG, ease(self._arriving.progress), 70)
        joy = 22 * hop(self._eating.part(_EATEN_AT, 1), 2) + 2 * self._motion.sway(2.2)
        canvas.sprite("garden/shadow", (RUG[0], RUG[1] - 4))
        canvas.sprite(
            pal_sprite(self.name, growth.age), (x, y - 0.92 * PAL_HALF_HEIGHT - joy), 0.92
        )

    def draw_berry(self, canvas: Canvas) -> None:
        """Draw the berry on its way to the pal, and then the hearts that it gives."""
        if self._eating.progress < _EATEN_AT:
            flown = self._eating.part(0, _EATEN_AT)
            canvas.sprite("garden/berry", arc(_FROM_THE_BAR, _MOUTH, flown, 120))
        elif self._eating.progress < 1:
            age = self._eating.part(_EATEN_AT, 1)
            for side in (-1, 1):
                place = _MOUTH[0] + side * (50 + 50 * ease(age)), _MOUTH[1] - 70 * age
                canvas.icon("icons/heart", place, 36, opacity=1 - age**3)

    def draw_bubble(self, canvas: Canvas, words: str, style: Style) -> None:
        canvas.box(BUBBLE, CREAM, radius=34, outline=5)
        canvas.sprite("garden/tail", (BUBBLE.centerx - 56, BUBBLE.bottom + 9))
        canvas.text(words, inset(BUBBLE, 18, 8), style)

    def _draw_dream(self, canvas: Canvas, age: Age) -> None:
        """The pal dreams of what it will be next."""
        x, y = _DREAM
        canvas.sprite("garden/dream", _DREAM)
        canvas.sprite(pal_sprite(self.name, age), (x, y - 13), 0.44)

    def _draw_plate(self, canvas: Canvas, berries: int) -> None:
        canvas.box(_PLATE, CREAM, radius=28, outline=4)
        for index in range(BERRIES_IN_A_MEAL):
            sprite = "garden/berry" if index < berries else "garden/berry-empty"
            canvas.icon(sprite, (_PLATE.centerx, _PLATE.bottom - 32 - 46 * index), 42)

    def _draw_hearts(self, canvas: Canvas, growth: Growth, is_fed: bool) -> None:
        side = min(36, 340 // (growth.needed + 1))
        *hearts, goal = row(growth.needed + 1, _HEARTS, side, side, 0)
        canvas.box(around(_HEARTS, side * (growth.needed + 1) + 24, 44), INK, radius=22)
        for index, place in enumerate(hearts):
            canvas.icon("icons/heart-empty", place.center, side)
            is_new = is_fed and index == growth.had - 1
            if index < growth.had:
                grown = pop(self._eating.part(_EATEN_AT, 1)) if is_new else 1
                canvas.sprite("icons/heart", place.center, side / 64, zoom=grown)
        canvas.icon(growth.goal_sprite, goal.center, 38)
