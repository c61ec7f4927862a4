"""Draws a solved sum over its explanation, so that it still shows what was asked."""

import re

from pygame import FRect

from game.rules.explanations.explanation import solved
from game.rules.questions import Hidden, Question
from game.ui.canvas import Canvas
from game.ui.theme import MINT, Style

_NUMBER = re.compile(r"\(?-?\d+\)?")


def draw_solved(canvas: Canvas, question: Question, area: FRect, style: Style) -> None:
    """Write the sum with its answer. A number that was missing is in a green box."""
    text = solved(question.fact)
    if question.hidden is not Hidden.RESULT:

        def width(part: str) -> float:
            return canvas.text_width(part, style)

        # The box is placed by measuring, so the text must not be left to shrink by itself.
        while width(text) > 0.95 * area.width or style.size > 0.75 * area.height:
            style = style._replace(size=style.size - 2)
        missing = list(_NUMBER.finditer(text))[question.hidden]
        right = area.centerx - width(text) / 2 + width(text[: missing.end()])
        box = FRect(right - width(missing[0]), area.centery, width(missing[0]), 0)
        box.inflate_ip(0.36 * style.size, 1.15 * style.size)
        canvas.box(box, MINT, radius=10, outline=3)
    canvas.text(text, area, style)
