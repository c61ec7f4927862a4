"""Choosing pupils: those who are to play some work, or to get a certificate."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.pupils.pupil import Pupil
from game.classroom.school import Group, PupilIds
from game.classroom.teacher.changes.classes import save_group
from game.classroom.teacher.desk import Desk
from game.message import Message
from game.scenes.teacher.ask_name import AskNameScene
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, TURNERS, DeskScene
from game.stage.scene import Push
from game.state import State
from game.system.language import _
from game.ui.buttons import Button, CheckBox, Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, rows
from game.ui.pages import Pages
from game.ui.theme import LILAC, MINT, NOTE

TOP, BELOW = rows(CONTENT, 66, FILL, gap=14)
FOOTNOTE, SIDE, NEXT = columns(FOOTER, FILL, 270, 230, gap=14)


class WhomScene(DeskScene):
    """A tick for each pupil, and a button for each saved group. No ticks means the whole class."""

    heading = Message("For whom?")

    def __init__(
        self, state: State, desk: Desk, finish: Callable[[PupilIds], None], finishing: str
    ) -> None:
        """`finishing` is the label of the button that calls `finish`."""
        super().__init__(state, desk)
        self._finish = finish
        self._ticked: frozenset[str] = frozenset()
        self.form.add(Button(NEXT, finishing, self._set, MINT))
        everyone, groups, previous, following = columns(TOP, 230, FILL, 66, 66, gap=10)
        nobody_ticked = partial(self._is_ticked, ())
        self.form.add(
            Choice(everyone, _("Whole class"), partial(self._tick_only, ()), nobody_ticked)
        )
        places = cells(groups, 4, gap=10)
        self._groups = Pages(self.form, places, (previous, following), self._group, list[Group]())
        Pages(self.form, cells(BELOW, 5, 6, gap=1), TURNERS, self._tick, desk.pupils)
        self._keep = self.form.add(Button(SIDE, "", self._keep_or_forget, LILAC))
        self.add_back_button()
        self.update(0)

    def _members(self, group: Group) -> tuple[str, ...]:
        return tuple(pupil.id for pupil in self.desk.pupils if pupil.id in group.pupils)

    def _group(self, area: FRect, group: Group) -> Choice:
        ids = self._members(group)
        return Choice(
            area, group.name, partial(self._tick_only, ids), partial(self._is_ticked, ids)
        )

    def _tick_only(self, ids: tuple[str, ...]) -> None:
        self._ticked = frozenset(ids)

    def _is_ticked(self, ids: tuple[str, ...]) -> bool:
        return self._ticked == frozenset(ids)

    def _tick(self, area: FRect, pupil: Pupil) -> CheckBox:
        def turn(_on: bool) -> None:
            self._ticked ^= {pupil.id}

        return CheckBox(area, pupil.label, lambda: pupil.id in self._ticked, turn)

    def _ticked_group(self) -> Group | None:
        groups = self.desk.view.own.groups
        return next((group for group in groups if self._is_ticked(self._members(group))), None)

    def _keep_or_forget(self) -> None:
        if group := self._ticked_group():
            self._save_group((), group.name)
        elif self._ticked:
            save = partial(self._save_group, tuple(sorted(self._ticked)))
            question = _("What is this group called?")
            self.go(Push(AskNameScene(self.state, self.desk, question, "", save)))
        else:
            self.refuse(_("Tick the pupils of the group first."))

    def _save_group(self, pupil_ids: tuple[str, ...], name: str) -> None:
        self.desk.change(partial(save_group, self.desk.view.own, name, pupil_ids))

    def _set(self) -> None:
        self._finish(tuple(sorted(self._ticked)) or None)
        self.back()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._groups.show([group for group in self.desk.view.own.groups if self._members(group)])
        self._keep.label = (
            _("Forget group") if self._ticked and self._ticked_group() else _("Save as a group")
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        count = len(self._ticked)
        who = _("Ticked: {count}").format(count=count) if count else _("Or tick some pupils.")
        canvas.text(who, FOOTNOTE, NOTE.right)
