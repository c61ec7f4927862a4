"""Draws the picture that shows why a sum comes out as it does, to fit any area.

`game.rules.explanations` chooses the picture. Each module here draws a few kinds, and in all of
them green marks the answer.
"""

from pygame import FRect

from game.rules.explanations import explain_as_asked
from game.rules.explanations.pictures import (
    Array,
    Bar,
    Blocks,
    Branches,
    Columns,
    CountedGroups,
    Counters,
    Gap,
    Groups,
    Jumps,
    Leaps,
    Shift,
    Strips,
)
from game.rules.explanations.places import unit_of
from game.rules.hints import FromKnown, OneGroup, TableRows, TwoParts, hint_for
from game.rules.questions import Question
from game.stage.sum_picture import short_line, stepping_stones
from game.stage.sum_picture.blocks import draw_blocks
from game.stage.sum_picture.chart import draw_shift, draw_shift_at_a_glance
from game.stage.sum_picture.dots import draw_array, draw_counted_groups, draw_groups
from game.stage.sum_picture.marks import Reveal
from game.stage.sum_picture.number_line import draw_gap, draw_jumps, draw_leaps
from game.stage.sum_picture.part_whole import draw_bar, draw_branches, draw_strips
from game.stage.sum_picture.ten_frames import draw_ten_frames
from game.stage.sum_picture.written import draw_columns
from game.ui.canvas import Canvas

_ALL_BUT_THE_ANSWER = Reveal(1, secret=True)


def draw_sum_picture(
    canvas: Canvas, question: Question, area: FRect, shown: float = 1, secret: bool = False
) -> None:
    """Draw a sum's picture, built up as `shown` goes from 0 to 1. `secret` hides the answer."""
    reveal = Reveal(shown, secret)
    match explain_as_asked(question).picture:
        case Jumps(stops):
            draw_jumps(canvas, stops, area, reveal, lands_on_it=stops[-1] == question.answer)
        case Leaps() as leaps:
            draw_leaps(canvas, leaps, area, reveal)
        case Gap() as gap:
            draw_gap(canvas, gap, area, reveal)
        case Counters() as counters:
            draw_ten_frames(
                canvas, counters, area, reveal, secret and _asks_for_the_changed(question)
            )
        case Blocks(fact):
            draw_blocks(canvas, fact, area, reveal)
        case Columns(fact):
            draw_columns(canvas, fact, area, reveal)
        case Bar() as bar:
            draw_bar(canvas, bar, area, reveal)
        case Array() as array:
            draw_array(canvas, array, area, reveal)
        case Groups() as groups:
            draw_groups(canvas, groups, area, reveal)
        case CountedGroups() as counted:
            draw_counted_groups(canvas, counted, area, reveal)
        case Strips() as strips:
            draw_strips(canvas, strips, area, reveal)
        case Branches(parts):
            draw_branches(canvas, parts, area, reveal)
        case Shift() as shift:
            draw_shift(canvas, shift, area, reveal)


def draw_hint(canvas: Canvas, question: Question, area: FRect) -> None:
    """Draw help that can be read at speed, and has a question mark in place of the answer."""
    match hint_for(question):
        case Counters() as counters:
            draw_ten_frames(
                canvas, counters, area, _ALL_BUT_THE_ANSWER, _asks_for_the_changed(question)
            )
        case Groups() as groups:
            draw_groups(canvas, groups, area, _ALL_BUT_THE_ANSWER)
        case Leaps([start, end], shows_zero=True) if start != end:
            short_line.draw_leap_near_zero(canvas, start, end, area)
        case Leaps(stops):
            stepping_stones.draw_leaps(canvas, stops, area)
        case Gap([start, end]) if unit := _hop_between(start, end):
            short_line.draw_hops(canvas, start, end, unit, area)
        case Gap(stops):
            stepping_stones.draw_gap(canvas, stops, area)
        case Shift(fact, asks_how_far=True):
            stepping_stones.draw_missing_step(canvas, fact, area)
        case Shift(fact):
            draw_shift_at_a_glance(canvas, fact, area)
        case FromKnown() as from_known:
            stepping_stones.draw_from_known(canvas, from_known, area)
        case TwoParts() as parts:
            stepping_stones.draw_two_parts(canvas, parts, area)
        case TableRows() as table:
            stepping_stones.draw_table_rows(canvas, table, area)
        case OneGroup(size):
            stepping_stones.draw_one_group(canvas, size, area)


def _hop_between(start: int, end: int) -> int | None:
    """Return 1, 10 or 100 if a gap is several of them. A single hop would be the answer."""
    gap = abs(end - start)
    unit = unit_of(gap)
    return unit if unit <= 100 and gap > unit and gap % unit == 0 else None


def _asks_for_the_changed(question: Question) -> bool:
    return question.asks_how_many_more or question.asks_how_many_went
