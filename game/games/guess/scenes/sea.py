"""The sea's scenery, and the card that announces each reply."""

from pygame import FRect

from game.rules.guess import Reply
from game.ui.canvas import Canvas
from game.ui.motion import Cue, Motion, mix, wobble
from game.ui.theme import BERRY, PLUM, body, display

_CARD = FRect(300, 98, 680, 128)
REPLY_ICONS = {
    None: "icons/question",
    Reply.TOO_LOW: "icons/arrow-right",
    Reply.TOO_HIGH: "icons/arrow-left",
    Reply.FOUND: "icons/tick",
}
_BUBBLES = ((60, 7, 0.7), (215, 9, 0.5), (1075, 8, 0.6), (1225, 6.5, 0.8))


def draw_sea_life(canvas: Canvas, motion: Motion) -> None:
    for x, period, size in _BUBBLES:
        rise = motion.loop(period, x / 170)
        spot = x + 8 * motion.sway(2.2, x / 90), mix(600, 80, rise)
        canvas.sprite("sea/bubble", spot, size, opacity=min(1, 6 * rise, 6 * (1 - rise)))
    for name, x, y, period in (("sea/fish-1", 150, 590, 13), ("sea/fish-2", 1130, 574, 17)):
        heading_left = 0.25 < motion.loop(period) < 0.75
        canvas.sprite(name, (x + 50 * motion.sway(period), y), 0.8, flip=heading_left)


def draw_reply_card(
    canvas: Canvas, reply: Reply | None, headline: str, advice: str, cue: Cue, refusal: str = ""
) -> None:
    """An arrow points to where the number is, so the reply does not rest on colour or reading."""
    canvas.panel(_CARD)
    nudge = 14 * wobble(cue.progress)
    canvas.sprite(
        REPLY_ICONS[reply], (_CARD.x + 76 + (0 if refusal else nudge), _CARD.centery), 1.5
    )
    canvas.text(headline, FRect(_CARD.x + 140, _CARD.y + 10, 520, 66), display(50))
    line = FRect(_CARD.x + 140 + (nudge if refusal else 0), _CARD.y + 76, 520, 42)
    canvas.text(refusal or advice, line, body(27, BERRY if refusal else PLUM))
