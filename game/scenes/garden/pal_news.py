"""The dialog for a pal who has just been freed, has just grown, or has brought a gift."""

from game.learning.garden import Age
from game.learning.news import Freed, Grew, Hung
from game.rules.meteors.pals import PALS
from game.stage.news_card import before_and_after, headline
from game.stage.scene import Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.confetti import Confetti
from game.ui.layout import FILL, STAGE, around, inset, rows
from game.ui.motion import hop, wobble
from game.ui.theme import BIG, MINT, SENTENCE
from game.wording.typed import yes_words

_CARD = around(STAGE.center, 680, 620)
_HEADLINE, _PICTURE, _WORDS, _BUTTON = rows(inset(_CARD, 30, 24), 76, FILL, 84, 76, gap=6)
_CHANGES_AT = 0.45
_SPRITE = around(_PICTURE.center, 280, 280)


class NewPalScene(Scene):
    """The cage, the younger pal or the gift shakes, until what is new jumps out of it."""

    def __init__(self, state: State, news: Freed | Grew | Hung) -> None:
        super().__init__(state)
        self._news = news
        self._cue = self.motion.cue(1.6)
        self._confetti: Confetti | None = None
        button = self.form.add(Button(inset(_BUTTON, 160, 0), _("Hooray!"), self.back, MINT))
        button.also_called = yes_words()
        self.protect_result()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._confetti is None and self._cue.progress >= _CHANGES_AT:
            self._confetti = Confetti(self.motion, self.state.decoration, _PICTURE.center)

    def draw(self, canvas: Canvas) -> None:
        before, after = before_and_after(self._news)
        canvas.panel(_CARD)
        canvas.text(headline(self._news), _HEADLINE, BIG)
        canvas.text(self._what_it_means(), _WORDS, SENTENCE)
        if self._cue.progress < _CHANGES_AT:
            # A wobble played backwards builds up instead of dying away.
            shake = 22 * wobble(1 - self._cue.part(0, _CHANGES_AT))
            canvas.fitted(before, _SPRITE.move(shake, 0))
        else:
            jump = 44 * hop(self._cue.part(_CHANGES_AT, 1), 2) + 4 * self.motion.sway(2)
            canvas.sprite("garden/rays", _PICTURE.center, 1.05)
            canvas.fitted(after, _SPRITE.move(0, -jump))

    def draw_on_top(self, canvas: Canvas) -> None:
        if self._confetti:
            self._confetti.draw(canvas)

    def _what_it_means(self) -> str:
        if isinstance(self._news, Freed):
            says = next(_(pal.says) for pal in PALS if pal.name == self._news.name)
            invitation = _("Fly with me in Meteors!")
            return f"{invitation}\n{says}"
        if isinstance(self._news, Hung):
            return _("We have hung it up in the garden.")
        if self._news.age is Age.CROWNED:
            return _("You really know my sums. Thank you!")
        return _("Your sums made me big and strong!")
