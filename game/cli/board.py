"""The `board` command, which shows a class against the Baron on a projector."""

from argparse import SUPPRESS, Namespace
from dataclasses import replace
from functools import partial

from game.cli.arguments import Commands
from game.cli.classes import chosen_class
from game.cli.play import add_folder_options, language_code, no_display, open_state
from game.system.errors import NoDisplayError


def add_commands(commands: Commands) -> None:
    board = commands.add_parser("board", help="show the class against the Baron, for a projector")
    board.add_argument("--class", dest="class_name", metavar="NAME", help="one of several")
    # With no defaults, these work before or after the command's name.
    window = board.add_argument_group("window options", argument_default=SUPPRESS)
    window.add_argument("--fullscreen", action="store_true", help="start full screen, as F11 does")
    window.add_argument("--lang", type=language_code, metavar="CODE", help="such as en, fr or es")
    add_folder_options(board)
    board.set_defaults(run=_board)


def _board(options: Namespace) -> int:
    from game.classroom.teacher.class_folder import ClassFolder

    with open_state(options) as (state, _problems):
        from game.app.window import run
        from game.scenes.board.projector import ProjectorScene
        from game.stage.scene import Quit

        state.settings = replace(state.settings, kiosk=False)
        class_dir = state.settings.class_dir
        school = ClassFolder(state.data_dir, class_dir).read().setup.school
        own = chosen_class(school, options.class_name)
        board = partial(ProjectorScene, state, class_dir, own.id, way_out=Quit())
        try:
            run(state, options.fullscreen, board)
        except NoDisplayError as error:
            return no_display(error, "The board needs one")
    return 0
