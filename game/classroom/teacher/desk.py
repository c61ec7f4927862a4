"""What the teacher's screen shows and does. A stalled folder never freezes it.

The desk does two things with a class folder: it makes a `change`, or it takes a `look` at the
results. Each has a lane of its own, so a change never waits behind thousands of files.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.classroom import stamps
from game.classroom.care import Arrangements
from game.classroom.offer import Offer
from game.classroom.pupils.class_list import Choices
from game.classroom.pupils.pupil import Pupil
from game.classroom.report.certificates import NO_AWARD, Award
from game.classroom.report.records import Period
from game.classroom.school import SchoolClass
from game.classroom.storage.dent_store import tidy_every_class
from game.classroom.storage.flare_store import delete_old_flares
from game.classroom.storage.report_folder import REPORT_PAGE, FilesInUseError
from game.classroom.storage.versions import Version
from game.classroom.teacher.changes.classes import OfferChange, add_class, change_offer
from game.classroom.teacher.changes.draft import Change
from game.classroom.teacher.class_folder import ClassFolder, Snapshot
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.deleting import Contents, delete_for_good
from game.classroom.teacher.desk_lock import DeskLock, last_seen_pin, reset_pin, reset_requests
from game.classroom.teacher.errands import Errands, do_nothing
from game.classroom.teacher.file_errors import FolderAwayError
from game.classroom.teacher.file_picker import Listing, list_folder, path_for_every_login
from game.classroom.teacher.preview import Preview, preview_of
from game.classroom.teacher.report_files import Order, write_report
from game.classroom.teacher.results import EVERY_DAY, FolderResults
from game.message import Message
from game.system.desktop import open_with_desktop
from game.system.jobs import Jobs
from game.system.language import ENGLISH, school_language
from game.system.settings import FILE_NAME, Settings, load_settings, portable_folder, save_settings
from game.system.signs import use_signs

Value = TypeVar("Value")

WHOLE_FOLDER = "."
"""The report's folder itself, which is where the spreadsheets are found."""

_NOT_READ_YET = ClassView(Snapshot(), SchoolClass())


