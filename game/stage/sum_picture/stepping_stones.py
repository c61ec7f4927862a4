"""Draws a hint as a few large numbers in a row, with the step from each to the next."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.rules.explanations.pictures import Groups
from game.rules.facts import Fact, Operation
from game.rules.families.family import TABLES
from game.rules.hints import FromKnown, TableRows, TwoParts
from game.stage.sum_picture.dots import draw_groups
from game.stage.sum_picture.marks import Reveal, draw_tile, signed, written
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, columns, inset, row, rows
from game.ui.theme import HEADING, LABEL, MINT, SKY, SUN

_ARROW = 0.3
"""The width of an arrow, as a share of a stone's."""
_WIDEST_STONE = 124
_LONGEST_CAPTION = 6


class _Stone(NamedTuple):
    """A number on a tile, perhaps under the sum that makes it."""

    shows: str
    caption: str = ""
    colour: str = SKY
    marks_the_caption: bool = False


_ANSWER = _Stone("?", colour=MINT)


def draw_leaps(canvas: Canvas, stops: Sequence[int], area: FRect) -> None:
    """Draw leaps that land on a question mark."""
    stones = [_Stone(written(stop)) for stop in stops[:-1]]
    _draw_path(canvas, [*stones, _ANSWER], _steps_between(stops), area)


def draw_gap(canvas: Canvas, stops: Sequence[int], area: FRect) -> None:
    """Draw the way between two given numbers. The answer is its one step, or both of them added."""
    stones = [_Stone(written(stop)) for stop in stops]
    if len(stops) == 2:
        sign = "+" if stops[1] >= stops[0] else "−"
        _draw_path(canvas, stones, [sign + "?"], area, marks_the_steps=True)
        return
    path, total = columns(area, FILL, area.width / 4.4, gap=area.width / 24)
    _draw_path(canvas, stones, _steps_between(stops), path)
    steps = "+".join(str(abs(end - start)) for start, end in pairwise(stops))
    _draw_stone(
        canvas, _ANSWER._replace(caption=steps if len(steps) <= _LONGEST_CAPTION else ""), total
    )


def draw_missing_step(canvas: Canvas, fact: Fact, area: FRect) -> None:
    stones = [_Stone(str(fact.left)), _Stone(str(fact.answer))]
    _draw_path(canvas, stones, [f"{fact.operation}?"], area, marks_the_steps=True)


def draw_from_known(canvas: Canvas, hint: FromKnown, area: FRect) -> None:
    known, operation, by = hint
    step = signed(-by) if operation is Operation.SUBTRACT else f"{operation}{by}"
    _draw_step(canvas, _Stone(str(known.answer), str(known)), step, _ANSWER, area)


def draw_two_parts(canvas: Canvas, parts: TwoParts, area: FRect) -> None:
    sign = area.width / 11
    first, plus, second, equals, answer = columns(area, FILL, sign, FILL, sign, area.width / 6)
    for part, place, colour in ((parts.first, first, SKY), (parts.second, second, SUN)):
        _draw_stone(canvas, _Stone(str(part.answer), str(part), colour), place)
    for text, place in (("+", plus), ("=", equals)):
        canvas.text(text, _caption_and_tile(place)[1], HEADING)
    _draw_stone(canvas, _ANSWER, answer)


def draw_table_rows(canvas: Canvas, table: TableRows, area: FRect) -> None:
    """The product is given, so the question mark is in the last stone's caption."""
    size, known, product = table
    start = _Stone(str(known * size), f"{known} × {size}")
    end = _Stone(str(product), f"? × {size}", marks_the_caption=True)
    _draw_step(canvas, start, signed(product - known * size), end, area)


def draw_one_group(canvas: Canvas, size: int, area: FRect) -> None:
    """Ask how many times a number goes into itself, beside its one ring if that can be drawn."""
    place = around(area.center, _WIDEST_STONE, area.height)
    if size in TABLES:
        both = around(area.center, 2.15 * _WIDEST_STONE, area.height)
        ring, place = columns(both, FILL, _WIDEST_STONE, gap=12)
        draw_groups(canvas, Groups(1, size), ring, Reveal(1, secret=True))
    _draw_stone(canvas, _Stone(str(size), f"? × {size}", marks_the_caption=True), place)


def _steps_between(stops: Sequence[int]) -> list[str]:
    return [signed(end - start) for start, end in pairwise(stops)]


def _draw_path(
    canvas: Canvas,
    stones: Sequence[_Stone],
    steps: Sequence[str],
    area: FRect,
    marks_the_steps: bool = False,
) -> None:
    """Each step is written over its arrow, where it can be as wide as a stone."""
    width = min(area.width / (len(stones) + _ARROW * len(steps)), _WIDEST_STONE)
    places = row(len(stones), area.center, width, area.height, _ARROW * width)
    for stone, place in zip(stones, places, strict=True):
        _draw_stone(canvas, stone, place)
    for step, (start, end) in zip(steps, pairwise(places), strict=True):
        between = FRect(start.topright, (end.left - start.right, area.height))
        over, arrow = _caption_and_tile(between)
        label = around(over.center, 1.2 * width, over.height)
        if marks_the_steps:
            label.inflate_ip(-0.5 * width, 0)
            canvas.box(label, MINT, radius=14, outline=3)
        canvas.text(step, label, HEADING)
        canvas.fitted("quiz/step", inset(arrow, 1))


def _draw_step(canvas: Canvas, start: _Stone, step: str, end: _Stone, area: FRect) -> None:
    """Write one step as a sum, between stones that have captions of their own."""
    width = min(area.width / 2.9, _WIDEST_STONE)
    whole = around(area.center, min(area.width, 3.1 * width), area.height)
    first, between, last = columns(whole, width, FILL, width, gap=3)
    _draw_stone(canvas, start, first)
    _draw_stone(canvas, end, last)
    _over, beside = _caption_and_tile(between)
    canvas.text(f"{step}\N{NO-BREAK SPACE}=", beside, HEADING)


def _caption_and_tile(area: FRect) -> list[FRect]:
    return rows(area, 0.42 * area.height, FILL, gap=1)


def _draw_stone(canvas: Canvas, stone: _Stone, area: FRect) -> None:
    caption, tile = _caption_and_tile(area)
    if stone.marks_the_caption:
        canvas.box(caption, MINT, radius=14, outline=3)
    canvas.text(stone.caption, inset(caption, 2, 0), LABEL)
    draw_tile(canvas, stone.shows, tile, stone.colour)
