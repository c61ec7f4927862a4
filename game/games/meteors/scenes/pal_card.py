"""A pal on offer: in a bubble, with its number, and its power as a picture and in words."""

from pygame import FRect

from game.games.meteors.scenes.gains import Gain, draw_gain
from game.games.meteors.scenes.power_picture import demonstrate
from game.rules.meteors.pals.pal import Pal
from game.system.language import _
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, inset, rows
from game.ui.motion import Motion
from game.ui.theme import BIG, CREAM, INK, SUN, WHITE, display

CARD_SIZE = (282, 484)

_CAPTION_HEIGHT = 222
_BUBBLE_SIZE = 0.78
_PICTURE_HEIGHT = 132
_WORDS = display(26)


class PalCard:
    """One of the pals to pick from. `sprite` shows it at the age that this child has raised it."""

    def __init__(self, motion: Motion, pal: Pal, sprite: str, number: int, area: FRect) -> None:
        self.pal = pal
        self.number = number
        self.area = area
        self._motion = motion
        self._sprite = sprite

    def draw(self, canvas: Canvas, drop: float, is_chosen: bool, gain: Gain | None) -> None:
        """`drop` is how far below its place it is, as it floats up."""
        lift = 14 if is_chosen else 5 * self._motion.sway(2.8, phase=self.number / 3)
        bubble, caption = rows(self.area.move(0, drop - lift), FILL, _CAPTION_HEIGHT)
        x = bubble.centerx
        y = bubble.centery + 4
        canvas.box(FRect(x - 2, y + 100, 4, caption.top - y - 96), INK, radius=0)
        if is_chosen:
            canvas.box(around((x, y), 250, 250), SUN, radius=125, outline=4)
            canvas.box(caption.inflate(16, 16), SUN, radius=36, outline=4)
        canvas.sprite(f"powers/bubble-{self.number}", (x, y), _BUBBLE_SIZE)
        canvas.sprite(self._sprite, (x, y - 6), 0.85)
        badge = around((x - 92, y - 84), 72, 72)
        canvas.box(badge, SUN if is_chosen else WHITE, radius=36, outline=4)
        canvas.text(str(self.number), inset(badge, 6), BIG)
        if gain:
            draw_gain(canvas, gain, (x + 88, y - 84))
        canvas.box(caption, CREAM, radius=30, outline=4)
        picture, words = rows(inset(caption, 12, 10), _PICTURE_HEIGHT, FILL, gap=2)
        demonstrate(canvas, self._motion, self.pal.picture, picture.center)
        canvas.text(_(self.pal.says), words, _WORDS)
