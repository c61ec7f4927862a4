"""This lesson, as it happens: who has played, how it went, and who is stuck."""

from datetime import datetime, timedelta
from functools import partial

from pygame import FRect

from game.classroom.report.activities import name_of_activity
from game.classroom.report.live import Activity, activity_since
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.results import FolderResults
from game.message import Message
from game.rules.quiz import Answer
from game.rules.translatable import N_
from game.scenes.teacher.desk_scene import FOOTER, TURNERS
from game.scenes.teacher.details import DetailsScene
from game.scenes.teacher.tiles import PressableTile, Status
from game.scenes.teacher.timing import help_with_time
from game.scenes.teacher.watching import TILES, WatchingScene, tiles_for
from game.stage.scene import Push
from game.state import State
from game.system.language import _, ngettext, translated
from game.ui.buttons import Choice
from game.ui.canvas import Canvas
from game.ui.layout import FILL, columns, rows
from game.ui.pages import Pages
from game.ui.theme import CORAL, LABEL, NOTE, SAND, WHITE
from game.wording.common import listed, number

_SUMMARY, *_SPANS = columns(FOOTER, FILL, 200, 200, gap=14)
_COUNTS, _ADVICE = rows(_SUMMARY, FILL, 30)
_LAST_HOUR = N_("Last hour")
_ALL_DAY = N_("All day")

BySpan = dict[str, list[Activity]]


class TodayScene(WatchingScene[BySpan]):
    """A tile for each child, for the last hour or the whole day."""

    heading = Message("Today")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._by_span: BySpan = {}
        self._span = _LAST_HOUR
        self._summary = _("Reading the results…")
        for area, span in zip(_SPANS, (_LAST_HOUR, _ALL_DAY), strict=True):
            self.form.add(
                Choice(area, _(span), partial(self._pick, span), partial(self._shows, span))
            )
        self._tiles = Pages(self.form, TILES, TURNERS, self._tile, list[tuple[str, Status]]())
        self.add_back_button()

    @staticmethod
    def find(results: FolderResults, view: ClassView) -> BySpan:
        flares = results.flares()
        records = results.of_class(view.snapshot, view.own)
        now = records.now
        midnight = datetime.combine(now.date(), datetime.min.time(), now.tzinfo)
        starts = {_LAST_HOUR: now - timedelta(hours=1), _ALL_DAY: midnight}
        return {span: activity_since(records, start, flares) for span, start in starts.items()}

    def show(self, found: BySpan) -> None:
        self._by_span = found
        self._pick(self._span)

    def _shows(self, span: str) -> bool:
        return span == self._span

    def _pick(self, span: str) -> None:
        self._span = span
        if span in self._by_span:
            everyone = self._by_span[span]
            self._tiles.move_to(tiles_for(len(everyone)))
            self._tiles.show([(each.player.key, self._status(each)) for each in everyone])
            pupils = [each for each in everyone if each.player.listed] or everyone
            played = sum(each.has_played for each in pupils)
            stuck = sum(each.stuck_on is not None for each in everyone)
            # Translators: each number counts children. One who is stuck keeps getting sums wrong.
            summary = _("Played: {played} of {total}. Stuck: {stuck}.")
            self._summary = summary.format(played=played, total=len(pupils), stuck=stuck)

    def _tile(self, area: FRect, item: tuple[str, Status]) -> PressableTile:
        key, status = item
        return PressableTile(area, status, partial(self._show_misses, key))

    def _show_misses(self, key: str) -> None:
        [child] = (each for each in self._by_span[self._span] if each.player.key == key)
        sentences = [_("Misses, the latest first.")] if child.misses else []
        if child.wrong_shots:
            shots = _("Wrong shots in Meteors: {count}.")
            sentences.append(shots.format(count=number(child.wrong_shots)))
        summary = " ".join(sentences) or _("No misses.")
        if child.is_in_a_round:
            summary += " " + _("A round is under way. All of its misses will be here when it ends.")
        tiles = [_miss(answer) for answer in child.misses]
        self.go(Push(DetailsScene(self.state, self.desk, child.player.name, summary, tiles)))

    def _status(self, child: Activity) -> Status:
        name = child.player.name
        marks = child.marks
        if self.desk.pupils and not child.player.listed:
            name = _("{name} (visitor)").format(name=name)
        if child.stuck_on is not None:
            # Translators: this and the next go on a small tile, so keep them very short.
            game = child.latest_game and translated(name_of_activity(child.latest_game))
            where = " · ".join(filter(None, (game, self.titles.get(child.stuck_on))))
            # Translators: such as "Stuck: Meteors · Times 7".
            stuck = _("Stuck: {game}").format(game=where)
            return Status(name, stuck, CORAL, "icons/question")
        if not child.has_played:
            return Status(name, _("Nothing yet"), SAND)
        counts = []
        if count := child.finished:
            # Translators: this and the next count games, on a small tile.
            counts.append(
                ngettext("{count} done", "{count} done", count).format(count=number(count))
            )
        if count := child.given_up:
            counts.append(
                ngettext("{count} given up", "{count} given up", count).format(count=number(count))
            )
        games = listed(counts)
        if child.is_in_a_round:
            games = games or _("Playing")
        if not marks.asked:
            return Status(name, games, WHITE)
        details = f"{marks.right}/{marks.asked}", *help_with_time(*child.rounds), games
        return Status(name, " · ".join(details), WHITE)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.desk.errands.failed:
            canvas.text(self._summary, _COUNTS, LABEL.left)
            canvas.text(_("Click a child to see their misses."), _ADVICE, NOTE.left)


def _miss(answer: Answer) -> Status:
    if answer.given is None:
        said = _("Out of time. It is {answer}.").format(answer=answer.question.answer)
    else:
        said = _("Said {given}. It is {answer}.").format(
            given=answer.given, answer=answer.question.answer
        )
    return Status(str(answer.question), said, WHITE)
