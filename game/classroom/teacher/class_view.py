"""One class, as the teacher's screen shows it."""

from dataclasses import dataclass
from functools import cached_property

from game.classroom.offer import Offer
from game.classroom.pupils.pupil import Pupil
from game.classroom.school import School, SchoolClass
from game.classroom.teacher.class_folder import Snapshot
from game.message import Message


@dataclass(frozen=True, eq=False)
class ClassView:
    """A class in a snapshot of its folder."""

    snapshot: Snapshot
    own: SchoolClass
    """If another desk has removed it, this is how it last was."""

    def after(self, snapshot: Snapshot) -> "ClassView":
        """Return the same class in a later snapshot. It never turns into another by itself."""
        return ClassView(snapshot, snapshot.setup.school.by_id(self.own.id) or self.own)

    @property
    def school(self) -> School:
        return self.snapshot.setup.school

    @property
    def is_removed(self) -> bool:
        return self.school.by_id(self.own.id) is None

    @cached_property
    def pupils(self) -> list[Pupil]:
        return self.snapshot.setup.pupils_of(self.own.id)

    @property
    def offer(self) -> Offer:
        return self.own.offer or self.snapshot.setup.offer

    @property
    def warning(self) -> str:
        if self.is_removed:
            return Message(
                "{class_name} has been removed at another desk. Choose one under Classes.",
                class_name=self.own.title,
            )
        return self.snapshot.warnings[0] if self.snapshot.warnings else ""
