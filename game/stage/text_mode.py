"""Playing one game in the terminal, from its instructions to its saved result."""

import sys
from contextlib import suppress

from game.classroom.passwords import PICTURES
from game.levels import Level, LevelSettings
from game.play import Start
from game.rules.names import LONGEST_NAME, clean_name
from game.rules.numbers import read_whole_number
from game.stage.game import Game
from game.stage.terminal import Terminal
from game.state import State
from game.system.errors import InputError
from game.wording import common, pictures
from game.wording.typed import as_typed_words, no_words, yes_words

_PATIENCE_SECONDS = 1.0  # For the class list and a child's history. A stalled share gets no more.


def play_as_text(state: State, game: Game[LevelSettings], level: Level[LevelSettings]) -> None:
    """Play one game. If the input ends first, so does the game, and it is unfinished."""
    if game.play_text is None:
        raise InputError(
            f"{game.name} needs a window; the Quiz has the same sums as text: "
            "number-arcade play quiz --text"
        )
    terminal = Terminal(state)
    if state.player:
        _catch_up(state)
    terminal.say(game.title())
    for step in game.steps_for(level, state.timing_of()):
        terminal.say(step.sentence)
    with suppress(EOFError):
        if not state.player:
            state.set_player(_ask_who_plays(terminal))
            _catch_up(state)
        _ask_for_pictures(terminal)
        sums = state.library.named_sums.get(game.name)
        game.play_text(terminal, Start(level, state.player, sums))
    state.give_up()
    state.session.close()
    if trouble := common.save_trouble(state.session.status):
        print(trouble, file=sys.stderr)


def _catch_up(state: State) -> None:
    """Give the player's settings and history a moment to load."""
    state.jobs.wait(_PATIENCE_SECONDS)
    state.follow_the_players_language()


def _ask_for_pictures(terminal: Terminal) -> None:
    """Ask until the right two are given. After a few wrong tries, the game does not start."""
    name = terminal.state.player
    sign_in = terminal.state.sign_in
    while sign_in.needs_pictures(name):
        if sign_in.tries_at(name).must_rest:
            raise InputError(pictures.ask_the_teacher())
        terminal.say(pictures.ask_for_pictures(name))
        picked = _read_picture(terminal), _read_picture(terminal)
        if not sign_in.try_pictures(name, picked):
            terminal.say(pictures.wrong_pictures())


def _read_picture(terminal: Terminal) -> str:
    """Read a picture's number or its name."""
    numbered = dict(enumerate(PICTURES, start=1))
    names = {pictures.picture_name(picture).casefold(): picture for picture in PICTURES}
    menu = common.listed(
        f"{number} {pictures.picture_name(each)}" for number, each in numbered.items()
    )
    while True:
        typed = terminal.ask_text(menu)
        if picture := numbered.get(read_whole_number(typed) or 0) or names.get(typed.casefold()):
            return picture
        terminal.say(common.pick_between(1, len(PICTURES)))


def _ask_who_plays(terminal: Terminal) -> str:
    name = _read_name(terminal, common.ask_name())
    terminal.state.jobs.wait(_PATIENCE_SECONDS)
    lookalikes = terminal.state.lookalikes(name)
    if len(lookalikes) == 1:
        return lookalikes[0] if _says_yes(terminal, common.are_you(lookalikes[0])) else name
    if namesakes := terminal.state.namesakes(name) or lookalikes:
        return _read_name(terminal, f"{common.which_one()} {' / '.join(namesakes)}")
    return name


def _says_yes(terminal: Terminal, question: str) -> bool:
    choices = f"{yes_words()[0]} / {no_words()[0]}"
    while True:
        reply = as_typed_words(terminal.ask_text(f"{question} {choices}"))
        if reply in yes_words() + no_words():
            return reply in yes_words()


def _read_name(terminal: Terminal, question: str) -> str:
    while True:
        name = clean_name(terminal.ask(question))
        if 0 < len(name) <= LONGEST_NAME:
            return name
        question = common.name_too_long() if name else ""
