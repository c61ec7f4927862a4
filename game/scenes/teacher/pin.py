"""The desk's PIN: giving it, and choosing a new one."""

from functools import partial

import pygame

from game.classroom.passwords import PIN_DIGITS, Pin
from game.classroom.teacher.changes.care import set_pin
from game.classroom.teacher.desk import Desk
from game.message import Message
from game.scenes.teacher.desk_scene import CONTENT, DeskScene
from game.stage.scene import Pop, Quit
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Typed
from game.ui.keypads import PadKey
from game.ui.layout import FILL, cells, columns, inset, row, rows
from game.ui.theme import CORAL, HEADING, INK, LILAC, MINT, PLUM, SENTENCE, WHITE

_LEFT, _PAD = columns(inset(CONTENT.inflate(0, 76).move(0, 38), 60, 20), FILL, 390, gap=70)
_PROMPT, _BOXES, _ADVICE, _FOOT = rows(_LEFT, 70, 110, FILL, 72, gap=18)
_FIRST_BUTTON, _SECOND_BUTTON = cells(_FOOT, 2, gap=20)


class PinPadScene(DeskScene):
    """A box for each digit, and a keypad. A digit shows only as a dot."""

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self.prompt = ""
        self.advice = ""
        self._digits = ""
        *places, rub_out, zero, done = cells(_PAD, 3, 4, gap=14)
        self.form.add(Button(done, _("Done"), self.submit, MINT))
        for digit, place in zip("1234567890", (*places, zero), strict=True):
            self.form.add(PadKey(place, digit, partial(self._write, digit)))
        self.form.add(
            PadKey(rub_out, "Backspace", self._rub_out, icon="icons/backspace", show_label=False)
        )

    def take(self, digits: str) -> None:
        """Act on a whole PIN."""

    def submit(self) -> None:
        digits = self._digits
        self._digits = ""
        if len(digits) == PIN_DIGITS:
            self.take(digits)
        else:
            self.advice = _("A PIN has four digits.")

    def _write(self, text: str) -> None:
        digits = "".join(each for each in text if each in "0123456789")
        self._digits = (self._digits + digits)[:PIN_DIGITS]

    def _rub_out(self) -> None:
        self._digits = self._digits[:-1]

    def handle(self, event: Input) -> None:
        match event:
            case Typed() if event.text != " ":
                self._write(event.as_number)
                self.form.focus(self.form.widgets[0])  # Enter now means "Done".
            case Key(pygame.K_BACKSPACE):
                self._rub_out()
            case _:
                super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self.prompt, _PROMPT, HEADING)
        for place, box in enumerate(row(PIN_DIGITS, _BOXES.center, 96, _BOXES.height, 18)):
            canvas.box(box, WHITE, outline=4)
            if place < len(self._digits):
                canvas.box(inset(box, 30, 37), INK, radius=18)
        canvas.text(self.advice, _ADVICE, SENTENCE.coloured(PLUM))


class PinScene(PinPadScene):
    """The screen that stands before the desk until its PIN is given."""

    heading = Message("Teacher's desk")
    is_a_guard = True

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self.prompt = _("What is the PIN?")
        self.form.add(Button(_FIRST_BUTTON, _("Forgotten it?"), self._offer_a_reset, LILAC))
        self.form.add(Button(_SECOND_BUTTON, _("Close"), partial(self.go, Quit())))
        desk.reset_pin_if_asked()

    def take(self, digits: str) -> None:
        lock = self.desk.lock
        if lock.try_pin(digits):
            self.go(Pop())
        elif lock.tries.must_rest:
            self.advice = _("This desk is for teachers. Wait a moment, and try again.")
        else:
            self.advice = _("That is not the PIN. Have another go.")

    def _offer_a_reset(self) -> None:
        """The way is not shown here, since it may be a child who is asking."""
        self.advice = _("The teacher's guide says how to reset the PIN. Nothing will be lost.")
        self.desk.reset_pin_if_asked()

    def back(self) -> None:
        """What is behind this screen is locked."""

    def update(self, dt: float) -> None:
        super().update(dt)
        self.desk.lock.tries.update(dt)
        if not self.desk.lock.is_shut:
            self.go(Pop())


class NewPinScene(PinPadScene):
    """Where a PIN is chosen or taken away. A new one is given twice, since it cannot be seen."""

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self.heading = _("Desk PIN")
        self._begin()
        self.advice = _("Every desk for this class folder will ask for it as it opens.")
        if desk.arrangements.pin:
            remove = partial(self._save, None)
            self.form.add(Button(_FIRST_BUTTON, _("Use no PIN"), remove, CORAL))
        self.add_back_button()

    def _begin(self) -> None:
        self._first_try = ""
        self.prompt = _("Choose four digits")

    def take(self, digits: str) -> None:
        if not self._first_try:
            self._first_try = digits
            self.prompt = _("The same again, please")
            self.advice = ""
        elif digits == self._first_try:
            self._save(Pin.of(digits))
        else:
            self._begin()
            self.advice = _("Those two were not the same. Nothing has changed.")

    def _save(self, pin: Pin | None) -> None:
        self.desk.change(partial(set_pin, pin))
        self.back()
