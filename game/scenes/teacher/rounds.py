"""One pupil's rounds, for removing one that a friend played under their name."""

from functools import partial

from pygame import FRect

from game.classroom.pupils.pupil import Pupil
from game.classroom.teacher.changes.removing import remove_round
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.results import FolderResults
from game.learning.results import Result, by_date
from game.scenes.teacher.desk_scene import ADVICE, LIST, TURNERS, DeskScene, counted, when
from game.scenes.teacher.tiles import Status, Tile
from game.scenes.teacher.watching import quiz_titles
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns
from game.ui.pages import Pages
from game.ui.theme import CORAL, NOTE, WHITE
from game.ui.widget import Widget


class RoundsScene(DeskScene):
    """A line for each round, the latest first."""

    def __init__(self, state: State, desk: Desk, pupil: Pupil) -> None:
        super().__init__(state, desk)
        self.heading = f"Rounds of {pupil.full_name}"
        self._pupil = pupil
        self._titles = quiz_titles(desk)
        self._advice = ""
        self.add_back_button()
        places = cells(LIST, 1, 5, gap=9)
        self._rounds = Pages(self.form, places, TURNERS, self._line, list[Result]())
        self._look()

    def _look(self) -> None:
        self.desk.look(self._find, self._show)

    def _find(self, results: FolderResults, view: ClassView) -> list[Result]:
        records = results.of_pupil(view.snapshot.setup, self._pupil.id)
        rounds = [record for record in records if isinstance(record, Result)]
        return sorted(rounds, key=by_date, reverse=True)

    def _show(self, rounds: list[Result]) -> None:
        self._rounds.show(rounds)
        self._advice = f"{counted(len(rounds), 'round')}."
        if rounds:
            self._advice += " If someone else played one, remove it. It goes to the bin."

    def _line(self, area: FRect, result: Result) -> list[Widget]:
        tile, button = columns(area, FILL, 220, gap=12)
        title = result.activity.capitalize()
        if result.sums in self._titles:
            title += f": {self._titles[result.sums]}"
        details = [when(result.finished)]
        if result.answers:
            details.append(f"{result.right} of {result.tries} right")
        if result.for_two:
            details.append("with a friend")
        if result.given_up:
            details.append("not finished")
        remove = partial(self.desk.change, partial(remove_round, self._pupil, result), self._look)
        return [
            Tile(tile, Status(title, " · ".join(details), WHITE)),
            Button(button, "Remove", remove, CORAL),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._advice, ADVICE, NOTE.left)
