"""Pressing a button by typing its words."""

from collections.abc import Callable

import pygame

from game.system.language import _
from game.ui.buttons import Pressable
from game.ui.canvas import Canvas
from game.ui.field import TextField
from game.ui.form import Form
from game.ui.inputs import Input, Key, Press, Typed
from game.ui.layout import STAGE, around, inset
from game.ui.motion import Motion
from game.ui.theme import BERRY, LABEL
from game.wording.typed import as_typed_words, back_words

_FIELD = around((STAGE.centerx, 560), 480, 76)
_REFUSAL = around(_FIELD.center, 760, 76)
_LONGEST_TEXT = 30
_SHORTEST_TELLING_WORD = 3
_REFUSAL_SECONDS = 4
_FOCUS_KEYS = (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT)


class TypedChoice:
    """A text field that appears when a child types on a screen that has only buttons.

    Without it the letters would vanish, and the Enter after "no" would press "Play again".
    With it, Enter presses the button that the words name, or else nothing. On a screen with a
    field for numbers, the words are typed there instead.
    """

    def __init__(self, motion: Motion, go_back: Callable[[], object]) -> None:
        self._motion = motion
        self._go_back = go_back
        self._field = TextField(_FIELD, self._refuse, self._refuse, _LONGEST_TEXT)
        self._field.focused = True
        self._refusal = motion.effect(0)
        self.other_words: dict[str, Callable[[], object]] = {}
        """What else can be typed on this screen, and what each does."""
        self._number_before = ""
        """What a field for numbers held before a word was typed over it."""

    @property
    def is_open(self) -> bool:
        return bool(self._field.text)

    def handle(self, event: Input, form: Form) -> bool:
        """Take an input that is part of typing a choice, and tell whether it was one."""
        has_its_own_field = form.field is not None and form.field.visible
        moves_the_focus = isinstance(event, Key) and event.code in _FOCUS_KEYS
        if has_its_own_field or moves_the_focus or isinstance(event, Press):
            self._close()
            return self._choose_in_a_number_field(event, form)
        match event:
            case Typed() if self.is_open or event.text != " ":
                self._type(event)
            case Key(pygame.K_RETURN) if self.is_open:
                self._choose(form)
            case Key(pygame.K_ESCAPE) if self.is_open:
                self._close()
            case Key() if self.is_open:
                self._field.handle(event)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.is_open:
            self._field.draw(canvas)
        elif not self._refusal.done:
            canvas.panel(_REFUSAL)
            advice = _("Click a button, or type the words on it.")
            canvas.text(advice, inset(_REFUSAL, 20, 8), LABEL.coloured(BERRY))

    def _type(self, event: Typed) -> None:
        # A French keyboard has é on its 2 key. It is a letter only in a word.
        in_a_word = self.is_open and not self._field.text.isdecimal()
        self._field.insert(event.text if in_a_word else event.as_number)

    def _choose(self, form: Form) -> None:
        words = as_typed_words(self._field.text)
        self._close()
        if action := self.other_words.get(words):
            action()
        elif button := _button_named(words, form):
            button.action()
        elif words in back_words():
            self._go_back()
        else:
            self._refuse()

    def _choose_in_a_number_field(self, event: Input, form: Form) -> bool:
        field = form.field
        if not (field and field.visible and field.numeric):
            return False
        if not any(character.isalpha() for character in field.text):
            self._number_before = field.text
            return False
        is_enter = isinstance(event, Key) and event.is_enter and field.focused
        button = _button_named(as_typed_words(field.text), form) if is_enter else None
        if button:
            field.fill(self._number_before)
            button.action()
        return button is not None

    def _refuse(self) -> None:
        self._refusal = self._motion.effect(_REFUSAL_SECONDS)

    def _close(self) -> None:
        self._field.fill("")
        self._refusal = self._motion.effect(0)


def _button_named(words: str, form: Form) -> Pressable | None:
    """Find a button by its whole label, or by a word that is on no other button."""
    buttons = [
        widget
        for widget in form.widgets
        if isinstance(widget, Pressable) and widget.visible and widget.focusable
    ]
    for button in buttons:
        if words and words in (as_typed_words(button.label), *button.also_called):
            return button
    holding_the_word = [
        button for button in buttons if words in as_typed_words(button.label).split()
    ]
    if len(holding_the_word) == 1 and len(words) >= _SHORTEST_TELLING_WORD:
        return holding_the_word[0]
    return None
