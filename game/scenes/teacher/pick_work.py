"""The first step of setting work: ticking planets, or typing the teacher's own sums."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.classroom.school import PupilIds
from game.classroom.teacher.changes.classes import set_sums, set_work
from game.classroom.teacher.changes.draft import Draft
from game.classroom.teacher.desk import Desk
from game.learning.star_map import PATH, STRETCHES
from game.levels import LONGEST_TITLE
from game.levels.class_levels import UNTITLED_SUMS, count_below_zero, split_sums
from game.levels.sums import MOST_SUMS
from game.message import Message, plural_message
from game.rules.names import clean_name
from game.rules.translatable import N_
from game.scenes.teacher.desk_scene import TURNERS, DeskScene
from game.scenes.teacher.watching import quiz_titles
from game.scenes.teacher.whom import BELOW, FOOTNOTE, NEXT, SIDE, TOP, WhomScene
from game.stage.scene import Push
from game.state import State
from game.system.errors import InputError
from game.system.language import _, translated
from game.ui import clipboard
from game.ui.buttons import Button, CheckBox, Choice
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key
from game.ui.layout import FILL, cells, columns
from game.ui.pages import Pages
from game.ui.theme import LILAC, MINT, NOTE, WHITE
from game.wording.common import number


class PickingScene(DeskScene):
    """A screen for choosing work. It stays open beneath "For whom?", so Back loses no choice."""

    _is_set = False

    def ask_for_whom(self, change: Callable[[PupilIds, Draft], str]) -> None:
        def set_and_close(pupil_ids: PupilIds) -> None:
            self._is_set = True
            self.desk.change(partial(change, pupil_ids))

        # Translators: a button. Give this work to the pupils who are ticked.
        self.go(Push(WhomScene(self.state, self.desk, set_and_close, _("Set it"))))

    def on_return(self) -> None:
        if self._is_set:
            self.back()


class PlanetsScene(PickingScene):
    """A tab for each stretch of the star map, with a tick for each planet."""

    heading = Message("Which planets?")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._titles = quiz_titles(desk)
        self._ticked: set[str] = set()
        tabs = {}
        for stretch in STRETCHES:
            levels = [planet.level for planet in stretch.planets]
            tabs[stretch.title] = [level for level in levels if level in self._titles]
        # Translators: a tab for the levels that are not on the star map.
        tabs[N_("More")] = [name for name in self._titles if name not in PATH]
        self._tabs = tabs
        self._tab = STRETCHES[0].title
        for area, tab in zip(cells(TOP, len(tabs), gap=10), tabs, strict=True):
            self.form.add(
                Choice(area, _(tab), partial(self._turn_to, tab), partial(self._shows, tab))
            )
        self._levels = Pages(
            self.form, cells(BELOW, 3, 5, gap=2), TURNERS, self._tick, tabs[self._tab]
        )
        self.form.add(Button(NEXT, _("Next"), self._next, MINT))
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
            self.ask_for_whom(partial(set_work, self.desk.view.own, self._in_order()))
        else:
            self.refuse(_("Tick a planet first."))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_("Ticked: {count}").format(count=len(self._ticked)), SIDE, NOTE.right)


class SumsScene(PickingScene):
    """A field for typing sums, and a button for each sum so far, which takes it out again."""

    heading = Message("Your own sums")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._sums: list[str] = []
        entry, add, paste = columns(TOP, FILL, 130, 240, gap=14)
        self._entry = self.add_field(entry, 200, _("Such as 6 x 8, 7 + ? = 12, 56 / 7"))
        self.form.add(Button(add, _("Add"), self.submit, MINT))
        self.form.add(Button(paste, _("Paste a list"), self._paste, LILAC))
        self._title = self.add_field(
            FOOTNOTE.union(SIDE), LONGEST_TITLE, _("A title for the planet")
        )
        self.form.add(Button(NEXT, _("Next"), self._next, MINT))
        self._chips = Pages(self.form, cells(BELOW, 6, 5, gap=8), TURNERS, self._chip, self._sums)
        self.add_back_button()

    def _chip(self, area: FRect, asked: str) -> Button:
        return Button(area, asked, partial(self._take_out, asked), WHITE)

    def _take_out(self, unwanted: str) -> None:
        self._show([each for each in self._sums if each != unwanted])

    def _show(self, sums: list[str]) -> None:
        self._sums = list(dict.fromkeys(sums))
        self._chips.show(self._sums)
        # Said aloud, since "-4 + 9" may have been a bullet, and "3 - 5" a slip of the keys.
        below = count_below_zero(self._sums)
        said = [_("Sums: {count}.").format(count=number(len(self._sums)))]
        if below:
            said.append(_("Below zero: {count}.").format(count=number(below)))
        self.desk.say(" ".join([*said, _("Click one to take it out.")]))

    def _add(self, text: str) -> bool:
        try:
            self._show(self._sums + split_sums(text))
        except InputError as error:
            self.refuse(f"{translated(error)}.")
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
            title = clean_name(self._title.text) or UNTITLED_SUMS
            self.ask_for_whom(partial(set_sums, self.desk.view.own, title, self._sums))
        else:
            self.refuse(
                plural_message(
                    "A planet needs 1 to {count} sum.",
                    "A planet needs 1 to {count} sums.",
                    MOST_SUMS,
                )
            )
