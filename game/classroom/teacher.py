"""The teacher's side of the classroom: pupils, the offer and the report.

Every method waits for the disk, and raises `InputError` with the cause when it cannot go on.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.classroom import class_files
from game.classroom.class_files import OFFER_FILE, PUPILS_FILE
from game.classroom.documents import Flaw, FlawedFileError, new_id, now, write_through
from game.classroom.offer import Offer
from game.classroom.pupil_names import PupilName, split_name
from game.classroom.roster import MOST_PUPILS, Pupil, Roster
from game.classroom.store import ResultStore
from game.errors import InputError
from game.rules.names import name_key

_ADVICE = {
    Flaw.DAMAGED: "is damaged; restore it from a backup, or move it away to start again",
    Flaw.FOREIGN: "is not a Number Arcade file; move it away, or choose another folder",
    Flaw.NEWER: "was written by a newer Number Arcade; use that one",
    Flaw.UNREADABLE: "cannot be read; check the folder's permissions",
}


def open_class(data_dir: Path, class_dir: Path | None) -> "ClassFolder":
    """Return the class folder or, when there is none, this PC's own class."""
    return ClassFolder(class_dir) if class_dir else ClassFolder(data_dir, shared=False)


class ClassFolder:
    """Writing sets the folder up.

    A data folder is not `shared`: it keeps this login's permissions, and need not exist yet.
    """

    def __init__(self, path: Path, *, shared: bool = True) -> None:
        self.path = path
        self._shared = shared
        self._store = ResultStore(path, shared=shared)

    def check_writable(self) -> None:
        """Set the folder up if need be, and prove that a file can be written there."""
        with _writing(self.path):
            self._set_up()
            probe = self.path / f"{new_id()}.tmp"
            try:
                write_through(probe, "xb", b"Number Arcade can write here.\n")
            finally:
                probe.unlink(missing_ok=True)

    def pupils(self) -> list[Pupil]:
        self._check_present()
        return self._roster().pupils

    def import_pupils(self, names: Sequence[PupilName]) -> int:
        """Add the pupils who are new, and return how many they were."""
        before = self._roster()
        after = before.with_imported(names, now())
        self._keep(after)
        return len(after.pupils) - len(before.pupils)

    def add_pupil(self, text: str) -> None:
        self._set_name(self._roster(), new_id(), text)

    def rename_pupil(self, pupil: Pupil, text: str) -> None:
        self._set_name(self._roster_with(pupil), pupil.id, text)

    def count_results(self, pupil: Pupil) -> int:
        roster = self._roster_with(pupil)
        results = self._store.read(roster.tags_of({pupil.id})).results.values()
        return sum(roster.owner_id(result) == pupil.id for result in results)

    def remove_pupil(self, pupil: Pupil) -> None:
        """Remove a pupil and their results. Each PC deletes its copies when it next looks in."""
        roster = self._roster_with(pupil).without(pupil.id, now())
        self._keep(roster)
        try:
            # Under every tag: a list that was imported afresh does not know their former names.
            self._store.delete(None, roster.was_removed)
        except OSError as error:
            raise InputError(
                f"{pupil.full_name} is removed and is in no report, "
                f"but {error.filename} cannot be deleted: {error.strerror}"
            ) from error

    def offer(self) -> Offer:
        self._check_present()
        with _reading(self.path / OFFER_FILE):
            return class_files.read_offer(self.path)

    def set_offer(self, offer: Offer) -> None:
        with _reading(self.path / OFFER_FILE):
            class_files.read_offer(self.path)  # A file that is not understood is not overwritten.
        with _writing(self.path):
            self._set_up()
            class_files.write_offer(self.path, offer, shared=self._shared)

    def write_report(self, out_dir: Path) -> Path:
        """Write report.html, results.csv and answers.csv, and return the path of the first."""
        from game.classroom.report import write_report  # Jinja2 would slow the window's start.

        self._check_present()
        with _writing(out_dir):
            return write_report(self.path, out_dir, now().date())

    def _set_up(self) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        self._store.create()

    def _check_present(self) -> None:
        if not self._shared:
            return
        try:
            next(self.path.iterdir(), None)
        except OSError as error:
            raise InputError(
                f"{self.path}: the class folder cannot be opened: {error.strerror}"
            ) from error

    def _roster(self) -> Roster:
        with _reading(self.path / PUPILS_FILE):
            return class_files.read_roster(self.path)

    def _roster_with(self, pupil: Pupil) -> Roster:
        self._check_present()
        roster = self._roster()
        if roster.by_id(pupil.id) is None:
            raise InputError(f"{pupil.full_name} is no longer in the class")
        return roster

    def _set_name(self, roster: Roster, pupil_id: str, text: str) -> None:
        name = split_name(text)
        for other in roster.pupils:
            if other.id != pupil_id and name_key(other.full_name) == name_key(name.full_name):
                raise InputError(
                    f"{other.full_name} is in the class already; "
                    "for a second child of that name, add a middle name or an initial"
                )
        self._keep(roster.with_pupil(pupil_id, name, now()))

    def _keep(self, roster: Roster) -> None:
        if len(roster.pupils) > MOST_PUPILS:
            raise InputError(f"a class can have at most {MOST_PUPILS:,} pupils")
        with _writing(self.path):
            self._set_up()
            class_files.write_roster(self.path, roster, shared=self._shared)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except FlawedFileError as error:
        raise InputError(f"{path}: {_ADVICE[error.flaw]}") from error


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except (FileExistsError, NotADirectoryError) as error:
        raise InputError(f"{folder}: cannot be written: a file is in the folder's way") from error
    except PermissionError as error:
        raise InputError(
            f"{folder}: cannot be written: {error.strerror}; check the folder's permissions, "
            "and close any of its files that are open in Excel or another program"
        ) from error
    except OSError as error:
        raise InputError(f"{folder}: cannot be written: {error.strerror}") from error
