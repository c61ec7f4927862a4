"""The Quiz's way to the planet, along the top: a star for each right answer, a dash for a miss."""

from game.games.quiz import words
from game.rules.quiz import QuizGame
from game.stage.parts import TOP_BAR
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset
from game.ui.theme import CREAM, HEADING, LILAC, PLUM

_BACK, _NUMBER, _STOPS, _GOAL = columns(inset(TOP_BAR, 18), 68, 230, FILL, 80, gap=16)


def draw_trail(canvas: Canvas, game: QuizGame, goal: str, flown: float) -> None:
    """`flown` counts the questions that the little rocket has passed."""
    stops = cells(_STOPS, game.settings.questions)
    canvas.text(words.question_number(game.number), _NUMBER, HEADING.coloured(CREAM).left)
    canvas.box(around(_STOPS.center, _STOPS.width, 6), PLUM)
    canvas.icon(goal, _GOAL.center, 84)
    for index, stop in enumerate(stops):
        if index >= len(game.answers) or game.settings.check:
            canvas.box(around(stop.center, 16, 16), LILAC)
        elif game.answers[index].right:
            canvas.icon("icons/star", stop.center, min(44, stop.width + 4))
        else:
            canvas.box(around(stop.center, 24, 9), CREAM)
    canvas.icon("space/ship", (stops[0].centerx + flown * stops[0].width, _STOPS.centery), 44)
