"""The games. The hall, stars, teacher's ticks and command line are made from `GAMES`.

Each game is a folder with the same parts. Its `__init__` has the record that describes it, `begin`
starts it, `words` is what it says, and `scenes` shows it. Start with `guess`.
"""

from typing import Any

from game.games.escape import ESCAPE
from game.games.guess import GUESS, GUESS_FOR_TWO
from game.games.meteors import METEORS, METEORS_TOGETHER
from game.games.quiz import QUIZ
from game.games.tug import TUG
from game.stage.game import Game

GAMES: tuple[Game[Any], ...] = (GUESS, ESCAPE, QUIZ, METEORS)
GAMES_FOR_TWO: tuple[Game[Any], ...] = (METEORS_TOGETHER, TUG, GUESS_FOR_TWO)
"""The cabinets behind "2 players". One may have the name and the levels of a game for one."""

ONLY_FOR_TWO = tuple(
    game for game in GAMES_FOR_TWO if game.name not in {alone.name for alone in GAMES}
)


def game_named(name: str) -> Game[Any]:
    return {str(game.name): game for game in GAMES + ONLY_FOR_TWO}[name]
