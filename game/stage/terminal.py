"""Text mode's questions and answers."""

import select
import sys
import time

from game.rules.numbers import has_its_minus_last, read_whole_number
from game.state import State
from game.system.language import (
    _,
    catalogue_folder,
    english_name,
    limit_languages,
    take_refused_language,
)
from game.system.signs import signs_in_use
from game.ui.line_breaks import with_wide_stops_closed_up
from game.wording import common

# Without these, 6 × 7 = ? would read 6 ? 7 = ? in a terminal that has only ASCII.
_STAND_INS = {"×": "x", "·": "x", "÷": "/", "−": "-", "\N{NO-BREAK SPACE}": " "}

_KEY_POLL_SECONDS = 0.05


class Terminal:
    """The player's terminal. Each prompt is a whole line, so that a screen reader speaks it."""

    def __init__(self, state: State) -> None:
        self.state = state
        limit_languages(to=_can_write)

    def say(self, *words: str) -> None:
        """Print some sentences on one line, leaving out any that are empty."""
        self.state.save_finished_game()  # First, as the player may stop at any line.
        self.state.watch_the_game()
        if code := take_refused_language():
            problem = f"this terminal's {_encoding()} cannot write {english_name(code)}"
            print(f"number-arcade: {problem}; set PYTHONUTF8=1 for UTF-8", file=sys.stderr)
        line = signs_in_use().write(with_wide_stops_closed_up(" ".join(filter(None, words))))
        for sign, stand_in in _STAND_INS.items():
            if not _can_encode(sign):
                line = line.replace(sign, stand_in)
        print(line)

    def ask(self, question: str) -> str:
        """Return the next line, which may be empty. Raise `EOFError` at the end of the input."""
        if question:
            self.say(question)
        sys.stdout.flush()
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        self.state.jobs.apply_finished()
        return line.lstrip("\ufeff").strip()  # PowerShell starts a pipe with a byte-order mark.

    def rest(self, seconds: float) -> None:
        """Wait, unless Enter is pressed. Answers that come from a file need no rest."""
        sys.stdout.flush()
        if sys.stdin.isatty():
            _wait_for_a_key(seconds)

    def ask_text(self, question: str) -> str:
        """Return the next line that is not empty."""
        while not (line := self.ask(question)):
            question = ""
        return line

    def ask_number(self, question: str, default: int | None = None) -> int:
        """Ask until a whole number comes. An empty line gives `default`, if there is one."""
        while True:
            if default is None:
                line = self.ask_text(question)
            else:
                line = self.ask(question) or str(default)
            if (number := read_whole_number(line)) is not None:
                return number
            if has_its_minus_last(line):
                self.say(_("Put the minus first, like -3."))
            else:
                self.say(common.not_a_number(line))


def _wait_for_a_key(seconds: float) -> None:
    """Throw away what ends the wait, so that it is not taken for the next answer."""
    if sys.platform == "win32":  # There, `select` cannot watch a keyboard.
        import msvcrt

        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not msvcrt.kbhit():
            time.sleep(_KEY_POLL_SECONDS)
        while msvcrt.kbhit():
            msvcrt.getwch()
    elif select.select([sys.stdin], [], [], seconds)[0]:
        sys.stdin.readline()


def _encoding() -> str:
    return sys.stdout.encoding or "utf-8"


def _can_encode(text: str) -> bool:
    return b"?" not in text.encode(_encoding(), errors="replace")


def _can_write(code: str) -> bool:
    """Tell whether a language would come out as words, and not as question marks."""
    from game.system.catalogue import letters_in  # English never needs it.

    return _can_encode(letters_in(catalogue_folder() / f"{code}.po"))
