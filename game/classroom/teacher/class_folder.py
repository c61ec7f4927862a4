"""One class in a class folder, as the teacher reads and changes it.

Every method waits for the disk, and raises `InputError` with the cause when it cannot go on.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.classroom import stamps
from game.classroom.offer import Offer
from game.classroom.pupils.corrections import Join
from game.classroom.pupils.names import PupilName, file_stem, name_tag, split_name
from game.classroom.pupils.roster import MOST_PUPILS, Pupil, Roster
from game.classroom.report.records import Period, Player, Records, gather
from game.classroom.school import FIRST_CLASS, PupilIds, School, SchoolClass, Work
from game.classroom.stamps import new_id
from game.classroom.storage import class_files
from game.classroom.storage.result_store import ResultStore
from game.classroom.teacher.file_errors import reading, writing
from game.levels import class_levels
from game.levels.class_levels import LevelFile
from game.levels.sums import QUIZ_LEVELS
from game.rules.names import clean_name, name_key
from game.system.disk import make_folder, write_through
from game.system.errors import InputError


def open_class(data_dir: Path, class_dir: Path | None) -> "ClassFolder":
    """Return the class folder or, when there is none, this PC's own class."""
    return ClassFolder(class_dir) if class_dir else ClassFolder(data_dir, shared=False)


@dataclass(frozen=True)
class ClassView:
    """What the teacher has set up for one class."""

    school: School = field(default_factory=School)
    own: SchoolClass = field(default_factory=SchoolClass)
    pupils: list[Pupil] = field(default_factory=list)
    offer: Offer = field(default_factory=Offer)
    level_files: tuple[LevelFile, ...] = ()


