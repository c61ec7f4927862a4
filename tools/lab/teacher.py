"""A teacher who clicks at random, on whatever their desk last showed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from typing import TypeVar

from game.classroom.bin import BinItem
from game.classroom.passwords import EVERY_PAIR, Pin
from game.classroom.pupils.names import PupilName
from game.classroom.pupils.pupil import Pupil
from game.classroom.report.records import Player
from game.classroom.stamps import Calendar
from game.classroom.storage.versions import Version
from game.classroom.teacher.changes import care, classes, pupils, removing, rounds
from game.classroom.teacher.changes.draft import Change
from game.classroom.teacher.class_view import ClassView
from game.classroom.teacher.deleting import Contents, contents_of, late_arrivals
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.results import FolderResults
from game.learning.results import Record, Result
from game.rules import GameName
from game.rules.timing import Timing
from game.system.signs import TIMES_SIGNS
from tools.lab.machines import Link, SteppedJobs

Item = TypeVar("Item")

CHILDREN = ("Zoë", "Sam", "Ana", "Łukasz", "Mei", "Jo", "Alex", "Kit", "Noor", "Dev")
"""Any of these may be a visitor, a pupil, a pupil's nickname, or two pupils."""
NEW = "new"
_PINS = (None, Pin.of("1234"))


@dataclass
class Intent:
    """What a teacher's clicks were about. Their desk's jobs may change nothing else."""

    ids: set[str] = field(default_factory=set)
    """Of pupils and classes. `NEW` stands for a class that is being added."""
    whole_classes: set[str] = field(default_factory=set)
    """The ids of classes whose every pupil may go to the bin."""
    new_pupils: dict[str, str] = field(default_factory=dict)
    """For each full name, the id of the class that it was typed into."""
    is_going_back: bool = False
    arranges: set[str] = field(default_factory=set)
    """The ids of pupils and classes whose settings may change, and "pin" or "signs"."""


@dataclass
class Decisions:
    """What the teachers have decided about games, all week."""

    joins: set[tuple[str, str]] = field(default_factory=set)
    """A name that was played under, and the id of a pupil who was given its games."""
    moves: set[tuple[str, str]] = field(default_factory=set)
    """The id of a result, and of a pupil whom it was moved to."""
    removed: set[str] = field(default_factory=set)
    """The ids of results that were put in the bin by themselves."""
    deleted_files: dict[str, Record] = field(default_factory=dict)
    """Those that a teacher was shown before confirming "Delete for good"."""


