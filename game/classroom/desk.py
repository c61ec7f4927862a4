"""What the teacher's screen shows and does. All of its disk work runs on a thread.

The screen reads the attributes each frame, so a stalled share never freezes it.
"""

import webbrowser
from collections.abc import Callable
from pathlib import Path

from game.classroom import class_list
from game.classroom.class_list import ClassList
from game.classroom.folders import Listing, list_folder
from game.classroom.offer import Offer
from game.classroom.roster import Pupil
from game.classroom.settings import FILE_NAME, load_settings, portable_folder, save_settings
from game.classroom.teacher import open_class
from game.classroom.worker import Worker
from game.errors import InputError


def settings_reach() -> str:
    """Say whom a saved setting affects."""
    return "every PC that starts the game from this folder" if portable_folder() else "this login"


class Desk:
    def __init__(self, data_dir: Path, class_dir: Path | None) -> None:
        self.settings, _problems = load_settings(data_dir)
        """As they are saved, whatever flags this run was given."""
        self.class_dir = class_dir
        self.pupils: list[Pupil] = []
        self.offer = Offer()
        self.preview: ClassList | None = None
        """A class list that has been read, and waits for the teacher's yes."""
        self.chosen: Pupil | None = None
        self.chosen_results: int | None = None
        self.listing: Listing | None = None
        self.report_folder = data_dir / "report"
        self.message, self.failed = "", False
        self._data_dir = data_dir
        self._folder = open_class(data_dir, class_dir)
        self._fault: Exception | None = None
        self._worker = _new_worker()
        self._do(self._reload)

    @property
    def busy(self) -> bool:
        """Tell whether a job is under way. A bug in one is raised here, on the caller's thread."""
        if fault := self._fault:
            self._fault = None
            raise fault
        return not self._worker.wait(0)

    def wait(self, timeout: float) -> bool:
        return self._worker.wait(timeout)

    def say(self, message: str, failed: bool = False) -> None:
        self.message, self.failed = message, failed

    def browse(self, path: Path | None) -> None:
        """List a folder, or with `None` the places to start from."""

        def job() -> None:
            self.listing = list_folder(path)

        self._leave_any_stall()
        self._do(job)

    def use_class_folder(self, path: Path | None) -> None:
        def job() -> None:
            folder = open_class(self._data_dir, path)
            folder.check_writable()
            self.pupils, self.offer = folder.pupils(), folder.offer()
            self._folder, self.class_dir = folder, path
            save_settings(self._data_dir, class_dir=path)
            self.say("The class folder is set." if path else "Results now stay on this PC.")
            if portable_folder():
                self._save_settings(class_dir=path)

        self._leave_any_stall()
        self._do(job)

    def save_settings(self, **changes: str | int | None) -> None:
        self._do(lambda: self._save_settings(**changes))

    def read_list(self, source: Path | str) -> None:
        """Read a file or a paste into `preview`."""

        def job() -> None:
            if isinstance(source, Path):
                self.preview = class_list.read_file(source)
            else:
                self.preview = class_list.read_text(source)

        self._do(job)

    def accept_preview(self) -> None:
        names, self.preview = self.preview.names if self.preview else [], None

        def job() -> None:
            added = self._folder.import_pupils(names)
            self._reload()
            known = len(names) - added
            self.say(f"Added: {added:,}." + f" In the class already: {known:,}." * bool(known))

        self._do(job)

    def add_pupil(self, name: str) -> None:
        self._change(lambda: self._folder.add_pupil(name), f"{name} is added.")

    def choose(self, pupil: Pupil) -> None:
        """Pick the pupil to rename or remove, and count their results."""
        self.chosen, self.chosen_results = pupil, None

        def job() -> None:
            count = self._folder.count_results(pupil)
            if self.chosen is pupil:
                self.chosen_results = count

        self._do(job)

    def rename(self, pupil: Pupil, name: str) -> None:
        done = f"{pupil.full_name} is now {name}, with the same results."
        self._change(lambda: self._folder.rename_pupil(pupil, name), done)

    def remove(self, pupil: Pupil) -> None:
        self._change(lambda: self._folder.remove_pupil(pupil), f"{pupil.full_name} is removed.")

    def set_offer(self, offer: Offer) -> None:
        """Show the change at once, and take it back if it cannot be saved."""
        before, self.offer = self.offer, offer

        def job() -> None:
            try:
                self._folder.set_offer(offer)
            except InputError:
                self.offer = before
                raise
            self.say("Saved. Each PC follows when it next shows the title screen.")

        self._do(job)

    def open_report(self, whole_folder: bool = False) -> None:
        """Write the report afresh, and open the page or the folder with the spreadsheets."""

        def job() -> None:
            page = self._folder.write_report(self.report_folder)
            target = (page.parent if whole_folder else page).absolute()
            opened = webbrowser.open(target.as_uri())
            self.say(f"The report is in {target}" if opened else f"Open this yourself: {target}")

        self._do(job)

    def _save_settings(self, **changes: Path | str | int | None) -> None:
        save_settings(portable_folder() or self._data_dir, **changes)
        self.settings, _problems = load_settings(self._data_dir)
        self.say(f"Saved in {FILE_NAME}, for {settings_reach()}.")

    def _change(self, change: Callable[[], None], done: str) -> None:
        def job() -> None:
            try:
                change()
            finally:
                self._reload()
            self.say(done)

        self._do(job)

    def _reload(self) -> None:
        self.pupils, self.offer = self._folder.pupils(), self._folder.offer()

    def _leave_any_stall(self) -> None:
        """The way out of a folder that does not answer must not queue behind it."""
        if not self._worker.wait(0):
            self._worker.stop()
            self._worker = _new_worker()

    def _do(self, job: Callable[[], None]) -> None:
        def reporting() -> None:
            try:
                job()
            except InputError as error:
                self.say(str(error), failed=True)
            except Exception as error:  # noqa: BLE001 (`busy` raises it again)
                self._fault = error

        self.say("")
        self._worker.submit(reporting)


def _new_worker() -> Worker:
    return Worker(when_quiet=lambda: None, quiet_seconds=3600)
