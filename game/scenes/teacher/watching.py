"""What the screens that follow the lesson share: results that stay fresh."""

import math
from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame import FRect

from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.results import FolderResults
from game.levels.class_levels import every_level
from game.levels.sums import QUIZ_LEVELS
from game.scenes.teacher.desk_scene import CONTENT, DeskScene
from game.state import State
from game.system.language import _
from game.ui.layout import cells

Found = TypeVar("Found")

REFRESH_SECONDS = 5
TILES = cells(CONTENT, 5, 6, gap=6)
_WIDER_TILES = (cells(CONTENT, 3, 6, gap=6), cells(CONTENT, 4, 6, gap=6))


def tiles_for(children: int) -> Sequence[FRect]:
    """Return the widest places that put everyone on one page, so that long lines stay large."""
    return next((places for places in _WIDER_TILES if children <= len(places)), TILES)


def quiz_titles(desk: Desk) -> dict[str, str]:
    """Return the title of each Quiz level, the class's own last, and tell of any flawed file."""
    levels, problems = every_level(desk.view.snapshot.setup.levels, QUIZ_LEVELS)
    for problem in problems[:1]:
        desk.say(problem, failed=True)
    return {level.name: _(level.title) for level in levels}


class WatchingScene(DeskScene, Generic[Found]):
    """A screen that keeps itself up to date.

    Every few seconds a job calls `find`, to read the class's results. Then `show` is given what
    it found.
    """

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self.titles = quiz_titles(desk)
        self._next_look = 0.0

    @staticmethod
    def find(results: FolderResults, view: ClassView) -> Found:
        raise NotImplementedError

    def show(self, found: Found) -> None:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.motion.now >= self._next_look:
            self._next_look = math.inf  # However slow the share is, one look runs at a time.
            self.desk.look(self.find, self._take, if_failed=self._look_again_soon, quiet=True)

    def _take(self, found: Found) -> None:
        self.show(found)
        self._look_again_soon()

    def _look_again_soon(self) -> None:
        self._next_look = self.motion.now + REFRESH_SECONDS
