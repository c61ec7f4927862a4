"""The dialog in which a pal explains a sum that was missed."""

from game.rules.quiz import Answer
from game.stage.scene import Scene
from game.stage.sum_picture import draw_sum_picture
from game.stage.sum_picture.heading import draw_solved
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, STAGE, around, columns, inset, rows
from game.ui.theme import BIG, MINT, PLUM, SENTENCE
from game.wording import sums
from game.wording.typed import yes_words

_CARD = around(STAGE.center, 1000, 560)
_LEFT, _RIGHT = columns(inset(_CARD, 30, 26), 260, FILL, gap=24)
_KIND_WORDS, _PAL = rows(_LEFT, 150, FILL)
_SUM, _PICTURE, _WHY, _BUTTON = rows(_RIGHT, 76, FILL, 90, 74, gap=8)


class PalExplainsScene(Scene):
    """The pal shows the sum's picture. A miss costs nothing."""

    def __init__(self, state: State, pal_sprite: str, answer: Answer) -> None:
        super().__init__(state)
        self._pal_sprite = pal_sprite
        self._question = answer.question
        self._showing = self.motion.cue(1.4)
        button = self.form.add(Button(inset(_BUTTON, 170, 0), _("Next"), self.back, MINT))
        button.also_called = (str(answer.question.answer), *yes_words())
        self.protect_result()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_CARD)
        canvas.text(_("Good try! Let's look at it together."), _KIND_WORDS, SENTENCE)
        canvas.sprite(self._pal_sprite, _PAL.move(0, 4 * self.motion.sway(2)).center, 1.2)
        draw_solved(canvas, self._question, _SUM, BIG)
        draw_sum_picture(canvas, self._question, _PICTURE, self._showing.progress)
        canvas.text(sums.explanation(self._question), _WHY, SENTENCE.coloured(PLUM))
