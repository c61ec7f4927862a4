"""The commands that play: the bare command, `play`, `robot` and `teacher`."""

import os
import sys
from argparse import SUPPRESS, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from game.cli.arguments import Commands, Parser, seed_number
from game.games import GAMES, GAMES_FOR_TWO, ONLY_FOR_TWO, game_named
from game.levels import Level, LevelSettings, Shelf
from game.levels.class_levels import levels_in
from game.levels.sums import QUIZ_LEVELS
from game.message import Message, sentences
from game.rules.names import LONGEST_NAME, clean_name, name_key
from game.stage.game import Game
from game.system.errors import InputError, NoDisplayError
from game.system.language import (
    languages,
    match_language,
    school_language,
    use_language,
)

if TYPE_CHECKING:
    from game.state import State

_NO_DISPLAY = 1
_CLASS_LEVELS_SECONDS = 3


def add_commands(parser: Parser, commands: Commands) -> None:
    _add_window_options(parser)
    unset = dict.fromkeys(
        ("seed", "lang", "data_dir", "class_dir", "game", "level", "sums", "name", "friend")
    )
    parser.set_defaults(run=_play, fullscreen=False, kiosk=False, text=False, **unset)

    play = commands.add_parser("play", help="go straight to one game")
    names = [str(game.name) for game in GAMES + ONLY_FOR_TWO]
    play.add_argument("game", choices=names, type=str.lower)
    play.add_argument("--name", type=_name, help="the player's name")
    play.add_argument(
        "--with",
        dest="friend",
        type=_name,
        metavar="NAME",
        help=f"{_games_for_two()}: a second player at the same PC",
    )
    play.add_argument("--level", metavar="NAME|FILE", help="a level's name, or a level file")
    play.add_argument(
        "--sums",
        metavar="NAME|FILE",
        help=f"{_games_that_ask_sums()}: a quiz level to take sums from",
    )
    play.add_argument("--text", action="store_true", help="play in the terminal, with no window")
    _add_window_options(play)

    robot = commands.add_parser("robot", help="watch the robot play Guess with a student's file")
    robot.add_argument("file", type=Path, metavar="FILE.py")
    _add_window_options(robot)
    robot.set_defaults(run=_robot)

    teacher = commands.add_parser("teacher", help="open the teacher's screen")
    add_language_option(teacher)
    add_folder_options(teacher)
    teacher.set_defaults(run=_teacher)


def _add_window_options(parser: Parser) -> None:
    """Add the window's flags. They have no defaults, so they work before or after `play`."""
    group = parser.add_argument_group("window options", argument_default=SUPPRESS)
    group.add_argument("--seed", type=seed_number, metavar="N", help="make the games repeatable")
    group.add_argument("--fullscreen", action="store_true", help="start full screen, as F11 does")
    group.add_argument("--kiosk", action="store_true", help="full screen until Ctrl+Shift+Q")
    group.add_argument("--lang", type=language_code, metavar="CODE", help="such as en, fr or es")
    add_folder_options(parser)


def add_language_option(parser: Parser) -> None:
    parser.add_argument(
        "--lang",
        type=language_code,
        default=SUPPRESS,
        metavar="CODE",
        help="the school's language: a teacher reads en, fr or es, and otherwise English",
    )


def add_folder_options(parser: Parser) -> None:
    group = parser.add_argument_group("folders", argument_default=SUPPRESS)
    group.add_argument("--data-dir", type=Path, metavar="DIR", help="where this PC keeps results")
    group.add_argument("--class-dir", type=Path, metavar="DIR", help="the class's shared folder")


def _name(text: str) -> str:
    name = clean_name(text)
    if not 0 < len(name) <= LONGEST_NAME:
        raise ArgumentTypeError(f"expected 1 to {LONGEST_NAME} characters, found {len(name)}")
    return name


def language_code(text: str) -> str:
    if code := match_language(text):
        return code
    raise ArgumentTypeError(f"expected one of {', '.join(languages())}, found {text[:40]!r}")


def _play(options: Namespace) -> int:
    game = _chosen_game(options)
    if game:
        _check_sums(game, options)
    with open_state(options) as (state, _problems):
        level = None
        if game:
            level = _find_level(state, game.levels, options.level)
            if level and not game.suits(level):
                raise InputError(f"level {level.name!r} of {game.name} is not for two players")
            state.library.named_level = level
            if sums := _find_level(state, QUIZ_LEVELS, options.sums):
                state.library.named_sums[game.name] = sums
        state.set_player(options.name or "")
        state.set_friend(options.friend or "")
        if game and options.text:
            from game.stage.text_mode import play_as_text

            play_as_text(state, game, level or game.levels.find())
            return 0
        from game.app.window import run
        from game.scenes import doors
        from game.scenes.title import TitleScene

        door = doors.game_for_two if game in GAMES_FOR_TWO else doors.instructions
        instructions = partial(door, state, game) if game else None
        try:
            run(state, options.fullscreen, partial(TitleScene, state), instructions)
        except NoDisplayError as error:
            command = (
                f"number-arcade play {game.name if game and game.play_text else 'quiz'} --text"
            )
            return no_display(error, f"To play in this terminal, run: {command}")
    return 0


