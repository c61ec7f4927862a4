"""Meteors: sums in real time. The rules are in `game.rules.meteors`."""

from typing import TYPE_CHECKING

from game.games.meteors import words
from game.games.meteors.cabinet import CABINET
from game.games.meteors.level import LEVELS, MeteorsLevel
from game.stage.game import Game

if TYPE_CHECKING:
    from game.stage.scene import Scene
    from game.state import State


def _first_scene(state: "State", level: MeteorsLevel) -> "Scene":
    from game.games.meteors.scenes.flight import MeteorsScene

    return MeteorsScene(state, level)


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
)
