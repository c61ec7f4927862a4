"""This lesson, as it happens: who has played, how it went, and who is stuck."""

from datetime import datetime, timedelta
from functools import partial

from game.classroom.report.lesson import InLesson, lesson
from game.classroom.report.records import Records
from game.classroom.teacher.desk import Desk
from game.scenes.teacher.desk_scene import FOOTER, TURNERS
from game.scenes.teacher.watching import TILES, PupilTile, Status, WatchingScene
from game.state import State
from game.ui.buttons import Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns
from game.ui.pages import Pages
from game.ui.theme import CORAL, LABEL, SAND, WHITE

_SUMMARY, *_SPANS = columns(FOOTER, FILL, 200, 200, gap=14)
_LAST_HOUR, _ALL_DAY = "Last hour", "All day"

Lessons = dict[str, list[InLesson]]


class TodayScene(WatchingScene[Lessons]):
    heading = "Today"

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._lessons: Lessons = {}
        self._span, self._summary = _LAST_HOUR, "Reading the results…"
        for area, span in zip(_SPANS, (_LAST_HOUR, _ALL_DAY), strict=True):
            self.form.add(Choice(area, span, partial(self._pick, span), partial(self._shows, span)))
        self._tiles = Pages(self.form, TILES, TURNERS, PupilTile, list[Status]())
        self.add_back_button()

    @staticmethod
    def work_out(records: Records) -> Lessons:
        now = records.now
        midnight = datetime.combine(now.date(), datetime.min.time(), now.tzinfo)
        starts = {_LAST_HOUR: now - timedelta(hours=1), _ALL_DAY: midnight}
        return {span: lesson(records, start) for span, start in starts.items()}

    def show(self, found: Lessons) -> None:
        self._lessons = found
        self._pick(self._span)

    def _shows(self, span: str) -> bool:
        return span == self._span

    def _pick(self, span: str) -> None:
        self._span = span
        if (everyone := self._lessons.get(span)) is not None:
            self._tiles.show([self._status(each) for each in everyone])
            pupils = [each for each in everyone if each.player.listed] or everyone
            played = sum(each.has_played for each in pupils)
            stuck = sum(each.stuck_on is not None for each in pupils)
            self._summary = f"Played: {played} of {len(pupils)}. Stuck: {stuck}."

    def _status(self, child: InLesson) -> Status:
        name, marks = child.player.name, child.marks
        if self.desk.pupils and not child.player.listed:
            name += " (visitor)"
        if child.stuck_on is not None:
            level = self.titles.get(child.stuck_on, "sums")
            return Status(name, f"Stuck on {level}", CORAL, "icons/question")
        if not child.has_played:
            return Status(name, "Nothing yet", SAND)
        counts = {"done": child.finished, "given up": child.given_up}
        games = ", ".join(f"{count} {word}" for word, count in counts.items() if count)
        return Status(
            name, f"{marks.right}/{marks.asked} · {games}" if marks.asked else games, WHITE
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text("" if self.desk.failed else self._summary, _SUMMARY, LABEL.left)
