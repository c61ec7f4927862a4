"""The card that announces each reply."""

from game.games.guess.scenes.places import DEPTHS, Depths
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


class Card:
    """The latest reply. An arrow points to the number, so nothing rests on colour or reading."""

    def __init__(
        self,
        motion: Motion,
        headline: str,
        advice: str,
        icon: str = "icons/question",
        depths: Depths = DEPTHS,
    ) -> None:
        self._area = inset(depths.card, 290, 0)
        self._motion = motion
        self.say(icon, headline, advice)

    def say(self, icon: str, headline: str, advice: str) -> None:
        self._icon = icon
        self._headline = headline
        self._advice = advice
        self._said = self._motion.effect(0.6)

    def draw(self, canvas: Canvas, refusal: str = "", refused: Cue | None = None) -> None:
        """A refusal takes the place of the advice."""
        icon, words = columns(inset(self._area, 16, 6), 90, FILL)
        # Hindi and Chinese letters stand far above a line, and Arabic ones hang far below it.
        headline, advice = rows(words, FILL, 32, gap=12)
        headline = inset(headline, 0, 2).move(0, 2)
        canvas.panel(self._area)
        canvas.icon(self._icon, icon.move(12 * wobble(self._said.progress), 0).center, 80)
        canvas.text(self._headline, headline, BIG)
        line = advice.move(10 * wobble(refused.progress), 0) if refused else advice
        canvas.text(refusal or self._advice, line, SENTENCE.coloured(BERRY if refusal else PLUM))
