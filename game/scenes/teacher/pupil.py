"""A dialog about one pupil, to rename, move or remove them, or see their settings or rounds."""

from functools import partial

from game.classroom.pupils.pupil import Pupil
from game.classroom.teacher.changes.pupils import rename_pupil
from game.classroom.teacher.changes.removing import remove_pupil
from game.classroom.teacher.desk import Desk
from game.scenes.teacher.care import CareScene
from game.scenes.teacher.classes import MoveScene
from game.scenes.teacher.confirm import BUTTONS, DETAIL, DIALOG, QUESTION, ConfirmScene
from game.scenes.teacher.desk_scene import LONGEST_FULL_NAME, DeskScene
from game.scenes.teacher.rounds import RoundsScene
from game.stage.scene import Replace
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import cells, inset
from game.ui.theme import CORAL, HEADING, LILAC, MINT

# It is taller than the question that follows "Remove…", but their buttons are in the same places.
_LABEL = QUESTION.move(0, -84)
_PANEL = DIALOG.union(DIALOG.move(0, -84))
_CARE, _ROUNDS, _MOVE = cells(inset(QUESTION, 0, 14), 3, gap=24)


class PupilScene(DeskScene):
    """A field with the pupil's name, and a button for each thing that can be done."""

    backdrop = None

    def __init__(self, state: State, desk: Desk, pupil: Pupil) -> None:
        super().__init__(state, desk)
        self._pupil = pupil
        self._name = self.add_field(DETAIL, LONGEST_FULL_NAME)
        self._name.fill(pupil.full_name)
        rename, remove, cancel = BUTTONS
        self.form.add(Button(rename, _("Rename"), self.submit, MINT))
        self.form.add(Button(remove, _("Remove…"), self._ask_to_remove, CORAL))
        self.form.add(Button(cancel, _("Cancel"), self.back))
        self.form.add(Button(_CARE, _("Own settings…"), self._show_care, LILAC))
        # Translators: the games that this pupil has played.
        self.form.add(Button(_ROUNDS, _("Rounds…"), self._show_rounds, LILAC))
        if desk.view.school.has_several:
            self.form.add(Button(_MOVE, _("Move…"), self._move, LILAC))

    def submit(self) -> None:
        if name := self._name.text.strip():
            if name != self._pupil.full_name:
                self.desk.change(partial(rename_pupil, self._pupil, name))
            self.back()

    def _show_care(self) -> None:
        self.go(Replace(CareScene(self.state, self.desk, self._pupil)))

    def _move(self) -> None:
        self.go(Replace(MoveScene(self.state, self.desk, self._pupil)))

    def _show_rounds(self) -> None:
        self.go(Replace(RoundsScene(self.state, self.desk, self._pupil)))

    def _ask_to_remove(self) -> None:
        question = _("Remove {name}?").format(name=self._pupil.full_name)
        detail = _("They go to the bin, with their stars and results. You can bring them back.")
        remove = partial(self.desk.change, partial(remove_pupil, self._pupil))
        self.go(Replace(ConfirmScene(self.state, self.desk, question, detail, _("Remove"), remove)))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_PANEL)
        canvas.text(_("Plays as {name}").format(name=self._pupil.label), _LABEL, HEADING.left)
