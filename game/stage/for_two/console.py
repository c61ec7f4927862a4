"""The strip along the bottom of a game for two: a desk for each player."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.rules.numbers import read_whole_number
from game.rules.questions import Question, any_below_zero
from game.rules.sides import Side
from game.stage.for_two.badges import COLOURS, EMBLEMS, RUB_OUT_ICONS, go_key_name, how_to_go
from game.system.language import _, pgettext
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key, Press, Touch
from game.ui.layout import FILL, STAGE, around, cells, columns, inset, rows
from game.ui.motion import Motion, hop, wobble
from game.ui.shared_keyboard import GO, MINUS, RUB_OUT, SideKey
from game.ui.theme import BIG, CORAL, CREAM, INK, LABEL, SLATE, WHITE, display
from game.ui.viewport import Point
from game.ui.widget import Widget

WORLD, CONSOLE = rows(STAGE, FILL, 152)
"""A game for two has all of `WORLD` to itself."""

_DESKS = cells(inset(CONSOLE, 4, 2), 2, gap=6)
_SUNK_SECONDS = 0.12
_REACTION_SECONDS = 0.4
_REMINDER_SECONDS = 2.5


class DeskKey(Button):
    """A key on a desk. It acts as it goes down, as a real one does, and then sinks for a moment."""

    def __init__(
        self, area: FRect, label: str, action: Callable[[], object], motion: Motion
    ) -> None:
        super().__init__(area, label, action)
        self._motion = motion
        self._sinking = motion.effect(0)

    def sink(self) -> None:
        self._sinking = self._motion.effect(_SUNK_SECONDS)

    @property
    def sunk(self) -> bool:
        return not self._sinking.done


class Desk:
    """One player's caption, field and keys. `go` is given their number, or `None` for no number.

    It is no `TextField`, since a form has only one focus, and two children type at once.
    """

    def __init__(
        self, motion: Motion, side: Side, name: str, go: Callable[[int | None], object]
    ) -> None:
        self.area = _DESKS[side]
        self.side = side
        self.caption = name
        self.text = ""
        self._is_written = False
        self.longest = 4
        """How many digits the field takes."""
        self.secret = False
        """The other player must not see what is typed."""
        self.visible = True
        """A game may put something else in the place of a desk that is not enabled."""
        self.jammed_for = 0.0
        """The seconds until a jammed gun works again. Meanwhile the keys do nothing."""
        self._enabled = True
        self._motion = motion
        self._go = go
        self._shaking = motion.effect(0)
        self._cheering = motion.effect(0)
        self._reminding = motion.effect(0)
        upper, self._digits = rows(inset(self.area, 10, 8), FILL, 60, gap=5)
        self._emblem, self._caption, self.field, rub_out, go_key = columns(
            upper, 40, FILL, 136, 62, 118, gap=6
        )
        self.keys = self._make_keys(self._digits, rub_out, go_key)

    def _make_keys(self, digits: FRect, rub_out: FRect, go: FRect) -> dict[str, DeskKey]:
        places = dict(zip("1234567890", cells(digits, 10, gap=4), strict=True))
        keys = {
            key: DeskKey(area, key, partial(self.press, key), self._motion)
            for key, area in (places | {RUB_OUT: rub_out, GO: go}).items()
        }
        # The right's pad must not name keys that a laptop has, since those are not theirs.
        keys[RUB_OUT].icon = RUB_OUT_ICONS[self.side]
        keys[RUB_OUT].show_label = False
        keys[GO].label = (go_key_name(Side.LEFT), pgettext("a key on a pad", "Go"))[self.side]
        keys[GO].colour = COLOURS[self.side]
        return keys

    def suit(self, questions: Sequence[Question]) -> None:
        """Make room for the answer to any of a game's sums, and add a minus key if it needs one."""
        self.longest = max(self.longest, *(len(str(abs(each.answer))) for each in questions))
        if any_below_zero(questions):
            self.add_minus_key()

    def add_minus_key(self) -> None:
        """Put it after the field. Before it, it would read as the start of the answer."""
        if MINUS not in self.keys:
            room = self._caption.union(self.field)
            self._caption, self.field, area = columns(room, FILL, self.field.width, 58, gap=6)
            self.keys[MINUS] = DeskKey(area, "−", partial(self.press, MINUS), self._motion)

    @property
    def enabled(self) -> bool:
        """Whether it is this player's turn. If not, their keys do nothing."""
        return self._enabled

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        self._enabled = enabled
        for key, button in self.keys.items():
            own_colour = COLOURS[self.side] if key == GO else CREAM
            button.colour = own_colour if enabled else SLATE

    def clear(self) -> None:
        self.write("")

    def write(self, text: str) -> None:
        """Put a number in the field, which the next digit will replace."""
        self.text = text
        self._is_written = True

    def shake(self) -> None:
        self._shaking = self._motion.effect(_REACTION_SECONDS)

    def cheer(self) -> None:
        self._cheering = self._motion.effect(_REACTION_SECONDS)

    def remind(self) -> None:
        """Say for a moment which key sends this player's number."""
        self._reminding = self._motion.effect(_REMINDER_SECONDS)

    def press(self, key: str) -> None:
        """Take a digit, `MINUS`, `GO` or `RUB_OUT`, from the keyboard, the mouse or a finger."""
        if key == MINUS and MINUS not in self.keys:
            if self.side is Side.LEFT:
                return
            key = RUB_OUT  # On the number pad it lies where Backspace would.
        if not self.enabled or self.jammed_for:
            return
        if not self.secret:
            self.keys[key].sink()
        replaces = self._is_written
        self._is_written = False
        if key == GO and self.text == MINUS:
            self.shake()
        elif key == GO:
            number = read_whole_number(self.text)
            self.clear()
            self._go(number)
        elif key == RUB_OUT:
            self.text = self.text[:-1]
        elif replaces:
            self.text = key
        elif key == MINUS:  # As on a calculator, it may come after the digits, and again undoes it.
            self.text = self.text[1:] if self.text.startswith(MINUS) else MINUS + self.text
        elif len(self.text.removeprefix(MINUS)) < self.longest:
            self.text += key
        else:
            self.shake()

    def press_at(self, point: Point) -> None:
        """Press the key under a finger or the pointer, if there is one."""
        for key in self.keys.values():
            if key.area.collidepoint(point):
                key.action()

    def draw(self, canvas: Canvas) -> None:
        colour = COLOURS[self.side] if self.enabled else SLATE
        canvas.box(self.area, colour, radius=22)
        canvas.box(inset(self.area, 4), INK, radius=18)
        canvas.fitted(EMBLEMS[self.side], self._emblem)
        canvas.text(self.caption, self._caption, BIG.coloured(WHITE))
        self._draw_field(canvas)
        for key in self.keys.values():
            key.draw(canvas)
        if self.jammed_for:
            self._draw_jam(canvas)
        elif self.enabled and not self._reminding.done:
            self._draw_reminder(canvas)

    def _draw_jam(self, canvas: Canvas) -> None:
        cover = self._digits.inflate(4, 6)
        lock, words, clock, seconds = columns(inset(cover, 14, 8), 50, FILL, 44, 56, gap=10)
        canvas.box(cover, CORAL, radius=16, outline=4)
        canvas.fitted("icons/lock", lock)
        canvas.text(_("Jammed! Take your time."), words, display(36))
        canvas.fitted("icons/clock", clock)  # A bare number might be taken for the answer.
        canvas.text(str(math.ceil(self.jammed_for)), seconds, display(44))

    def _draw_reminder(self, canvas: Canvas) -> None:
        tag = FRect(0, 0, (260, 560)[self.side], 48)
        tag.bottomright = self.area.right, self.area.top - 4
        canvas.box(tag, COLOURS[self.side], radius=24, outline=4)
        canvas.text(how_to_go(self.side), inset(tag, 16, 6), LABEL)

    def _draw_field(self, canvas: Canvas) -> None:
        area = self.field.move(
            9 * wobble(self._shaking.progress), -8 * hop(self._cheering.progress)
        )
        fill = WHITE if self.enabled else SLATE
        if not self._shaking.done:
            fill = CORAL
        elif not self._cheering.done:
            fill = COLOURS[self.side]
        canvas.box(area, fill, radius=16)
        if self.text:
            shown = "•" * len(self.text) if self.secret else self.text
            canvas.text(shown, inset(area, 8, 2), display(50))
        elif self.enabled:
            canvas.box(around(area.center, 4, area.height - 24), INK, radius=2)


class Console(Widget):
    """Both desks: `console[side]` is one. It holds the form's focus, so no button is ringed."""

    def __init__(
        self,
        motion: Motion,
        names: tuple[str, str],
        go: Callable[[Side, int | None], object],
    ) -> None:
        super().__init__(CONSOLE)
        self._has_been_clicked = False
        self._desks = [Desk(motion, side, names[side], partial(go, side)) for side in Side]

    def __getitem__(self, side: Side) -> Desk:
        return self._desks[side]

    def handle(self, event: Input) -> bool:
        match event:
            case SideKey(side, key):
                self._desks[side].press(key)
            case Key(is_enter=True):
                for desk in self._desks:
                    desk.remind()
            case Press(double=True) if not self._has_been_clicked:
                pass  # It is the end of a double click on the button that began the game.
            # A finger also works the mouse. Its `Touch` presses the key, so its `Press` must not.
            case Touch(at) | Press(at, by_finger=False):
                self._has_been_clicked = True
                for desk in self._desks:
                    desk.press_at(at)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        """Draw the desks on a dark ground."""
        canvas.footer(CONSOLE.top, INK)
        for desk in self._desks:
            if desk.visible:
                desk.draw(canvas)
