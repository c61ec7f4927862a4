"""The teacher's first screen: three things to set up once, and three for each week."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.teacher.desk import Desk
from game.games import GAMES, ONLY_FOR_TWO
from game.message import Message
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
from game.system.language import _, language_in_use, ngettext, teachers_language, use_language
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import HEADING, LILAC, MINT, NOTE
from game.wording.common import listed, number

_ABOVE, _FOOT = rows(PAGE, FILL, 66, gap=20)
_CARDS = cells(_ABOVE, 3, 2, gap=18)
_EXTRAS = columns(_FOOT, FILL, FILL, 130, 262, 220, 140, gap=16)
_RETRY_SECONDS = 5


def _parts_of(card: FRect) -> list[FRect]:
    """Return the places of a step's icon, title, detail and button."""
    top, button = rows(inset(card, 20, 14), FILL, 62, gap=8)
    icon, words = columns(top, 92, FILL, gap=12)
    return [icon, *rows(words, 44, FILL), button]


def _board(state: State, desk: Desk) -> Scene:
    return ProjectorScene(state, desk.class_dir, desk.view.own.id, way_out=Pop())


class TeacherScene(ListTakingScene):
    """A card for each of the teacher's six main jobs, and a row of buttons for the rest."""

    heading = Message("Teacher's desk")

    def __init__(self, state: State, desk: Desk) -> None:
        use_language(teachers_language(desk.language))
        super().__init__(state, desk)
        self._next_try: float = _RETRY_SECONDS
        actions: list[tuple[str, Callable[[], object]]] = [
            (_("Choose folder"), partial(self.open, ClassFolderScene)),
            (_("Class list"), partial(self._open_if_read, PupilsScene)),
            (_("Choose games"), partial(self._open_if_read, OfferScene)),
            # Translators: a button. Give the pupils work to do.
            (_("Set work"), partial(self._open_if_read, WorkScene)),
            (_("See today"), partial(self._open_if_read, TodayScene)),
            (_("Open report"), desk.open_report),
        ]
        for card, (label, action) in zip(_CARDS, actions, strict=True):
            self.form.add(Button(_parts_of(card)[-1], label, action, MINT))
        extras: list[tuple[str, Callable[[], object]]] = [
            # Translators: the class's fight against the Baron, shown on a projector.
            (_("Class board"), partial(self._open_if_read, _board)),
            (_("Classes"), self._open_classes),
            (_("Bin"), partial(self._open_if_read, BinScene)),
            (_("Dates and paper"), partial(self._open_if_read, ReportScene)),
            # Translators: the lab is the school's computer room.
            (_("Lab settings"), partial(self.open, LabSettingsScene)),
        ]
        for area, (label, action) in zip(_EXTRAS, extras, strict=False):
            self.form.add(Button(area, label, action, LILAC))
        self.form.add(Button(_EXTRAS[-1], _("Close"), partial(self.go, Quit())))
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

    def on_return(self) -> None:
        if self.language != language_in_use():
            self.go_home()  # That makes the buttons again, in the new language.

    def guard(self) -> Scene | None:
        return PinScene(self.state, self.desk) if self.desk.lock.is_shut else None

    def back(self) -> None:
        """There is nothing behind this screen."""

    def draw_page(self, canvas: Canvas, page: FRect) -> None:
        desk = self.desk
        count = len(desk.pupils)
        work_count = len(desk.view.own.work)
        games = [game.title() for game in GAMES + ONLY_FOR_TWO if desk.offer.allows_game(game.name)]
        folder = str(desk.class_dir or _("None yet. Results stay on this PC."))
        work = _("Pick planets, or type sums.")
        if work_count:
            work = _("Planets set: {count}.").format(count=number(work_count))
        pupils = _("None yet. Children type their names.")
        if count:
            pupils = ngettext("{count} in the class.", "{count} in the class.", count).format(
                count=number(count)
            )
        on_offer = _("None on offer.")
        if games:
            # Translators: {games} is a list of their names.
            on_offer = ngettext("{games} on offer.", "{games} on offer.", len(games)).format(
                games=listed(games)
            )
        if not desk.has_read_the_folder:
            pupils = on_offer = work = _("Waiting for the class folder.")
        steps = (
            ("folder", _("1. Class folder"), folder),
            ("pupils", _("2. Pupils"), pupils),
            ("gamepad", _("3. Games"), on_offer),
            ("flag", _("This week"), work),
            ("clock", _("Today"), _("Who has played, and who is stuck.")),
            ("report", _("Report"), _("Who needs help, and with which sums.")),
        )
        for card, (icon, title, detail) in zip(_CARDS, steps, strict=True):
            icon_place, title_place, detail_place, _button = _parts_of(card)
            canvas.panel(card)
            canvas.icon(f"icons/{icon}", icon_place.center, 84)
            canvas.text(title, title_place, HEADING.left)
            canvas.text(detail, detail_place, NOTE.left)
