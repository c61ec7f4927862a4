"""One line of text with a caret and a selection. It draws nothing."""

import re
import unicodedata

from game.ui.typesetter import printable

BACK = -1
FORWARD = 1


class LineEditor:
    """A line that is being edited.

    Its selection runs from `anchor` to `caret`, in either direction. When the two are at the same
    place, nothing is selected.
    """

    def __init__(self, longest: int) -> None:
        self.longest = longest
        self.text = ""
        self.anchor = 0
        self.caret = 0

    @property
    def span(self) -> tuple[int, int]:
        """Where the selection starts and ends."""
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        start, end = self.span
        return self.text[start:end]

    def select_all(self) -> None:
        self.anchor = 0
        self.caret = len(self.text)

    def move_to(self, index: int, selecting: bool = False) -> None:
        self.caret = index
        if not selecting:
            self.anchor = index

    def step(self, direction: int, by_word: bool, selecting: bool) -> None:
        """Move the caret `BACK` or `FORWARD`. From a selection, it goes to that end of it."""
        if self.selected and not selecting:
            start, end = self.span
            self.move_to(start if direction == BACK else end)
        else:
            self.move_to(self._neighbour(direction, by_word), selecting)

    def erase(self, direction: int, by_word: bool = False) -> None:
        """Erase the selection or, if there is none, what is next to the caret."""
        if not self.selected:
            self.move_to(self._neighbour(direction, by_word), selecting=True)
        self.insert("")

    def insert(self, text: str) -> bool:
        """Replace the selection, unless the line would grow too long. Tell whether it was done.

        Half of a pasted number would be another number, so nothing is ever cut to fit.
        """
        if len(text) > 10 * self.longest + 1000:
            return False  # A whole book may have been pasted, and cleaning it would take long.
        start, end = self.span
        added = printable(re.sub(r"[\t\r\n]+", " ", text.strip("\t\r\n")))
        # An accent can arrive after its letter, and NFC joins the two into one character.
        head = unicodedata.normalize("NFC", self.text[:start] + added)
        if len(head) + len(self.text) - end > self.longest:
            return False
        self.text = head + self.text[end:]
        self.move_to(len(head))
        return True

    def _neighbour(self, direction: int, by_word: bool) -> int:
        """Return the next place for the caret."""
        index = self.caret + direction
        while 0 < index < len(self.text) and not self._can_stop_at(index, by_word):
            index += direction
        return min(max(index, 0), len(self.text))

    def _can_stop_at(self, index: int, by_word: bool) -> bool:
        """The caret never parts a letter from its accent. By word, it stops where one starts."""
        is_accent = unicodedata.category(self.text[index]).startswith("M")
        starts_a_word = self.text[index - 1] == " " and self.text[index] != " "
        return not is_accent and (starts_a_word or not by_word)
