"""The card in the hall that shows a child their set work, and starts it."""

from collections.abc import Callable

from pygame import FRect

from game.games.quiz import QUIZ
from game.levels import Level
from game.play import Start
from game.rules.quiz import QuizSettings
from game.stage.scene import Scene
from game.state import State
from game.system.language import _
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.motion import Motion, hop
from game.ui.theme import SUN

_SECONDS_A_HOP = 1.2


def levels_to_do(state: State) -> list[Level[QuizSettings]]:
    """Return the player's unfinished work, leaving out any whose level file has gone."""
    levels = {level.name: level for level in state.library.levels(QUIZ.levels)}
    return [levels[name] for name in state.work_to_do if name in levels]


def scene_for(level: Level[QuizSettings], state: State) -> Scene:
    """Set work is played in the Quiz, even where the teacher has closed that cabinet."""
    return QUIZ.first_scene(state, Start(level, state.player))


class WorkCard(Button):
    """A card that is there only while work is waiting. Its flag is the one on the star map.

    Until a name is given nobody knows whose work to show, so it is there if anyone has some.
    """

    def __init__(
        self, area: FRect, state: State, motion: Motion, action: Callable[[], object]
    ) -> None:
        super().__init__(area, _("From your teacher"), action, SUN)
        self._state = state
        self._motion = motion
        self.visible = False

    def update(self) -> None:
        state = self._state
        self.note = ""
        if state.notice:  # The fox is speaking in its place.
            self.visible = False
        elif not state.player:
            self.visible = any(each.work for each in state.session.setup.school.classes)
        else:
            # The levels are read by a job, and no frame waits for them.
            has_levels = state.work_to_do and state.library.has_read(QUIZ.levels)
            levels = levels_to_do(state) if has_levels else []
            self.visible = bool(levels)
            if levels:
                self.note = _(levels[0].title)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area = self.area
        lift = 0 if self._motion.resting else 10 * hop(self._motion.loop(_SECONDS_A_HOP))
        canvas.icon("space/planet", (area.left + 6, area.centery + 6), 96)
        canvas.icon("icons/flag", (area.left + 24, area.centery - 14 - lift), 68)
        canvas.icon("icons/next", (area.right - 36, area.centery - 3), 40)
