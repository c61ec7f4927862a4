"""The screen on which a child shows that a name is theirs, by picking their secret pictures."""

from game.classroom.passwords import Pictures
from game.rules.sides import Side
from game.scenes.picture_grid import PictureGrid
from game.stage.for_two.badges import FACES
from game.stage.parts import PAGE, draw_heading
from game.stage.scene import Pop, Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, around, inset, row, rows
from game.ui.motion import wobble
from game.ui.theme import CREAM, LILAC, SAND, SENTENCE
from game.wording import pictures

_SLOTS, _GRID, _MESSAGE, _FOOT = rows(PAGE, 104, FILL, 50, 70, gap=14)
_FACE, *_PICKS = row(3, _SLOTS.center, 104, 104, 20)


class PicturePasswordScene(Scene):
    """A grid of pals. A pick shows only as a star, since the next child may be looking."""

    backdrop = "hall"
    is_a_guard = True

    def __init__(self, state: State, side: Side) -> None:
        super().__init__(state)
        self._side = side
        self._name = state.names[side]
        self._tries = state.sign_in.tries_at(self._name)
        self._grid = PictureGrid(self.form, inset(_GRID, 40, 0), self._check)
        place = around(_FOOT.center, 280, 70)
        self._not_me = self.form.add(Button(place, _("Not me"), self.back, LILAC))
        self.add_back_button()
        self.update(0)

    def _check(self, picked: Pictures) -> None:
        if self.state.sign_in.try_pictures(self._name, picked):
            self.go(Pop())
        else:
            self.refuse(pictures.wrong_pictures())
            self.update(0)

    def back(self) -> None:
        """Whatever lies under this screen was opened for that name, so it closes too."""
        if self._side is Side.LEFT:
            self.state.set_player("")
        else:
            self.state.set_friend("")
        self.go_home()

    def on_close(self) -> None:
        self.state.claim_the_language()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._tries.update(dt)
        self._show_the_grid(not self._tries.must_rest)
        if not self.state.sign_in.needs_pictures(self._name):
            self.go(Pop())  # The teacher has just turned them off.

    def _show_the_grid(self, shown: bool) -> None:
        buttons = self._grid.buttons
        if buttons[0].visible == shown:
            return
        self._grid.first = None
        for button in buttons:
            button.visible = shown
        self.form.focus(buttons[0] if shown else self._not_me)

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, pictures.ask_for_pictures(self._name))
        if self._tries.must_rest:
            self._draw_the_rest(canvas)
            return
        canvas.icon(FACES[self._side], _FACE.center, 100)
        for slot, is_filled in zip(_PICKS, (bool(self._grid.first), False), strict=True):
            shaken = slot.move(12 * wobble(self.refused.progress), 0)
            canvas.box(shaken, SAND, radius=24, outline=4)
            canvas.icon("icons/star" if is_filled else "icons/question", shaken.center, 68)
        if self.refusal and not self._grid.first:
            canvas.pill(inset(_MESSAGE, 280, 0))
            canvas.text(self.refusal, inset(_MESSAGE, 300, 3), SENTENCE.coloured(CREAM))

    def _draw_the_rest(self, canvas: Canvas) -> None:
        panel = around(_GRID.center, 760, 320)
        face, words = rows(inset(panel, 30, 24), FILL, 96)
        canvas.panel(panel)
        canvas.icon(FACES[self._side], face.center, 150)
        canvas.text(pictures.ask_the_teacher(), words, SENTENCE)
