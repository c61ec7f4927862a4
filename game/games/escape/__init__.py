"""Escape: three rooms and a duel. The rules are in `game.rules.escape`.

Start with `text`, which plays the whole game in one short loop, and then `scenes/lobby`.
"""

from typing import TYPE_CHECKING

from game.games.escape import words
from game.games.escape.cabinet import CABINET
from game.games.escape.level import LEVELS, Castle
from game.play import Start
from game.stage.game import Game

if TYPE_CHECKING:
    from game.stage.scene import Scene
    from game.stage.terminal import Terminal
    from game.state import State


def _first_scene(state: "State", start: Start[Castle]) -> "Scene":
    # Imported here, and not at the top, so that only a window has to load pygame.
    from game.games.escape.begin import begin
    from game.games.escape.scenes.lobby import LobbyScene

    return LobbyScene(state, begin(state, start))


def _play_text(terminal: "Terminal", start: Start[Castle]) -> None:
    from game.games.escape.text import play_escape

    play_escape(terminal, start)


ESCAPE = Game(
    levels=LEVELS,
    title=words.title,
    cabinet=CABINET,
    mascot="chests/3-prize",
    backdrop="lobby",
    sprites=("castle/*", "fox/*"),
    instructions=words.instructions,
    first_scene=_first_scene,
    play_text=_play_text,
)