class Teacher:
    """One desk, and a method for each thing that can be done at it."""

    def __init__(
        self, home: Path, link: Link, now: Calendar, rng: Random, decisions: Decisions
    ) -> None:
        self.link = link
        self.intent = Intent()
        self._home = home
        self._now = now
        self._rng = rng
        self._decisions = decisions
        self.restart()

    def restart(self) -> None:
        self.jobs = SteppedJobs()
        self.desk = Desk(self._home, self.link.path, self.jobs, self._now)

    def clicks(self) -> dict[Callable[[], None], int]:
        """Return each thing that a teacher can do, and how often it is done."""
        return {
            self.show_a_class: 5,
            self.add_class: 3,
            self.rename_class: 1,
            self.go_up_a_year: 1,
            self.remove_class: 2,
            self.add_pupil: 6,
            self.import_pupils: 4,
            self.rename_pupil: 2,
            self.move_pupil: 2,
            self.remove_pupil: 4,
            self.save_group: 1,
            self.set_work: 2,
            self.set_sums: 1,
            self.take_down_work: 1,
            self.tick_offer: 1,
            self.join_visitor: 4,
            self.remove_visitor: 1,
            self.remove_round: 1,
            self.move_round: 2,
            self.bring_back: 4,
            self.delete_for_good: 3,
            self.go_back: 1,
            self.change_own_settings: 4,
            self.tick_picture_passwords: 1,
            self.set_pin: 1,
            self.set_sign: 1,
        }

    # Classes.

    def show_a_class(self) -> None:
        self.desk.show_class(self._rng.choice(self.desk.view.school.classes).id)

    def add_class(self) -> None:
        self.intent.ids.add(NEW)
        self.desk.add_class(self._class_name())

    def rename_class(self) -> None:
        self._change_class(classes.rename_class, self._class_name())

    def go_up_a_year(self) -> None:
        self._change_class(classes.go_up_a_year, self._class_name())

    def remove_class(self) -> None:
        own = self.desk.view.own
        self.intent.ids.add(own.id)
        self.intent.whole_classes.add(own.id)
        self.desk.change(partial(removing.remove_class, own), self.desk.leave_removed_class)

    def save_group(self) -> None:
        self._change_class(classes.save_group, "Owls", self._some_pupil_ids())

    def set_work(self) -> None:
        self._change_class(classes.set_work, ["classic"], self._some_pupil_ids() or None)

    def set_sums(self) -> None:
        self._change_class(classes.set_sums, "Our sums", ["6 x 8"], None)

    def take_down_work(self) -> None:
        for work in self._one_of(list(self.desk.view.own.work)):
            self._change_class(classes.take_down_work, work)

    def tick_offer(self) -> None:
        is_on = self._rng.random() < 0.5
        self.intent.ids.add(self.desk.view.own.id)
        self.desk.tick_offer(lambda offer: offer.with_game(GameName.GUESS, is_on))

    def _change_class(self, change: Callable[..., str], *details: object) -> None:
        own = self.desk.view.own
        self.intent.ids.add(own.id)
        self.desk.change(partial(change, own, *details))

    # Pupils.

    def add_pupil(self) -> None:
        for name in self._new_names(1):
            self.desk.change(partial(pupils.add_pupil, self.desk.view.own, name.full_name))

    def import_pupils(self) -> None:
        self.desk.change(partial(pupils.import_pupils, self.desk.view.own, self._new_names(3)))

    def rename_pupil(self) -> None:
        for pupil in self._a_pupil():
            name = self._with_a_family_name(pupil.name.given)
            self.desk.change(partial(pupils.rename_pupil, pupil, name.full_name))

    def move_pupil(self) -> None:
        destination = self._rng.choice(self.desk.view.school.classes)
        for pupil in self._a_pupil():
            self.desk.change(partial(pupils.move_pupil, pupil, destination))

    def remove_pupil(self) -> None:
        for pupil in self._a_pupil():
            self.desk.change(partial(removing.remove_pupil, pupil))

    # Settings and passwords.

    def change_own_settings(self) -> None:
        rng = self._rng
        changes: list[tuple[Callable[..., str], object]] = [
            (care.set_timing, rng.choice(list(Timing))),
            (care.set_less_movement, rng.random() < 0.5),
            (care.set_language, rng.choice((None, "fr", "es"))),
            (care.set_pictures, rng.choice(EVERY_PAIR)),
        ]
        change, value = rng.choice(changes)
        for pupil in self._one_of(self.desk.pupils):
            self._arrange(pupil.id, partial(change, pupil, value))

    def tick_picture_passwords(self) -> None:
        own = self.desk.view.own
        self._arrange(own.id, partial(care.use_picture_passwords, own, self._rng.random() < 0.5))

    def set_pin(self) -> None:
        self._arrange("pin", partial(care.set_pin, self._rng.choice(_PINS)))

    def set_sign(self) -> None:
        self._arrange("signs", partial(care.set_sign, "times", self._rng.choice(TIMES_SIGNS)))

    def _arrange(self, subject: str, change: Change) -> None:
        self.intent.arranges.add(subject)
        self.desk.change(change)

    # Results.

    def join_visitor(self) -> None:
        def join(visitor: Player) -> None:
            for pupil in self._one_of(self.desk.pupils):
                self._decisions.joins.add((visitor.name, pupil.id))
                self.desk.change(partial(pupils.join_visitor, visitor, pupil))

        self._look_for_one(_visitors, join)

    def remove_visitor(self) -> None:
        def remove(visitor: Player) -> None:
            self._decisions.removed.update(result.id for result in visitor.results)
            self.desk.change(partial(removing.remove_visitor, visitor))

        self._look_for_one(_visitors, remove)

    def remove_round(self) -> None:
        def remove(pupil: Pupil, result: Result) -> None:
            self._decisions.removed.add(result.id)
            self.desk.change(partial(rounds.remove_round, pupil, result))

        for pupil in self._one_of(self.desk.pupils):
            self._look_for_one(partial(_rounds, pupil), partial(remove, pupil))

    def move_round(self) -> None:
        def move(pupil: Pupil, result: Result) -> None:
            for other in self._one_of([each for each in self.desk.pupils if each != pupil]):
                self._decisions.moves.add((result.id, other.id))
                self.desk.change(partial(rounds.move_round, pupil, result, other))

        for pupil in self._one_of(self.desk.pupils):
            self._look_for_one(partial(_rounds, pupil), partial(move, pupil))

    def bring_back(self) -> None:
        def bring(item: BinItem) -> None:
            self.intent.ids |= {item.class_id, *item.pupil_ids}
            self.desk.change(partial(removing.bring_back, item, self.desk.view.own))

        self._look_for_one(whole_bin, bring)

    def delete_for_good(self) -> None:
        def count(item: BinItem) -> None:
            self.desk.look(
                lambda results, view: contents_of(item, view.snapshot.setup, results), go
            )

        def go(contents: Contents) -> None:
            self.intent.ids |= contents.item.pupil_ids
            self._decisions.deleted_files |= contents.files
            self.desk.delete_for_good(contents, self.desk.refresh)

        self._look_for_one(whole_bin, count)

    def go_back(self) -> None:
        def go(versions: list[Version]) -> None:
            for version in self._one_of(versions[:6]):
                self.intent.is_going_back = True
                self.desk.go_back_to(version, versions[0])

        self.desk.list_versions(go)

    # Choosing at random.

    def _one_of(self, items: list[Item]) -> list[Item]:
        """Return a list of one item, or an empty list if there is none to choose."""
        return self._rng.sample(items, min(1, len(items)))

    def _look_for_one(
        self, find: Callable[[FolderResults, ClassView], list[Item]], use: Callable[[Item], None]
    ) -> None:
        def choose(items: list[Item]) -> None:
            for item in self._one_of(items):
                use(item)

        self.desk.look(find, choose)

    def _a_pupil(self) -> list[Pupil]:
        chosen = self._one_of(self.desk.pupils)
        self.intent.ids.update(pupil.id for pupil in chosen)
        return chosen

    def _some_pupil_ids(self) -> tuple[str, ...]:
        return tuple(pupil.id for pupil in self.desk.pupils if self._rng.random() < 0.5)

    def _class_name(self) -> str:
        return f"{self._rng.randint(1, 6)}{self._rng.choice('AB')}"

    def _new_names(self, most: int) -> list[PupilName]:
        """Return children whom this class lacks. Another class may have their given names."""
        listed = {pupil.name.given for pupil in self.desk.pupils}
        missing = [child for child in CHILDREN if child not in listed]
        chosen = self._rng.sample(missing, min(most, len(missing)))
        names = [self._with_a_family_name(child) for child in chosen]
        self.intent.new_pupils |= {name.full_name: self.desk.view.own.id for name in names}
        return names

    def _with_a_family_name(self, given: str) -> PupilName:
        return PupilName(given, "".join(self._rng.choices("bcdfghklmnprst", k=7)).capitalize())


def whole_bin(results: FolderResults, view: ClassView) -> list[BinItem]:
    setup = view.snapshot.setup
    return late_arrivals(setup, results) + setup.bin.restorable


def _visitors(results: FolderResults, view: ClassView) -> list[Player]:
    return results.visitors(view.snapshot.setup, view.own)


def _rounds(pupil: Pupil, results: FolderResults, view: ClassView) -> list[Result]:
    records = results.of_pupil(view.snapshot.setup, pupil.id)
    return sorted(
        (each for each in records if isinstance(each, Result)), key=lambda each: each.level
    )
