"""The commands that play: the bare command, `play` and `teacher`."""

import os
import sys
from argparse import SUPPRESS, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.cli.arguments import Commands, Parser, seed_number
from game.errors import NoDisplayError
from game.levels import find_level
from game.rules import GameName
from game.rules.names import LONGEST_NAME, clean_name
from game.wording.language import languages, match_language, system_language, use_language

if TYPE_CHECKING:
    from game.state import State

_NO_DISPLAY = 1


def add_commands(parser: Parser, commands: Commands) -> None:
    _add_window_options(parser)
    unset = dict.fromkeys(("seed", "lang", "data_dir", "class_dir", "game", "level", "name"))
    parser.set_defaults(run=_play, fullscreen=False, kiosk=False, text=False, **unset)

    play = commands.add_parser("play", help="go straight to one game")
    play.add_argument("game", choices=[str(game) for game in GameName], type=str.lower)
    play.add_argument("--name", type=_name, help="the player's name")
    play.add_argument("--level", metavar="NAME|FILE", help="a built-in level, or a level file")
    play.add_argument("--text", action="store_true", help="play in the terminal, with no window")
    _add_window_options(play)

    teacher = commands.add_parser("teacher", help="open the teacher's screen")
    _add_folder_options(teacher)
    teacher.set_defaults(run=_teacher)


def _add_window_options(parser: Parser) -> None:
    """With no defaults of their own, they work before `play` as well as after it."""
    group = parser.add_argument_group("window options", argument_default=SUPPRESS)
    group.add_argument("--seed", type=seed_number, metavar="N", help="make the games repeatable")
    group.add_argument("--fullscreen", action="store_true", help="start full screen, as F11 does")
    group.add_argument("--kiosk", action="store_true", help="full screen until Ctrl+Shift+Q")
    group.add_argument("--lang", type=_language, metavar="CODE", help="such as en, fr or es")
    _add_folder_options(parser)


def _add_folder_options(parser: Parser) -> None:
    group = parser.add_argument_group("folders", argument_default=SUPPRESS)
    group.add_argument("--data-dir", type=Path, metavar="DIR", help="where this PC keeps results")
    group.add_argument("--class-dir", type=Path, metavar="DIR", help="the class's shared folder")


def _name(text: str) -> str:
    name = clean_name(text)
    if not 0 < len(name) <= LONGEST_NAME:
        raise ArgumentTypeError(f"expected 1 to {LONGEST_NAME} characters, found {len(name)}")
    return name


def _language(text: str) -> str:
    if code := match_language(text):
        return code
    raise ArgumentTypeError(f"expected one of {', '.join(languages())}, found {text[:40]!r}")


def _play(options: Namespace) -> int:
    level = find_level(GameName(options.game), options.level) if options.level is not None else None
    with _open_state(options) as (state, _problems):
        state.set_player(options.name or "")
        if options.game:
            state.game_name = GameName(options.game)
        if level:
            state.open_on(level)
        if options.text:
            from game.terminal import play

            play(state)
            return 0
        return _show_window(state, options)


def _teacher(options: Namespace) -> int:
    from game.classroom.desk import Desk

    with _open_state(options) as (state, problems):
        state.settings = replace(state.settings, kiosk=False)
        state.notice = " ".join(problems[:2])
        state.desk = Desk(state.data_dir, state.settings.class_dir)
        use_language("en")
        status = _show_window(state, options)
        state.desk.wait(timeout=5)  # The last change may still be on its way to the disk.
        return status


@contextmanager
def _open_state(options: Namespace) -> Iterator[tuple["State", list[str]]]:
    """Make the state from the settings files, which the flags outrank."""
    from game.classroom.session import Session
    from game.classroom.settings import default_data_dir, load_settings
    from game.state import State

    data_dir = options.data_dir or default_data_dir()
    saved, problems = load_settings(data_dir)
    if saved.language and not match_language(saved.language):
        problems.append(f"the settings ask for language {saved.language!r}, which is not on offer")
    for problem in problems:
        print(f"number-arcade: {problem}", file=sys.stderr)
    language = options.lang or match_language(saved.language or "") or system_language()
    use_language(language)
    settings = replace(
        saved,
        class_dir=options.class_dir or saved.class_dir,
        language=language,
        kiosk=options.kiosk or saved.kiosk,
    )
    session = Session(data_dir, settings.class_dir)
    try:
        yield State(session, settings, data_dir, Random(options.seed)), problems
    finally:
        session.close()


def _show_window(state: "State", options: Namespace) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.app.window import run

    try:
        run(state, options.fullscreen, straight_to_game=bool(options.game))
    except NoDisplayError as error:
        instead = (
            f"To play in this terminal, run: number-arcade play {options.game or 'quiz'} --text"
        )
        if state.desk:
            instead = "See 'number-arcade class --help'. Children can play with --text"
        print(
            f"number-arcade: there is no display for a window ({error}). {instead}", file=sys.stderr
        )
        return _NO_DISPLAY
    return 0
