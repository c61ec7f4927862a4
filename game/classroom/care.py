"""What the teacher arranges for single children, and for the school: all that care.json holds."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from game.classroom.passwords import EVERY_PAIR, Pictures, Pin
from game.learning.results import LanguageChoice
from game.rules.timing import Timing
from game.system.signs import Signs


@dataclass(frozen=True)
class Care:
    """One child's own settings. With no arguments, it is a child who has none."""

    no_clocks: bool = False
    more_time: bool = False
    less_movement: bool = False
    language: str | None = None
    """The code that the teacher chose. With `None`, it is each PC's own language."""
    language_stamp: str = ""
    """It is new each time that the teacher chooses. See `language_after`."""
    pictures: Pictures | None = None
    """Their secret pictures, if the teacher has changed the ones that they were dealt."""

    def __post_init__(self) -> None:
        if self.pictures and self.pictures not in EVERY_PAIR:
            raise ValueError(f"{self.pictures} are not two different pictures from the grid")

    @property
    def timing(self) -> Timing:
        if self.no_clocks:
            return Timing.NO_CLOCK
        return Timing.MORE_TIME if self.more_time else Timing.USUAL

    def with_timing(self, timing: Timing) -> "Care":
        no_clocks = timing is Timing.NO_CLOCK
        return replace(self, no_clocks=no_clocks, more_time=timing is Timing.MORE_TIME)

    def language_after(self, choices: Iterable[LanguageChoice]) -> str | None:
        """Return the language that was chosen last, by the teacher or by the child.

        The PCs' clocks cannot say which that was. So a child's choice holds the stamp of the
        teacher's that it replaced, and stops counting when the teacher chooses again.
        """
        since = [choice for choice in choices if choice.replaces == self.language_stamp]
        if not since:
            return self.language
        return max(since, key=lambda choice: (choice.number, choice.code)).code


@dataclass(frozen=True)
class Arrangements:
    """Each child's settings, the passwords and the signs. Each edit returns a new value."""

    pupils: Mapping[str, Care] = field(default_factory=dict)
    """By id. A pupil in the bin stays here, so that they come back whole."""
    picture_classes: frozenset[str] = frozenset()
    """The ids of the classes that have picture passwords."""
    pin: Pin | None = None
    signs: Signs = field(default_factory=Signs)

    def care_for(self, pupil_id: str | None) -> Care:
        return self.pupils.get(pupil_id or "", Care())

    def with_care(self, pupil_id: str, care: Care) -> "Arrangements":
        if care == Care():
            return self.without({pupil_id})
        return replace(self, pupils={**self.pupils, pupil_id: care})

    def without(self, pupil_ids: Collection[str]) -> "Arrangements":
        kept = {key: care for key, care in self.pupils.items() if key not in pupil_ids}
        return replace(self, pupils=kept)

    def with_pictures_in(self, class_id: str, on: bool) -> "Arrangements":
        classes = self.picture_classes | {class_id} if on else self.picture_classes - {class_id}
        return replace(self, picture_classes=classes)
