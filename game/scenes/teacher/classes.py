"""The classes in the folder: switching between them, and the end of the year."""

import re
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.pupils.pupil import Pupil
from game.classroom.school import SchoolClass
from game.classroom.teacher.changes.classes import go_up_a_year, rename_class
from game.classroom.teacher.changes.draft import Draft
from game.classroom.teacher.changes.pupils import move_pupil
from game.classroom.teacher.changes.removing import remove_class
from game.classroom.teacher.desk import Desk
from game.message import Message
from game.scenes.teacher.ask_name import AskNameScene
from game.scenes.teacher.confirm import ConfirmScene
from game.scenes.teacher.desk_scene import ADVICE, FOOTER, LIST, TURNERS, DeskScene
from game.scenes.teacher.versions import VersionsScene
from game.stage.scene import Push
from game.state import State
from game.system.language import _, ngettext, translated
from game.ui.buttons import Button, Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns
from game.ui.pages import Pages
from game.ui.theme import CORAL, LILAC, MINT, NOTE, WHITE
from game.wording.common import number

_PLACES = cells(LIST, 4, 4, gap=14)
_ADVICE, _VERSIONS = columns(ADVICE, FILL, 280, gap=14)

_Naming = Callable[[SchoolClass, str, Draft], str]


class ClassesScene(DeskScene):
    """A tile for each class. The buttons below act on the one that is chosen.

    Each change is given the class that was chosen when its button was pressed. So it cannot hit
    another class, whatever a second desk does while the teacher reads the question.
    """

    heading = Message("Classes")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._is_adding = False
        actions = (
            (_("Add a class"), self._add, MINT),
            (_("Rename"), self._rename, LILAC),
            # Translators: the class moves on to the next school year.
            (_("Go up a year"), self._go_up, LILAC),
            (_("Remove…"), self._remove, CORAL),
        )
        for area, (label, action, colour) in zip(cells(FOOTER, 4, gap=14), actions, strict=True):
            self.form.add(Button(area, label, action, colour))
        self.form.add(
            Button(_VERSIONS, _("Earlier versions"), partial(self.open, VersionsScene), LILAC)
        )
        self._classes = Pages(self.form, _PLACES, TURNERS, self._tile, desk.view.school.classes)
        self.add_back_button()

    def _tile(self, area: FRect, shown: SchoolClass) -> Choice:
        switch = partial(self.desk.show_class, shown.id)
        return Choice(
            area, translated(shown.title), switch, lambda: shown.id == self.desk.view.own.id
        )

    def _ask(self, question: str, name: str, use: Callable[[str], object]) -> None:
        self.go(Push(AskNameScene(self.state, self.desk, question, name, use)))

    def _add(self) -> None:
        """Children will choose between the classes, so the first needs a name too."""
        first = self.desk.view.own

        def name_the_first(name: str) -> None:
            self.desk.change(partial(rename_class, first, name))
            self._is_adding = True

        if self.desk.pupils and not self.desk.view.school.is_named:
            self._ask(_("First, what is the class that you have now called?"), "", name_the_first)
        else:
            self._ask_for_the_new_one()

    def _ask_for_the_new_one(self) -> None:
        self._is_adding = False
        self._ask(_("What is the new class called?"), "", self.desk.add_class)

    def on_return(self) -> None:
        if self._is_adding:
            self._ask_for_the_new_one()

    def _ask_to_change(self, question: str, name: str, change: _Naming) -> None:
        shown = self.desk.view.own
        self._ask(
            question, name, lambda new_name: self.desk.change(partial(change, shown, new_name))
        )

    def _rename(self) -> None:
        name = translated(self.desk.view.own.title)
        self._ask_to_change(_("What is this class called?"), name, rename_class)

    def _go_up(self) -> None:
        name = translated(self.desk.view.own.title)
        next_name = re.sub("[0-9]+", lambda year: str(int(year[0]) + 1), name, count=1)
        question = _("What is {class_name} called next year? Its set work is cleared.").format(
            class_name=name
        )
        self._ask_to_change(question, next_name, go_up_a_year)

    def _remove(self) -> None:
        desk = self.desk
        shown = desk.view.own
        question = _("Remove {name}?").format(name=translated(shown.title))
        count = len(desk.pupils)
        detail = ngettext(
            "It goes to the bin, with its {count} pupil and their results. You can bring it back.",
            "It goes to the bin, with its {count} pupils and their results. You can bring it back.",
            count,
        ).format(count=number(count))
        remove = partial(desk.change, partial(remove_class, shown), desk.leave_removed_class)
        self.go(Push(ConfirmScene(self.state, desk, question, detail, _("Remove"), remove)))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._classes.show(self.desk.view.school.classes)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        advice = _("Click a class, and the whole desk is about that class. No PC needs changing.")
        canvas.text(advice, _ADVICE, NOTE.left)


class MoveScene(DeskScene):
    """The other classes, for a pupil to move to."""

    def __init__(self, state: State, desk: Desk, pupil: Pupil) -> None:
        super().__init__(state, desk)
        self.heading = _("Move {name}").format(name=pupil.label)
        self._pupil = pupil
        self.add_back_button()
        others = [each for each in desk.view.school.classes if each.id != desk.view.own.id]
        Pages(
            self.form,
            _PLACES,
            TURNERS,
            lambda area, other: Button(
                area, translated(other.title), partial(self._move, other), WHITE
            ),
            others,
        )

    def _move(self, other: SchoolClass) -> None:
        self.desk.change(partial(move_pupil, self._pupil, other))
        self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_("Click their new class. Their stars and results go too."), ADVICE, NOTE.left)
