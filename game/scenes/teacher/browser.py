"""Looking through folders, to choose the class folder or a class list."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.classroom.teacher.desk import Desk
from game.classroom.teacher.file_picker import Listing
from game.classroom.teacher.preview import Preview
from game.message import Message
from game.scenes.teacher.confirm import ConfirmScene
from game.scenes.teacher.desk_scene import CONTENT, FOOTER, TURNERS, DeskScene
from game.scenes.teacher.preview import PreviewScene
from game.stage.scene import Push, Replace
from game.state import State
from game.system.language import _, translated
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.inputs import Dropped, Input
from game.ui.layout import FILL, cells, columns, rows
from game.ui.pages import Pages
from game.ui.theme import LILAC, MINT, NOTE, WHITE

_ADVICE, _ADDRESS, _ENTRIES = rows(CONTENT, 40, 64, FILL, gap=14)
_PATH, _UP = columns(_ADDRESS, FILL, 220, gap=18)
_LONGEST_PATH = 400


class BrowserScene(DeskScene):
    """A file browser. A path can be clicked together, typed, pasted or dropped."""

    advice = ""
    shows_class_lists = False

    def __init__(self, state: State, desk: Desk, start: Path | None) -> None:
        super().__init__(state, desk)
        self._path = self.add_field(_PATH, _LONGEST_PATH, _("Click below, or type a path"))
        # Translators: to the folder that holds this one.
        self.form.add(Button(_UP, _("Up"), self._up, icon="icons/folder-up"))
        self._listing = Listing(None, [], [])
        places = cells(_ENTRIES, 4, 4, gap=10)
        self._entries = Pages(self.form, places, TURNERS, self._entry, list[Path]())
        self.add_back_button()
        self._browse(start)

    def _browse(self, path: Path | None) -> None:
        self.desk.browse(path, self._show)

    def _show(self, listing: Listing) -> None:
        self._listing = listing
        files = listing.class_lists if self.shows_class_lists else []
        self._entries.show(files + listing.folders)
        self._path.fill(str(listing.path or ""))

    def _entry(self, area: FRect, path: Path) -> Button:
        if path in self._listing.class_lists:
            return Button(area, path.name, partial(self.take, path), WHITE, "icons/pupils")
        label = path.name or str(path)
        return Button(area, label, partial(self._browse, path), WHITE, "icons/folder")

    def _up(self) -> None:
        self._browse(self._listing.parent)

    def take(self, path: Path) -> None:
        """Use the path that the teacher has settled on."""

    def submit(self) -> None:
        typed = self._path.text.strip().strip('"')  # Explorer's "Copy as path" adds the quotes.
        path = Path(typed).expanduser() if typed.startswith("~/") else Path(typed)
        if path.drive and not path.root:
            path = Path(path.drive + "\\", *path.parts[1:])  # "S:" is meant as "S:\".
        if path.is_absolute():
            self.take(path)
        else:
            example = Path.home() / "2B"
            self.refuse(_("Give the whole path, such as {path}").format(path=example))

    def handle(self, event: Input) -> None:
        if isinstance(event, Dropped):
            self._path.fill(event.path)
            self.submit()
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.text(translated(self.advice), _ADVICE, NOTE.left)


class ClassFolderScene(BrowserScene):
    """The browser that chooses the class folder."""

    heading = Message("Class folder")
    advice = Message(
        "Click, type or drop a folder that every PC can write to. If it is new, it is made."
    )

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk, desk.class_dir)
        _space, local, use = columns(FOOTER, FILL, 300, 300, gap=20)
        self.form.add(Button(use, _("Use this folder"), self.submit, MINT))
        self.form.add(Button(local, _("This PC only"), lambda: self.take(None), LILAC))

    def take(self, path: Path | None) -> None:
        """After a refusal the scene stays, with the path still there to mend."""
        self.desk.use_class_folder(path, self.back, if_emptied=partial(self._ask_to_restart, path))

    def _ask_to_restart(self, path: Path | None) -> None:
        question = _("This folder held a class, and is empty now.")
        detail = _(
            "If the network is down, cancel and wait for it. Or start afresh, with no pupils."
        )
        restart = partial(self.desk.use_class_folder, path, self.back)
        self.go(
            Push(ConfirmScene(self.state, self.desk, question, detail, _("Start afresh"), restart))
        )


class ListFileScene(BrowserScene):
    """The browser that chooses a class list to import."""

    heading = Message("Choose a class list")
    advice = Message("Click a text file or a spreadsheet. Only the names are kept.")
    shows_class_lists = True

    def __init__(self, state: State, desk: Desk) -> None:
        super().__init__(state, desk, Path.home())

    def take(self, path: Path) -> None:
        self.desk.read_list(path, self._preview)

    def _preview(self, preview: Preview) -> None:
        self.go(Replace(PreviewScene(self.state, self.desk, preview)))
