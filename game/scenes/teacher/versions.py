"""The last few changes to the teacher's files, and undoing them."""

from functools import partial

from pygame import FRect

from game.classroom.storage.versions import Version
from game.classroom.teacher.desk import Desk
from game.message import Message
from game.scenes.teacher.confirm import ConfirmScene
from game.scenes.teacher.desk_scene import ADVICE, FOOTER, LIST, TURNERS, DeskScene, when
from game.scenes.teacher.tiles import Status, Tile
from game.stage.scene import Push
from game.state import State
from game.system.language import _, ngettext, translated
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns
from game.ui.pages import Pages
from game.ui.theme import LILAC, NOTE, WHITE
from game.ui.widget import Widget
from game.wording.common import number

_MEND_ADVICE, _MEND = columns(FOOTER, FILL, 260, gap=20)


class VersionsScene(DeskScene):
    """A line for each change, the latest first. Undoing one goes back to the version before it."""

    heading = Message("Earlier versions")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._advice = ""
        self._versions: list[Version] = []
        self.add_back_button()
        places = cells(LIST, 1, 5, gap=9)
        self._lines = Pages(self.form, places, TURNERS, self._line, self._versions)
        self.form.add(Button(_MEND, _("Mend the files"), desk.mend_files, LILAC))
        self.on_return()

    def on_return(self) -> None:
        self.desk.list_versions(self._show)

    def _show(self, versions: list[Version]) -> None:
        self._versions = versions
        self._lines.show(versions[:-1])  # Nothing is kept from before the oldest.
        if len(versions) > 1:
            self._advice = _("The latest changes, in every class. Undo takes back those above too.")
        else:
            self._advice = _("There is nothing to undo yet.")

    def _line(self, area: FRect, version: Version) -> list[Widget]:
        tile, button = columns(area, FILL, 180, gap=12)
        return [
            Tile(tile, Status(when(version.saved), translated(version.change), WHITE)),
            Button(button, _("Undo…"), partial(self._ask, version), LILAC),
        ]

    def _ask(self, undone: Version) -> None:
        later_count = self._versions.index(undone)
        question = _("Undo this change?")
        if later_count:
            question = ngettext(
                "Undo this, and {count} later change?",
                "Undo this, and {count} later changes?",
                later_count,
            ).format(count=number(later_count))
        undo = partial(self.desk.go_back_to, self._versions[later_count + 1], self._versions[0])
        self.go(
            Push(
                ConfirmScene(
                    self.state, self.desk, question, translated(undone.change), _("Undo"), undo
                )
            )
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._advice, ADVICE, NOTE.left)
        canvas.text(
            _("If the desk says that a file is damaged or missing:"), _MEND_ADVICE, NOTE.right
        )
