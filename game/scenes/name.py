"""Giving a name with no keyboard: by clicking it in the class list, or letter by letter."""

from functools import partial

from pygame import FRect

from game.classroom.pupils.names import unaccented
from game.classroom.pupils.roster import Pupil
from game.rules.names import clean_name
from game.stage.parts import draw_heading, name_field
from game.stage.scene import Pop, Scene
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.keypads import LetterPad
from game.ui.layout import around, grid
from game.ui.pages import Pages
from game.ui.theme import CREAM, LILAC, MINT, body
from game.wording import common
from game.wording.language import _


class NameScene(Scene):
    backdrop = "hall"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._name = self.form.add(name_field(FRect(250, 112, 640, 88), self._done, self.refuse))
        self._name.fill(state.player)
        self.form.add(Button(FRect(914, 110, 240, 92), _("Done"), self._done, MINT))
        self._switch = self.form.add(Button(around((640, 672), 320, 68), "", self._swap, LILAC))
        self._letters = LetterPad(self.form, (640, 330), _("space"))
        self._names = Pages(
            self.form,
            grid(30, 6, (640, 286), 194, 66, 9),
            turners=(around((400, 672), 100, 68), around((880, 672), 100, 68)),
            make=lambda area, label: Button(area, label, partial(self._pick, label)),
            items=list[str](),
        )
        self._wants_letters = False
        self._listed_for: object = None
        self._shared: list[str] = []
        self.add_back_button()
        self.update(0)

    def _swap(self) -> None:
        self._wants_letters = not self._wants_letters

    def _pick(self, name: str) -> None:
        self.state.set_player(name)
        self.go(Pop())

    def _done(self) -> None:
        if clean_name(self._name.text):
            self._pick(self._name.text)

    def update(self, dt: float) -> None:
        super().update(dt)
        pupils = self.state.session.pupils
        listing = bool(pupils) and not self._wants_letters
        self._switch.visible = bool(pupils)
        self._switch.label = _("Letters") if listing else _("Find my name")
        self._switch.icon = "icons/keyboard" if listing else "icons/pupils"
        if (asked := (listing, self._name.text, pupils)) != self._listed_for:
            self._listed_for = asked  # A whole school is too many to sift in every frame.
            self._shared = self.state.namesakes(self._name.text)
            self._names.show(self._shared or self._matching(pupils) if listing else [])
        self._letters.relabel()
        for key in self._letters.keys:
            key.visible = not listing

    def _matching(self, pupils: list[Pupil]) -> list[str]:
        """Typing the start of a name narrows a long list."""
        start = "" if self._name.editor.selected else unaccented(self._name.text)
        return [pupil.label for pupil in pupils if unaccented(pupil.label).startswith(start)]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, common.which_one() if self._shared else common.ask_name())
        canvas.sprite("fox/head", (170, 152), 0.85, angle=6 * self.motion.sway(2.4))
        if self.refusal:
            area = around((640, 229), 700, 36)
            canvas.pill(area)
            canvas.text(self.refusal, area.inflate(-30, -2), body(24, CREAM))
