"""A pal on offer: in a bubble, with its number, and its power as a picture and in words."""

from collections.abc import Sequence

from pygame import FRect

from game.games.meteors.scenes.gains import Gain, draw_gain
from game.rules.meteors.pals.pal import Pal, Tile
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, inset, row, rows
from game.ui.motion import Motion, hop
from game.ui.theme import BIG, CREAM, HEADING, INK, SUN, WHITE, display
from game.wording.language import _

CARD_SIZE = (282, 440)

_CAPTION_HEIGHT = 168
_BUBBLE_SIZE = 0.78
_TILE_WIDTH = 56
_TILE_HEIGHTS = {1: 44, 2: 60, 3: 76}
_SHOWING_SECONDS = 2.4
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
        picture, words = rows(inset(caption, 12, 8), 90, FILL)
        self._draw_picture(canvas, self.pal.picture, picture)
        canvas.text(_(self.pal.says), words, _WORDS)

    def _draw_picture(self, canvas: Canvas, tiles: Sequence[Tile], area: FRect) -> None:
        """Draw the tiles in a row. Those that pay hop in turn, as if they were being hit."""
        turn, through_it = divmod(self._motion.loop(_SHOWING_SECONDS) * len(tiles), 1)
        places = row(len(tiles), area.center, _TILE_WIDTH, area.height, gap=8)
        for index, (tile, place) in enumerate(zip(tiles, places, strict=True)):
            jump = 8 * hop(through_it) if tile.pays and index == turn else 0
            height = _TILE_HEIGHTS[tile.height]
            block = FRect(place.x, place.bottom - height - jump, _TILE_WIDTH, height)
            if isinstance(tile.shows, str):
                canvas.fitted(tile.shows, block)
            else:
                canvas.box(block, SUN if tile.pays else WHITE, radius=10, outline=3.5)
                canvas.text(str(tile.shows), inset(block, 4, 2), HEADING)
            if tile.pays:
                canvas.icon("icons/star", (block.right - 4, block.top), 28)
