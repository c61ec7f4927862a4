"""Playing one game in the terminal, from its instructions to its saved result."""

import sys
from contextlib import suppress

from game.levels import Level, LevelSettings
from game.play import Start
from game.rules.names import LONGEST_NAME, clean_name
from game.stage.game import Game
from game.stage.terminal import Terminal
from game.state import State
from game.system.errors import InputError
from game.wording import common

_PATIENCE_SECONDS = 1.0  # For the class list and a child's history. A stalled share gets no more.


def play_as_text(state: State, game: Game[LevelSettings], level: Level[LevelSettings]) -> None:
    """Play one game. If the input ends first, so does the game, and it is unfinished."""
    if game.play_text is None:
        raise InputError(
            f"{game.name} needs a window; the Quiz has the same sums as text: "
            "number-arcade play quiz --text"
        )
    terminal = Terminal(state)
    terminal.say(game.title())
    for step in game.instructions(level.settings):
        terminal.say(step.sentence)
    with suppress(EOFError):
        state.set_player(state.player or _ask_who_plays(terminal))
        state.jobs.wait(_PATIENCE_SECONDS)
        sums = state.library.named_sums.get(game.name)
        game.play_text(terminal, Start(level, state.player, sums))
    state.give_up()
    state.session.close()
    if trouble := common.save_trouble(state.session.status):
        print(trouble, file=sys.stderr)


def _ask_who_plays(terminal: Terminal) -> str:
    name = _read_name(terminal, common.ask_name())
    terminal.state.jobs.wait(_PATIENCE_SECONDS)
    if namesakes := terminal.state.namesakes(name):
        return _read_name(terminal, f"{common.which_one()} {' / '.join(namesakes)}")
    return name


def _read_name(terminal: Terminal, question: str) -> str:
    while True:
        name = clean_name(terminal.ask(question))
        if 0 < len(name) <= LONGEST_NAME:
            return name
        question = common.name_too_long() if name else ""
