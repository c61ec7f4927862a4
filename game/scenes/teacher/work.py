"""The work that is set, who has done it, and the groups that the report suggests."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.classroom.report.findings import standing_of
from game.classroom.report.live import attempts_at
from game.classroom.report.records import Identity, Player
from game.classroom.report.whole_class import Group, groups_of
from game.classroom.school import Work
from game.classroom.teacher.changes.classes import set_work
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.results import FolderResults
from game.message import Message
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, TURNERS
from game.scenes.teacher.done import DoneScene
from game.scenes.teacher.pick_work import PlanetsScene, SumsScene
from game.scenes.teacher.watching import WatchingScene, quiz_titles
from game.state import State
from game.system.language import _, ngettext
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, rows
from game.ui.pages import Pages
from game.ui.theme import LABEL, MINT, NOTE, SUN, WHITE
from game.wording.common import listed, number

_LEFT, _RIGHT = cells(CONTENT, 2, gap=30)
_SET_TITLE, _SET = rows(_LEFT, 40, FILL, gap=8)
_SUGGESTED_TITLE, _SUGGESTED = rows(_RIGHT, 40, FILL, gap=8)
_ROWS = 5


class Line(NamedTuple):
    """One piece of work, set or only suggested, and the words on its button."""

    label: str
    work: Work


def _first_names(players: Sequence[Identity]) -> str:
    names = [player.name.partition(" ")[0] for player in players]
    count = len(names) - 3
    if count <= 0:
        return listed(names)
    return ngettext("{names} and {count} more", "{names} and {count} more", count).format(
        count=number(count), names=listed(names[:3])
    )


class WorkScene(WatchingScene[tuple[list[Player], list[Group]]]):
    """Two lists: the work that is set, and the work that the report suggests."""

    heading = Message("This week's work")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._pupils: list[Player] = []
        self._groups: list[Group] = []
        self._listed_for: object = None
        _space, planets, sums = columns(FOOTER, FILL, 280, 280, gap=16)
        self.form.add(Button(planets, _("Pick planets"), partial(self.open, PlanetsScene), MINT))
        self.form.add(Button(sums, _("Type sums"), partial(self.open, SumsScene), MINT))
        self.add_back_button()
        self._set = Pages(
            self.form, cells(_SET, 1, _ROWS, gap=9), TURNERS, self._set_line, list[Line]()
        )
        *places, last = cells(_SUGGESTED, 1, _ROWS, gap=9)
        _space, previous, following = columns(last, FILL, 88, 88, gap=10)
        self._suggested = Pages(self.form, places, (previous, following), self._offer, list[Line]())
        self._has_suggestions = False

    @staticmethod
    def find(results: FolderResults, view: ClassView) -> tuple[list[Player], list[Group]]:
        pupils = results.of_class(view.snapshot, view.own).pupils
        standings = [standing_of(player) for player in pupils if player.listed]
        return pupils, groups_of(standings)

    def show(self, found: tuple[list[Player], list[Group]]) -> None:
        self._pupils, self._groups = found
        self._list()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.desk.view is not self._listed_for:
            self._listed_for = self.desk.view
            self._list()

    def _list(self) -> None:
        all_work = self.desk.view.own.work
        if any(work.level not in self.titles for work in all_work):
            self.titles = {work.level: work.level for work in all_work} | quiz_titles(self.desk)
        self._set.show([Line(self._describe(work), work) for work in reversed(all_work)])
        suggested = []
        for each in self._groups:
            level = each.topic.level
            has_it = [work for work in all_work if work.level == level]
            group = [
                pupil for pupil in each.pupils if not any(work.is_for(pupil.key) for work in has_it)
            ]
            if group:
                label = _("{level} for {names}").format(
                    level=self.titles.get(level, level), names=_first_names(group)
                )
                suggested.append(Line(label, Work("", level, tuple(pupil.key for pupil in group))))
        self._suggested.show(suggested)
        self._has_suggestions = bool(suggested)

    def _describe(self, work: Work) -> str:
        attempts = attempts_at(work, self._pupils)
        if not attempts:  # The results have not been read yet, or its pupils have left.
            return self.titles[work.level]
        who = self._who(work, [each.player for each in attempts])
        done = sum(each.best is not None for each in attempts)
        # Translators: {who} is "everyone", a group or some names. {count} pupils have done it.
        line = ngettext(
            "{level}, {who}: {count} of {total} done",
            "{level}, {who}: {count} of {total} done",
            done,
        )
        return line.format(level=self.titles[work.level], who=who, count=done, total=len(attempts))

    def _who(self, work: Work, players: list[Player]) -> str:
        if not work.pupils:
            return _("everyone")
        for group in self.desk.view.own.groups:
            if set(group.pupils) == set(work.pupils):
                return group.name
        return _first_names(players)

    def _set_line(self, area: FRect, line: Line) -> Button:
        make_scene = partial(DoneScene, work=line.work)
        return Button(area, line.label, partial(self.open, make_scene), WHITE)

    def _offer(self, area: FRect, line: Line) -> Button:
        change = partial(set_work, self.desk.view.own, [line.work.level], line.work.pupils)
        return Button(area, line.label, partial(self.desk.change, change), SUN)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_("Set now. Click to see who has done it."), _SET_TITLE, LABEL.left)
        canvas.text(_("The report suggests. Click to set it."), _SUGGESTED_TITLE, LABEL.left)
        if not self.desk.view.own.work:
            canvas.text(_("Nothing is set. Children follow their own star maps."), _SET, NOTE)
        if not self._has_suggestions:
            canvas.text(_("No other group needs a planet of its own."), _SUGGESTED, NOTE)
