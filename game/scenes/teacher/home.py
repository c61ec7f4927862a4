"""The teacher's first screen: four steps, in the order that they are first needed."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.teacher.desk import Desk
from game.games import GAMES
from game.scenes.teacher.browser import ClassFolderScene
from game.scenes.teacher.desk_scene import PAGE
from game.scenes.teacher.lab_settings import LabSettingsScene
from game.scenes.teacher.offer import OfferScene
from game.scenes.teacher.preview import ListTakingScene
from game.scenes.teacher.pupils import PupilsScene
from game.stage.scene import Push, Quit, Scene
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, inset, rows
from game.ui.theme import HEADING, LILAC, MINT, NOTE

_CARDS, _EXTRAS = (cells(part, 4, gap=20) for part in rows(PAGE, FILL, 66, gap=22))


def _parts_of(card: FRect) -> list[FRect]:
    """Return the places of a step's icon, title, detail and button."""
    return rows(inset(card, 20, 24), 120, 50, FILL, 72, gap=6)


class TeacherScene(ListTakingScene):
    heading = "Teacher's desk"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        actions = {
            "Choose folder": partial(self._open, ClassFolderScene),
            "Class list": partial(self._open, PupilsScene),
            "Choose games": partial(self._open, OfferScene),
            "Open report": partial(desk.open_report, whole_folder=False),
        }
        for card, (label, action) in zip(_CARDS, actions.items(), strict=True):
            self.form.add(Button(_parts_of(card)[-1], label, action, MINT))
        _space, lab, sheets, close = _EXTRAS
        self.form.add(Button(lab, "Lab settings", partial(self._open, LabSettingsScene), LILAC))
        open_folder = partial(desk.open_report, whole_folder=True)
        self.form.add(Button(sheets, "Spreadsheets", open_folder, LILAC))
        self.form.add(Button(close, "Close", partial(self.go, Quit())))
        if state.notice:
            desk.say(state.notice, failed=True)
            state.notice = ""

    def _open(self, make_scene: Callable[[State, Desk], Scene]) -> None:
        self.go(Push(make_scene(self.state, self.desk)))

    def back(self) -> None:
        """There is nothing behind this screen."""

    def draw_page(self, canvas: Canvas, page: FRect) -> None:
        desk = self.desk
        count = len(desk.pupils)
        games = [game.title() for game in GAMES if desk.offer.allows_game(game.name)]
        folder = str(desk.class_dir or "None yet. Results stay on this PC.")
        pupils = f"{count:,} in the class." if count else "None yet. Children type their names."
        steps = (
            ("icons/folder", "1. Class folder", folder),
            ("icons/pupils", "2. Pupils", pupils),
            ("icons/gamepad", "3. Games", f"On offer: {', '.join(games) or 'none'}."),
            ("icons/report", "4. Report", "Who needs help, and with which sums."),
        )
        for card, (icon, title, detail) in zip(_CARDS, steps, strict=True):
            icon_place, title_place, detail_place, _button = _parts_of(card)
            canvas.panel(card)
            canvas.icon(icon, icon_place.center, 108)
            canvas.text(title, title_place, HEADING)
            canvas.text(detail, detail_place, NOTE)
