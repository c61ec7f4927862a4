"""The Baron's word at the start of the stretch beyond the ending, on why he is back."""

from pygame import FRect

from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import inset
from game.ui.motion import Motion
from game.ui.theme import SENTENCE
from game.ui.viewport import Point

_SPEECH = FRect(728, 96, 380, 112)
_MACHINE: Point = (1188, 184)
_SIZE = 0.3


def draw_challenge(canvas: Canvas, motion: Motion) -> None:
    x, y = _MACHINE
    y += 3 * motion.sway(1.6)
    canvas.sprite("fights/baron-laugh", (x, y - 66), 0.26)
    canvas.sprite("fights/washer-1", (x, y), _SIZE)
    canvas.panel(_SPEECH)
    canvas.sprite("fights/speech-tail", (_SPEECH.right + 16, _SPEECH.top + 38), 0.6)
    words = _("I have been practising, and I put my five machines in the wash. Rematch?")
    canvas.text(words, inset(_SPEECH, 16, 8), SENTENCE)