class Desk:
    """One teacher's view of one class. No method waits for a disk."""

    def __init__(
        self,
        data_dir: Path,
        class_dir: Path | None,
        jobs: Jobs,
        now: stamps.Calendar = stamps.now,
        language: str = ENGLISH,
    ) -> None:
        self.language = language
        """The school's, which the pages for parents are in. The desk itself may not have it."""
        self.settings, _problems = load_settings(data_dir)
        """As they are saved, whatever flags this run was given."""
        self.errands = Errands(jobs)
        self._jobs = jobs
        self.view = _NOT_READ_YET
        self._data_dir = data_dir
        self._now = now
        self._last_choice: object = None
        self._use(class_dir, ClassFolder(data_dir, class_dir, now))

    @property
    def has_read_the_folder(self) -> bool:
        """Until it has, the view is empty, and no screen may call that an empty class."""
        return self.view is not _NOT_READ_YET

    @property
    def pupils(self) -> list[Pupil]:
        return self.view.pupils

    @property
    def arrangements(self) -> Arrangements:
        return self.view.snapshot.setup.arrangements

    @property
    def offer(self) -> Offer:
        """The offer, with the ticks that are still on their way to the disk."""
        offer = self.view.offer
        for class_id, change in self._unsaved_ticks:
            if class_id == self.view.own.id:
                offer = change(offer)
        return offer

    def say(self, message: str, failed: bool = False) -> None:
        self.errands.say(message, failed)

    # The class.

    def refresh(self, afterwards: Callable[[], object] = do_nothing) -> None:
        """Catch up with what other desks have done."""
        self._read(afterwards, afterwards, quiet=True)

    def show_class(self, class_id: str) -> None:
        if chosen := self.view.school.by_id(class_id):
            self.view = ClassView(self.view.snapshot, chosen)

    def leave_removed_class(self) -> None:
        if self.view.is_removed:
            self.show_class(self.view.school.classes[0].id)

    def change(self, change: Change, afterwards: Callable[[], object] = do_nothing) -> None:
        """Send a change through the door. Whatever comes of it, the view is then read afresh."""
        if not self.has_read_the_folder:
            # The change would be about a class that the teacher has not seen.
            self.say(Message("The class folder had not been read yet. Try again."), failed=True)
            self._read(afterwards, afterwards)
        else:
            self._write(self._folder.path, partial(self._folder.change, change), afterwards)

    def add_class(self, name: str) -> None:
        """Add a class, and show it."""
        class_id = stamps.new_id()
        self.change(partial(add_class, class_id, name), partial(self.show_class, class_id))

    def tick_offer(self, change: OfferChange) -> None:
        """Show a tick at once, and take it back if it cannot be saved."""
        unsaved = self._unsaved_ticks
        tick = self.view.own.id, change
        unsaved.append(tick)
        self.change(partial(change_offer, self.view.own, change), lambda: unsaved.remove(tick))

    def read_list(
        self, source: Path | str, show: Callable[[Preview], object], choices: Choices | None = None
    ) -> None:
        """Read a file or a paste, for the teacher to check before it is imported."""

        def read() -> None:
            work = partial(preview_of, source, choices or Choices(), self.view)
            self._run(self._data_dir, work, show)

        self.say("")
        self._read(read, if_failed=read)  # The preview's remarks are about the class as it is now.

    def list_versions(self, show: Callable[[list[Version]], object]) -> None:
        self._run(self._folder.path, self._folder.versions, show)

    def go_back_to(self, version: Version, latest_seen: Version) -> None:
        work = partial(self._folder.go_back_to, version, latest_seen)
        self._write(self._folder.path, work, self.leave_removed_class)

    def mend_files(self) -> None:
        self._write(self._folder.path, self._folder.mend, do_nothing)

    def reset_pin_if_asked(self) -> None:
        """Open the desk, and take its PIN away, if the teacher has left a request in the folder."""
        folder = self._folder

        def reset(requests: list[str]) -> None:
            if requests:
                self.lock.open()  # Even if the change is refused, as a file may need mending first.
                self._write(folder.path, partial(reset_pin, requests, folder), do_nothing)

        self._run(folder.path, partial(reset_requests, folder), reset, quiet=True)

    # The results.

    def look(
        self,
        find: Callable[[FolderResults, ClassView], Value],
        show: Callable[[Value], object],
        if_failed: Callable[[], object] = do_nothing,
        *,
        quiet: bool = False,
    ) -> None:
        """Find something in the results, as they are after every change made so far."""

        def scan() -> None:
            work = partial(find, self._results, self.view)
            self._run(self._results, work, show, if_failed, quiet=quiet)

        self._read(scan, if_failed, quiet=quiet)

    def delete_for_good(self, contents: Contents, afterwards: Callable[[], object]) -> None:
        self._write(self._results, partial(delete_for_good, contents, self._folder), afterwards)

    def tidy_up(self) -> None:
        """Do what children's PCs may not be allowed to. If it fails, nothing is the worse."""
        self._jobs.run("old dents", partial(tidy_every_class, self._folder.path, self._now()))
        self._jobs.run("old flares", partial(delete_old_flares, self._folder.path, self._now()))

    def open_report(
        self, file: str = REPORT_PAGE, period: Period = EVERY_DAY, award: Award = NO_AWARD
    ) -> None:
        """Write the report afresh, and open one of its files."""
        out_dir = self._folder.local.report_folder
        target = (out_dir / file).absolute()
        order = Order(file == WHOLE_FOLDER, self.language, award)

        def write_and_open(results: FolderResults, view: ClassView) -> str:
            records = results.of_class(view.snapshot, view.own, period)
            try:
                write_report(records, out_dir, order)
            except FilesInUseError:
                open_with_desktop(target)
                raise
            if open_with_desktop(target):
                return Message("The report is in {path}", path=target)
            return Message("Open this yourself: {path}", path=target)

        self.say("")
        self.look(write_and_open, self.say)

    # The choice of folder, and the lab's settings.

    def browse(self, path: Path | None, show: Callable[[Listing], object]) -> None:
        """List a folder, or with `None` the places to start from."""
        self._choose(path, partial(list_folder, path), show)

    def use_class_folder(
        self,
        path: Path | None,
        done: Callable[[], object],
        if_emptied: Callable[[], object] | None = None,
    ) -> None:
        """Make this the class folder.

        One that held a class and is now empty may be a share that is down. Then `if_emptied` is
        called instead, to ask. Without it, the folder is started afresh.
        """
        data_dir = self._data_dir

        def try_out() -> tuple[Path | None, ClassFolder] | None:
            shared = path_for_every_login(path) if path else None
            folder = ClassFolder(data_dir, shared, self._now)
            try:
                folder.set_up(even_if_it_was_emptied=if_emptied is None)
            except FolderAwayError:
                return None
            if not folder.versions():  # With versions, a flawed file can be mended from the desk.
                folder.read()
            return shared, folder

        def use(found: tuple[Path | None, ClassFolder] | None) -> None:
            if found:
                self._use(*found)
                message = (
                    Message("The class folder is set.")
                    if path
                    else Message("Results now stay on this PC.")
                )
                for folder in filter(None, (data_dir, portable_folder())):
                    self._save_settings(folder, message, class_dir=self.class_dir)
                done()
            elif if_emptied:
                if_emptied()

        self._choose(path, try_out, use)

    def choose_language(self, code: str | None) -> None:
        """Save the lab's language, which from now on outranks this run's `--lang`."""
        self.language = school_language(code)
        self.save_settings(language=code)

    def save_settings(self, **changes: str | int | None) -> None:
        self.say("")
        if portable_folder():
            message = Message(
                "Saved in {file}, for every PC that starts the game from this folder.",
                file=FILE_NAME,
            )
        else:
            message = Message("Saved in {file}, for this login.", file=FILE_NAME)
        self._save_settings(portable_folder() or self._data_dir, message, **changes)

    def _save_settings(
        self, folder: Path, message: str, **changes: Path | str | int | None
    ) -> None:
        data_dir = self._data_dir

        def save() -> Settings:
            save_settings(folder, **changes)
            return load_settings(data_dir)[0]

        def saved(settings: Settings) -> None:
            self.settings = settings
            if not self.errands.failed:
                self.say(message)

        self.errands.run(data_dir, save, saved)

    def _choose(
        self, path: Path | None, work: Callable[[], Value], then: Callable[[Value], object]
    ) -> None:
        """Go to a folder without waiting for any other. Only the latest such choice counts."""
        self.say("")
        self.errands.stop_waiting()
        self._last_choice = work

        def if_still_wanted(value: Value) -> None:
            if work is self._last_choice:
                then(value)

        self.errands.run(path, work, if_still_wanted)

    def _use(self, class_dir: Path | None, folder: ClassFolder) -> None:
        self.class_dir = class_dir
        self.view = _NOT_READ_YET
        self.lock = DeskLock()
        self._folder = folder
        self._results = FolderResults(folder)
        self._unsaved_ticks: list[tuple[str, OfferChange]] = []
        self._jobs.run(self._data_dir, partial(last_seen_pin, folder), self.lock.note_last_seen)
        self._read()

    # Jobs on the class folder.

    def _write(
        self, lane: object, work: Callable[[], str], afterwards: Callable[[], object]
    ) -> None:
        def succeed(message: str) -> None:
            if not self.errands.failed:  # An earlier change was refused since the teacher clicked.
                self.say(message)
            self._read(afterwards, afterwards)

        self.say("")
        self._run(lane, work, succeed, lambda: self._read(afterwards, afterwards, quiet=True))

    def _read(
        self,
        then: Callable[[], object] = do_nothing,
        if_failed: Callable[[], object] = do_nothing,
        *,
        quiet: bool = False,
    ) -> None:
        def show(snapshot: Snapshot) -> None:
            if not self.has_read_the_folder:
                self.view = ClassView(snapshot, snapshot.setup.school.classes[0])
            else:
                self.view = self.view.after(snapshot)
            self.lock.note_read(self.arrangements.pin)
            use_signs(self.arrangements.signs)
            self.errands.note_folder_is_well()
            then()

        self._run(self._folder.path, self._folder.read, show, if_failed, quiet=quiet)

    def _run(
        self,
        lane: object,
        work: Callable[[], Value],
        then: Callable[[Value], object],
        if_failed: Callable[[], object] = do_nothing,
        *,
        quiet: bool = False,
    ) -> None:
        """Run a job, and drop what it finds if another folder has been chosen meanwhile."""
        folder = self._folder

        def if_still_shown(value: Value) -> None:
            if folder is self._folder:
                then(value)

        self.errands.run(lane, work, if_still_shown, if_failed, quiet=quiet)
