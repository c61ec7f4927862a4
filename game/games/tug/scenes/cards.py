"""The card over each rocket, with its sum, and the card under it that explains a mistake."""

from pygame import FRect

from game.games.tug import words
from game.games.tug.scenes.places import LESSONS, SUMS
from game.games.tug.scenes.rocket import share_wound
from game.rules.questions import Question
from game.rules.sides import Side
from game.rules.tug import Bout
from game.stage.for_two.badges import COLOURS
from game.stage.sum_picture.heading import draw_solved
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, inset, rows
from game.ui.theme import HEADING, INK, LABEL, PLUM, display
from game.wording import sums

_GAUGE_STEP = 6  # Each length of the gauge is a new picture, so it grows in steps.


def draw_notice(canvas: Canvas, side: Side, notice: str) -> None:
    """Draw words on the card that has no sum to show."""
    canvas.panel(SUMS[side])
    canvas.text(notice, inset(SUMS[side], 20, 14), HEADING.coloured(PLUM))


def draw_sum(canvas: Canvas, bout: Bout, side: Side, typed: str) -> None:
    """Draw a side's sum, with what has been typed in its gap, over a gauge of the wind-up."""
    question = bout.pullers[side].question
    if question is None:
        draw_notice(canvas, side, words.all_done())
        return
    card = SUMS[side]
    canvas.panel(card)
    line, gauge = rows(inset(card, 18, 12), FILL, 22)
    canvas.text(str(question).replace("?", typed or "?"), line, display(64))
    canvas.box(gauge, INK, radius=11)
    track = inset(gauge, 4)
    share = share_wound(bout.wound_up(side), bout.full_wind_up)
    steps = round(share * track.width / _GAUGE_STEP)
    wound = FRect(track.topleft, (min(steps * _GAUGE_STEP, track.width), track.height))
    if side is Side.LEFT:  # It fills the way that its rocket pulls.
        wound.right = track.right
    if steps:
        canvas.box(wound, COLOURS[side], radius=7)


def draw_lesson(canvas: Canvas, side: Side, missed: Question) -> None:
    """Draw a missed sum with its answer, and how to get there."""
    card = LESSONS[side]
    canvas.panel(card)
    bulb, lines = columns(inset(card, 14, 8), 44, FILL, gap=4)
    solved, why = rows(lines, 40, FILL)
    canvas.fitted("icons/bulb", bulb)
    draw_solved(canvas, missed, solved, display(36))
    canvas.text(sums.explanation(missed), why, LABEL)
