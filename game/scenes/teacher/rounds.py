"""One pupil's rounds, for moving or removing one that a friend played under their name."""

from functools import partial

from pygame import FRect

from game.classroom.pupils.pupil import Pupil
from game.classroom.teacher.changes.rounds import move_round, remove_round
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.results import FolderResults
from game.classroom.teacher.words import activity_name
from game.learning.results import Result, by_date
from game.scenes.teacher.desk_scene import ADVICE, LIST, TURNERS, DeskScene, when
from game.scenes.teacher.tiles import Status, Tile
from game.scenes.teacher.timing import help_with_time
from game.scenes.teacher.watching import quiz_titles
from game.stage.scene import Push
from game.state import State
from game.system.language import _, ngettext, translated
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns
from game.ui.pages import Pages
from game.ui.theme import CORAL, LILAC, NOTE, WHITE
from game.ui.widget import Widget
from game.wording.common import labelled, number


class RoundsScene(DeskScene):
    """A line for each round, the latest first."""

    def __init__(self, state: State, desk: Desk, pupil: Pupil) -> None:
        super().__init__(state, desk)
        self.heading = _("Rounds of {name}").format(name=pupil.full_name)
        self._pupil = pupil
        self._titles = quiz_titles(desk)
        self._advice = ""
        self.add_back_button()
        places = cells(LIST, 1, 5, gap=9)
        self._rounds = Pages(self.form, places, TURNERS, self._line, list[Result]())
        self._look()

    def on_return(self) -> None:
        self._look()

    def _look(self) -> None:
        self.desk.look(self._find, self._show)

    def _find(self, results: FolderResults, view: ClassView) -> list[Result]:
        records = results.of_pupil(view.snapshot.setup, self._pupil.id)
        rounds = [record for record in records if isinstance(record, Result)]
        return sorted(rounds, key=by_date, reverse=True)

    def _show(self, rounds: list[Result]) -> None:
        self._rounds.show(rounds)
        count = len(rounds)
        self._advice = ngettext("{count} round.", "{count} rounds.", count).format(
            count=number(count)
        )
        if rounds:
            self._advice += " " + _("If someone else played one, move it or remove it.")

    def _line(self, area: FRect, result: Result) -> list[Widget]:
        tile, move_place, remove_place = columns(area, FILL, 180, 180, gap=12)
        title = translated(activity_name(result))
        if result.sums in self._titles:
            title = labelled(title, self._titles[result.sums])
        details = [when(result.finished)]
        if result.answers:
            mark = ngettext("{count} of {asked} right", "{count} of {asked} right", result.right)
            details.append(mark.format(count=result.right, asked=result.tries))
        details += help_with_time(result)
        if result.for_two:
            details.append(_("with a friend"))
        if result.given_up:
            details.append(_("not finished"))
        if result.id in self.desk.view.snapshot.setup.roster.moved:
            details.append(_("played as {name}").format(name=result.player))
        status = Status(title, " · ".join(details), WHITE)
        remove = partial(self.desk.change, partial(remove_round, self._pupil, result), self._look)
        return [
            Tile(tile, status),
            Button(move_place, _("Move…"), partial(self._ask_whose, result, status), LILAC),
            Button(remove_place, _("Remove"), remove, CORAL),
        ]

    def _ask_whose(self, result: Result, status: Status) -> None:
        summary = f"{status.name} · {status.detail}"
        self.go(Push(MoveRoundScene(self.state, self.desk, self._pupil, result, summary)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._advice, ADVICE, NOTE.left)


class MoveRoundScene(DeskScene):
    """The rest of the class, for the teacher to say who really played one round."""

    def __init__(
        self, state: State, desk: Desk, pupil: Pupil, result: Result, summary: str
    ) -> None:
        super().__init__(state, desk)
        self.heading = _("Who played this round?")
        self._move_to = partial(move_round, pupil, result)
        others = [each for each in desk.pupils if each.id != pupil.id]
        advice = (
            _("Click a pupil. You can move it back.") if others else _("There is no other pupil.")
        )
        self._advice = f"{summary}. {advice}"
        self.add_back_button()
        Pages(self.form, cells(LIST, 5, 5, gap=9), TURNERS, self._button, others)

    def _button(self, area: FRect, pupil: Pupil) -> Button:
        return Button(area, pupil.full_name, partial(self._choose, pupil), WHITE)

    def _choose(self, pupil: Pupil) -> None:
        self.desk.change(partial(self._move_to, pupil))
        self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(self._advice, ADVICE, NOTE.left)
