"""The class: its pupils, and the preview of a class list before it is added."""

from functools import partial

from pygame import FRect

from game.classroom.class_list import ClassList
from game.classroom.roster import Pupil
from game.scenes.routes import Pop, Push, Route
from game.scenes.teacher.desk_scene import LONGEST_FULL_NAME, PAGE, DeskScene, ListTakingScene
from game.state import State, expect
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.pages import Pages
from game.ui.theme import LILAC, MINT, PLUM, WHITE, Align, body
from game.ui.viewport import around, grid
from game.ui.widget import Label

_TURNERS = around((100, 580), 88, 60), around((198, 580), 88, 60)


class PupilsScene(ListTakingScene):
    heading = "Pupils"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._name = self.add_field(FRect(56, 118, 440, 62), LONGEST_FULL_NAME, "One pupil's name")
        self.form.add(Button(FRect(514, 116, 130, 66), "Add", self.submit, MINT))
        self.form.add(Button(FRect(728, 116, 240, 66), "Paste a list", self.paste_list, LILAC))
        choose = self.going(Push(Route.LIST_FILE))
        self.form.add(Button(FRect(984, 116, 240, 66), "Choose a file", choose, LILAC))
        self._pupils = Pages(
            self.form,
            grid(25, 5, (640, 232), 226, 60, 9),
            _TURNERS,
            lambda area, pupil: Button(area, pupil.full_name, partial(self._open, pupil), WHITE),
            self.desk.pupils,
        )
        self.add_back_button()

    def submit(self) -> None:
        if name := self._name.text.strip():
            self.desk.add_pupil(name)
            self._name.editor.select_all()  # It stays until it is typed over, in case of a refusal.

    def _open(self, pupil: Pupil) -> None:
        self.desk.choose(pupil)
        self.go(Push(Route.PUPIL))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._pupils.show(self.desk.pupils)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(PAGE)
        if self.desk.pupils:
            advice = (
                f"{len(self.desk.pupils):,} in the class. Click a pupil to rename or remove them."
            )
            canvas.text(advice, FRect(270, 558, 950, 44), body(24, PLUM, Align.RIGHT))
        else:
            canvas.sprite("icons/pupils", (640, 320), 2.4)
            advice = (
                "Drop your class list on this window, or paste the names.\nOnly names are kept."
            )
            canvas.text(advice, around((640, 460), 1000, 90), body(28, PLUM))


class PreviewScene(DeskScene):
    heading = "Are these your pupils?"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._list = expect(self.desk.preview, ClassList)
        accept = f"Yes, add {len(self._list.names):,}"
        self.form.add(Button(FRect(944, 544, 280, 70), accept, self._accept, MINT))
        self.form.add(Button(FRect(724, 544, 200, 70), "Cancel", self.back))
        names = [name.full_name for name in self._list.names]
        Pages(self.form, grid(35, 5, (640, 138), 228, 42, 6), _TURNERS, Label, names)

    def _accept(self) -> None:
        self.desk.accept_preview()
        self.go(Pop())

    def on_close(self) -> None:
        self.desk.preview = None

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(PAGE)
        remarks = self._list.remarks
        more = f" And {len(remarks) - 4:,} more remarks." if len(remarks) > 4 else ""
        canvas.text(
            " ".join(remarks[:4]) + more, FRect(58, 454, 1164, 82), body(22, PLUM, Align.LEFT)
        )
