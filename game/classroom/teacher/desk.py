"""What the teacher's screen shows and does. A stalled folder never freezes it.

Each job is given its folder when it is made, and what it finds is shown only if that folder is
still the class's.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.classroom.offer import Offer
from game.classroom.pupils.class_list import Choices
from game.classroom.pupils.names import PupilName
from game.classroom.pupils.roster import Pupil
from game.classroom.report.records import Period, Player, Records
from game.classroom.school import FIRST_CLASS, PupilIds, SchoolClass
from game.classroom.teacher.class_folder import ClassFolder, ClassView, open_class
from game.classroom.teacher.file_picker import Listing, list_folder, path_for_every_login
from game.classroom.teacher.preview import Preview, preview_of
from game.classroom.teacher.report_files import REPORT_PAGE, make_report, save_report
from game.system.desktop import open_with_desktop
from game.system.errors import InputError
from game.system.jobs import Jobs
from game.system.settings import FILE_NAME, Settings, load_settings, portable_folder, save_settings

Value = TypeVar("Value")
OfferChange = Callable[[Offer], Offer]

_WORK_IS_SET = "It is set, and is on their star maps within half a minute."


def settings_reach() -> str:
    """Say whom a saved setting affects."""
    return "every PC that starts the game from this folder" if portable_folder() else "this login"


def _explained(error: Exception) -> str:
    unexpected = f"That failed: {error!r}. The details are in errors.log."
    return str(error) if isinstance(error, InputError) else unexpected


class Desk:
    def __init__(self, data_dir: Path, class_dir: Path | None, jobs: Jobs) -> None:
        self.settings, _problems = load_settings(data_dir)
        """As they are saved, whatever flags this run was given."""
        self.class_dir = class_dir
        self.view = ClassView()
        self.report_folder = data_dir / "report"
        self.message, self.failed = "", False
        self._data_dir, self._jobs = data_dir, jobs
        self._folder = open_class(data_dir, class_dir)
        self._watching, self._watch_trouble = False, ""
        self._unsaved_changes: list[OfferChange] = []
        self._awaited: set[object] = set()
        """A ticket for each job that the teacher is waiting for."""
        self._last_choice: object = None
        self._reload()

    @property
    def busy(self) -> bool:
        return bool(self._awaited)

    @property
    def pupils(self) -> list[Pupil]:
        return self.view.pupils

    @property
    def offer(self) -> Offer:
        """The offer, with the changes that are still on their way to the disk."""
        offer = self.view.offer
        for change in self._unsaved_changes:
            offer = change(offer)
        return offer

    def say(self, message: str, failed: bool = False) -> None:
        self.message, self.failed = message, failed

    def browse(self, path: Path | None, show: Callable[[Listing], object]) -> None:
        """List a folder, or with `None` the places to start from."""
        self._choose(path, partial(list_folder, path), show)

    def use_class_folder(self, path: Path | None, done: Callable[[], object]) -> None:
        data_dir = self._data_dir

        def try_out() -> tuple[Path | None, ClassFolder, ClassView]:
            shared = path_for_every_login(path) if path else None
            folder = open_class(data_dir, shared)
            folder.check_writable()
            return shared, folder, folder.view()

        def use(found: tuple[Path | None, ClassFolder, ClassView]) -> None:
            self.class_dir, self._folder, self.view = found
            self._unsaved_changes, self._watching = [], False
            message = "The class folder is set." if path else "Results now stay on this PC."
            for folder in filter(None, (data_dir, portable_folder())):
                self._save_settings(folder, message, class_dir=self.class_dir)
            done()

        self._choose(path, try_out, use)

    def save_settings(self, **changes: str | int | None) -> None:
        message = f"Saved in {FILE_NAME}, for {settings_reach()}."
        self._save_settings(portable_folder() or self._data_dir, message, **changes)

    def read_list(
        self, source: Path | str, show: Callable[[Preview], object], choices: Choices | None = None
    ) -> None:
        """Read a file or a paste, for the teacher to check before `import_list`."""
        self._in_class(partial(preview_of, source, choices or Choices()), show)

    def import_list(self, names: list[PupilName]) -> None:
        def report(added: int) -> None:
            known = len(names) - added
            already = f" In the class already: {known:,}." if known else ""
            self.say(f"Added: {added:,}.{already}")

        self._in_class(lambda folder: folder.import_pupils(names), report)
        self._reload()

    def add_pupil(self, name: str) -> None:
        self._change(lambda folder: folder.add_pupil(name), f"{name} is added.")

    def count_results(self, pupil: Pupil, show: Callable[[int], object]) -> None:
        self._in_class(lambda folder: folder.count_results(pupil), show)

    def rename(self, pupil: Pupil, name: str) -> None:
        done = f"{pupil.full_name} is now {name}, with the same results."
        self._change(lambda folder: folder.rename_pupil(pupil, name), done)

    def remove(self, pupil: Pupil) -> None:
        self._change(lambda folder: folder.remove_pupil(pupil), f"{pupil.full_name} is removed.")

    def move(self, pupil: Pupil, other: SchoolClass) -> None:
        done = f"{pupil.full_name} is now in {other.name}, with the same results."
        self._change(lambda folder: folder.move_pupil(pupil, other.id), done)

    def switch_class(self, class_id: str) -> None:
        self._folder, self._unsaved_changes = self._folder.for_class(class_id), []
        known = (each for each in self.view.school.classes if each.id == class_id)
        self.view = replace(self.view, own=next(known, self.view.own), pupils=[])
        self._reload()

    def add_class(self, name: str) -> None:
        self._in_class(lambda folder: folder.add_class(name), self.switch_class)

    def change_class(self, change: Callable[[SchoolClass], SchoolClass], done: str) -> None:
        self._change(lambda folder: folder.change_class(change), done)

    def remove_class(self) -> None:
        done = f"{self.view.own.name} is removed."

        def show_another(_nothing: None) -> None:
            self.switch_class(FIRST_CLASS)
            self.say(done)

        self._in_class(ClassFolder.remove_class, show_another)

    def set_work(self, levels: list[str], pupil_ids: PupilIds) -> None:
        self._change(lambda folder: folder.set_work(levels, pupil_ids), _WORK_IS_SET)

    def set_sums(self, title: str, sums: list[str], pupil_ids: PupilIds) -> None:
        """Make a level of the teacher's own sums, and set it."""
        self._change(
            lambda each: each.set_work([each.add_level(title, sums)], pupil_ids), _WORK_IS_SET
        )

    def watch(self, work_out: Callable[[Records], Value], show: Callable[[Value], object]) -> bool:
        """Look at the results again, with no "Working…". Refuse while the last look goes on."""
        folder = self._folder

        def seen(value: Value) -> None:
            self._watching = False
            if self.message == self._watch_trouble:
                self.say("")
            show(value)

        def failed(error: Exception) -> None:
            self._watching, self._watch_trouble = False, _explained(error)
            self.say(self._watch_trouble, failed=True)

        if self._watching:
            return False
        self._watching = True
        self._jobs.run(folder.path, lambda: work_out(folder.records()), seen, failed)
        return True

    def list_visitors(self, show: Callable[[list[Player]], object]) -> None:
        self._in_class(ClassFolder.visitors, show)

    def join(self, visitor: Player, pupil: Pupil) -> None:
        done = f"{pupil.full_name} now has the results of {visitor.name}."
        self._change(lambda folder: folder.join(visitor, pupil), done)

    def delete_visitor(self, visitor: Player) -> None:
        done = f"The results of {visitor.name} are deleted."
        self._change(lambda folder: folder.delete_visitor(visitor), done)

    def change_offer(self, change: OfferChange) -> None:
        """Show the change at once, and take it back if it cannot be saved."""
        unsaved = self._unsaved_changes
        unsaved.append(change)

        def saved(offer: Offer) -> None:
            self.view = replace(self.view, offer=offer)
            self.say("Saved. Each PC follows within half a minute.")

        self._in_class(
            lambda folder: folder.change_offer(change), saved, lambda: unsaved.remove(change)
        )

    def open_report(self, file: str = REPORT_PAGE, period: Period | None = None) -> None:
        """Write the report afresh, and open one of its files or, with ".", its folder."""
        out_dir = self.report_folder

        def write(files: dict[str, bytes]) -> str:
            save_report(files, out_dir)
            target = (out_dir / file).absolute()
            opened = open_with_desktop(target)
            return f"The report is in {target}" if opened else f"Open this yourself: {target}"

        self._in_class(
            lambda folder: make_report(folder.records(period)),
            lambda files: self._run(self._data_dir, partial(write, files), self.say),
        )

    def _save_settings(
        self, folder: Path, message: str, **changes: Path | str | int | None
    ) -> None:
        data_dir = self._data_dir

        def save() -> Settings:
            save_settings(folder, **changes)
            return load_settings(data_dir)[0]

        def saved(settings: Settings) -> None:
            self.settings = settings
            if not self.failed:
                self.say(message)

        self._run(data_dir, save, saved)

    def _change(self, change: Callable[[ClassFolder], None], done: str) -> None:
        self._in_class(change, lambda _nothing: self.say(done))
        self._reload()

    def _reload(self) -> None:
        def show(view: ClassView) -> None:
            self.view = view

        self._in_class(ClassFolder.view, show)

    def _in_class(
        self,
        work: Callable[[ClassFolder], Value],
        then: Callable[[Value], object],
        always: Callable[[], object] = lambda: None,
    ) -> None:
        """Run a job on today's class folder, even if another is chosen before its turn comes."""
        folder = self._folder

        def if_still_shown(value: Value) -> None:
            if folder is self._folder:
                then(value)

        self._run(folder.path, partial(work, folder), if_still_shown, always)

    def _choose(
        self, path: Path | None, work: Callable[[], Value], then: Callable[[Value], object]
    ) -> None:
        """Go to a folder without waiting for any other. Only the latest such choice counts."""
        self._awaited.clear()
        self._last_choice = work

        def if_still_wanted(value: Value) -> None:
            if work is self._last_choice:
                then(value)

        self._run(path, work, if_still_wanted)

    def _run(
        self,
        lane: Hashable,
        work: Callable[[], Value],
        then: Callable[[Value], object],
        always: Callable[[], object] = lambda: None,
    ) -> None:
        ticket = object()

        def succeed(value: Value) -> None:
            self._awaited.discard(ticket)
            always()
            then(value)

        def fail(error: Exception) -> None:
            self._awaited.discard(ticket)
            always()
            self.say(_explained(error), failed=True)

        self.say("")
        self._awaited.add(ticket)
        self._jobs.run(lane, work, succeed, fail)