def _chosen_game(options: Namespace) -> Game[Any] | None:
    """Return the game that was named: the one for two, if there is a second player."""
    if options.game is None:
        return None
    game = game_named(options.game)
    if options.friend is None and game not in ONLY_FOR_TWO:
        return game
    for_two = next((each for each in GAMES_FOR_TWO if each.name is game.name), None)
    if for_two is None:
        raise InputError(f"{game.name} is for one player; --with is for {_games_for_two()}")
    if options.text:
        raise InputError("a game for two needs a window; leave out --text")
    if options.name and options.friend and name_key(options.name) == name_key(options.friend):
        raise InputError(f"--name and --with are both {options.name!r}; give two players' names")
    return for_two


def _games_for_two() -> str:
    return ", ".join(game.name for game in GAMES_FOR_TWO)


def _check_sums(game: Game[Any], options: Namespace) -> None:
    """Refuse `--sums` where it means nothing. For the Quiz it is another name for `--level`."""
    if options.sums is None:
        return
    if not game.asks_sums:
        raise InputError(f"{game.name} asks no sums; --sums is for {_games_that_ask_sums()}")
    if game.levels is QUIZ_LEVELS:
        if options.level is not None:
            raise InputError(
                "a quiz level says which sums to ask; give --level or --sums, not both"
            )
        options.level = options.sums
        options.sums = None


def _games_that_ask_sums() -> str:
    return ", ".join(game.name for game in GAMES + ONLY_FOR_TWO if game.asks_sums)


def _robot(options: Namespace) -> int:
    from game.selfplay.students.program import read_file

    read_file(options.file)  # So that a wrong path is told of at once.
    with open_state(options) as (state, _problems):
        from game.app.window import run
        from game.scenes.robot.setup import RobotSetupScene
        from game.scenes.title import TitleScene

        state.student_file = options.file
        try:
            run(
                state,
                options.fullscreen,
                partial(TitleScene, state),
                partial(RobotSetupScene, state),
            )
        except NoDisplayError as error:
            return no_display(error, "See 'number-arcade selfplay guess --help'")
    return 0


def _find_level(
    state: "State", shelf: Shelf[LevelSettings], name: str | None
) -> Level[LevelSettings] | None:
    """Return the level of that name. Wait for the class folder only if it may be there."""
    if name is None:
        return None
    if name not in shelf.names() and Path(name).suffix.lower() != ".toml":
        state.jobs.wait(_CLASS_LEVELS_SECONDS)
    levels, problems = levels_in(state.session.setup.levels, shelf)
    for problem in problems:
        print(f"number-arcade: {problem}", file=sys.stderr)
    return shelf.find(name, levels)


def _teacher(options: Namespace) -> int:
    with open_state(options) as (state, problems):
        from game.app.window import run
        from game.classroom.teacher.desk import Desk
        from game.scenes.teacher.home import TeacherScene

        state.settings = replace(state.settings, kiosk=False)
        state.notice = sentences(*problems[:2])
        language = school_language(state.settings.language)
        desk = Desk(state.data_dir, state.settings.class_dir, state.jobs, language=language)
        try:
            run(state, options.fullscreen, partial(TeacherScene, state, desk))
        except NoDisplayError as error:
            instead = "See 'number-arcade class --help'. Children can play with --text"
            return no_display(error, instead)
        state.jobs.wait(timeout=5)  # The last change may still be on its way to the disk.
    return 0


@contextmanager
def open_state(options: Namespace) -> Iterator[tuple["State", list[str]]]:
    """Make the state from the settings files, which the flags outrank."""
    from game.classroom.sync.session import Session
    from game.state import State
    from game.system.error_log import log_bug
    from game.system.jobs import Jobs
    from game.system.settings import default_data_dir, load_settings

    data_dir = options.data_dir or default_data_dir()
    saved, problems = load_settings(data_dir)
    if saved.language and not match_language(saved.language):
        code = repr(saved.language)
        problems.append(
            Message("the settings ask for language {code}, which is not on offer", code=code)
        )
    for problem in problems:
        print(f"number-arcade: {problem}", file=sys.stderr)
    language = school_language(options.lang or saved.language)
    use_language(language)
    settings = replace(
        saved,
        class_dir=options.class_dir or saved.class_dir,
        language=language,
        kiosk=options.kiosk or saved.kiosk,
    )
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    jobs = Jobs(partial(log_bug, data_dir))
    session = Session(data_dir, settings.class_dir, jobs)
    state = State(jobs, session, settings, data_dir, Random(options.seed))
    try:
        yield state, problems
    finally:
        state.give_up()
        session.close()


def no_display(error: NoDisplayError, instead: str) -> int:
    print(f"number-arcade: there is no display for a window ({error}). {instead}", file=sys.stderr)
    return _NO_DISPLAY
