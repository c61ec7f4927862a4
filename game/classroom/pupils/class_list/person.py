"""A person in a class list, who may yet turn out to be a teacher, a title or a total."""

from typing import NamedTuple

from game.classroom.pupils.class_list.cells import name_in


class Person(NamedTuple):
    """The cells of one row that matter, as they were typed."""

    line: int
    name: str
    """The given name if `family` is set, and otherwise the whole name."""
    family: str | None = None
    family_first: bool = False
    """Whether the heading says that a whole name starts with the family name."""
    roles: tuple[str, ...] = ()
    """What the role and status columns say."""
    unit: str = ""
    """Such as "/Staff", in an export of the school's accounts."""
    alone_in_row: bool = False
    """Whether the name is all that its row holds, where other rows hold more. A title does that."""

    @property
    def text(self) -> str:
        """Both cells of the name, as one."""
        return f"{self.name} {self.family or ''}".strip()

    @property
    def family_text(self) -> str:
        return (self.family or "").strip()

    @property
    def parts(self) -> tuple[str, str]:
        """`name` and `family`, without their list numbers, dates and asides."""
        return name_in(self.name), name_in(self.family_text)
