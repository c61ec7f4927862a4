"""Those who have played and are not on the class list, and whose their results really are."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.pupils.roster import Pupil
from game.classroom.report.records import Player
from game.classroom.teacher.desk import Desk
from game.scenes.teacher.confirm import ConfirmScene
from game.scenes.teacher.desk_scene import ADVICE, FOOTER, LIST, TURNERS, DeskScene
from game.stage.scene import Push, Replace
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns
from game.ui.pages import Pages
from game.ui.theme import CORAL, NOTE, WHITE


def _games(visitor: Player) -> str:
    count, day = len(visitor.results), visitor.last_played
    return f"{count:,} {'game' if count == 1 else 'games'}, last on {day.day} {day:%b %Y}"


class VisitorsScene(DeskScene):
    heading = "Visitors"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._advice = ""
        self.add_back_button()
        places = cells(LIST, 2, 5, gap=9)
        self._visitors = Pages(self.form, places, TURNERS, self._tile, list[Player]())
        self.on_return()

    def on_return(self) -> None:
        self.desk.list_visitors(self._show)

    def _show(self, visitors: list[Player]) -> None:
        self._visitors.show(visitors)
        self._advice = "Everyone who has played is on the class list."
        if visitors:
            self._advice = "These are not on the class list. Click one to say which pupil it is."

    def _tile(self, area: FRect, visitor: Player) -> Button:
        def choose() -> None:
            self.go(Push(JoinScene(self.state, self.desk, visitor)))

        return Button(area, f"{visitor.name}: {_games(visitor)}", choose, WHITE)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._advice, ADVICE, NOTE.left)


class JoinScene(DeskScene):
    def __init__(self, state: State, desk: Desk, visitor: Player) -> None:
        super().__init__(state, desk)
        self.heading, self._visitor = f"Who is {visitor.name}?", visitor
        self.add_back_button()
        Pages(
            self.form,
            cells(LIST, 5, 5, gap=9),
            TURNERS,
            lambda area, pupil: Button(area, pupil.full_name, partial(self._join, pupil), WHITE),
            desk.pupils,
        )
        delete, _space = columns(FOOTER, 300, FILL)
        self.form.add(Button(delete, "Delete results…", self._delete, CORAL))

    def _join(self, pupil: Pupil) -> None:
        question = f"Give the results of {self._visitor.name} to {pupil.full_name}?"
        self._confirm(question, "Give", partial(self.desk.join, self._visitor, pupil))

    def _delete(self) -> None:
        question = f"Delete the results of {self._visitor.name}?"
        self._confirm(question, "Delete", partial(self.desk.delete_visitor, self._visitor))

    def _confirm(self, question: str, verb: str, act: Callable[[], None]) -> None:
        warning = f"{_games(self._visitor)}."
        self.go(Replace(ConfirmScene(self.state, self.desk, question, warning, verb, act)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        advice = f"{_games(self._visitor)}. Click the pupil who played them."
        canvas.text(advice, ADVICE, NOTE.left)
