"""Looking through folders, to choose the class folder or a class list."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.classroom.folders import Listing
from game.scenes.routes import Pop
from game.scenes.teacher.desk_scene import PAGE, DeskScene
from game.state import State
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Dropped, Input
from game.ui.pages import Pages
from game.ui.theme import LILAC, MINT, PLUM, WHITE, Align, body
from game.ui.viewport import around, grid

_LONGEST_PATH = 400


class BrowserScene(DeskScene):
    """A path can be clicked together, typed, pasted or dropped."""

    advice = ""
    shows_class_lists = False

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.path = self.add_field(
            FRect(56, 166, 1020, 62), _LONGEST_PATH, "Click below, or type a path"
        )
        self.form.add(Button(FRect(1094, 164, 130, 66), "Up", self._up, icon="icons/folder-up"))
        self._listing = Listing(None, [], [])
        self._entries = Pages(
            self.form,
            grid(16, 4, (640, 278), 284, 62, 10),
            turners=(around((100, 576), 88, 62), around((198, 576), 88, 62)),
            make=self._entry,
            items=list[Path](),
        )
        self.add_back_button()
        self.desk.listing = None

    def _entry(self, area: FRect, path: Path) -> Button:
        if path in self._listing.class_lists:
            return Button(area, path.name, partial(self.take, path), WHITE, "icons/pupils")
        label = path.name or str(path)
        return Button(area, label, partial(self.desk.browse, path), WHITE, "icons/folder")

    def _up(self) -> None:
        self.desk.browse(self._listing.parent)

    def take(self, path: Path) -> None:
        """Use the path that the teacher has settled on."""

    def submit(self) -> None:
        typed = self.path.text.strip().strip('"')  # Explorer's "Copy as path" adds the quotes.
        if not typed:
            return
        path = Path(typed).expanduser() if typed.startswith("~/") else Path(typed)
        if path.is_absolute():
            self.take(path)
        else:
            self.desk.say(f"Give the whole path, such as {Path.home() / 'Class 2B'}", failed=True)

    def handle(self, given: Input) -> None:
        if isinstance(given, Dropped):
            self.path.fill(given.path)
            self.submit()
        else:
            super().handle(given)

    def update(self, dt: float) -> None:
        super().update(dt)
        listing = self.desk.listing
        if listing and listing is not self._listing:
            self._listing = listing
            self._entries.show(listing.class_lists * self.shows_class_lists + listing.folders)
            self.path.fill(str(listing.path or ""))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.panel(PAGE)
        canvas.text(self.advice, FRect(58, 110, 1164, 44), body(24, PLUM, Align.LEFT))


class ClassFolderScene(BrowserScene):
    heading = "Class folder"
    advice = "Click, type or drop a folder that every PC can write to. If it is new, it is made."

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.form.add(Button(FRect(924, 542, 300, 70), "Use this folder", self.submit, MINT))
        self.form.add(Button(FRect(604, 542, 300, 70), "This PC only", self._this_pc_only, LILAC))
        self.desk.browse(self.desk.class_dir)
        self._asked = False

    def take(self, path: Path) -> None:
        self.desk.use_class_folder(path)
        self._asked = True

    def _this_pc_only(self) -> None:
        self.desk.use_class_folder(None)
        self._asked = True

    def update(self, dt: float) -> None:
        """After a refusal the scene stays, with the path still there to mend."""
        super().update(dt)
        if self._asked and not self.desk.busy:
            self._asked = False
            if not self.desk.failed:
                self.go(Pop())


class ListFileScene(BrowserScene):
    heading = "Choose a class list"
    advice = "Click a text, CSV or Excel (.xlsx) file. Only the names are kept."
    shows_class_lists = True

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.desk.browse(Path.home())

    def take(self, path: Path) -> None:
        self.desk.read_list(path)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.desk.preview:
            self.go(Pop())  # The scene beneath shows it.
