"""Those who have played and are not on the class list, and whose their results really are."""

from functools import partial

from pygame import FRect

from game.classroom.dates import in_words
from game.classroom.pupils.pupil import Pupil
from game.classroom.report.records import Player
from game.classroom.teacher.changes.draft import Change
from game.classroom.teacher.changes.pupils import join_visitor
from game.classroom.teacher.changes.removing import remove_visitor
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.results import FolderResults
from game.message import Message
from game.scenes.teacher.confirm import ConfirmScene
from game.scenes.teacher.desk_scene import ADVICE, FOOTER, LIST, TURNERS, DeskScene
from game.stage.scene import Push, Replace
from game.state import State
from game.system.language import _, ngettext
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns
from game.ui.pages import Pages
from game.ui.theme import CORAL, NOTE, WHITE
from game.wording.common import labelled, number


def _games(visitor: Player) -> str:
    count = len(visitor.results)
    return ngettext("{count} game, last on {date}", "{count} games, last on {date}", count).format(
        count=number(count), date=in_words(visitor.last_played)
    )


def _find_visitors(results: FolderResults, view: ClassView) -> list[Player]:
    return results.visitors(view.snapshot.setup, view.own)


class VisitorsScene(DeskScene):
    """A button for each visitor."""

    heading = Message("Visitors")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._advice = ""
        self.add_back_button()
        places = cells(LIST, 2, 5, gap=9)
        self._visitors = Pages(self.form, places, TURNERS, self._tile, list[Player]())
        self.on_return()

    def on_return(self) -> None:
        self.desk.look(_find_visitors, self._show)

    def _show(self, visitors: list[Player]) -> None:
        self._visitors.show(visitors)
        self._advice = _("Everyone who has played is on the class list.")
        if visitors:
            self._advice = _("These are not on the class list. Click one to say which pupil it is.")

    def _tile(self, area: FRect, visitor: Player) -> Button:
        def choose() -> None:
            self.go(Push(JoinScene(self.state, self.desk, visitor)))

        return Button(area, labelled(visitor.name, _games(visitor)), choose, WHITE)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._advice, ADVICE, NOTE.left)


class JoinScene(DeskScene):
    """The class's pupils, for the teacher to say which of them one visitor is."""

    def __init__(self, state: State, desk: Desk, visitor: Player) -> None:
        super().__init__(state, desk)
        self.heading = _("Who is {name}?").format(name=visitor.name)
        self._visitor = visitor
        self.add_back_button()
        Pages(
            self.form,
            cells(LIST, 5, 5, gap=9),
            TURNERS,
            lambda area, pupil: Button(area, pupil.full_name, partial(self._join, pupil), WHITE),
            desk.pupils,
        )
        remove, _space = columns(FOOTER, 300, FILL)
        self.form.add(Button(remove, _("Remove results…"), self._remove, CORAL))

    def _join(self, pupil: Pupil) -> None:
        question = _("Give the results of {visitor} to {name}?").format(
            visitor=self._visitor.name, name=pupil.full_name
        )
        undoing = _("Earlier versions, under Classes, can undo it.")
        self._confirm(question, undoing, _("Give"), partial(join_visitor, self._visitor, pupil))

    def _remove(self) -> None:
        question = _("Remove the results of {visitor}?").format(visitor=self._visitor.name)
        undoing = _("They go to the bin. You can bring them back.")
        self._confirm(question, undoing, _("Remove"), partial(remove_visitor, self._visitor))

    def _confirm(self, question: str, undoing: str, verb: str, change: Change) -> None:
        detail = f"{_games(self._visitor)}. {undoing}"
        act = partial(self.desk.change, change)
        self.go(Replace(ConfirmScene(self.state, self.desk, question, detail, verb, act)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        advice = _("Click the pupil who played them.")
        canvas.text(f"{_games(self._visitor)}. {advice}", ADVICE, NOTE.left)
