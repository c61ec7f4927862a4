"""What a teacher has decided about results: which are deleted, and whose a visitor's are.

None of it rests on a date, because the PCs of a lab seldom agree on the time.
"""

from collections.abc import Collection, Iterable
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
    """The contents of corrections.json."""

    removed_pupils: frozenset[str] = frozenset()
    """The pupils whom release 2.0 removed. A later result of theirs goes by the name typed."""
    deleted_results: frozenset[str] = frozenset()
    joins: tuple[Join, ...] = ()

    def with_deleted(self, result_ids: Iterable[str]) -> "Corrections":
        return replace(self, deleted_results=self.deleted_results.union(result_ids))

    def with_join(self, new: Join) -> "Corrections":
        """Add a join. Whoever was joined to this visitor goes along."""
        earlier = (
            replace(join, pupil_id=new.pupil_id) if join.pupil_id == new.visitor else join
            for join in self.joins
        )
        return replace(self, joins=(*earlier, new))

    def without_join(self, undone: Join) -> "Corrections":
        return replace(self, joins=tuple(join for join in self.joins if join != undone))

    def without_joins_to(self, pupil_ids: Collection[str]) -> "Corrections":
        joins = tuple(join for join in self.joins if join.pupil_id not in pupil_ids)
        return replace(self, joins=joins)
