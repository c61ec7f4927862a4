"""The teacher's first screen: three things to set up once, and three for each week."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.teacher.desk import Desk
from game.games import GAMES, ONLY_FOR_TWO
from game.scenes.board.projector import ProjectorScene
from game.scenes.teacher.bin import BinScene
from game.scenes.teacher.browser import ClassFolderScene
from game.scenes.teacher.classes import ClassesScene
from game.scenes.teacher.desk_scene import PAGE
from game.scenes.teacher.lab_settings import LabSettingsScene
from game.scenes.teacher.list_taking import ListTakingScene
from game.scenes.teacher.offer import OfferScene
from game.scenes.teacher.pin import PinScene
from game.scenes.teacher.pupils import PupilsScene
from game.scenes.teacher.report import ReportScene
from game.scenes.teacher.today import TodayScene
from game.scenes.teacher.versions import VersionsScene
from game.scenes.teacher.work import WorkScene
from game.stage.scene import Pop, Quit, Scene
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import HEADING, LILAC, MINT, NOTE

_ABOVE, _FOOT = rows(PAGE, FILL, 66, gap=20)
_CARDS = cells(_ABOVE, 3, 2, gap=18)
_EXTRAS = columns(_FOOT, FILL, FILL, 130, 262, 220, 140, gap=16)
_RETRY_SECONDS = 5
_WAITING = "Waiting for the class folder."


def _parts_of(card: FRect) -> list[FRect]:
    """Return the places of a step's icon, title, detail and button."""
    top, button = rows(inset(card, 20, 14), FILL, 62, gap=8)
    icon, words = columns(top, 92, FILL, gap=12)
    return [icon, *rows(words, 44, FILL), button]


def _board(state: State, desk: Desk) -> Scene:
    return ProjectorScene(state, desk.class_dir, desk.view.own.id, way_out=Pop())


class TeacherScene(ListTakingScene):
    """A card for each of the teacher's six main jobs, and a row of buttons for the rest."""

    heading = "Teacher's desk"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._next_try: float = _RETRY_SECONDS
        actions: dict[str, Callable[[], object]] = {
            "Choose folder": partial(self.open, ClassFolderScene),
            "Class list": partial(self._open_if_read, PupilsScene),
            "Choose games": partial(self._open_if_read, OfferScene),
            "Set work": partial(self._open_if_read, WorkScene),
            "See today": partial(self._open_if_read, TodayScene),
            "Open report": desk.open_report,
        }
        for card, (label, action) in zip(_CARDS, actions.items(), strict=True):
            self.form.add(Button(_parts_of(card)[-1], label, action, MINT))
        extras: dict[str, Callable[[], object]] = {
            "Class board": partial(self._open_if_read, _board),
            "Classes": self._open_classes,
            "Bin": partial(self._open_if_read, BinScene),
            "Dates and paper": partial(self._open_if_read, ReportScene),
            "Lab settings": partial(self.open, LabSettingsScene),
        }
        for area, (label, action) in zip(_EXTRAS, extras.items(), strict=False):
            self.form.add(Button(area, label, action, LILAC))
        self.form.add(Button(_EXTRAS[-1], "Close", partial(self.go, Quit())))
        desk.tidy_up()
        if state.notice:
            desk.say(state.notice, failed=True)
            state.notice = ""

    def _open_if_read(self, make_scene: Callable[[State, Desk], Scene]) -> None:
        """With no folder read, any of these screens would show an empty class."""
        if self.desk.has_read_the_folder:
            self.open(make_scene)
        else:
            self.desk.refresh()

    def _open_classes(self) -> None:
        """With no folder read, go straight to where a damaged file can be mended."""
        self.open(ClassesScene if self.desk.has_read_the_folder else VersionsScene)

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.desk.has_read_the_folder and self.motion.now >= self._next_try:
            self._next_try = math.inf  # However slow the share is, one try runs at a time.
            self.desk.refresh(afterwards=self._after_a_try)

    def _after_a_try(self) -> None:
        if self.desk.has_read_the_folder:
            self.desk.say("")  # Whatever went wrong so far was the folder being away.
        self._next_try = self.motion.now + _RETRY_SECONDS

    def guard(self) -> Scene | None:
        return PinScene(self.state, self.desk) if self.desk.lock.is_shut else None

    def back(self) -> None:
        """There is nothing behind this screen."""

    def draw_page(self, canvas: Canvas, page: FRect) -> None:
        desk = self.desk
        count = len(desk.pupils)
        work_count = len(desk.view.own.work)
        work = f"Planets set: {work_count}." if work_count else "Pick planets, or type sums."
        games = [game.title() for game in GAMES + ONLY_FOR_TWO if desk.offer.allows_game(game.name)]
        folder = str(desk.class_dir or "None yet. Results stay on this PC.")
        pupils = f"{count:,} in the class." if count else "None yet. Children type their names."
        on_offer = f"{', '.join(games) or 'None'} on offer."
        if not desk.has_read_the_folder:
            pupils = _WAITING
            on_offer = _WAITING
            work = _WAITING
        steps = (
            ("folder", "1. Class folder", folder),
            ("pupils", "2. Pupils", pupils),
            ("gamepad", "3. Games", on_offer),
            ("flag", "This week", work),
            ("clock", "Today", "Who has played, and who is stuck."),
            ("report", "Report", "Who needs help, and with which sums."),
        )
        for card, (icon, title, detail) in zip(_CARDS, steps, strict=True):
            icon_place, title_place, detail_place, _button = _parts_of(card)
            canvas.panel(card)
            canvas.icon(f"icons/{icon}", icon_place.center, 84)
            canvas.text(title, title_place, HEADING.left)
            canvas.text(detail, detail_place, NOTE.left)
