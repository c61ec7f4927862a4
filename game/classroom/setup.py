"""All that the teacher has set up in one class folder."""

from dataclasses import dataclass, field

from game.classroom.bin import Bin, BinItem
from game.classroom.offer import Offer
from game.classroom.pupils.pupil import Pupil
from game.classroom.pupils.roster import Roster
from game.classroom.school import School, SchoolClass
from game.learning.results import Record
from game.levels.class_levels import LevelFile


@dataclass(frozen=True)
class Setup:
    """The teacher's files as they were at one moment."""

    roster: Roster = field(default_factory=lambda: Roster({}))
    offer: Offer = field(default_factory=Offer)
    """The offer for each class that has none of its own."""
    school: School = field(default_factory=School)
    bin: Bin = field(default_factory=Bin)
    levels: tuple[LevelFile, ...] = ()

    def pupils_of(self, class_id: str) -> list[Pupil]:
        return [
            pupil for pupil in self.roster.pupils if self.school.class_of(pupil.id).id == class_id
        ]

    def has_siege(self, own: SchoolClass) -> bool:
        return (own.offer or self.offer).has_siege

    def bin_item_with(self, result: Record) -> BinItem | None:
        """Return the item that a result is in the bin with, if it is there."""
        owner = self.roster.owner(result)
        if owner in self.roster.leavers:
            return self.bin.by_pupil[owner]
        return self.bin.by_result.get(result.id)

    def is_struck_off(self, result: Record) -> bool:
        """Tell whether a result counts for no one, even if its pupil is brought back."""
        return result.id in self.bin.by_result or self.roster.is_deleted(result)
