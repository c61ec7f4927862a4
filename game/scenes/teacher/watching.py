"""What the screens that follow the lesson share: fresh results, and a tile for each pupil."""

from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.classroom.report.records import Records
from game.classroom.teacher.desk import Desk
from game.levels.class_levels import every_level
from game.levels.sums import QUIZ_LEVELS
from game.scenes.teacher.desk_scene import CONTENT, DeskScene
from game.state import State
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, inset, rows
from game.ui.theme import INK, LABEL, NOTE
from game.ui.widget import Label

Found = TypeVar("Found")

REFRESH_SECONDS = 5
TILES = cells(CONTENT, 5, 6, gap=6)


def quiz_titles(desk: Desk) -> dict[str, str]:
    """Return the title of each Quiz level, the class's own last, and tell of any flawed file."""
    levels, problems = every_level(desk.view.level_files, QUIZ_LEVELS)
    for problem in problems[:1]:
        desk.say(problem, failed=True)
    return {level.name: level.title for level in levels}


class Status(NamedTuple):
    name: str
    detail: str
    colour: str
    icon: str = ""


class PupilTile(Label):
    def __init__(self, area: FRect, status: Status) -> None:
        super().__init__(area, status.name)
        self._status = status

    def draw(self, canvas: Canvas) -> None:
        status = self._status
        top, detail = rows(inset(self.area, 8, 3), FILL, FILL)
        name, icon = columns(top, FILL, 28 if status.icon else 0)
        canvas.box(self.area, status.colour, radius=10, outline=2)
        canvas.text(status.name, name, LABEL.left)
        canvas.text(status.detail, detail, NOTE.coloured(INK).left)
        if status.icon:
            canvas.icon(status.icon, icon.center, 26)


class WatchingScene(DeskScene, Generic[Found]):
    """Every few seconds a job calls `work_out`, and the scene is given what it found."""

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self.titles = quiz_titles(desk)
        self._due = 0.0

    @staticmethod
    def work_out(records: Records) -> Found:
        raise NotImplementedError

    def show(self, found: Found) -> None:
        raise NotImplementedError

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.motion.now >= self._due and self.desk.watch(self.work_out, self.show):
            self._due = self.motion.now + REFRESH_SECONDS
