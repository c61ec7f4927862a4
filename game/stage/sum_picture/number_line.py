"""Draws jumps along a number line.

A short line is to scale, with a tick to count for each number. A long one has only its stops, as
a teacher would sketch it.
"""

from itertools import pairwise

from pygame import FRect

from game.rules.explanations.pictures import Gap, Leaps
from game.stage.sum_picture.marks import Reveal, draw_line, draw_tile, signed, written
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, inset, rows
from game.ui.theme import LABEL, MINT, NOTE, SKY, WHITE

_HEIGHT = 150
_WIDEST_UNIT = 110
_MOST_TICKS = 24
_LETTER = 15
"""The width of a digit on a label."""
_LONG_JUMP = 120


class _Line:
    """A number line laid out in an area. It knows where each of its numbers stands."""

    def __init__(self, stops: list[int], shows_zero: bool, area: FRect) -> None:
        self._stops = stops
        self._marked = sorted({*stops, 0} if shows_zero else set(stops))
        self._shows_zero = shows_zero
        self._label_width = 14 + _LETTER * max(2, *(len(str(number)) for number in self._marked))
        turns_back = len({end > start for start, end in pairwise(stops)}) > 1
        height = area.height if turns_back else _HEIGHT
        whole = around(area.center, area.width, min(area.height, height, 200))
        under = 0.24 * whole.height if turns_back else 0
        self._sizes, self._arcs, self._labels, self._under = rows(whole, 34, FILL, 50, under)
        span = inset(whole, self._label_width / 2 + 4, 0)
        self._places = self._to_scale(span) or self._sketched(span)

    def _to_scale(self, span: FRect) -> dict[int, float]:
        """Return a place for every number, or none if their labels would not have room."""
        low, high = self._marked[0], self._marked[-1]
        closest = min((later - earlier for earlier, later in pairwise(self._marked)), default=1)
        for margin in (1, 0):
            first = low - margin if self._shows_zero else max(0, low - margin)
            numbers = range(first, high + margin + 1)
            unit = min(span.width / max(1, len(numbers) - 1), _WIDEST_UNIT)
            if len(numbers) <= _MOST_TICKS and closest * unit >= self._label_width:
                middle = (numbers[0] + numbers[-1]) / 2
                return {number: span.centerx + (number - middle) * unit for number in numbers}
        return {}

    def _sketched(self, span: FRect) -> dict[int, float]:
        """Give each stretch room for its labels, and share the rest so that longer looks longer."""
        weights = [(later - earlier) ** 0.5 for earlier, later in pairwise(self._marked)]
        least = self._label_width + 12
        width = min(span.width, 280 * len(weights))
        spare = width - least * len(weights)
        x = span.centerx - width / 2
        places = {self._marked[0]: x}
        for number, weight in zip(self._marked[1:], weights, strict=True):
            x += least + spare * weight / sum(weights)
            places[number] = x
        return places

    def draw_numbers(self, canvas: Canvas, reveal: Reveal, lands_on_the_answer: bool) -> None:
        y = self._labels.top
        xs = list(self._places.values())
        draw_line(canvas, (xs[0] - 16, y), (xs[-1] + 16, y))
        nearest = min((right - left for left, right in pairwise(xs)), default=_WIDEST_UNIT)
        has_room_for_all = nearest >= self._label_width - 2
        for number, x in self._places.items():
            is_marked = number in self._marked
            reach = 16 if number == 0 and self._shows_zero else 7 if is_marked else 4
            draw_line(canvas, (x, y - reach), (x, y + min(reach, 7)))
            label = around((x, y + 31), self._label_width, 38)
            if lands_on_the_answer and number == self._stops[-1]:
                draw_tile(canvas, reveal.answer(number), label, MINT, LABEL)
            elif number in (self._stops[0], self._stops[-1]):
                draw_tile(canvas, written(number), label, SKY, LABEL)
            elif is_marked:
                draw_tile(canvas, written(number), label, WHITE, LABEL)
            elif has_room_for_all and not reveal.secret:
                canvas.text(written(number), label, NOTE)

    def draw_jump(self, canvas: Canvas, start: int, end: int, size: str, is_green: bool) -> None:
        """Draw a jump over the line or, if it turns back, under it."""
        left, right = sorted((self._places[start], self._places[end]))
        middle = (left + right) / 2
        label = around((middle, self._sizes.centery), 16 + _LETTER * len(size), self._sizes.height)
        if (end > start) != (self._stops[1] > self._stops[0]):
            arc = around((middle, self._under.centery), right - left, self._under.height)
            canvas.stretched("quiz/jump-under", arc, flip=end < start)
            label.center = middle, self._under.top
        elif right - left > _LONG_JUMP:
            arc = around((middle, self._arcs.centery), right - left, self._arcs.height)
            canvas.stretched("quiz/leap", arc, flip=end < start)
        else:
            # This picture has a margin, so it is drawn wider than the jump.
            width = 1.25 * max(right - left, 40)
            arc = around((middle, self._arcs.centery), width, self._arcs.height)
            canvas.stretched("quiz/jump", arc, flip=end < start)
        if is_green:
            draw_tile(canvas, size, label, MINT, LABEL)
        else:
            canvas.text(size, label, LABEL)


def draw_jumps(
    canvas: Canvas, stops: list[int], area: FRect, reveal: Reveal, lands_on_it: bool
) -> None:
    """The answer is where the jumps land or, in counting up, the jumps themselves."""
    line = _Line(stops, False, area)
    line.draw_numbers(canvas, reveal, lands_on_it)
    for start, end in reveal.so_far(list(pairwise(stops))):
        line.draw_jump(canvas, start, end, signed(end - start), is_green=not lands_on_it)


def draw_leaps(canvas: Canvas, leaps: Leaps, area: FRect, reveal: Reveal) -> None:
    line = _Line(leaps.stops, leaps.shows_zero, area)
    line.draw_numbers(canvas, reveal, lands_on_the_answer=True)
    stops = leaps.stops
    if reveal.secret and leaps.shows_zero:
        stops = [stops[0], stops[-1]]  # The size of a jump from 0 would be the answer.
    for start, end in reveal.so_far(list(pairwise(stops))):
        if start != end:
            line.draw_jump(canvas, start, end, signed(end - start), is_green=False)


def draw_gap(canvas: Canvas, gap: Gap, area: FRect, reveal: Reveal) -> None:
    """The jumps add up to the answer, so one that stands alone is the answer.

    A jump back has no minus, since the answer has none.
    """
    line = _Line(gap.stops, gap.shows_zero, area)
    line.draw_numbers(canvas, reveal, lands_on_the_answer=False)
    jumps = [(start, end) for start, end in pairwise(gap.stops) if start != end]
    for start, end in reveal.so_far(jumps):
        sign = "+" if end > start else ""
        size = reveal.answer(abs(end - start)) if len(jumps) == 1 else str(abs(end - start))
        line.draw_jump(canvas, start, end, sign + size, is_green=True)
