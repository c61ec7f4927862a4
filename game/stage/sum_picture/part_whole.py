"""Draws numbers as wholes and parts. None of these is to scale, so that every label fits."""

from pygame import FRect

from game.rules.explanations.pictures import Bar, Strips
from game.rules.facts import Fact
from game.stage.sum_picture.marks import Reveal, draw_line, draw_tile
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, rows
from game.ui.theme import HEADING, LABEL, MINT, SKY, SUN, WHITE


def draw_bar(canvas: Canvas, bar: Bar, area: FRect, reveal: Reveal) -> None:
    parts = bar.parts
    whole = around(area.center, min(area.width, max(480, 90 * len(parts))), min(area.height, 140))
    top, below = rows(whole, FILL, FILL, gap=4)
    if bar.asks_how_many:
        draw_tile(canvas, str(sum(parts)), top, SUN)
    else:
        draw_tile(canvas, reveal.answer(sum(parts)), top, MINT)
    # Half of the width is shared equally, so that a small part still has room for its number.
    total = sum(parts)
    shares = [(1 / len(parts) + (part / total if total else 1 / len(parts))) / 2 for part in parts]
    places = columns(below, *(below.width * share for share in shares))
    are_equal = len(set(parts)) == 1
    for index, place in enumerate(reveal.so_far(places)):
        draw_tile(canvas, str(parts[index]), place, SUN if index and not are_equal else SKY)


def draw_strips(canvas: Canvas, strips: Strips, area: FRect, reveal: Reveal) -> None:
    """Draw the grid method: each part of the large number, times the small one."""
    widths, height = strips
    count = len(widths)
    whole = around(area.center, min(area.width, 170 * count + 250), min(area.height, 150))
    side, grid, equals, total = columns(whole, 64, FILL, 40, 110, gap=4)
    top, below = rows(grid, 46, FILL)
    canvas.text("×", around((side.centerx, top.centery), side.width, top.height), HEADING)
    canvas.text(str(height), around((side.centerx, below.centery), side.width, 46), HEADING)
    shares = range(count + 1, 1, -1)
    places = columns(below, *(below.width * share / sum(shares) for share in shares))
    for index, (width, place) in enumerate(zip(widths, places, strict=True)):
        canvas.text(str(width), FRect(place.x, top.y, place.width, top.height), HEADING)
        inside = str(width * height) if width in reveal.so_far(widths) else ""
        draw_tile(canvas, inside, place, SUN if index % 2 else SKY)
    canvas.text("=", around((equals.centerx, below.centery), equals.width, 46), HEADING)
    answer = reveal.answer(sum(widths) * height)
    draw_tile(canvas, answer, around((total.centerx, below.centery), total.width, 60), MINT)


def draw_branches(canvas: Canvas, parts: list[Fact], area: FRect, reveal: Reveal) -> None:
    """Draw a number that forks into its parts, which are worked on and then joined again."""
    whole = around(area.center, min(area.width, 640), min(area.height, 76 * len(parts)))
    start, fork, middle, join, end = columns(whole, 104, 44, FILL, 44, 104)
    lines = cells(middle, 1, len(parts), gap=whole.height / len(parts) / 5)
    for branching in (fork, join):
        x = branching.centerx
        draw_line(canvas, (x, lines[0].centery), (x, lines[-1].centery))
    draw_line(canvas, start.center, fork.center)
    draw_line(canvas, join.center, end.center)
    for part, line in zip(parts, lines, strict=True):
        before, step, after = columns(line, 104, FILL, 104, gap=6)
        draw_line(canvas, (fork.centerx, line.centery), before.center)
        draw_line(canvas, after.center, (join.centerx, line.centery))
        draw_tile(canvas, str(part.left), before, SKY)
        label, arrow = columns(step, FILL, 38)
        canvas.text(f"{part.operation}{part.right}", label, LABEL)
        canvas.fitted("quiz/step", arrow)
        draw_tile(canvas, str(part.answer) if part in reveal.so_far(parts) else "", after, SUN)
    given = sum(part.left for part in parts)
    answer = sum(part.answer for part in parts)
    draw_tile(canvas, str(given), around(start.center, start.width, 62), WHITE)
    draw_tile(canvas, reveal.answer(answer), around(end.center, end.width, 62), MINT)
