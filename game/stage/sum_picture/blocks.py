"""Draws a sum with rods of ten and single cubes, and the ten that is carried or exchanged."""

from typing import NamedTuple

from pygame import FRect

from game.rules.facts import Fact, Operation
from game.stage.sum_picture.marks import Reveal, place_colour
from game.stage.sum_picture.written import draw_written_sum, width_in_columns
from game.ui.canvas import Canvas
from game.ui.layout import around, cells, columns, inset
from game.ui.theme import BERRY, CORAL, SKY, SUN, WHITE

_ROD_STEP = 1.55
_CUBE_STEP = 1.4
_ARROW = 2.6
_MARGIN = 1.0
"""These four are in cubes' widths."""
_TALLEST = 210


class _Block(NamedTuple):
    """A rod or a cube."""

    colour: str
    is_taken: bool = False


def draw_blocks(canvas: Canvas, fact: Fact, area: FRect, reveal: Reveal) -> None:
    """Draw the tens and the ones on a mat each. A sum that regroups is written beside them."""
    regrouped = _trades_a_ten(fact)
    is_adding = fact.operation is Operation.ADD
    rods, cubes = _to_add(fact) if is_adding else _to_take(fact)
    # Each mat's width in cubes. The ones stand in stacks of five.
    tens_wide = _ROD_STEP * len(rods) + _MARGIN if rods else 0
    ones_wide = _CUBE_STEP * -(-len(cubes) // 5) + 2 * _MARGIN if cubes else 0
    between = _ARROW if regrouped else 0.6
    wide = tens_wide + between + ones_wide
    paper = width_in_columns(fact) + 20 if regrouped else 0
    side = min(min(area.height, _TALLEST) / 11, (area.width - paper) / wide)
    whole = around(area.center, side * wide + paper, side * 11)
    tens, arrow, ones, beside = columns(
        whole, side * tens_wide, side * between, side * ones_wide, paper
    )

    blocks = [*_rods_on(canvas, tens, rods, side), *_cubes_on(canvas, ones, cubes, side)]
    if regrouped:
        first_ten = [place for place, _block in blocks[len(rods) :][:10]]
        _draw_ring(canvas, first_ten[0].unionall(first_ten), side)
        _draw_ring(canvas, blocks[len(rods) - 1][0], side)
        canvas.stretched("quiz/step", around(arrow.center, side * 2.4, side * 1.6), flip=is_adding)
        on_paper = around(beside.move(10, 0).center, paper - 20, min(area.height, _TALLEST))
        draw_written_sum(canvas, fact, on_paper, reveal)
    for place, block in blocks:
        for cube in cells(place, 1, round(place.height / side)):
            canvas.box(cube, block.colour, radius=2, outline=1.3)
    for place in reveal.so_far([place for place, block in blocks if block.is_taken]):
        canvas.stretched("quiz/strike", place.inflate(side * 0.5, side * 0.3))


def _trades_a_ten(fact: Fact) -> bool:
    """Tell whether ten ones become a ten, or a ten becomes ten ones."""
    first, second = fact.parts
    return first % 10 + second % 10 >= 10


def _to_add(fact: Fact) -> tuple[list[_Block], list[_Block]]:
    """Return the rods and the cubes. A carried ten is one more rod, at the end."""
    first, second = _Block(SKY), _Block(SUN)
    rods = [first] * (fact.left // 10) + [second] * (fact.right // 10)
    cubes = [first] * (fact.left % 10) + [second] * (fact.right % 10)
    return rods + [_Block(CORAL)] * _trades_a_ten(fact), cubes


def _to_take(fact: Fact) -> tuple[list[_Block], list[_Block]]:
    """An exchanged rod is left as an empty outline, and its ten cubes come first among the ones."""
    exchanged = int(_trades_a_ten(fact))
    kept, taken = _Block(SKY), _Block(WHITE, is_taken=True)
    rods = [kept] * (fact.answer // 10) + [taken] * (fact.right // 10)
    ones_kept, ones_taken = [kept] * (fact.answer % 10), [taken] * (fact.right % 10)
    if exchanged:
        return [*rods, _Block(place_colour(1))], ones_taken + ones_kept
    return rods, ones_kept + ones_taken


def _rods_on(
    canvas: Canvas, mat: FRect, rods: list[_Block], side: float
) -> list[tuple[FRect, _Block]]:
    """Draw the mat for the tens, and return each rod's place on it."""
    if not rods:
        return []
    canvas.box(mat, place_colour(1), radius=10)
    slots = cells(inset(mat, side * _MARGIN / 2, 0), len(rods))
    return [
        (around(slot.center, side, 10 * side), rod) for slot, rod in zip(slots, rods, strict=True)
    ]


def _cubes_on(
    canvas: Canvas, mat: FRect, cubes: list[_Block], side: float
) -> list[tuple[FRect, _Block]]:
    """Draw the mat for the ones, and return each cube's place. The first ten stand apart."""
    if not cubes:
        return []
    canvas.box(mat, place_colour(0), radius=10)
    apart = 0.6 if len(cubes) > 10 else 0
    places = []
    for index, cube in enumerate(cubes):
        stack, height = divmod(index, 5)
        across = _MARGIN - apart / 2 + _CUBE_STEP * (stack + 0.5) + apart * (index >= 10)
        centre = mat.left + side * across, mat.centery + side * _CUBE_STEP * (2 - height)
        places.append((around(centre, side, side), cube))
    return places


def _draw_ring(canvas: Canvas, inside: FRect, side: float) -> None:
    ring = inside.inflate(side * 0.9, side * 0.9)
    canvas.box(ring, BERRY, radius=side * 0.6)
    canvas.box(inset(ring, 2.5), WHITE, radius=side * 0.5)
