"""Text mode's questions and answers. A prompt is a whole line, which screen readers speak."""

import sys
from contextlib import suppress

from game.levels import Level, LevelSettings
from game.rules.names import LONGEST_NAME, clean_name
from game.rules.numbers import read_whole_number
from game.stage.game import Game
from game.state import State
from game.system.errors import InputError
from game.wording import common

_PATIENCE_SECONDS = 1.0  # For the class list and a child's history. A stalled share gets no more.


class Console:
    def __init__(self, state: State) -> None:
        self.state = state

    def play(self, game: Game[LevelSettings], level: Level[LevelSettings]) -> None:
        """Play one game. If the input ends first, so does the game, and it is unfinished."""
        state = self.state
        if game.play_text is None:
            raise InputError(
                f"{game.name} needs a window; the Quiz has the same sums as text: "
                "number-arcade play quiz --text"
            )
        self.say(game.title())
        for step in game.instructions(level.settings):
            self.say(step.sentence)
        with suppress(EOFError):
            state.set_player(state.player or self._ask_name())
            state.jobs.wait(_PATIENCE_SECONDS)
            game.play_text(self, level)
        state.give_up()
        state.session.close()
        if trouble := common.save_trouble(state.session.status):
            print(trouble, file=sys.stderr)

    def say(self, *words: str) -> None:
        self.state.save_finished_game()  # First, as the player may stop at any line.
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

    def ask_text(self, question: str) -> str:
        """Return the next line that is not empty."""
        while not (line := self.ask(question)):
            question = ""
        return line

    def ask_number(self, question: str, default: int | None = None) -> int:
        """Ask until a whole number comes. An empty line gives `default`, if there is one."""
        while True:
            line = (
                self.ask_text(question) if default is None else self.ask(question) or str(default)
            )
            if (number := read_whole_number(line)) is not None:
                return number
            self.say(common.not_a_number(line))

    def _ask_name(self) -> str:
        name = self._read_name(common.ask_name())
        self.state.jobs.wait(_PATIENCE_SECONDS)
        if namesakes := self.state.namesakes(name):
            return self._read_name(f"{common.which_one()} {' / '.join(namesakes)}")
        return name

    def _read_name(self, question: str) -> str:
        while not 0 < len(name := clean_name(self.ask(question))) <= LONGEST_NAME:
            question = common.name_too_long() if name else ""
        return name
