"""The Quiz: ten sums. The rules are in `game.rules.quiz`, and the level in `game.levels.sums`.

Start with `text`, which plays a round in one short loop, and then `scenes/question`.
"""

from typing import TYPE_CHECKING

from game.games.quiz import words
from game.games.quiz.cabinet import CABINET
from game.levels.sums import QUIZ_LEVELS
from game.play import Start
from game.rules.quiz import QuizSettings
from game.stage.game import Game

if TYPE_CHECKING:
    from game.stage.scene import Scene
    from game.stage.terminal import Terminal
    from game.state import State


def _first_scene(state: "State", start: Start[QuizSettings]) -> "Scene":
    # Imported here, and not at the top, so that only a window has to load pygame.
    from game.games.quiz.scenes.question import QuestionScene

    return QuestionScene(state, start)


def _play_text(terminal: "Terminal", start: Start[QuizSettings]) -> None:
    from game.games.quiz.text import play_quiz

    play_quiz(terminal, start)


QUIZ = Game(
    levels=QUIZ_LEVELS,
    title=words.title,
    cabinet=CABINET,
    mascot="space/rocket",
    backdrop="flight",
    sprites=("meteors/giant", "meteors/shell-*"),
    instructions=words.instructions,
    first_scene=_first_scene,
    play_text=_play_text,
    asks_sums=True,
)
