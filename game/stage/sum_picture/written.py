"""Draws a sum as it is written in columns, with what is carried or exchanged."""

from pygame import FRect

from game.rules.explanations.places import carried, column_terms, digits_of, exchanged
from game.rules.facts import Fact, Operation
from game.stage.sum_picture.marks import Reveal, draw_line, place_colour
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset, rows
from game.ui.theme import BERRY, HEADING, LABEL, MINT

_COLUMN = 54
_SIGN = 34
_TALLEST = 210
_WORKING = 330


def width_in_columns(fact: Fact) -> float:
    return _SIGN + _COLUMN * len(str(fact.whole))


def draw_columns(canvas: Canvas, fact: Fact, area: FRect, reveal: Reveal) -> None:
    """Draw the written sum, and beside it what each column works out, in the column's colour."""
    width = min(area.width, width_in_columns(fact) + 40 + _WORKING)
    whole = around(area.center, width, min(area.height, _TALLEST))
    on_paper, working = columns(whole, width_in_columns(fact), FILL, gap=40)
    draw_written_sum(canvas, fact, on_paper, reveal)
    is_adding = fact.operation is Operation.ADD
    worked = [(place, terms) for place, terms in enumerate(column_terms(fact)) if any(terms)]
    height = min(working.height, 58 * len(worked))
    lines = cells(around(working.center, working.width, height), 1, len(worked), gap=6)
    for (place, terms), line in reveal.so_far(list(zip(worked, lines, strict=True))):
        text = f" {_sign_of(fact)} ".join(map(str, terms))
        if not reveal.secret:
            text += f" = {sum(terms) if is_adding else terms[0] - terms[1]}"
        canvas.box(line, place_colour(place), radius=12)
        canvas.text(text, inset(line, 10, 2), LABEL)


def draw_written_sum(canvas: Canvas, fact: Fact, area: FRect, reveal: Reveal) -> None:
    """The columns are worked from the ones up, as the picture is revealed."""
    count = len(str(fact.whole))
    sign, table = columns(area, _SIGN, FILL)
    strips = cells(table, count)[::-1]
    for place, strip in enumerate(strips):
        canvas.box(inset(strip, 2, 0), place_colour(place), radius=10)
    _notes, _top, bottom, result = _lines_of(table)
    canvas.text(_sign_of(fact), around((sign.centerx, bottom.centery), _SIGN, 44), HEADING)
    canvas.box(result, MINT, radius=10)
    draw_line(canvas, (table.left + 2, result.top), (table.right - 2, result.top))
    if reveal.secret:
        canvas.text("?", result, HEADING)
    for place, strip in enumerate(strips):
        note, *lines = _lines_of(strip)
        is_worked = place in reveal.so_far(range(count))
        numbers = [fact.left, fact.right]
        if is_worked and not reveal.secret:
            numbers.append(fact.answer)
        for number, line in zip(numbers, lines, strict=False):
            if place < len(str(number)):
                canvas.text(str(number)[-1 - place], line, HEADING)
        if is_worked:
            _draw_note(canvas, fact, place, note, lines[0])


def _lines_of(area: FRect) -> list[FRect]:
    return rows(area, area.height * 0.2, FILL, FILL, FILL)


def _sign_of(fact: Fact) -> str:
    return "+" if fact.operation is Operation.ADD else "−"


def _draw_note(canvas: Canvas, fact: Fact, place: int, note: FRect, top: FRect) -> None:
    """Write a carried 1 over a column, or strike out its top digit and write what that became."""
    if fact.operation is Operation.ADD:
        if carried(fact)[place]:
            canvas.text("1", note, LABEL.coloured(BERRY))
        return
    became = exchanged(fact)[place]
    if became != digits_of(fact.left, place + 1)[place]:
        canvas.text(str(became), note, LABEL.coloured(BERRY))
        canvas.fitted("quiz/strike", inset(top, 8, 5))
