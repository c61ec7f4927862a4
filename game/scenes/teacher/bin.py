"""The bin: bringing back what was removed, or deleting it for good."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.classroom.bin import BinItem
from game.classroom.school import School
from game.classroom.teacher.changes.removing import bring_back
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.deleting import Contents, contents_of, late_arrivals
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.results import FolderResults
from game.message import Message
from game.scenes.teacher.confirm import ConfirmScene
from game.scenes.teacher.desk_scene import (
    ADVICE,
    FOOTER,
    LIST,
    TURNERS,
    DeskScene,
    count_of_games,
    when,
)
from game.scenes.teacher.tiles import Status, Tile
from game.stage.scene import Push
from game.state import State
from game.system.language import _, ngettext, translated
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.layout import FILL, cells, columns, rows
from game.ui.pages import Pages
from game.ui.theme import BERRY, CORAL, MINT, NOTE, PLUM, SENTENCE, WHITE
from game.ui.widget import Widget
from game.wording.common import number


def _describe(item: BinItem, school: School) -> str:
    if item.is_late:
        return _("Games that arrived after this pupil was deleted")
    count = len(item.leavers)
    own = school.by_id(item.class_id)
    if item.school_class:
        line = ngettext(
            "A class of {count} pupil, removed on {when}",
            "A class of {count} pupils, removed on {when}",
            count,
        )
    elif count and own:
        line = ngettext(
            "{count} pupil of {class_name}, removed on {when}",
            "{count} pupils of {class_name}, removed on {when}",
            count,
        )
    elif count:
        line = ngettext(
            "{count} pupil, removed on {when}", "{count} pupils, removed on {when}", count
        )
    else:
        line = _("Results, removed on {when}")
    class_name = translated(own.title) if own else ""
    return line.format(count=number(count), class_name=class_name, when=when(item.removed))


class BinScene(DeskScene):
    """A line for each thing that was removed, the latest first, with two buttons."""

    # Translators: where removed pupils and results wait, like a computer's recycle bin.
    heading = Message("Bin")

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk)
        self._late: list[BinItem] = []
        self._items: list[BinItem] = []
        self.add_back_button()
        self._lines = Pages(self.form, cells(LIST, 1, 5, gap=9), TURNERS, self._line, self._items)
        self._look_for_late_games()

    def _look_for_late_games(self) -> None:
        def find(results: FolderResults, view: ClassView) -> list[BinItem]:
            return late_arrivals(view.snapshot.setup, results)

        def take(late: list[BinItem]) -> None:
            self._late = late

        self._late = []
        self.desk.look(find, take, quiet=True)

    def _line(self, area: FRect, item: BinItem) -> list[Widget]:
        card, back, delete = columns(area, FILL, 190, 260, gap=12)
        return [
            Tile(
                card, Status(translated(item.title), _describe(item, self.desk.view.school), WHITE)
            ),
            Button(back, _("Bring back"), partial(self._ask_or_bring_back, item), MINT),
            Button(delete, _("Delete for good…"), partial(self._count, item), CORAL),
        ]

    def _ask_or_bring_back(self, item: BinItem) -> None:
        """Ask first if a pupil's class has gone, since they would join another."""
        view = self.desk.view
        if item.leavers and not item.school_class and not view.school.by_id(item.class_id):
            question = _("Bring {name} back into {class_name}?").format(
                name=item.title, class_name=translated(view.own.title)
            )
            detail = _("Their own class has been removed. If you want it too, bring it back first.")
            bring = partial(self._bring_back, item)
            self.go(
                Push(ConfirmScene(self.state, self.desk, question, detail, _("Bring back"), bring))
            )
        else:
            self._bring_back(item)

    def _bring_back(self, item: BinItem) -> None:
        def afterwards() -> None:
            self.desk.leave_removed_class()
            self._look_for_late_games()

        self.desk.change(partial(bring_back, item, self.desk.view.own), afterwards)

    def _count(self, item: BinItem) -> None:
        """Find all that the item holds, so that the teacher sees it before it is deleted."""

        def find(results: FolderResults, view: ClassView) -> Contents:
            return contents_of(item, view.snapshot.setup, results)

        def ask(contents: Contents) -> None:
            self.go(Push(DeleteScene(self.state, self.desk, contents, self._look_for_late_games)))

        self.desk.say("")
        self.desk.look(find, ask)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._items = [*self._late, *reversed(self.desk.view.snapshot.setup.bin.restorable)]
        self._lines.show(self._items)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._items:
            advice = _("What you remove stays here, whole, until you delete it for good.")
            canvas.text(advice, ADVICE, NOTE.left)
        else:
            picture, words = rows(LIST, FILL, 150)
            advice = _(
                "The bin is empty.\nA pupil, a class or a result that you remove waits here."
            )
            canvas.icon("icons/bin", picture.center, 150)
            canvas.text(advice, words, SENTENCE.coloured(PLUM))


class DeleteScene(DeskScene):
    """Every name that is about to be deleted for good, with the count of their games."""

    heading = Message("Delete for good?")

    def __init__(
        self, state: State, desk: Desk, contents: Contents, afterwards: Callable[[], object]
    ) -> None:
        super().__init__(state, desk)
        self._contents = contents
        self._afterwards = afterwards
        # It is far from the page arrows, and not under the bin's own button, so no slip deletes.
        _space, delete, cancel = columns(FOOTER, FILL, 300, 290, gap=40)
        self.form.add(Button(cancel, _("Cancel"), self.back))
        self.form.add(Button(delete, _("Delete for good"), self._delete, CORAL))
        Pages(self.form, cells(LIST, 5, 6, gap=4), TURNERS, _name_tile, contents.game_counts)
        self.add_back_button()

    def _delete(self) -> None:
        self.desk.delete_for_good(self._contents, self._afterwards)
        self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        copies = _(
            "The desk's reports and earlier versions are cleared too, since they hold names."
        )
        if self.desk.view.snapshot.warnings:
            copies = _(
                "Reports and earlier versions are cleared. Delete the conflict copy yourself."
            )
        warning = f"{self._what_goes()}\n{copies}"
        canvas.text(warning, ADVICE, NOTE.coloured(BERRY).left)

    def _what_goes(self) -> str:
        item = self._contents.item
        games = sum(count for _name, count in self._contents.game_counts)
        title = translated(item.title)
        if not item.leavers:
            return ngettext(
                "{title}: {count} game will be deleted on every PC, for ever.",
                "{title}: {count} games will be deleted on every PC, for ever.",
                games,
            ).format(count=number(games), title=title)
        pupils = len(item.leavers)
        # Translators: {games} is such as "12 games".
        return ngettext(
            "{title}: {count} pupil and {games} will be deleted on every PC, for ever.",
            "{title}: {count} pupils and {games} will be deleted on every PC, for ever.",
            pupils,
        ).format(count=number(pupils), title=title, games=count_of_games(games))


def _name_tile(area: FRect, name_and_count: tuple[str, int]) -> Tile:
    name, count = name_and_count
    return Tile(area, Status(name, count_of_games(count), WHITE))
