"""The teacher's side of the classroom: pupils, the offer and the report.

Every method waits for the disk, and raises `InputError` with the cause when it cannot go on.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.classroom import stamps
from game.classroom.offer import Offer
from game.classroom.pupils.corrections import Join
from game.classroom.pupils.names import PupilName, name_tag, split_name
from game.classroom.pupils.roster import MOST_PUPILS, Pupil, Roster
from game.classroom.report.records import Player, gather
from game.classroom.stamps import new_id
from game.classroom.storage import class_files
from game.classroom.storage.json_files import Flaw, FlawedFileError
from game.classroom.storage.result_store import ResultStore
from game.disk import make_folder, replace_files, write_through
from game.errors import InputError
from game.learning.results import Record, Result
from game.rules.names import name_key

REPORT_PAGE = "report.html"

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

    def __init__(
        self, path: Path, *, shared: bool = True, now: stamps.Calendar = stamps.now
    ) -> None:
        self.path = path
        self._shared, self._now = shared, now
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

    def import_remarks(self, names: Sequence[PupilName]) -> list[str]:
        """Say which of these names would be taken for a pupil who is in the class already."""
        return [
            f"{name.full_name} is taken to be {match.pupil.full_name}, who is in the class "
            "already, and gets their results. If they are two children, add the new one by hand."
            for name, match in self._roster().recognise(names).items()
        ]

    def import_pupils(self, names: Sequence[PupilName]) -> int:
        """Add the pupils who are new, and return how many they were."""
        before = self._roster()
        after = before.with_imported(names, self._now())
        self._keep(after)
        return len(after.pupils) - len(before.pupils)

    def add_pupil(self, text: str) -> None:
        self._set_name(self._roster(), new_id(), text)

    def rename_pupil(self, pupil: Pupil, text: str) -> None:
        self._set_name(self._roster_with(pupil), pupil.id, text)

    def count_results(self, pupil: Pupil) -> int:
        roster = self._roster_with(pupil)
        results = self._store.read(roster.tags_of({pupil.id})).results.values()
        games = (each for each in results if isinstance(each, Result))
        return sum(roster.owner(game) == pupil.id and not roster.is_deleted(game) for game in games)

    def remove_pupil(self, pupil: Pupil) -> None:
        """Remove a pupil, and delete their results that are here now. Later ones are kept."""
        roster = self._roster_with(pupil)
        theirs = self._records_of(pupil.id, roster)
        self._delete(roster.without(pupil.id, self._now()), theirs, pupil.full_name)

    def visitors(self) -> list[Player]:
        """Return those who have results here, and are not on the class list."""
        self._check_present()
        self._roster()  # If it is damaged, say so: everyone would look like a visitor.
        return [player for player in gather(self.path, self._now()).players if not player.listed]

    def join(self, visitor: Player, pupil: Pupil) -> None:
        """Give a visitor's results to a pupil, and any more that arrive from that visitor."""
        roster = self._roster_with(pupil)
        tags = tuple(sorted({name_tag(result.player) for result in visitor.results}))
        join = Join(visitor.key, pupil.id, tags)
        self._keep(roster.with_corrections(roster.corrections.with_join(join)))

    def delete_visitor(self, visitor: Player) -> None:
        self._check_present()
        roster = self._roster()
        theirs = self._records_of(visitor.key, roster)
        self._delete(roster, theirs, visitor.name)

    def offer(self) -> Offer:
        self._check_present()
        with _reading():
            return class_files.read_offer(self.path)

    def change_offer(self, change: Callable[[Offer], Offer]) -> Offer:
        """Change the offer as it is on the disk now, so that another teacher's change holds too."""
        with _reading():
            offer = change(class_files.read_offer(self.path))
        with _writing(self.path):
            self._set_up()
            class_files.write_offer(self.path, offer, shared=self._shared)
        return offer

    def make_report(self) -> dict[str, bytes]:
        """Return the report's files by name, for `save_report`."""
        from game.classroom.report import page, spreadsheets  # Jinja2 is slow to import.

        self._check_present()
        records = gather(self.path, self._now())
        return {
            "results.csv": spreadsheets.results_sheet(records.players),
            "answers.csv": spreadsheets.answers_sheet(records.players),
            REPORT_PAGE: page.render_page(records, self._now()).encode("utf-8"),
        }

    def _records_of(self, owner: str, roster: Roster) -> list[Record]:
        """Look under every tag: a list that was imported afresh does not know former names."""
        return [each for each in self._store.read().results.values() if roster.owner(each) == owner]

    def _delete(self, roster: Roster, results: Sequence[Record], whose: str) -> None:
        """List the results as deleted, so that each PC deletes its copies too, and delete them."""
        ids = {result.id for result in results}
        self._keep(roster.with_corrections(roster.corrections.with_deleted(ids)))
        try:
            self._store.delete(None, lambda result: result.id in ids)
        except OSError as error:
            raise InputError(
                f"{whose} is removed and is in no report, "
                f"but {error.filename} cannot be deleted: {error.strerror}"
            ) from error

    def _set_up(self) -> None:
        make_folder(self.path)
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
        with _reading():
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
        self._keep(roster.with_pupil(pupil_id, name, self._now()))

    def _keep(self, roster: Roster) -> None:
        if len(roster.pupils) > MOST_PUPILS:
            raise InputError(f"a class can have at most {MOST_PUPILS:,} pupils")
        with _writing(self.path):
            self._set_up()
            class_files.write_roster(self.path, roster, shared=self._shared)


def save_report(files: dict[str, bytes], out_dir: Path) -> Path:
    """Replace the last report, which stays whole if this fails. Return the path of the page."""
    with _writing(out_dir):
        replace_files({out_dir / name: content for name, content in files.items()})
    return out_dir / REPORT_PAGE


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except FlawedFileError as error:
        raise InputError(f"{error.path}: {_ADVICE[error.flaw]}") from error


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
