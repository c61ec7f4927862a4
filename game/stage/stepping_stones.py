"""Draws a few large numbers in a row, with the step from each to the next. Green is the answer."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.rules.hints import TableRows
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, columns, inset, row, rows
from game.ui.theme import BIG, LABEL, MINT, SKY

_TALLEST = 110
_STEP_SHARE = 0.75
"""The width of a step, as a share of a stone's."""


class _Stone(NamedTuple):
    shows: str
    caption: str = ""
    colour: str = SKY
    marks_the_caption: bool = False


def draw_leaps(canvas: Canvas, stops: Sequence[int], area: FRect) -> None:
    """Draw leaps that land on a question mark."""
    stones = [_Stone(str(stop)) for stop in stops[:-1]]
    _draw_path(canvas, [*stones, _Stone("?", colour=MINT)], _steps_between(stops), area)


def draw_gap(canvas: Canvas, stops: Sequence[int], area: FRect, secret: bool) -> None:
    """Draw the way between two given numbers. The answer is its one step, or all of them added."""
    stones = [_Stone(str(stop)) for stop in stops]
    answer = "?" if secret else str(abs(stops[-1] - stops[0]))
    if len(stops) == 2:
        sign = "+" if stops[1] >= stops[0] else "−"
        _draw_path(canvas, stones, [sign + answer], area, marks_the_steps=True)
        return
    path, total = columns(area, FILL, area.width / 4.4, gap=area.width / 30)
    _draw_path(canvas, stones, _steps_between(stops), path)
    steps = "+".join(str(abs(end - start)) for start, end in pairwise(stops))
    place = around(total.center, total.width, min(total.height, _TALLEST))
    _draw_stone(canvas, _Stone(answer, steps, MINT), place)


def draw_table_rows(canvas: Canvas, table: TableRows, area: FRect, secret: bool) -> None:
    if table.lacks_a_factor:
        _draw_rows_up_to_a_product(canvas, table, area, secret)
        return
    size = table.size
    if table.asks_how_many:
        answers = table.times
        sums = [f"{times * size} ÷ {size}" for times in table.times]
    else:
        answers = [times * size for times in table.times]
        sums = [f"{times} × {size}" for times in table.times]
    stones = [_Stone(str(answer), text) for answer, text in zip(answers, sums, strict=True)]
    stones[-1] = _Stone("?" if secret else str(answers[-1]), sums[-1], MINT)
    _draw_path(canvas, stones, _steps_between(answers), area)


def _draw_rows_up_to_a_product(canvas: Canvas, table: TableRows, area: FRect, secret: bool) -> None:
    """The product is given, so the answer is in the last stone's caption."""
    size = table.size
    stones = [_Stone(str(size * times), f"{size} × {times}") for times in table.times]
    factor = "?" if secret else table.times[-1]
    stones[-1] = _Stone(stones[-1].shows, f"{size} × {factor}", marks_the_caption=True)
    _draw_path(canvas, stones, _steps_between([size * times for times in table.times]), area)


def _steps_between(stops: Sequence[int]) -> list[str]:
    return [f"{end - start:+}".replace("-", "−") for start, end in pairwise(stops)]


def _draw_path(
    canvas: Canvas,
    stones: Sequence[_Stone],
    steps: Sequence[str],
    area: FRect,
    marks_the_steps: bool = False,
) -> None:
    height = min(area.height, _TALLEST)
    share = 1.2 if marks_the_steps else _STEP_SHARE
    width = min(area.width / (len(stones) + share * len(steps)), 1.6 * height)
    places = row(len(stones), area.center, width, height, share * width)
    for stone, place in zip(stones, places, strict=True):
        _draw_stone(canvas, stone, place)
    for step, (start, end) in zip(steps, pairwise(places), strict=True):
        between = FRect(start.topright, (end.left - start.right, height))
        label, arrow = rows(inset(between, 2, 0), FILL, 0.4 * height)
        if marks_the_steps:
            canvas.box(inset(label, 6, 0), MINT, radius=height, outline=3)
        canvas.text(step, label, BIG if marks_the_steps else LABEL)
        canvas.fitted("quiz/step", arrow)


def _draw_stone(canvas: Canvas, stone: _Stone, area: FRect) -> None:
    if stone.caption:
        caption, area = rows(area, 0.4 * area.height, FILL)
        if stone.marks_the_caption:
            canvas.box(caption.inflate(16, 2), MINT, radius=14, outline=3)
        canvas.text(stone.caption, caption.inflate(12, 0), LABEL)
    else:
        area = inset(area, 0, 0.1 * area.height)
    canvas.box(area, stone.colour, radius=14, outline=3)
    canvas.text(stone.shows, inset(area, 4, 0), BIG)
