"""The ways out of the hall. Each imports its screen only when it is opened.

So the title does not wait for any of them. `game.app.warm_up` loads them once it is showing.
"""

from typing import Any

from game.rules.sides import Side
from game.stage.game import Game
from game.stage.scene import Replace, Scene
from game.state import State
from game.system.language import language_in_use


def instructions(state: State, game: Game[Any], from_hall: bool = False) -> Scene:
    from game.scenes.instructions import InstructionsScene

    return InstructionsScene(state, game, from_hall)


def hall_for_two(state: State) -> Scene:
    from game.scenes.for_two.hall import HallForTwoScene

    return HallForTwoScene(state)


def game_for_two(state: State, game: Game[Any]) -> Scene:
    from game.scenes.for_two.hall import HallForTwoScene

    return HallForTwoScene(state, opening=game)


def picture_password(state: State, side: Side) -> Scene:
    from game.scenes.picture_password import PicturePasswordScene

    return PicturePasswordScene(state, side)


def star_map(state: State) -> Scene:
    from game.scenes.map.star_map import StarMapScene

    return StarMapScene(state)


def garden(state: State) -> Scene:
    from game.scenes.garden.garden import GardenScene
    from game.scenes.map.star_map import StarMapScene

    return GardenScene(state, lambda planet: Replace(StarMapScene(state, at=planet)))


def prizes(state: State) -> Scene:
    from game.scenes.map.prizes import PrizesScene

    return PrizesScene(state)


def stars(state: State) -> Scene:
    from game.scenes.map.stars import StarsScene

    return StarsScene(state)


def board(state: State) -> Scene:
    from game.scenes.board.board import BoardScene

    session = state.session
    class_id = session.setup.school.class_of(session.pupil_id or "").id
    return BoardScene(state, state.settings.class_dir, class_id, session.now)


def robot(state: State) -> Scene:
    from game.scenes.robot.setup import RobotSetupScene

    return RobotSetupScene(state)


def options(state: State) -> Scene:
    from game.scenes.options import OptionsScene

    return OptionsScene(state)


def languages(state: State) -> Scene:
    from game.scenes.languages import LanguagesScene

    return LanguagesScene(state, language_in_use(), state.choose_language)


def no_font(state: State, code: str) -> Scene:
    from game.scenes.languages import NoFontScene

    return NoFontScene(state, code)
