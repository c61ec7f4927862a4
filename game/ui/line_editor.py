"""One line of text with a caret and a selection. It draws nothing."""

import re
import unicodedata

from game.ui.typesetter import printable


class LineEditor:
    """The selection runs from `anchor` to `caret`, in either direction."""

    def __init__(self, longest: int) -> None:
        self.longest = longest
        self.text = ""
        self.anchor = self.caret = 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        start, end = self.span
        return self.text[start:end]

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def move_to(self, index: int, selecting: bool = False) -> None:
        self.caret = index
        if not selecting:
            self.anchor = index

    def step(self, direction: int, by_word: bool, selecting: bool) -> None:
        if self.selected and not selecting:
            self.move_to(self.span[direction > 0])
        else:
            self.move_to(self._neighbour(direction, by_word), selecting)

    def erase(self, direction: int, by_word: bool = False) -> None:
        if not self.selected:
            self.move_to(self._neighbour(direction, by_word), selecting=True)
        self.insert("")

    def insert(self, text: str) -> bool:
        """Replace the selection, unless the line would grow too long. Tell whether it was done.

        Half of a pasted number would be another number, so nothing is ever cut to fit.
        """
        if len(text) > 10 * self.longest + 1000:
            return False
        start, end = self.span
        added = printable(re.sub(r"[\t\r\n]+", " ", text.strip("\t\r\n")))
        head = unicodedata.normalize("NFC", self.text[:start] + added)
        if len(head) + len(self.text) - end > self.longest:
            return False
        self.text = head + self.text[end:]
        self.move_to(len(head))
        return True

    def _neighbour(self, direction: int, by_word: bool) -> int:
        """Return the next place for the caret, which never parts a letter from its accent."""
        text, index = self.text, self.caret + direction
        while 0 < index < len(text) and (
            unicodedata.category(text[index]).startswith("M")
            or (by_word and not (text[index - 1] == " " and text[index] != " "))
        ):
            index += direction
        return min(max(index, 0), len(text))
