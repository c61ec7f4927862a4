"""Draws digits that move along a place-value chart, as a number is multiplied or divided."""

import math

from pygame import FRect

from game.rules.explanations.pictures import Shift
from game.rules.facts import Fact, Operation
from game.stage.sum_picture.marks import Reveal, draw_tile, place_colour
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, rows
from game.ui.motion import mix
from game.ui.theme import BIG, HEADING, MINT, NOTE, WHITE

_COLUMN = 92
_BESIDE = 130
_TALLEST = 210
_ARROW_LENGTH = 140


def draw_shift(canvas: Canvas, shift: Shift, area: FRect, reveal: Reveal) -> None:
    """Draw the number, and under it the same digits sliding into their new columns."""
    fact = shift.fact
    count = len(str(fact.whole))
    width = min(area.width, _COLUMN * count + _BESIDE)
    chart, beside = columns(around(area.center, width, min(area.height, _TALLEST)), FILL, _BESIDE)
    _heads, before, arrows, after = rows(chart, 32, FILL, 0.22 * chart.height, FILL)
    _draw_chart(canvas, chart, count, heading_height=32)
    sources, targets = cells(before, count)[::-1], cells(after, count)[::-1]
    step = around((beside.centerx + 6, arrows.centery), _BESIDE - 14, 52)
    if shift.asks_how_far:
        draw_tile(canvas, f"{fact.operation}{reveal.answer(fact.right)}", step, MINT)
    else:
        canvas.text(f"{fact.operation}{fact.right}", step, HEADING)
    is_hidden = reveal.secret and not shift.asks_how_far
    colour = WHITE if shift.asks_how_far else MINT
    moves = _places_moved(fact)
    for place in range(len(str(fact.answer))):
        is_new = place < moves  # A zero holds each place that the digits have left.
        target = inset(targets[place], 5, 4)
        digit = "?" if is_hidden else str(fact.answer)[-1 - place]
        canvas.box(target, colour, radius=12, outline=3)
        if is_new:
            canvas.text(digit if reveal.shown == 1 else "", target, HEADING)
            continue
        source = sources[place - moves]
        _draw_arrow(canvas, source.centerx, target.centerx, arrows)
        x = mix(source.centerx, target.centerx, reveal.shown)
        y = mix(source.centery, target.centery, reveal.shown)
        canvas.text(digit, target if is_hidden else around((x, y), *target.size), HEADING)
    for digit, source in zip(reversed(str(fact.left)), sources, strict=False):
        canvas.text(digit, source, HEADING)


def draw_shift_at_a_glance(canvas: Canvas, fact: Fact, area: FRect) -> None:
    """Draw the number on the chart, and an arrow for each place that its digits must move."""
    count = len(str(fact.whole))
    moves = _places_moved(fact)
    whole = around(area.center, min(area.width, 66 * count + 130), area.height)
    beside = whole.width / (count + 4)
    chart, arrows, answer = columns(whole, FILL, beside, beside, gap=4)
    _draw_chart(canvas, chart, count, heading_height=24)
    _heads, digits = rows(chart, 24, FILL)
    for digit, cell in zip(reversed(str(fact.left)), cells(digits, count)[::-1], strict=False):
        canvas.text(digit, cell, BIG)
    height = min(arrows.height, 30 * abs(moves))
    for arrow in cells(around(arrows.center, arrows.width, height), 1, abs(moves)):
        canvas.stretched("quiz/step", arrow, flip=moves > 0)
    draw_tile(canvas, "?", inset(answer, 0, 0.1 * answer.height), MINT, BIG)


def _places_moved(fact: Fact) -> int:
    """Count the places to the left, so dividing gives a negative number."""
    zeros = str(fact.right).count("0")
    return zeros if fact.operation is Operation.MULTIPLY else -zeros


def _draw_chart(canvas: Canvas, area: FRect, count: int, heading_height: float) -> None:
    for place, strip in enumerate(cells(area, count)[::-1]):
        canvas.box(inset(strip, 1.5, 0), place_colour(place), radius=10)
        heading, _rest = rows(inset(strip, 1, 0), heading_height, FILL)
        canvas.text(str(10**place), heading, NOTE)


def _draw_arrow(canvas: Canvas, start: float, end: float, lane: FRect) -> None:
    """Draw an arrow that slopes from one column down to another."""
    across, down = 0.85 * (end - start), 1.25 * lane.height
    centre = (start + end) / 2, lane.centery - 5
    size = math.hypot(across, down) / _ARROW_LENGTH
    canvas.sprite("quiz/slide", centre, size, angle=-math.degrees(math.atan2(down, across)))
