"""The classes that share a class folder, with their groups and the work that is set.

All their pupils are on one roster, so a pupil who changes class keeps their results.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from game.classroom.offer import Offer
from game.message import Message, plural_message
from game.rules.names import clean_name, name_key
from game.system.errors import InputError

LONGEST_CLASS_NAME = 24

PupilIds = tuple[str, ...] | None
"""`None` is the whole class."""


def _check_name(name: str) -> None:
    if name != clean_name(name) or not 0 < len(name) <= LONGEST_CLASS_NAME:
        raise InputError(
            plural_message(
                "a class or a group needs a name of 1 to {count} character",
                "a class or a group needs a name of 1 to {count} characters",
                LONGEST_CLASS_NAME,
            )
        )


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
    """Some pupils of a class, saved under a name so that work is quick to set for them."""

    name: str
    pupils: tuple[str, ...]

    def __post_init__(self) -> None:
        _check_name(self.name)


@dataclass(frozen=True)
class SchoolClass:
    """One class. With no arguments, it is the class of a folder that has no classes.json."""

    id: str = ""
    name: str = "My class"
    pupils: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()
    work: tuple[Work, ...] = ()
    offer: Offer | None = None
    """Without one of its own, it has the folder's."""

    def __post_init__(self) -> None:
        _check_name(self.name)

    @property
    def title(self) -> str:
        """The name to show. A nameless class is stored in English, whatever the desk's language."""
        return Message("My class") if self.name == SchoolClass.name else self.name

    @property
    def is_unused(self) -> bool:
        """Whether nobody has named it or set it any work."""
        return self.name == SchoolClass.name and not self.work

    def with_work(self, *new: Work) -> "SchoolClass":
        return replace(self, work=self.work + new)

    def without_work(self, work_id: str) -> "SchoolClass":
        return replace(self, work=tuple(each for each in self.work if each.id != work_id))

    def with_group(self, name: str, pupils: tuple[str, ...]) -> "SchoolClass":
        """Add a group or change it. With no pupils, forget it."""
        others = tuple(each for each in self.groups if name_key(each.name) != name_key(name))
        if not pupils:
            return replace(self, groups=others)
        return replace(self, groups=(*others, Group(clean_name(name), pupils)))


@dataclass(frozen=True)
class School:
    """The classes of a folder, of which there is always one. Each edit returns a new school."""

    classes: tuple[SchoolClass, ...] = (SchoolClass(),)

    @property
    def has_several(self) -> bool:
        return len(self.classes) > 1

    @property
    def is_named(self) -> bool:
        return [each.name for each in self.classes] != [SchoolClass.name]

    def by_id(self, class_id: str) -> SchoolClass | None:
        return next((each for each in self.classes if each.id == class_id), None)

    def named(self, name: str) -> SchoolClass | None:
        return next((each for each in self.classes if name_key(each.name) == name_key(name)), None)

    def meant_by(self, typed: str) -> SchoolClass | None:
        """Return the one class that a child's typing fits. "year4" and "4" both fit Year 4."""
        wanted = name_key(typed).replace(" ", "")
        names = {each.id: name_key(each.name).replace(" ", "") for each in self.classes}
        fitting = [each for each in self.classes if names[each.id] == wanted]
        if not fitting and wanted[:1].isdigit():
            fitting = [each for each in self.classes if names[each.id].endswith(wanted)]
        return fitting[0] if len(fitting) == 1 else None

    def class_of(self, pupil_id: str) -> SchoolClass:
        """Return a pupil's class. One whom no class lists is in the first."""
        return self._class_by_pupil.get(pupil_id, self.classes[0])

    @cached_property
    def _class_by_pupil(self) -> dict[str, SchoolClass]:
        return {pupil_id: each for each in reversed(self.classes) for pupil_id in each.pupils}

    def offer_for(self, pupil_id: str | None, folders_offer: Offer) -> Offer:
        """Return a pupil's offer. With no pupil, only what every class hides is hidden."""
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
            raise InputError(
                Message(
                    "there is a class {class_name} already; rename that one first",
                    class_name=namesake.title,
                )
            )
        by_id = {each.id: each for each in (*self.classes, changed)}
        # Release 2.0 takes an empty id to mean the first class, so that class must be first.
        return School(tuple(sorted(by_id.values(), key=lambda each: each.id != "")))

    def without(self, class_id: str) -> "School":
        others = tuple(each for each in self.classes if each.id != class_id)
        # The empty class that follows the last one needs an id of its own. Otherwise a desk that
        # still shows the old class would take the new one for it.
        return School(others or (SchoolClass(id=f"after-{class_id}"),))

    def with_pupils_in(self, class_id: str, pupil_ids: Collection[str]) -> "School":
        """List these pupils in one class, and in no other."""
        classes = []
        for each in self.classes:
            pupils = set(each.pupils)
            if each.id == class_id:
                pupils.update(pupil_ids)
            else:
                pupils.difference_update(pupil_ids)
            classes.append(replace(each, pupils=tuple(sorted(pupils))))
        return School(tuple(classes))

    def with_everyone_listed(self, pupil_ids: Collection[str]) -> "School":
        """List those whom no class lists, so that they stay together if another becomes first."""
        unlisted = {each for each in pupil_ids if each not in self._class_by_pupil}
        return self.with_pupils_in(self.classes[0].id, unlisted)
