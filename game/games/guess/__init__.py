"""Guess: find the hidden number. The rules are in `game.rules.guess` and `game.rules.deep`.

Start with `text`, which plays it in one short loop, and then `scenes/dive`.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from game.games.guess import words
from game.games.guess.cabinet import CABINET
from game.games.guess.level import LEVELS
from game.levels import Level
from game.play import Start
from game.rules.deep import DeepSettings
from game.rules.guess import GuessSettings
from game.stage.game import Game

if TYPE_CHECKING:
    from game.stage.scene import Scene
    from game.stage.terminal import Terminal
    from game.state import State


def _first_scene(state: "State", start: Start[GuessSettings]) -> "Scene":
    # Imported here, and not at the top, so that only a window has to load pygame.
    from game.games.guess.scenes.deep import DeepScene
    from game.games.guess.scenes.setup import GuessSetupScene

    if isinstance(start.level.settings, DeepSettings):
        return DeepScene(state, start, start.level.settings)
    return GuessSetupScene(state, start)


def _play_text(terminal: "Terminal", start: Start[GuessSettings]) -> None:
    from game.games.guess.text import play_deep, play_guess

    if isinstance(start.level.settings, DeepSettings):
        play_deep(terminal, start, start.level.settings)
    else:
        play_guess(terminal, start)


def _first_scene_for_two(state: "State", start: Start[GuessSettings]) -> "Scene":
    from game.games.guess.for_two.setup import SeekSetupScene

    return SeekSetupScene(state, start)


def _suits_two(level: Level[GuessSettings]) -> bool:
    """Tell whether a level is one search. The two players' keys have no minus."""
    return not isinstance(level.settings, DeepSettings) and level.settings.minimum >= 0


GUESS = Game(
    levels=LEVELS,
    title=words.title,
    cabinet=CABINET,
    mascot="sea/submarine",
    backdrop="sea",
    sprites=("sea/*",),
    instructions=words.instructions,
    first_scene=_first_scene,
    play_text=_play_text,
)
GUESS_FOR_TWO = replace(
    GUESS,
    title=words.title_for_two,
    instructions=words.instructions_for_two,
    first_scene=_first_scene_for_two,
    play_text=None,
    suits=_suits_two,
)
