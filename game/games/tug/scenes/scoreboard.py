"""The strip along the top: both names, the bouts that each has won, the lead and the clock."""

import math

from pygame import FRect

from game.games.tug import words
from game.games.tug.scenes.places import OUTWARDS, TOP
from game.rules.sides import Side
from game.rules.timing import Timing
from game.rules.tug import Bout
from game.stage.for_two.badges import draw_name_plate
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, columns, inset
from game.ui.motion import Motion, hop
from game.ui.theme import BERRY, CORAL, CREAM, INK, display
from game.wording import common

Wins = tuple[int, int]
"""How many bouts each side has won since the pair sat down."""

_STRIP = inset(TOP, 100, 14)
_PLATES = columns(_STRIP, 304, FILL, 304)[::2]
_WATCH = around((TOP.centerx, TOP.top + 68), 78, 50)
_CHEVRONS = 6
_LIT = ("tug/chevron-star", "tug/chevron-diamond")
_HURRY_SECONDS = 10


def draw_scoreboard(canvas: Canvas, names: tuple[str, str], place: float) -> None:
    """Light the arrows as far as the pie has gone. `place` runs from -1 on the left to 1."""
    canvas.box(inset(_STRIP, 100, 11), INK)
    for side in Side:
        draw_name_plate(canvas, side, names[side], _PLATES[side])
        lit = math.ceil(OUTWARDS[side] * place * _CHEVRONS)
        for index in range(_CHEVRONS):
            spot = TOP.centerx + OUTWARDS[side] * (76 + 28 * index), _STRIP.centery
            name = _LIT[side] if index < lit else "tug/chevron-off"
            canvas.sprite(name, spot, flip=side is Side.RIGHT)


def draw_clock(canvas: Canvas, bout: Bout, motion: Motion) -> None:
    """Draw the time to the whistle. After it, only the end of the extra time is counted down."""
    if bout.timing is Timing.NO_CLOCK:
        canvas.icon("icons/flag", _WATCH.center, 54)
        return
    left = bout.seconds_left or bout.extra_seconds_left
    is_nearly_up = left <= _HURRY_SECONDS
    beat = hop(motion.loop(1)) if is_nearly_up else 0
    canvas.sprite("tug/stopwatch", _WATCH.center, zoom=1 + 0.08 * beat)
    if is_nearly_up:
        canvas.text(str(math.ceil(left)), _WATCH.inflate(0, 16), display(54, BERRY))
    elif bout.seconds_left:
        canvas.text(common.clock(math.ceil(left)), _WATCH, display(34))
    else:
        canvas.icon("icons/flag", _WATCH.center, 54)


def draw_last_pull(canvas: Canvas) -> None:
    tag = around((TOP.centerx, _STRIP.centery), 476, _STRIP.height - 14)
    canvas.box(tag, CORAL, radius=24, outline=4)
    for half in columns(inset(tag, 14, 6), FILL, 120, FILL)[::2]:
        canvas.text(words.last_pull(), half, display(36))


def draw_wins(canvas: Canvas, wins: Wins, area: FRect) -> None:
    """Draw the running score, such as 2 - 1, between the two emblems."""
    canvas.box(area, INK, radius=area.height / 2)
    star, score, diamond = columns(inset(area, 12, 6), 40, FILL, 40)
    canvas.fitted("icons/star", star)
    canvas.fitted("icons/diamond", diamond)
    style = display(round(0.7 * area.height), CREAM)
    canvas.text(f"{wins[Side.LEFT]} - {wins[Side.RIGHT]}", score, style)
