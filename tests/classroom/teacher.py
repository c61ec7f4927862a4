"""A teacher with no screen, who makes each change through the real door and waits for it."""

import tempfile
from functools import partial
from pathlib import Path

from game.classroom import stamps
from game.classroom.pupils.importing import Import
from game.classroom.report.records import Period
from game.classroom.teacher import deleting
from game.classroom.teacher.changes import classes, pupils, removing
from game.classroom.teacher.class_folder import ClassFolder
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.report_files import Order, write_report
from game.classroom.teacher.results import FolderResults
from game.learning.results import Result

EVERYTHING = Order(with_workbook=True)


class Teacher:
    """One login, looking at one class: the first, unless another is given."""

    def __init__(self, class_dir, *, data_dir=None, now=stamps.now, shown=None):
        self.path = class_dir or data_dir
        self.data_dir = data_dir or class_dir.with_name(f"staff-{stamps.new_id()}")
        self.folder = ClassFolder(self.data_dir, class_dir, now)
        self.results = FolderResults(self.folder)
        self._class_dir = class_dir
        self._shown = shown

    @classmethod
    def of_new_folder(cls, class_dir):
        teacher = cls(class_dir)
        teacher.folder.set_up()
        return teacher

    def change(self, change, *details):
        return self.folder.change(partial(change, *details))

    # What is set up.

    def setup(self):
        return self.folder.read().setup

    def view(self):
        snapshot = self.folder.read()
        if self._shown:
            return ClassView(snapshot, self._shown).after(snapshot)
        return ClassView(snapshot, snapshot.setup.school.classes[0])

    def own(self):
        return self.view().own

    def pupils(self):
        return self.view().pupils

    def names(self):
        return [pupil.full_name for pupil in self.pupils()]

    def pupil(self, full_name):
        (found,) = (pupil for pupil in self.pupils() if pupil.full_name == full_name)
        return found

    def offer(self):
        return self.view().offer

    # Changes.

    def add_class(self, name):
        """Return a teacher who is looking at the new class."""
        class_id = stamps.new_id()
        self.change(classes.add_class, class_id, name)
        return Teacher(self._class_dir, shown=self.setup().school.by_id(class_id))

    def add_pupil(self, text):
        self.change(pupils.add_pupil, self.own(), text)

    def import_pupils(self, names):
        """Return how many were new."""
        before = len(self.pupils())
        self.change(pupils.import_pupils, self.own(), names)
        return len(self.pupils()) - before

    def import_remarks(self, names):
        return Import(self.setup().roster, self.pupils(), names).remarks()

    def rename_pupil(self, pupil, text):
        self.change(pupils.rename_pupil, pupil, text)

    def join(self, visitor, pupil):
        self.change(pupils.join_visitor, visitor, pupil)

    def change_offer(self, change):
        self.change(classes.change_offer, self.own(), change)

    def set_work(self, level, pupil_ids=None):
        self.change(classes.set_work, self.own(), [level], pupil_ids)
        return self.own().work[-1]

    def go_back_to(self, version):
        self.folder.go_back_to(version, self.folder.versions()[0])

    # The bin.

    def remove_pupil(self, pupil):
        self.change(removing.remove_pupil, pupil)

    def remove_class(self):
        self.change(removing.remove_class, self.own())

    def bin(self):
        setup = self.setup()
        return deleting.late_arrivals(setup, self.results) + setup.bin.restorable

    def bring_back(self, item):
        return self.change(removing.bring_back, item, self.own())

    def contents_of(self, item):
        return deleting.contents_of(item, self.setup(), self.results)

    def empty_the_bin(self):
        while items := self.bin():
            deleting.delete_for_good(self.contents_of(items[0]), self.folder)

    # Results.

    def count_results(self, pupil):
        records = self.results.of_pupil(self.setup(), pupil.id)
        return sum(isinstance(record, Result) for record in records)

    def visitors(self):
        return self.results.visitors(self.setup(), self.own())

    def records(self, **days):
        snapshot = self.folder.read_despite_damage()
        shown = self._shown or snapshot.setup.school.classes[0]
        return self.results.of_class(snapshot, shown, Period(**days))

    def games_by_player(self):
        return {player.name: len(player.results) for player in self.records().players}

    def write_report(self, out_dir, order=EVERYTHING, **days):
        write_report(self.records(**days), out_dir, order)

    def report(self, **days):
        """Return the contents of each of the report's files, by its path."""
        with tempfile.TemporaryDirectory() as temporary:
            out_dir = Path(temporary)
            self.write_report(out_dir, **days)
            paths = out_dir.rglob("*.*")
            return {path.relative_to(out_dir).as_posix(): path.read_bytes() for path in paths}

    def page(self):
        return self.report()["report.html"].decode()
