"""The classes that share a class folder, with their groups and the work that is set.

All their pupils are on one roster, so a pupil who changes class keeps their results.
"""

from dataclasses import dataclass, replace

from game.classroom.offer import Offer
from game.rules.names import clean_name, name_key
from game.system.errors import InputError

FIRST_CLASS = ""
"""As an id, it means whichever class is first."""
LONGEST_CLASS_NAME = 24

PupilIds = tuple[str, ...] | None
"""`None` is the whole class."""


def _check_name(name: str) -> None:
    if name != clean_name(name) or not 0 < len(name) <= LONGEST_CLASS_NAME:
        raise InputError(f"a class or a group needs a name of 1 to {LONGEST_CLASS_NAME} characters")


@dataclass(frozen=True)
class Work:
    """A Quiz level to play. A result that counts for it holds its id, so no clock is needed."""

    id: str
    level: str
    pupils: PupilIds

    def is_for(self, pupil_id: str | None) -> bool:
        return self.pupils is None or pupil_id in self.pupils


@dataclass(frozen=True)
class Group:
    name: str
    pupils: tuple[str, ...]

    def __post_init__(self) -> None:
        _check_name(self.name)


@dataclass(frozen=True)
class SchoolClass:
    id: str = FIRST_CLASS
    name: str = "My class"
    pupils: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    work: tuple[Work, ...] = ()
    offer: Offer | None = None
    """Without one of its own, it has the folder's."""

    def __post_init__(self) -> None:
        _check_name(self.name)

    def with_work(self, *new: Work) -> "SchoolClass":
        return replace(self, work=self.work + new)

    def without_work(self, work_id: str) -> "SchoolClass":
        return replace(self, work=tuple(each for each in self.work if each.id != work_id))

    def with_group(self, name: str, pupils: tuple[str, ...]) -> "SchoolClass":
        """Add a group or change it. With no pupils, forget it."""
        others = tuple(each for each in self.groups if name_key(each.name) != name_key(name))
        return replace(
            self, groups=(*others, Group(clean_name(name), pupils)) if pupils else others
        )


@dataclass(frozen=True)
class School:
    """It never changes. Each edit returns a new one, or raises `InputError`."""

    classes: tuple[SchoolClass, ...] = (SchoolClass(),)

    @property
    def has_several(self) -> bool:
        return len(self.classes) > 1

    @property
    def is_named(self) -> bool:
        return [each.name for each in self.classes] != [SchoolClass.name]

    def by_id(self, class_id: str) -> SchoolClass:
        for each in self.classes:
            if class_id in (each.id, FIRST_CLASS):
                return each
        raise InputError("that class has been removed; choose another")

    def named(self, name: str) -> SchoolClass | None:
        return next((each for each in self.classes if name_key(each.name) == name_key(name)), None)

    def class_of(self, pupil_id: str) -> SchoolClass:
        """A pupil whom no class lists, such as one that release 1.0 added, is in the first."""
        return next((each for each in self.classes if pupil_id in each.pupils), self.classes[0])

    def offer_for(self, pupil_id: str | None, folders_offer: Offer) -> Offer:
        """Until it is known who is playing, only what every class hides is hidden."""
        classes = [self.class_of(pupil_id)] if pupil_id else self.classes
        offers = [each.offer or folders_offer for each in classes]
        hidden = frozenset.intersection(*(offer.hidden for offer in offers))
        return Offer(hidden, all(offer.hide_clock for offer in offers))

    def work_for(self, pupil_id: str | None) -> list[Work]:
        if pupil_id is None and self.has_several:
            return []
        return [work for work in self.class_of(pupil_id or "").work if work.is_for(pupil_id)]

    def with_class(self, changed: SchoolClass) -> "School":
        """Add a class, or replace the one with its id."""
        namesake = self.named(changed.name)
        if namesake and namesake.id != changed.id:
            raise InputError(f"there is a class {namesake.name} already; rename that one first")
        by_id = {each.id: each for each in (*self.classes, changed)}
        return School(tuple(by_id.values()))

    def without(self, class_id: str) -> "School":
        return School(
            tuple(each for each in self.classes if each.id != class_id) or (SchoolClass(),)
        )

    def with_pupils_in(self, class_id: str, pupil_ids: set[str]) -> "School":
        target = self.by_id(class_id)

        def moved(each: SchoolClass) -> SchoolClass:
            pupils = {*each.pupils} | pupil_ids if each is target else {*each.pupils} - pupil_ids
            return replace(each, pupils=tuple(sorted(pupils)))

        return School(tuple(map(moved, self.classes)))
