"""The same three games as lines of text, for screen readers and PCs with no display."""

import sys
from contextlib import suppress

from game.rules import GameName
from game.rules.names import LONGEST_NAME, clean_name
from game.state import State
from game.terminal.console import ask
from game.terminal.escape import play_escape
from game.terminal.guess import play_guess
from game.terminal.quiz import play_quiz
from game.wording import common

_GAMES = {GameName.GUESS: play_guess, GameName.ESCAPE: play_escape, GameName.QUIZ: play_quiz}
_PATIENCE_SECONDS = 1.0  # For the class list and a child's history. A stalled share gets no more.


def play(state: State) -> None:
    """Play one game. If the input ends first, so does the game, and nothing is saved."""
    print(common.game_title(state.game_name))
    print(*common.instructions(state.level), sep="\n")
    with suppress(EOFError):
        state.set_player(state.player or _ask_name(state))
        state.session.wait(_PATIENCE_SECONDS)
        _GAMES[state.game_name](state)
    state.session.close()
    if trouble := common.save_trouble(state.session.status):
        print(trouble, file=sys.stderr)


def _ask_name(state: State) -> str:
    name = _read_name(common.ask_name())
    state.session.wait(_PATIENCE_SECONDS)
    if namesakes := state.namesakes(name):
        return _read_name(f"{common.which_one()} {' / '.join(namesakes)}")
    return name


def _read_name(question: str) -> str:
    while not 0 < len(name := clean_name(ask(question))) <= LONGEST_NAME:
        question = common.name_too_long() if name else ""
    return name
