"""The pupils of a class folder, and whose each result is.

A result names its pupil if the PC knew the class list. Any other goes by the name typed: to the
pupil who had that name when it was played or, failing that, to the first who had it afterwards.
So does a result that arrives after its pupil was removed.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from game.classroom.pupils.corrections import Corrections
from game.classroom.pupils.names import PupilName, labels_for, name_tag, unaccented
from game.classroom.stamps import new_id
from game.learning.results import EARLIEST_DATE, Record
from game.rules.names import name_key

MOST_PUPILS = 5_000


@dataclass(frozen=True)
class Pupil:
    id: str
    name: PupilName
    label: str
    """The short name that the child clicks and plays under. No one else in the class has it."""

    @property
    def full_name(self) -> str:
        return self.name.full_name


@dataclass(frozen=True)
class FormerName:
    """A name that meant this pupil until a rename or a namesake's arrival."""

    tag: str
    pupil_id: str | None
    """`None` if the name was shared, and so meant no one."""
    until: datetime


@dataclass(frozen=True)
class Match:
    """A pupil whom an imported name is taken for."""

    pupil: Pupil
    completes: bool
    """The list had only "Zoë", and "Zoë Marchand" becomes her name."""


class Roster:
    """A class list that never changes. Each edit returns a new one."""

    def __init__(
        self,
        names: Mapping[str, PupilName],
        former_names: Iterable[FormerName] = (),
        corrections: Corrections | None = None,
    ) -> None:
        self.names = dict(names)
        self.corrections = corrections or Corrections()
        self.former_names = sorted(former_names, key=lambda former: former.until)
        labels = labels_for(list(names.values()))
        self._by_id = {
            pupil_id: Pupil(pupil_id, name, label)
            for (pupil_id, name), label in zip(names.items(), labels, strict=True)
        }
        self.pupils = sorted(self._by_id.values(), key=lambda pupil: alphabetical(pupil.label))
        self._bearers_unaccented = _bearers_by_unaccented_tag(self.pupils)
        self._bearers = self._bearers_unaccented | _bearers_by_tag(self.pupils)
        self._by_tag = {tag: found[0] for tag, found in self._bearers.items() if len(found) == 1}
        self._former_by_tag: defaultdict[str, list[FormerName]] = defaultdict(list)
        for former in self.former_names:
            self._former_by_tag[former.tag].append(former)
        self.removal_dates = {
            former.pupil_id: former.until
            for former in self.former_names
            if former.pupil_id and former.pupil_id not in names
        }
        """Release 1.0 removed a pupil by leaving their names behind, with the date."""
        self._removed = {*self.removal_dates, *self.corrections.removed_pupils} - {*names}
        self._joined = {join.visitor: join.pupil_id for join in self.corrections.joins}

    def find(self, typed: str) -> Pupil | None:
        """Return the pupil whom a typed name means today. Accents count only if they must."""
        exact = self._bearers.get(name_tag(typed))
        found = exact or self._bearers_unaccented.get(name_tag(unaccented(typed)), [])
        return found[0] if len(found) == 1 else None

    def by_id(self, pupil_id: str | None) -> Pupil | None:
        return self._by_id.get(pupil_id or "")

    def owner(self, result: Record) -> str:
        """Return the id of the pupil who played. A visitor has another list's id, or a name tag."""
        claimed = result.pupil_id
        if not claimed or claimed in self._removed:
            claimed = self._bearer(result, passing_over=self._removed) or name_tag(result.player)
        return claimed if claimed in self._by_id else self._joined.get(claimed, claimed)

    def is_deleted(self, result: Record) -> bool:
        if result.id in self.corrections.deleted_results:
            return True
        if not self.removal_dates:
            return False
        removed = self.removal_dates.get(result.pupil_id or self._bearer(result) or "")
        return removed is not None and EARLIEST_DATE <= result.finished <= removed

    def tags_of(self, pupil_ids: set[str]) -> set[str]:
        """Return the tag of every name that these pupils can have played under."""
        present = {tag for tag, pupil in self._by_tag.items() if pupil.id in pupil_ids}
        former = {each.tag for each in self.former_names if each.pupil_id in pupil_ids}
        joined = (join.tags for join in self.corrections.joins if join.pupil_id in pupil_ids)
        return present.union(former, *joined)

    def with_corrections(self, corrections: Corrections) -> "Roster":
        return Roster(self.names, self.former_names, corrections)

    def with_pupil(self, pupil_id: str, name: PupilName, now: datetime) -> "Roster":
        """Add a pupil, or rename one."""
        return self._changed_to(self.names | {pupil_id: name}, now)

    def without(self, pupil_id: str, now: datetime) -> "Roster":
        """Remove a pupil. No name of theirs stays, or release 1.0 would delete later games too."""
        after = self._changed_to({k: v for k, v in self.names.items() if k != pupil_id}, now)
        former_names = [each for each in after.former_names if each.pupil_id != pupil_id]
        return Roster(after.names, former_names, self.corrections.with_removed(pupil_id))

    def with_imported(
        self, imported: Sequence[PupilName], now: datetime, members: Sequence[Pupil]
    ) -> "Roster":
        """Add the names that are new to a class, and complete members who had only a given name."""
        incoming = {name_key(name.full_name): name for name in imported}
        listed = {name_key(pupil.full_name) for pupil in members}
        recognised = self.recognise(imported, members)
        fingerprint = hashlib.sha256("\n".join(sorted(incoming)).encode("utf-8")).hexdigest()
        names = dict(self.names)
        for key, name in incoming.items():
            if match := recognised.get(name):
                names[match.pupil.id] = name if match.completes else match.pupil.name
            elif key not in listed:
                names[self._id_for(name, fingerprint)] = name
        return self._changed_to(names, now)

    def recognise(
        self, imported: Sequence[PupilName], members: Sequence[Pupil]
    ) -> dict[PupilName, Match]:
        """Find the imported names that look new, but are a member's fuller or former name."""
        incoming = {name_key(name.full_name): name for name in imported}
        listed = {name_key(pupil.full_name): pupil for pupil in members}
        unmatched = {pupil.id for key, pupil in listed.items() if key not in incoming}
        givens = Counter(unaccented(name.given) for name in incoming.values())
        matches = {}
        for name in (name for key, name in incoming.items() if key not in listed):
            known = self._known_as(name) & unmatched
            short = self._listed_as_only(name.given)
            if len(known) == 1:
                matches[name] = Match(self._by_id[known.pop()], completes=False)
            elif short and short.id in unmatched and givens[unaccented(name.given)] == 1:
                matches[name] = Match(short, completes=True)
            if name in matches:
                unmatched.remove(matches[name].pupil.id)
        return matches

    def _bearer(self, result: Record, passing_over: Container[str | None] = ()) -> str | None:
        """Return the id of the pupil whom the result's name meant."""
        tag = name_tag(result.player)
        for former in self._former_by_tag.get(tag, ()):
            if result.finished <= former.until and former.pupil_id not in passing_over:
                return former.pupil_id
        return self._by_tag[tag].id if tag in self._by_tag else None

    def _id_for(self, name: PupilName, list_fingerprint: str) -> str:
        """Make the same id whenever the same list is imported, so that results find their pupil.

        The whole list goes into it, because another class may have a child of the same name.
        """
        source = f"{list_fingerprint} {name_key(name.full_name)}"
        pupil_id = hashlib.sha256(source.encode("utf-8")).hexdigest()[:32]
        return new_id() if pupil_id in self._by_id or pupil_id in self._removed else pupil_id

    def _listed_as_only(self, given: str) -> Pupil | None:
        pupil = self.find(given)
        return pupil if pupil and unaccented(pupil.full_name) == unaccented(given) else None

    def _known_as(self, name: PupilName) -> set[str]:
        if pupil := self.find(name.full_name):
            return {pupil.id}
        formers = self._former_by_tag.get(name_tag(name.full_name), ())
        return {former.pupil_id for former in formers if former.pupil_id}

    def _changed_to(self, names: Mapping[str, PupilName], now: datetime) -> "Roster":
        after = Roster(names)._by_tag
        lost = [
            FormerName(tag, pupil.id, now)
            for tag, pupil in self._by_tag.items()
            if tag not in after or after[tag].id != pupil.id
        ]
        # When one of two Sams leaves, the other must not inherit what was played as plain "Sam".
        shared = self._bearers.keys() - self._by_tag.keys()
        settled = [FormerName(tag, None, now) for tag in sorted(shared & after.keys())]
        return Roster(names, self.former_names + lost + settled, self.corrections)


def alphabetical(name: str) -> tuple[str, str]:
    """A sort key that puts Émile among the Es."""
    return unaccented(name), name_key(name)


def _spellings(pupil: Pupil) -> tuple[str, ...]:
    return pupil.label, pupil.full_name, pupil.name.given, pupil.name.given.partition(" ")[0]


def _bearers_by_tag(pupils: Sequence[Pupil]) -> dict[str, list[Pupil]]:
    """Map each name's tag to the pupils it could mean. An earlier spelling outranks a later."""
    claims: dict[str, list[Pupil]] = {}
    for spellings_of_one_rank in zip(*map(_spellings, pupils), strict=True):
        bearers: defaultdict[str, list[Pupil]] = defaultdict(list)
        for pupil, spelling in zip(pupils, spellings_of_one_rank, strict=True):
            bearers[name_tag(spelling)].append(pupil)
        claims = bearers | claims
    return claims


def _bearers_by_unaccented_tag(pupils: Sequence[Pupil]) -> dict[str, list[Pupil]]:
    bearers: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        for spelling in set(map(unaccented, _spellings(pupil))):
            bearers.setdefault(name_tag(spelling), []).append(pupil)
    return bearers
