"""All that the teacher has set up in one class folder."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.classroom.bin import Bin, BinItem
from game.classroom.care import Arrangements, Care
from game.classroom.offer import Offer
from game.classroom.passwords import Pictures, dealt_pictures
from game.classroom.pupils.pupil import Pupil
from game.classroom.pupils.roster import Roster
from game.classroom.school import School, SchoolClass
from game.learning.results import Outfit, Record
from game.levels.class_levels import LevelFile
from game.rules.timing import Timing
from game.system.signs import Signs


@dataclass(frozen=True)
class Setup:
    """The teacher's files as they were at one moment."""

    roster: Roster = field(default_factory=lambda: Roster({}))
    offer: Offer = field(default_factory=Offer)
    """The offer for each class that has none of its own."""
    school: School = field(default_factory=School)
    bin: Bin = field(default_factory=Bin)
    levels: tuple[LevelFile, ...] = ()
    arrangements: Arrangements = field(default_factory=Arrangements)

    @property
    def signs(self) -> Signs:
        return self.arrangements.signs

    def care_for(self, pupil_id: str | None) -> Care:
        """Return a pupil's own settings. A visitor has none."""
        return self.arrangements.care_for(pupil_id)

    def counts_speed_of(self, pupil_id: str | None) -> bool:
        """Tell whether a player must answer a fact quickly for it to be fluent."""
        has_usual_clocks = self.care_for(pupil_id).timing is Timing.USUAL
        return has_usual_clocks and self.school.offer_for(pupil_id, self.offer).counts_speed

    def language_of(self, pupil_id: str | None, outfits: Iterable[Outfit]) -> str | None:
        """Return the language that the teacher or the child chose last, if either has."""
        choices = [outfit.language for outfit in outfits if outfit.language]
        return self.care_for(pupil_id).language_after(choices)

    def pictures_of(self, pupil_id: str) -> Pictures:
        """Return a pupil's secret pictures, whether or not their class uses them."""
        return self.care_for(pupil_id).pictures or dealt_pictures(pupil_id)

    def asks_pictures_of(self, pupil_id: str) -> bool:
        return self.school.class_of(pupil_id).id in self.arrangements.picture_classes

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
