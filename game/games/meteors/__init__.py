"""Meteors: sums in real time. The rules are in `game.rules.meteors`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.games.meteors import words
from game.games.meteors.cabinet import CABINET, CABINET_FOR_TWO
from game.games.meteors.level import LEVELS
from game.games.meteors.together.words import instructions as instructions_for_two
from game.play import Start
from game.rules.meteors.settings import MeteorsSettings
from game.stage.game import Game

if TYPE_CHECKING:
    from game.stage.scene import Scene
    from game.state import State


def _first_scene(state: "State", start: Start[MeteorsSettings]) -> "Scene":
    # Imported here, and not at the top, so that only a window has to load pygame.
    from game.games.meteors.scenes.flight import MeteorsScene

    return MeteorsScene(state, start)


def _first_scene_for_two(state: "State", start: Start[MeteorsSettings]) -> "Scene":
    from game.games.meteors.together.flight import SquadronScene

    return SquadronScene(state, start)


METEORS = Game(
    levels=LEVELS,
    title=words.title,
    cabinet=CABINET,
    mascot="meteors/saucer",
    backdrop="flight",
    sprites=("meteors/*",),
    instructions=words.instructions,
    first_scene=_first_scene,
    play_text=None,
    asks_sums=True,
    icon="icons/creature",
    offers_first_flight=True,
)

METEORS_TOGETHER = replace(
    METEORS,
    cabinet=CABINET_FOR_TWO,
    instructions=instructions_for_two,
    first_scene=_first_scene_for_two,
    offers_first_flight=False,
)
