"""The Quiz's way to the planet, along the top."""

from collections.abc import Callable

from game.rules.quiz import QuizGame
from game.stage.parts import TOP_BAR
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, cells, columns, inset
from game.ui.motion import Glide, Motion
from game.ui.theme import CREAM, HEADING, LILAC, PLUM

_BACK, _NUMBER, _STOPS, _GOAL = columns(inset(TOP_BAR, 18), 68, 230, FILL, 80, gap=16)


class Trail:
    """A stop for each question: a star for a right answer, and a dash for a miss."""

    def __init__(
        self, motion: Motion, game: QuizGame, goal: str, heading: Callable[[int], str]
    ) -> None:
        """`heading` says what the question of each number is called."""
        self._heading = heading
        self._game = game
        self._goal = goal
        self._stops = cells(_STOPS, game.settings.questions)
        self._stops_passed = Glide(motion, 0)

    def fly_on(self) -> None:
        """Send the little rocket to the question that is being asked."""
        self._stops_passed.to(self._game.number - 1, 0.8)

    def draw(self, canvas: Canvas) -> None:
        game = self._game
        canvas.text(self._heading(game.number), _NUMBER, HEADING.coloured(CREAM).left)
        canvas.box(around(_STOPS.center, _STOPS.width, 6), PLUM)
        canvas.icon(self._goal, _GOAL.center, 84)
        for index, stop in enumerate(self._stops):
            if index >= len(game.answers) or game.settings.is_tables_check:
                canvas.box(around(stop.center, 16, 16), LILAC)
            elif game.answers[index].right:
                canvas.icon("icons/star", stop.center, min(44, stop.width + 4))
            else:
                canvas.box(around(stop.center, 24, 9), CREAM)
        first = self._stops[0]
        x = first.centerx + self._stops_passed.value * first.width
        canvas.icon("space/ship", (x, _STOPS.centery), 44)
