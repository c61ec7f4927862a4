"""The bin: what a teacher has removed, and can still bring back whole.

Removing moves no result file. A result is in the bin because its pupil is, or because the bin
lists its id. So removing and bringing back are quick, however much was played.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from game.classroom.pupils.pupil import Leaver
from game.classroom.school import SchoolClass


@dataclass(frozen=True)
class BinItem:
    """What one removal took away: a pupil, a class, a visitor's games or one round."""

    id: str
    title: str
    removed: datetime
    leavers: tuple[Leaver, ...] = ()
    class_id: str = ""
    """The class that the leavers were in."""
    school_class: SchoolClass | None = None
    """That class, if it was removed too."""
    result_ids: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    """The tags under which those results are filed."""
    is_late: bool = False
    """It stands for games that arrived after their pupil was deleted, and is never stored."""

    @property
    def pupil_ids(self) -> set[str]:
        return {leaver.id for leaver in self.leavers}

    @property
    def is_deleted(self) -> bool:
        return any(leaver.name is None for leaver in self.leavers)

    def without_names(self) -> "BinItem":
        """Return what stays of pupils who are deleted for good.

        A PC that was switched off may still hold a game of theirs. When it arrives it must come
        here, and not go to another child.
        """
        leavers = tuple(replace(leaver, name=None) for leaver in self.leavers)
        return BinItem(self.id, "", self.removed, leavers)


@dataclass(frozen=True)
class Bin:
    """Everything that was removed, the oldest first. Each edit returns a new bin."""

    items: tuple[BinItem, ...] = ()

    @property
    def leavers(self) -> list[Leaver]:
        return [leaver for item in self.items for leaver in item.leavers]

    @property
    def restorable(self) -> list[BinItem]:
        return [item for item in self.items if not item.is_deleted]

    @cached_property
    def by_result(self) -> dict[str, BinItem]:
        return {result_id: item for item in self.items for result_id in item.result_ids}

    @cached_property
    def by_pupil(self) -> dict[str, BinItem]:
        return {leaver.id: item for item in self.items for leaver in item.leavers}

    def by_id(self, item_id: str) -> BinItem | None:
        return next((item for item in self.items if item.id == item_id), None)

    def with_items(self, items: Iterable[BinItem]) -> "Bin":
        """Add items. One with an id that is here already takes the old one's place."""
        by_id = {item.id: item for item in (*self.items, *items)}
        return Bin(tuple(by_id.values()))

    def without(self, item_id: str) -> "Bin":
        return Bin(tuple(item for item in self.items if item.id != item_id))
