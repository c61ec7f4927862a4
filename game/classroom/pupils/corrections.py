"""What a teacher has decided about results: which are deleted, and whose a visitor's are.

None of it rests on a date, because the PCs of a lab seldom agree on the time.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Join:
    """A visitor who turned out to be a pupil."""

    visitor: str
    """An id from another class list, or the tag of a typed name."""
    pupil_id: str
    tags: tuple[str, ...]
    """The tags of the names that the visitor played under."""


@dataclass(frozen=True)
class Corrections:
    removed_pupils: frozenset[str] = frozenset()
    deleted_results: frozenset[str] = frozenset()
    joins: tuple[Join, ...] = ()

    def with_deleted(self, result_ids: Iterable[str]) -> "Corrections":
        return replace(self, deleted_results=self.deleted_results.union(result_ids))

    def with_removed(self, pupil_id: str) -> "Corrections":
        joins = tuple(join for join in self.joins if join.pupil_id != pupil_id)
        return replace(self, removed_pupils=self.removed_pupils | {pupil_id}, joins=joins)

    def with_join(self, new: Join) -> "Corrections":
        """Add a join. Whoever was joined to this visitor goes along."""
        earlier = (
            replace(join, pupil_id=new.pupil_id) if join.pupil_id == new.visitor else join
            for join in self.joins
        )
        return replace(self, joins=(*earlier, new))
