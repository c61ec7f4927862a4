"""Decides which names on an imported list are new pupils, and which are here already."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.classroom.pupils.names import PupilName, unaccented
from game.classroom.pupils.pupil import Pupil
from game.classroom.pupils.roster import Roster
from game.classroom.stamps import new_id
from game.message import Message
from game.rules.names import name_key


@dataclass(frozen=True)
class Match:
    """A pupil whom an imported name is taken for."""

    pupil: Pupil
    completes: bool
    """The list had only "Zoë", and "Zoë Marchand" becomes her name."""


class Import:
    """One list of names, set beside the class that it is for."""

    def __init__(
        self, roster: Roster, members: Sequence[Pupil], imported: Sequence[PupilName]
    ) -> None:
        self._roster = roster
        self._incoming = {name_key(name.full_name): name for name in imported}
        self._members = {name_key(pupil.full_name): pupil for pupil in members}
        self._unlisted = [name for key, name in self._incoming.items() if key not in self._members]
        self._matches = self._recognise()
        self.newcomers = [name for name in self._unlisted if name not in self._matches]

    def names_afterwards(self) -> dict[str, PupilName]:
        """Return the folder's names by id, with the new pupils added and short names completed."""
        names = dict(self._roster.names)
        for name in self._unlisted:
            match = self._matches.get(name)
            if match is None:
                names[self._id_for(name)] = name
            elif match.completes:
                names[match.pupil.id] = name
        return names

    def remarks(self) -> list[str]:
        """Say which of the names belong, or may belong, to a pupil who is known already."""
        remarks: list[str] = [
            Message(
                "{name} is taken to be {pupil}, who is in the class already, and gets their "
                "results. If they are two children, add the new one by hand.",
                name=name.full_name,
                pupil=match.pupil.full_name,
            )
            for name, match in self._matches.items()
        ]
        new_names = {unaccented(name.full_name) for name in self.newcomers}
        remarks += [
            Message(
                "Another class has {name} too, and this one is taken for a second child. "
                "If not, move them to this class first.",
                name=pupil.full_name,
            )
            for pupil in self._roster.pupils
            if unaccented(pupil.full_name) in new_names and pupil not in self._members.values()
        ]
        remarks += [
            Message(
                "The bin has {name} too, and this one starts with no results. "
                "If they are one child, bring them back from the bin first.",
                name=leaver.name.full_name,
            )
            for leaver in self._roster.leavers.values()
            if leaver.name and unaccented(leaver.name.full_name) in new_names
        ]
        return remarks

    def _recognise(self) -> dict[PupilName, Match]:
        """Find the names that look new, but are a member's fuller or former name."""
        missing_from_list = {
            pupil.id: pupil for key, pupil in self._members.items() if key not in self._incoming
        }
        given_names = Counter(unaccented(name.given) for name in self._incoming.values())
        matches = {}
        for name in self._unlisted:
            known = self._known_as(name) & missing_from_list.keys()
            short = self._listed_as_only(name.given)
            has_no_namesake = given_names[unaccented(name.given)] == 1
            if len(known) == 1:
                matches[name] = Match(missing_from_list.pop(known.pop()), completes=False)
            elif short and short.id in missing_from_list and has_no_namesake:
                matches[name] = Match(missing_from_list.pop(short.id), completes=True)
        return matches

    def _known_as(self, name: PupilName) -> set[str]:
        bearers = self._roster.index.bearers_of(name.full_name)
        if len(bearers) == 1:
            return {bearers[0].id}
        return self._roster.once_called(name.full_name)

    def _listed_as_only(self, given: str) -> Pupil | None:
        pupil = self._roster.find(given)
        return pupil if pupil and unaccented(pupil.full_name) == unaccented(given) else None

    def _id_for(self, name: PupilName) -> str:
        """Make the same id whenever the same list is imported, so that results find their pupil.

        The whole list goes into it, because another class may have a child of the same name.
        """
        whole_list = _hash("\n".join(sorted(self._incoming)))
        pupil_id = _hash(f"{whole_list} {name_key(name.full_name)}")[:32]
        return new_id() if self._roster.has_used(pupil_id) else pupil_id


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8")).hexdigest()
