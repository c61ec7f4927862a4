"""Escape: three rooms and a duel. The rules are in `game.rules.escape`."""

from typing import TYPE_CHECKING

from game.games.escape import words
from game.games.escape.cabinet import CABINET
from game.games.escape.level import LEVELS, EscapeLevel
from game.stage.game import Game

if TYPE_CHECKING:
    from game.stage.scene import Scene
    from game.stage.terminal import Terminal
    from game.state import State


def _first_scene(state: "State", level: EscapeLevel) -> "Scene":
    from game.games.escape.begin import begin
    from game.games.escape.scenes.lobby import LobbyScene

    return LobbyScene(state, begin(state, level))


def _play_text(terminal: "Terminal", level: EscapeLevel) -> None:
    from game.games.escape.text import play_escape

    play_escape(terminal, level)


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
