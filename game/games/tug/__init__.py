"""Tug of war, for two. The rules are in `game.rules.tug`."""

from typing import TYPE_CHECKING

from game.games.tug import words
from game.games.tug.cabinet import CABINET
from game.games.tug.level import LEVELS
from game.play import Start
from game.rules.tug import TugSettings
from game.stage.game import Game

if TYPE_CHECKING:
    from game.stage.scene import Scene
    from game.state import State


def _first_scene(state: "State", start: Start[TugSettings]) -> "Scene":
    # Imported here, and not at the top, so that only a window has to load pygame.
    from game.games.tug.scenes.bout import TugScene

    return TugScene(state, start)


TUG = Game(
    levels=LEVELS,
    title=words.title,
    cabinet=CABINET,
    mascot="tug/pie",
    backdrop="tug",
    sprites=("tug/*",),
    instructions=words.instructions,
    first_scene=_first_scene,
    play_text=None,
    asks_sums=True,
)
