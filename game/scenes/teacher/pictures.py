"""A class's picture passwords: turning them on, seeing them all, and changing one child's."""

from functools import partial

from pygame import FRect

from game.classroom.passwords import Pictures
from game.classroom.pupils.pupil import Pupil
from game.classroom.teacher.changes.care import set_pictures, use_picture_passwords
from game.classroom.teacher.desk import Desk
from game.scenes.picture_grid import PictureGrid, draw_picture
from game.scenes.teacher.desk_scene import ADVICE, CONTENT, FOOTER, LIST, TURNERS, DeskScene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button, CheckBox
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, row, rows
from game.ui.pages import Pages
from game.ui.theme import LABEL, NOTE, SAND, WHITE

_TOP, _GRID = rows(CONTENT.union(FOOTER), 96, FILL, gap=16)
_PROMPT, _PICKS = columns(_TOP, FILL, 220, gap=20)


def draw_pictures(canvas: Canvas, pictures: Pictures, area: FRect) -> None:
    for picture, place in zip(pictures, cells(area, 2, gap=6), strict=True):
        draw_picture(canvas, picture, place)


class PupilsPictures(Button):
    """A button with a pupil's name, and their two pictures in order."""

    def __init__(self, area: FRect, scene: DeskScene, pupil: Pupil) -> None:
        change = partial(scene.open, partial(NewPicturesScene, pupil=pupil))
        super().__init__(area, pupil.full_name, change, WHITE, show_label=False)
        self._desk = scene.desk
        self._pupil = pupil

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        name, pictures = columns(inset(self.area, 12, 10).move(0, -2), FILL, 120, gap=6)
        canvas.text(self.label, name, LABEL._replace(size=24).left)
        draw_pictures(canvas, self._desk.view.snapshot.setup.pictures_of(self._pupil.id), pictures)


class PicturesScene(DeskScene):
    """Every pupil's pictures. They show before the tick too, so that they can be handed out."""

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self.heading = _("Picture passwords")
        label = _("Ask each child in this class for their two secret pictures")
        self.form.add(CheckBox(ADVICE, label, self._are_on, self._turn))
        self._pupils = Pages(
            self.form,
            cells(LIST, 4, 4, gap=9),
            TURNERS,
            lambda area, pupil: PupilsPictures(area, self, pupil),
            desk.pupils,
        )
        self.add_back_button()

    def _are_on(self) -> bool:
        return self.desk.view.own.id in self.desk.arrangements.picture_classes

    def _turn(self, on: bool) -> None:
        self.desk.change(partial(use_picture_passwords, self.desk.view.own, on))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._pupils.show(self.desk.pupils)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.desk.pupils:
            advice = _("They pick the left one first. Click a pupil to change theirs.")
        else:
            advice = _("Only pupils on the class list have pictures.")
        canvas.text(advice, FOOTER, NOTE.right)


class NewPicturesScene(DeskScene):
    """The children's grid, in which a teacher or the child beside them picks two new pictures."""

    def __init__(self, state: State, desk: Desk, pupil: Pupil) -> None:
        super().__init__(state, desk)
        self.heading = pupil.full_name
        self._pupil = pupil
        self._grid = PictureGrid(self.form, _GRID, self._save)
        self.add_back_button()

    def _save(self, pictures: Pictures) -> None:
        self.desk.change(partial(set_pictures, self._pupil, pictures))
        self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_("Pick two new pictures, in order."), _PROMPT, LABEL.left)
        slots = row(2, _PICKS.center, 96, 96, 14)
        for slot, picture in zip(slots, (self._grid.first, None), strict=True):
            canvas.box(slot, SAND, radius=24, outline=4)
            if picture:
                draw_picture(canvas, picture, inset(slot, 10))
            else:
                canvas.icon("icons/question", slot.center, 60)
