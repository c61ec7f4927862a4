"""Text mode's questions and answers."""

import select
import sys
import time

from game.rules.numbers import read_whole_number
from game.state import State
from game.wording import common

_KEY_POLL_SECONDS = 0.05


class Terminal:
    """The player's terminal. Each prompt is a whole line, so that a screen reader speaks it."""

    def __init__(self, state: State) -> None:
        self.state = state

    def say(self, *words: str) -> None:
        """Print some sentences on one line, leaving out any that are empty."""
        self.state.save_finished_game()  # First, as the player may stop at any line.
        self.state.watch_the_game()
        line = " ".join(filter(None, words))
        if "×".encode(sys.stdout.encoding or "utf-8", errors="replace") == b"?":
            line = line.replace("×", "x").replace("÷", "/")  # Or 6 × 7 = ? would read 6 ? 7 = ?.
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
