"""Setting work: first the planets or the teacher's own sums, and then who is to play them."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.classroom.pupils.roster import Pupil
from game.classroom.school import Group, PupilIds
from game.classroom.teacher.desk import Desk
from game.learning.star_map import PATH, STRETCHES
from game.levels import LONGEST_TITLE
from game.levels.class_levels import split_sums
from game.levels.sums import MOST_SUMS
from game.rules.names import clean_name
from game.scenes.teacher.ask_name import AskNameScene
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, TURNERS, DeskScene
from game.scenes.teacher.watching import quiz_titles
from game.stage.scene import Push
from game.state import State
from game.system.errors import InputError
from game.ui import clipboard
from game.ui.buttons import Button, CheckBox, Choice
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key
from game.ui.layout import FILL, cells, columns, rows
from game.ui.pages import Pages
from game.ui.theme import LILAC, MINT, NOTE, WHITE

_TOP, _BELOW = rows(CONTENT, 66, FILL, gap=14)
_NOTE, _SIDE, _NEXT = columns(FOOTER, FILL, 270, 230, gap=14)


class PickingScene(DeskScene):
    """It stays under the question of who, so that going back loses nothing."""

    _is_set = False

    def ask_for_whom(self, set_work: Callable[[PupilIds], None]) -> None:
        def set_and_close(pupil_ids: PupilIds) -> None:
            self._is_set = True
            set_work(pupil_ids)

        self.go(Push(WhomScene(self.state, self.desk, set_and_close)))

    def on_return(self) -> None:
        if self._is_set:
            self.back()


class PlanetsScene(PickingScene):
    heading = "Which planets?"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._titles, self._ticked = quiz_titles(desk), set[str]()
        tabs = {s.title: [p.level for p in s.planets if p.level in self._titles] for s in STRETCHES}
        tabs["More"] = [name for name in self._titles if name not in PATH]
        self._tabs, self._tab = tabs, STRETCHES[0].title
        for area, tab in zip(cells(_TOP, len(tabs), gap=10), tabs, strict=True):
            self.form.add(Choice(area, tab, partial(self._turn_to, tab), partial(self._shows, tab)))
        self._levels = Pages(
            self.form, cells(_BELOW, 3, 5, gap=2), TURNERS, self._tick, tabs[self._tab]
        )
        self.form.add(Button(_NEXT, "Next", self._next, MINT))
        self.add_back_button()

    def _shows(self, tab: str) -> bool:
        return tab == self._tab

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
        self._levels.show(self._tabs[tab])

    def _tick(self, area: FRect, level: str) -> CheckBox:
        def turn(_on: bool) -> None:
            self._ticked ^= {level}

        return CheckBox(area, self._titles[level], lambda: level in self._ticked, turn)

    def _in_order(self) -> list[str]:
        return [level for tab in self._tabs.values() for level in tab if level in self._ticked]

    def _next(self) -> None:
        if self._ticked:
            self.ask_for_whom(partial(self.desk.set_work, self._in_order()))
        else:
            self.refuse("Tick a planet first.")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(f"Ticked: {len(self._ticked)}", _SIDE, NOTE.right)


class SumsScene(PickingScene):
    heading = "Your own sums"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._sums: list[str] = []
        entry, add, paste = columns(_TOP, FILL, 130, 240, gap=14)
        self._entry = self.add_field(entry, 200, "Such as 6 x 8, 7 + ? = 12, 56 / 7")
        self.form.add(Button(add, "Add", self.submit, MINT))
        self.form.add(Button(paste, "Paste a list", self._paste, LILAC))
        self._title = self.add_field(_NOTE.union(_SIDE), LONGEST_TITLE, "A title for the planet")
        self.form.add(Button(_NEXT, "Next", self._next, MINT))
        self._chips = Pages(self.form, cells(_BELOW, 6, 5, gap=8), TURNERS, self._chip, self._sums)
        self.add_back_button()

    def _chip(self, area: FRect, asked: str) -> Button:
        return Button(area, asked, lambda: self._show([s for s in self._sums if s != asked]), WHITE)

    def _show(self, sums: list[str]) -> None:
        self._sums = list(dict.fromkeys(sums))
        self._chips.show(self._sums)
        self.desk.say(f"Sums: {len(self._sums)}. Click one to take it out.")

    def _add(self, text: str) -> bool:
        try:
            self._show(self._sums + split_sums(text))
        except InputError as error:
            self.refuse(f"{error}.")
            return False
        return True

    def submit(self) -> None:
        if self._title.focused:
            self._next()
        elif self._add(self._entry.text):
            self._entry.fill("")

    def _paste(self) -> None:
        self._add(clipboard.read())

    def handle(self, event: Input) -> None:
        match event:
            case Key(pygame.K_v, control=True) if not self._title.focused:
                self._paste()
            case _:
                super().handle(event)

    def _next(self) -> None:
        if not self._add(self._entry.text):
            return
        if 0 < len(self._sums) <= MOST_SUMS:
            title = clean_name(self._title.text) or "Our sums"
            self.ask_for_whom(partial(self.desk.set_sums, title, self._sums))
        else:
            self.refuse(f"A planet needs 1 to {MOST_SUMS} sums.")


class WhomScene(DeskScene):
    heading = "For whom?"

    def __init__(self, state: State, desk: Desk, set_work: Callable[[PupilIds], None]) -> None:
        super().__init__(state, desk)
        self._set_work, self._ticked = set_work, frozenset[str]()
        self.form.add(Button(_NEXT, "Set it", self._set, MINT))
        everyone, groups, previous, following = columns(_TOP, 230, FILL, 66, 66, gap=10)
        nobody_ticked = partial(self._is_ticked, ())
        self.form.add(Choice(everyone, "Whole class", partial(self._tick_only, ()), nobody_ticked))
        places = cells(groups, 4, gap=10)
        self._groups = Pages(self.form, places, (previous, following), self._group, list[Group]())
        Pages(self.form, cells(_BELOW, 5, 6, gap=1), TURNERS, self._tick, desk.pupils)
        self._keep = self.form.add(Button(_SIDE, "", self._keep_or_forget, LILAC))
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
        def save(name: str, ids: tuple[str, ...] = tuple(sorted(self._ticked))) -> None:
            done = f"The group {name} is {'saved' if ids else 'forgotten'}."
            self.desk.change_class(lambda own: own.with_group(name, ids), done)

        if group := self._ticked_group():
            save(group.name, ())
        elif self._ticked:
            self.go(
                Push(AskNameScene(self.state, self.desk, "What is this group called?", "", save))
            )
        else:
            self.refuse("Tick the pupils of the group first.")

    def _set(self) -> None:
        self._set_work(tuple(sorted(self._ticked)) or None)
        self.back()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._groups.show([group for group in self.desk.view.own.groups if self._members(group)])
        self._keep.label = (
            "Forget group" if self._ticked and self._ticked_group() else "Save as a group"
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        who = f"Ticked: {len(self._ticked)}" if self._ticked else "Or tick some pupils."
        canvas.text(who, _NOTE, NOTE.right)
