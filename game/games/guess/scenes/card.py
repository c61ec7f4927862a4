"""The card that announces each reply."""

from game.games.guess.scenes.places import CARD_ROW
from game.rules.guess import Reply
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset, rows
from game.ui.motion import Cue, Motion, wobble
from game.ui.theme import BERRY, BIG, PLUM, SENTENCE

REPLY_ICONS = {
    Reply.TOO_LOW: "icons/arrow-right",
    Reply.TOO_HIGH: "icons/arrow-left",
    Reply.FOUND: "icons/tick",
}

_CARD = inset(CARD_ROW, 290, 0)
_ICON, _WORDS = columns(inset(_CARD, 16, 8), 90, FILL)
_HEADLINE, _ADVICE = rows(_WORDS, FILL, 38)


class Card:
    """The latest reply. An arrow points to the number, so nothing rests on colour or reading."""

    def __init__(
        self, motion: Motion, headline: str, advice: str, icon: str = "icons/question"
    ) -> None:
        self._motion = motion
        self.say(icon, headline, advice)

    def say(self, icon: str, headline: str, advice: str) -> None:
        self._icon = icon
        self._headline = headline
        self._advice = advice
        self._said = self._motion.effect(0.6)

    def draw(self, canvas: Canvas, refusal: str = "", refused: Cue | None = None) -> None:
        """A refusal takes the place of the advice."""
        canvas.panel(_CARD)
        canvas.icon(self._icon, _ICON.move(12 * wobble(self._said.progress), 0).center, 80)
        canvas.text(self._headline, _HEADLINE, BIG)
        line = _ADVICE.move(10 * wobble(refused.progress), 0) if refused else _ADVICE
        canvas.text(refusal or self._advice, line, SENTENCE.coloured(BERRY if refusal else PLUM))
