"""The pupils of a class folder, and whose each result is.

A result holds its pupil's id if the PC knew the class list. Any other goes by the name typed:

1. to the pupil who had that name when the game was played, if they have lost it since;
2. or else to the pupil whom the teacher gave that name's games;
3. or else to the pupil who has the name today.

If there is no such pupil, it is a visitor's. But a round that the teacher has moved is the chosen
pupil's, whatever it holds.
"""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping
from datetime import datetime

from game.classroom.pupils.corrections import Corrections, Join
from game.classroom.pupils.name_index import NameIndex
from game.classroom.pupils.names import PupilName, labels_for, name_tag, unaccented
from game.classroom.pupils.pupil import BEFORE_ANY_GAME, FormerName, Leaver, Pupil
from game.learning.results import EARLIEST_DATE, Record
from game.rules.names import name_key

MOST_PUPILS = 5_000


class Roster:
    """The class list of a whole folder. It never changes: each edit returns a new one."""

    def __init__(
        self,
        names: Mapping[str, PupilName],
        former_names: Iterable[FormerName] = (),
        corrections: Corrections | None = None,
        leavers: Iterable[Leaver] = (),
    ) -> None:
        self.names = dict(names)
        self.former_names = sorted(dict.fromkeys(former_names), key=_end_of)
        self.corrections = corrections or Corrections()
        self.leavers = {leaver.id: leaver for leaver in leavers if leaver.id not in names}

        labels = labels_for(list(names.values()))
        self._by_id = {
            pupil_id: Pupil(pupil_id, name, label)
            for (pupil_id, name), label in zip(names.items(), labels, strict=True)
        }
        self.pupils = sorted(self._by_id.values(), key=lambda pupil: alphabetical(pupil.label))
        self.index = NameIndex(self.pupils)

        leavers_names = [name for leaver in self.leavers.values() for name in leaver.former_names]
        self._former_by_tag: defaultdict[str, list[FormerName]] = defaultdict(list)
        for former in sorted(self.former_names + leavers_names, key=_end_of):
            self._former_by_tag[former.tag].append(former)

        self.joined = {join.visitor: join.pupil_id for join in self.corrections.joins}
        """For each visitor whose games were given to a pupil, that pupil's id."""
        self.moved = {
            move.result_id: move.pupil_id
            for move in self.corrections.moves
            if move.pupil_id in self.names or move.pupil_id in self.leavers
        }
        """For the id of each round that was moved, the id of the pupil who has it now."""
        self.removal_dates = {
            former.pupil_id: former.until
            for former in self.former_names
            if former.pupil_id and former.pupil_id not in names
        }
        """Release 1.0 removes a pupil by leaving their names behind, with the date."""
        removed = {*self.removal_dates, *self.corrections.removed_pupils}
        self._removed_by_older_releases = removed - names.keys() - self.leavers.keys()

    # Who is who.

    def by_id(self, pupil_id: str | None) -> Pupil | None:
        return self._by_id.get(pupil_id or "")

    def find(self, typed: str) -> Pupil | None:
        """Return the one pupil whom a typed name means today. It may be a joined nickname."""
        bearers = self.index.bearers_of(typed)
        if not bearers:
            return self.nicknamed(typed)
        return bearers[0] if len(bearers) == 1 else None

    def nicknamed(self, typed: str) -> Pupil | None:
        """Return the pupil whom the teacher gave the games played under a name."""
        return self.by_id(self.joined.get(name_tag(typed)))

    def once_called(self, name: str) -> set[str]:
        """Return the ids of the pupils who used to be listed under a name."""
        tag = name_tag(name)
        ids = {former.pupil_id for former in self._former_by_tag.get(tag, ())}
        return {each for each in ids if each and each != self.joined.get(tag)}

    def has_used(self, pupil_id: str) -> bool:
        """Tell whether an id is a pupil's, or ever was."""
        return any(
            pupil_id in ids for ids in (self.names, self.leavers, self._removed_by_older_releases)
        )

    # Whose a result is.

    def owner(self, result: Record) -> str:
        """Return the id of the pupil who played. A visitor has another list's id, or a name tag."""
        if result.id in self.moved:
            return self.moved[result.id]
        owner = result.pupil_id
        if not owner or owner in self._removed_by_older_releases:
            by_name = self._meant_by_name(result, self._removed_by_older_releases)
            owner = by_name or name_tag(result.player)
        return owner if owner in self._by_id else self.joined.get(owner, owner)

    def is_deleted(self, result: Record) -> bool:
        if result.id in self.corrections.deleted_results:
            return True
        if not self.removal_dates or result.id in self.moved:
            return False
        removed = self.removal_dates.get(result.pupil_id or self._meant_by_name(result) or "")
        return removed is not None and EARLIEST_DATE <= result.finished <= removed

    def tags_of(self, pupil_ids: Collection[str]) -> set[str]:
        """Return the tag of every name that these pupils can have played under, on any PC."""
        tags = self.tags_claimed_by(pupil_ids)
        for pupil in filter(None, map(self.by_id, pupil_ids)):
            tags |= self.index.possible_tags(pupil)
        return tags

    def tags_claimed_by(self, pupil_ids: Collection[str]) -> set[str]:
        """Return the tags of the names that this list gives to these pupils, or once did."""
        tags = {tag for tag, pupil in self.index.sole_bearers.items() if pupil.id in pupil_ids}
        for tag, formers in self._former_by_tag.items():
            if any(former.pupil_id in pupil_ids for former in formers):
                tags.add(tag)
        for join in self.corrections.joins:
            if join.pupil_id in pupil_ids:
                tags.update(join.tags)
        tags.update(move.tag for move in self.corrections.moves if move.pupil_id in pupil_ids)
        return tags

    def _meant_by_name(
        self, result: Record, passing_over: Container[str | None] = ()
    ) -> str | None:
        """Follow the three steps at the top of this file."""
        tag = name_tag(result.player)
        for former in self._former_by_tag.get(tag, ()):
            if result.finished <= former.until and former.pupil_id not in passing_over:
                return former.pupil_id
        if self._is_joined(tag):
            return self.joined[tag]
        bearer = self.index.sole_bearers.get(tag)
        return bearer.id if bearer else None

    def _is_joined(self, tag: str) -> bool:
        pupil_id = self.joined.get(tag)
        return pupil_id in self.names or pupil_id in self.leavers

    # Edits.

    def with_names(self, names: Mapping[str, PupilName], now: datetime) -> "Roster":
        """Add, rename or bring back pupils, and remember what each name meant until now."""
        returning = [leaver for leaver in self.leavers.values() if leaver.id in names]
        former_names = [
            *self.former_names,
            *(former for leaver in returning for former in leaver.former_names),
            *self._names_that_change(names, now),
        ]
        return Roster(names, former_names, self.corrections, self.leavers.values())

    def without(self, pupil_ids: Collection[str], now: datetime) -> "Roster":
        """Make these pupils leavers.

        Their former names go with them. If those stayed on the list, older releases would read
        them as an order to delete the pupils' games.
        """
        staying = {key: name for key, name in self.names.items() if key not in pupil_ids}
        former_names = self.former_names + self._names_that_change(staying, now)
        new_leavers = [
            Leaver(key, name, tuple(each for each in former_names if each.pupil_id == key))
            for key, name in self.names.items()
            if key in pupil_ids
        ]
        return Roster(
            staying,
            [former for former in former_names if former.pupil_id not in pupil_ids],
            self.corrections,
            [*self.leavers.values(), *new_leavers],
        )

    def with_corrections(self, corrections: Corrections) -> "Roster":
        return Roster(self.names, self.former_names, corrections, self.leavers.values())

    def with_leavers(self, leavers: Iterable[Leaver]) -> "Roster":
        return Roster(self.names, self.former_names, self.corrections, leavers)

    def with_join(self, join: Join, now: datetime) -> "Roster":
        """Give a visitor's games to a pupil.

        A nickname also becomes one of the pupil's former names. Older releases go by those first,
        so they too will not hand its games to the next pupil of that name.
        """
        former_names = list(self.former_names)
        if join.visitor in join.tags:
            # A name that two pupils shared may be one's alone by now. They keep its later games.
            bearer = self.index.sole_bearers.get(join.visitor)
            meant_until_now = bearer.id if bearer else join.pupil_id
            former_names.append(FormerName(join.visitor, meant_until_now, now))
        corrections = self.corrections.with_join(join)
        return Roster(self.names, former_names, corrections, self.leavers.values())

    def without_join(self, join: Join) -> "Roster":
        """Take a visitor's games back from a pupil."""
        former_names = [
            former
            for former in self.former_names
            if former.tag != join.visitor or former.pupil_id != join.pupil_id
        ]
        # What the pupil has played under the nickname since the join holds their id, and is theirs.
        if join.pupil_id in self.names:
            former_names += [FormerName(tag, join.pupil_id, BEFORE_ANY_GAME) for tag in join.tags]
        corrections = self.corrections.without_join(join)
        return Roster(self.names, former_names, corrections, self.leavers.values())

    def _names_that_change(self, names: Mapping[str, PupilName], now: datetime) -> list[FormerName]:
        """Return a former name for each name that would mean someone else with this list."""
        after = Roster(names)
        bearers_after = after.index.sole_bearers
        changes = []
        for tag, pupil in self.index.sole_bearers.items():
            if tag not in bearers_after or bearers_after[tag].id != pupil.id:
                # A join outranked this pupil, so the name never claimed any game for them.
                until = BEFORE_ANY_GAME if self._is_joined(tag) else now
                changes.append(FormerName(tag, pupil.id, until))
        # When one of two Sams leaves, the other must not inherit what was played as plain "Sam".
        for tag in sorted(self.index.shared_tags & bearers_after.keys()):
            changes.append(FormerName(tag, None, now))
        return changes + self._possible_names_lost(after)

    def _possible_names_lost(self, after: "Roster") -> list[FormerName]:
        """Remember where else an out-of-date PC may have filed a pupil's games."""
        gone = self.names.items() - after.names.items()
        given_names = {name_key(name.given) for _id, name in gone}
        lost = []
        for pupil in self.pupils:
            if name_key(pupil.name.given) in given_names:
                tags = self.index.possible_tags(pupil)
                if later := after.by_id(pupil.id):
                    tags -= after.index.possible_tags(later)
                lost += [
                    FormerName(tag, pupil.id, BEFORE_ANY_GAME)
                    for tag in sorted(tags)
                    if self.index.sole_bearers.get(tag) is not pupil  # That one is noted already.
                ]
        return lost


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key that puts Émile among the Es."""
    return unaccented(name), name_key(name)


def _end_of(former: FormerName) -> datetime:
    return former.until
