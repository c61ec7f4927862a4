"""Who has done one piece of set work, and the marks of each of their attempts."""

from functools import partial

from pygame import FRect

from game.classroom.report.evidence import Marks
from game.classroom.report.live import Attempt, attempts_at
from game.classroom.report.records import Player
from game.classroom.school import Work
from game.classroom.teacher.changes.classes import take_down_work
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.results import FolderResults
from game.classroom.teacher.words import activity_name
from game.learning.results import Result
from game.rules import GameName
from game.scenes.teacher.desk_scene import FOOTER, TURNERS, when
from game.scenes.teacher.details import DetailsScene
from game.scenes.teacher.tiles import PressableTile, Status
from game.scenes.teacher.timing import help_with_time
from game.scenes.teacher.watching import TILES, WatchingScene, tiles_for
from game.stage.scene import Push
from game.state import State
from game.system.language import _, ngettext, translated
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns
from game.ui.pages import Pages
from game.ui.theme import CORAL, NOTE, SAND, WHITE

_ADVICE, _TAKE_DOWN = columns(FOOTER, FILL, 300, gap=14)


class DoneScene(WatchingScene[list[Player]]):
    """One piece of set work, with a tile for each pupil who is to do it."""

    def __init__(self, state: State, desk: Desk, work: Work) -> None:
        super().__init__(state, desk)
        self.heading = self.titles.get(work.level, work.level)
        self._work = work
        self._attempts: dict[str, Attempt] = {}
        self.add_back_button()
        self._tiles = Pages(self.form, TILES, TURNERS, self._tile, list[tuple[str, Status]]())
        # Translators: the work stops being set.
        self.form.add(Button(_TAKE_DOWN, _("Take it down"), self._withdraw, CORAL))

    @staticmethod
    def find(results: FolderResults, view: ClassView) -> list[Player]:
        return results.of_class(view.snapshot, view.own).pupils

    def show(self, found: list[Player]) -> None:
        self._attempts = {each.player.key: each for each in attempts_at(self._work, found)}
        self._tiles.move_to(tiles_for(len(self._attempts)))
        self._tiles.show([(key, _status(each)) for key, each in self._attempts.items()])

    def _tile(self, area: FRect, item: tuple[str, Status]) -> PressableTile:
        key, status = item
        return PressableTile(area, status, partial(self._show_marks, key))

    def _show_marks(self, key: str) -> None:
        attempt = self._attempts[key]
        tiles = [_mark(result) for result in reversed(attempt.rounds)]
        summary = ngettext(
            "{level}: {count} attempt.", "{level}: {count} attempts.", len(tiles)
        ).format(level=self.heading, count=len(tiles))
        self.go(Push(DetailsScene(self.state, self.desk, attempt.player.name, summary, tiles)))

    def _withdraw(self) -> None:
        self.desk.change(partial(take_down_work, self.desk.view.own, self._work))
        self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(_("Best marks. Click a pupil to see every attempt."), _ADVICE, NOTE.left)


def _status(attempt: Attempt) -> Status:
    name = attempt.player.name
    if best := attempt.best:
        marks = Marks.of_round(best)
        done = _("Done: {right}/{asked}").format(right=marks.right, asked=marks.asked)
        detail = " · ".join((done, *help_with_time(best)))
        return Status(name, detail, WHITE, "icons/tick")
    return Status(name, _("Left unfinished") if attempt.has_tried else _("Not yet"), SAND)


def _mark(result: Result) -> Status:
    """Say what sets an attempt apart, so that it is not compared with the rest unawares."""
    mark = _("{right} out of {asked}").format(right=result.right, asked=result.tries)
    mark = " · ".join((mark, *help_with_time(result)))
    details = [when(result.finished)]
    if result.given_up:
        details.append(_("not finished"))
    if result.game is not GameName.QUIZ:
        details.append(translated(activity_name(result)))
    return Status(mark, " · ".join(details), SAND if result.given_up else WHITE)
