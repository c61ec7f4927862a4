"""The gauges along the top of a dive: the tank of guesses, and the clock."""

from pygame import FRect

from game.games.guess import words
from game.games.guess.scenes.places import SURFACE
from game.rules.guess import GuessGame
from game.stage.scene import BACK_BUTTON
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset
from game.ui.motion import Motion, pop
from game.ui.theme import CORAL, CREAM, LABEL
from game.wording import common

_BACK, GAUGES = columns(inset(SURFACE, 18, 16), BACK_BUTTON.width, FILL, gap=14)
_TANK, PRIZE, _CLOCK = columns(GAUGES, FILL, 280, 160, gap=12)
_ICON, _WORDS, _BUBBLES = columns(inset(_TANK, 14, 6), 44, 220, FILL, gap=4)
_BUBBLE_WIDTH = 34
_MOST_BUBBLES = 16
RUNNING_LOW = 2


class Tank:
    """A bubble for each guess. A spent one floats away, and a refill pops in one by one."""

    def __init__(self, motion: Motion, full: int | None) -> None:
        self._motion = motion
        self._left = full or 0
        self._before = self._left
        self._changed = motion.effect(0)
        count = self._left if self._left <= _MOST_BUBBLES else 0
        width = min(_BUBBLES.width, count * _BUBBLE_WIDTH)
        self._places = cells(FRect(_BUBBLES.topleft, (width, _BUBBLES.height)), count)
        self._pill = FRect(_TANK.topleft, (_TANK.width - _BUBBLES.width + width, _TANK.height))

    def follow(self, game: GuessGame) -> None:
        self._before = self._left
        self._left = game.guesses_left or 0
        self._changed = self._motion.effect(0.5 if self._left < self._before else 1.4)

    def draw(self, canvas: Canvas, game: GuessGame) -> None:
        left = game.guesses_left
        canvas.pill(self._pill)
        canvas.icon("sea/tank", _ICON.center, _ICON.height)
        text = words.guesses(game.guesses_made) if left is None else words.guesses_left(left)
        is_low = left is not None and left <= RUNNING_LOW
        canvas.text(text, _WORDS, LABEL.coloured(CORAL if is_low else CREAM))
        for index, place in enumerate(self._places):
            self._draw_bubble(canvas, index, place)

    def _draw_bubble(self, canvas: Canvas, index: int, place: FRect) -> None:
        size = place.width / _BUBBLE_WIDTH
        change = self._changed
        canvas.sprite("sea/bubble", place.center, 0.3)
        if index < min(self._left, self._before):
            canvas.sprite("sea/air", place.center, size)
        elif index < self._left:
            turn = 0.3 + 0.5 * (index - self._before) / (self._left - self._before)
            canvas.sprite("sea/air", place.center, size, zoom=pop(change.part(turn, turn + 0.2)))
        elif index < self._before and change.progress < 1:
            spot = place.move(0, -44 * change.progress).center
            canvas.sprite("sea/air", spot, size, opacity=1 - change.progress)


def draw_gauge(canvas: Canvas, area: FRect, icon: str, text: str) -> None:
    picture, label = columns(inset(area, 14, 8), 44, FILL)
    canvas.pill(area)
    canvas.icon(icon, picture.center, 38)
    canvas.text(text, label, LABEL.coloured(CREAM))


def draw_clock(canvas: Canvas, seconds: float) -> None:
    draw_gauge(canvas, _CLOCK, "icons/clock", common.clock(seconds))
