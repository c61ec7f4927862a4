"""The class: its pupils, and the ways to add more."""

from functools import partial

from game.classroom.pupils.pupil import Pupil
from game.classroom.teacher.changes.pupils import add_pupil
from game.classroom.teacher.desk import Desk
from game.message import Message
from game.scenes.teacher.browser import ListFileScene
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, LONGEST_FULL_NAME, TURNERS
from game.scenes.teacher.list_taking import ListTakingScene
from game.scenes.teacher.pictures import PicturesScene
from game.scenes.teacher.pupil import PupilScene
from game.scenes.teacher.visitors import VisitorsScene
from game.stage.scene import Push
from game.state import State
from game.system.language import _, ngettext
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, rows
from game.ui.pages import Pages
from game.ui.theme import LILAC, MINT, NOTE, PLUM, SENTENCE, WHITE
from game.wording.common import number

_TOOLS, _PUPILS = rows(CONTENT, 66, FILL, gap=16)
_ADVICE, _PICTURES, _VISITORS = columns(FOOTER, FILL, 290, 170, gap=16)


class PupilsScene(ListTakingScene):
    """A tile for each pupil, under a field and buttons for adding more."""

    heading = Message("Pupils")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        name, add, _space, paste, choose = columns(_TOOLS, 440, 130, FILL, 240, 240, gap=16)
        self._name = self.add_field(name, LONGEST_FULL_NAME, _("One pupil's name"))
        self.form.add(Button(add, _("Add"), self.submit, MINT))
        self.form.add(Button(paste, _("Paste a list"), self.paste_list, LILAC))
        self.form.add(Button(choose, _("Choose a file"), partial(self.open, ListFileScene), LILAC))
        self._pupils = Pages(
            self.form,
            cells(_PUPILS, 5, 5, gap=9),
            TURNERS,
            lambda area, pupil: Button(area, pupil.full_name, partial(self._open, pupil), WHITE),
            desk.pupils,
        )
        open_pictures = partial(self.open, PicturesScene)
        self.form.add(Button(_PICTURES, _("Picture passwords"), open_pictures, LILAC))
        # Translators: those who have played, and are not on the class list.
        self.form.add(Button(_VISITORS, _("Visitors"), partial(self.open, VisitorsScene), LILAC))
        self.add_back_button()

    def submit(self) -> None:
        if name := self._name.text.strip():
            self.desk.change(partial(add_pupil, self.desk.view.own, name))
            self._name.editor.select_all()  # It stays until it is typed over, in case of a refusal.

    def _open(self, pupil: Pupil) -> None:
        self.go(Push(PupilScene(self.state, self.desk, pupil)))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._pupils.show(self.desk.pupils)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if count := len(self.desk.pupils):
            advice = ngettext(
                "{count} in the class. Click one to set up, rename, move or remove.",
                "{count} in the class. Click one to set up, rename, move or remove.",
                count,
            ).format(count=number(count))
            canvas.text(advice, _ADVICE, NOTE.right)
        else:
            picture, words = rows(_PUPILS, FILL, 110)
            canvas.icon("icons/pupils", picture.center, 150)
            advice = _(
                "Drop your class list on this window, or paste the names.\nOnly names are kept."
            )
            canvas.text(advice, words, SENTENCE.coloured(PLUM))
