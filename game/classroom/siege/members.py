"""Whose dents count for a class."""

from collections import Counter
from collections.abc import Iterable

from game.classroom.setup import Setup
from game.classroom.storage.dent_store import Dent
from game.classroom.storage.marked_folders import mark_of


class Members:
    """The children of one class. With no class list, that is whoever plays.

    A child is known by a mark. They may have several, if they have played under a bare name too.
    """

    def __init__(self, setup: Setup, class_id: str) -> None:
        roster = setup.roster
        self.setup = setup
        self.labels = {mark_of(pupil.id): pupil.label for pupil in setup.pupils_of(class_id)}
        """The name of each pupil on the list, by their mark."""
        owners = {tag: pupil.id for tag, pupil in roster.index.sole_bearers.items()} | roster.joined
        self._same_as = {mark_of(other): mark_of(owner) for other, owner in owners.items()}
        self._leavers = set(map(mark_of, roster.leavers))
        self._moved = {mark_of(result): mark_of(pupil) for result, pupil in roster.moved.items()}
        removed_rounds = (*setup.bin.by_result, *roster.corrections.deleted_results)
        self._removed_rounds = set(map(mark_of, removed_rounds))

    def child_of(self, dent: Dent) -> str | None:
        """Return the mark of the member who made a dent, or `None` if it does not count."""
        child = self._moved.get(dent.round) or self._same_as.get(dent.child, dent.child)
        is_member = child in self.labels if self.labels else child not in self._leavers
        return child if is_member and dent.round not in self._removed_rounds else None

    def right_answers(self, dents: Iterable[Dent]) -> dict[str, int]:
        counts: Counter[str] = Counter()
        for dent in dents:
            if child := self.child_of(dent):
                counts[child] += dent.right
        return dict(counts)
