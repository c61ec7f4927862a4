"""A pupil on the class list, a name that they used to have, and a pupil who has left."""

from dataclasses import dataclass
from datetime import UTC, datetime

from game.classroom.pupils.names import PupilName

BEFORE_ANY_GAME = datetime(1900, 1, 1, tzinfo=UTC)
"""A former name with this date claims no game. It only says where a pupil's files may be."""


@dataclass(frozen=True)
class Pupil:
    """A child on the class list. The id stays the same through every rename and move."""

    id: str
    name: PupilName
    label: str
    """The short name that the child clicks and plays under. No other pupil has it."""

    @property
    def full_name(self) -> str:
        return self.name.full_name


@dataclass(frozen=True)
class FormerName:
    """A name that meant this pupil until a rename, a removal or a namesake's arrival."""

    tag: str
    pupil_id: str | None
    """`None` if the name was shared, and so meant no one."""
    until: datetime


@dataclass(frozen=True)
class Leaver:
    """A pupil who was taken off the list, with all that is needed to put them back."""

    id: str
    name: PupilName | None
    """`None` once they are deleted for good."""
    former_names: tuple[FormerName, ...]
    """These keep a game that arrives late from going to the next child of the same name."""
