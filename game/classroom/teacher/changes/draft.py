"""The teacher's files while one change is being made to them."""

from collections.abc import Callable
from datetime import datetime

from game.classroom.pupils.pupil import Pupil
from game.classroom.school import SchoolClass
from game.classroom.setup import Setup
from game.message import Message
from game.system.errors import InputError


class Draft:
    """A setup that can be edited. Nothing is written unless the whole change succeeds."""

    def __init__(self, setup: Setup, now: datetime) -> None:
        self.roster = setup.roster
        self.school = setup.school.with_everyone_listed(setup.roster.names)
        self.offer = setup.offer
        self.bin = setup.bin
        self.levels = setup.levels
        self.arrangements = setup.arrangements
        self.now = now
        self.new_levels: dict[str, bytes] = {}
        """Level files to add, by their names."""
        self.keeps_versions = True
        """Earlier versions hold names, so they must go when a name is deleted for good."""

    @property
    def setup(self) -> Setup:
        return Setup(self.roster, self.offer, self.school, self.bin, self.levels, self.arrangements)

    def forget_deleted_pupils(self) -> None:
        """Drop the settings of all who are deleted for good. An older desk leaves them behind."""
        deleted = {leaver.id for leaver in self.bin.leavers if leaver.name is None}
        self.arrangements = self.arrangements.without(deleted)

    @property
    def has_no_class_yet(self) -> bool:
        """Whether the only class is the nameless, empty one that a folder starts with."""
        first = self.school.classes[0]
        return first.is_unused and not self.school.has_several and not self.roster.names

    def current_class(self, shown: SchoolClass) -> SchoolClass:
        """Return a class as it is now."""
        found = self.school.by_id(shown.id)
        if found is None:
            raise InputError(
                Message("{class_name} has been removed already", class_name=shown.title)
            )
        return found

    def current_pupil(self, shown: Pupil) -> Pupil:
        """Return a pupil as they are now."""
        found = self.roster.by_id(shown.id)
        if found is None:
            raise InputError(Message("{name} has been removed already", name=shown.full_name))
        return found


Change = Callable[[Draft], str]