class ClassFolder:
    """Writing sets the folder up.

    A data folder is not `shared`: it keeps this login's permissions, and need not exist yet.
    """

    def __init__(
        self, path: Path, *, shared: bool = True, now: stamps.Calendar = stamps.now
    ) -> None:
        self.path = path
        self._class_id = FIRST_CLASS
        self._shared, self._now = shared, now
        self._store = ResultStore(path, shared=shared, remembers=True)

    def for_class(self, class_id: str) -> "ClassFolder":
        """Return another class of this folder. The two share the results that have been read."""
        other = copy(self)
        other._class_id = class_id
        return other

    def check_writable(self) -> None:
        """Set the folder up if need be, and prove that a file can be written there."""
        with writing(self.path):
            self._set_up()
            probe = self.path / f"{new_id()}.tmp"
            try:
                write_through(probe, "xb", b"Number Arcade can write here.\n")
            finally:
                probe.unlink(missing_ok=True)

    def view(self) -> ClassView:
        pupils, school = self.pupils(), self.school()
        files = class_levels.read_level_files(self.path)
        return ClassView(school, school.by_id(self._class_id), pupils, self.offer(), files)

    # Pupils.

    def pupils(self) -> list[Pupil]:
        self._check_present()
        return self._members(self._roster())

    def import_remarks(self, names: Sequence[PupilName]) -> list[str]:
        """Say which of these names belong, or may belong, to a pupil who is here already."""
        roster = self._roster()
        members = self._members(roster)
        new = {name_key(n.full_name) for n in names} - {name_key(p.full_name) for p in members}
        return [
            f"{name.full_name} is taken to be {match.pupil.full_name}, who is in the class "
            "already, and gets their results. If they are two children, add the new one by hand."
            for name, match in roster.recognise(names, members).items()
        ] + [
            f"Another class has {pupil.full_name} too, and this one is taken for a second child. "
            "If not, move them to this class first."
            for pupil in roster.pupils
            if name_key(pupil.full_name) in new
        ]

    def import_pupils(self, names: Sequence[PupilName]) -> int:
        """Add the pupils who are new, and return how many they were."""
        before = self._roster()
        after = before.with_imported(names, self._now(), self._members(before))
        self._keep(after, after.names.keys() - before.names.keys())
        return len(after.pupils) - len(before.pupils)

    def add_pupil(self, text: str) -> None:
        self._set_name(self._roster(), new_id(), text)

    def rename_pupil(self, pupil: Pupil, text: str) -> None:
        self._set_name(self._roster_with(pupil), pupil.id, text)

    def move_pupil(self, pupil: Pupil, class_id: str) -> None:
        self._roster_with(pupil)
        self._change_school(lambda school: school.with_pupils_in(class_id, {pupil.id}))

    def count_results(self, pupil: Pupil) -> int:
        self._roster_with(pupil)
        return sum(len(each.results) for each in self.records().players if each.key == pupil.id)

    def remove_pupil(self, pupil: Pupil) -> None:
        """Remove a pupil, and delete their results that are here now. Later ones are kept."""
        self._delete(self._roster_with(pupil), {pupil.id}, pupil.full_name)

    def visitors(self) -> list[Player]:
        """Return those who have results here, and are on no class's list."""
        self._roster()  # If it is damaged, say so: everyone would look like a visitor.
        return [player for player in self.records().players if not player.listed]

    def join(self, visitor: Player, pupil: Pupil) -> None:
        """Give a visitor's results to a pupil, and any more that arrive from that visitor."""
        roster = self._roster_with(pupil)
        tags = tuple(sorted({name_tag(result.player) for result in visitor.results}))
        join = Join(visitor.key, pupil.id, tags)
        self._keep(roster.with_corrections(roster.corrections.with_join(join)))

    def delete_visitor(self, visitor: Player) -> None:
        self._check_present()
        self._delete(self._roster(), {visitor.key}, visitor.name)

    # Classes, and what they play.

    def school(self) -> School:
        with reading():
            return class_files.read_school(self.path)

    def add_class(self, name: str) -> str:
        """Return the new class's id. In a folder with no class yet, it is the first."""
        unused = self.school() == School() and not self._roster().pupils
        new = SchoolClass(new_id(), clean_name(name))
        self._change_school(lambda school: School((new,)) if unused else school.with_class(new))
        return new.id

    def change_class(self, change: Callable[[SchoolClass], SchoolClass]) -> None:
        self._change_school(lambda school: school.with_class(change(school.by_id(self._class_id))))

    def set_work(self, levels: list[str], pupil_ids: PupilIds) -> None:
        work = [Work(new_id(), level, pupil_ids) for level in levels]
        self.change_class(lambda own: own.with_work(*work))

    def remove_class(self) -> None:
        """Remove the class with its pupils and their results."""
        own = self.school().by_id(self._class_id)
        self._delete(self._roster(), {pupil.id for pupil in self.pupils()}, own.name)
        self._change_school(lambda school: school.without(own.id))

    def offer(self) -> Offer:
        self._check_present()
        with reading():
            return self.school().by_id(self._class_id).offer or class_files.read_offer(self.path)

    def change_offer(self, change: Callable[[Offer], Offer]) -> Offer:
        """Change the offer as it is on the disk now, so that another teacher's change holds too."""
        school = self.school()
        own = school.by_id(self._class_id).offer
        with reading():
            offer = change(own or class_files.read_offer(self.path))
        if own or school.has_several:
            self.change_class(lambda each: replace(each, offer=offer))
        else:
            with writing(self.path):
                self._set_up()
                class_files.write_offer(self.path, offer, shared=self._shared)
        return offer

    def add_level(self, title: str, sums: list[str]) -> str:
        """Make a Quiz level that asks these sums, and return its name. No file is replaced."""
        self._check_present()
        files = class_levels.read_level_files(self.path)
        taken = {name.casefold() for name in (*QUIZ_LEVELS.names(), *(f.path.stem for f in files))}
        stem = file_stem(title)
        names = [stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 3))]
        name = next(each for each in names if each not in taken)
        path = self.path / class_levels.LEVELS_FOLDER / f"{name}.toml"
        content = class_levels.sums_level_text(title, sums).encode("utf-8")
        _level, problems = class_levels.levels_in(
            [class_levels.level_file(path, content)], QUIZ_LEVELS
        )
        if problems:
            raise InputError(problems[0])
        with writing(self.path):
            self._set_up()
            class_files.write_level(path, content, shared=self._shared)
        return name

    # Results.

    def records(self, period: Period | None = None, *, every_class: bool = False) -> Records:
        """Only the result files that are new since the last call are read."""
        self._check_present()
        class_id = None if every_class else self._class_id
        return gather(self.path, self._store.read(), self._now(), class_id, period or Period())

    def _members(self, roster: Roster) -> list[Pupil]:
        school = self.school()
        own = school.by_id(self._class_id)
        return [pupil for pupil in roster.pupils if school.class_of(pupil.id) is own]

    def _delete(self, roster: Roster, owners: set[str], whose: str) -> None:
        """List the results as deleted, so that each PC deletes its copies too, and delete them."""
        # Look under every tag: a list that was imported afresh does not know former names.
        ids = {key for key, r in self._store.read().results.items() if roster.owner(r) in owners}
        for pupil_id in owners & roster.names.keys():
            roster = roster.without(pupil_id, self._now())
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
        with reading():
            return class_files.read_roster(self.path)

    def _roster_with(self, pupil: Pupil) -> Roster:
        self._check_present()
        roster = self._roster()
        if roster.by_id(pupil.id) is None:
            raise InputError(f"{pupil.full_name} is no longer in the class")
        return roster

    def _set_name(self, roster: Roster, pupil_id: str, text: str) -> None:
        name = split_name(text)
        for other in self._members(roster):
            if other.id != pupil_id and name_key(other.full_name) == name_key(name.full_name):
                raise InputError(
                    f"{other.full_name} is in the class already; "
                    "for a second child of that name, add a middle name or an initial"
                )
        self._keep(roster.with_pupil(pupil_id, name, self._now()), {pupil_id} - {*roster.names})

    def _keep(self, roster: Roster, newcomers: set[str] | None = None) -> None:
        if len(roster.pupils) > MOST_PUPILS:
            raise InputError(f"a class folder can have at most {MOST_PUPILS:,} pupils")
        if newcomers and self.school().has_several:  # First, or they would be in the wrong class.
            self._change_school(lambda school: school.with_pupils_in(self._class_id, newcomers))
        with writing(self.path):
            self._set_up()
            class_files.write_roster(self.path, roster, shared=self._shared)

    def _change_school(self, change: Callable[[School], School]) -> None:
        school = change(self.school())
        with writing(self.path):
            self._set_up()
            class_files.write_school(self.path, school, shared=self._shared)
