"""What a teacher has decided about results: which are deleted, and whose some really are.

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
class Move:
    """One round that a pupil played under another's name. Its file stays where it is."""

    result_id: str
    pupil_id: str
    tag: str
    """The tag of the name that it was played under, which says where its file is."""


@dataclass(frozen=True)
class Corrections:
    """The contents of corrections.json, and the moved rounds."""

    removed_pupils: frozenset[str] = frozenset()
    """The pupils whom release 2.0 removed. A later result of theirs goes by the name typed."""
    deleted_results: frozenset[str] = frozenset()
    joins: tuple[Join, ...] = ()
    moves: tuple[Move, ...] = ()
    """These are kept in care.json, since an older release would drop them from the other file."""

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

    def with_move(self, new: Move) -> "Corrections":
        return replace(self, moves=(*self.moves, new))

    def without_moves_of(self, result_ids: Collection[str]) -> "Corrections":
        moves = tuple(move for move in self.moves if move.result_id not in result_ids)
        return replace(self, moves=moves)
