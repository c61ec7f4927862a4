"""Finds which pupils a name could mean today."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from game.classroom.pupils.names import labels_for, name_tag, unaccented
from game.classroom.pupils.pupil import Pupil
from game.rules.names import name_key


class NameIndex:
    """Every way to type each pupil's name, filed under its tag."""

    def __init__(self, pupils: Sequence[Pupil]) -> None:
        self._pupils = pupils
        self._without_accents = _by_unaccented_tag(pupils)
        self._bearers = self._without_accents | _by_tag(pupils)
        self.sole_bearers = {
            tag: bearers[0] for tag, bearers in self._bearers.items() if len(bearers) == 1
        }
        """For each tag that can mean only one pupil, that pupil."""
        self.shared_tags = self._bearers.keys() - self.sole_bearers.keys()

    def bearers_of(self, typed: str) -> list[Pupil]:
        """Return the pupils whom a typed name fits. Accents count only if they must."""
        exact = self._bearers.get(name_tag(typed))
        return exact or self._without_accents.get(name_tag(unaccented(typed)), [])

    def possible_tags(self, pupil: Pupil) -> set[str]:
        """Return the tag of each name that would mean a pupil if some of the others were gone.

        A PC can see such a list, although no teacher ever saved it: the pupils and the bin are
        two files, and its copy of one may be older than its copy of the other.
        """
        spellings = {*_spellings(pupil), *labels_for([pupil.name])}
        for other in self._namesakes[name_key(pupil.name.given)]:
            if other is not pupil:  # A label is as long as the most alike namesake makes it.
                spellings.add(labels_for([pupil.name, other.name])[0])
                spellings.add(labels_for([other.name, pupil.name])[1])
        return set(map(name_tag, spellings | set(map(unaccented, spellings))))

    @cached_property
    def _namesakes(self) -> dict[str, list[Pupil]]:
        by_given_name: dict[str, list[Pupil]] = {}
        for pupil in self._pupils:
            by_given_name.setdefault(name_key(pupil.name.given), []).append(pupil)
        return by_given_name


def _spellings(pupil: Pupil) -> tuple[str, ...]:
    """Return what a child might type, from the most exact to the least."""
    first_word = pupil.name.given.partition(" ")[0]
    return pupil.label, pupil.full_name, pupil.name.given, first_word


def _by_tag(pupils: Sequence[Pupil]) -> dict[str, list[Pupil]]:
    """Let a more exact spelling outrank a less exact one.

    So "Ana" means the pupil who is called just that, although it also starts "Ana Sofía".
    """
    claims: dict[str, list[Pupil]] = {}
    for spellings_of_one_rank in zip(*map(_spellings, pupils), strict=True):
        bearers: defaultdict[str, list[Pupil]] = defaultdict(list)
        for pupil, spelling in zip(pupils, spellings_of_one_rank, strict=True):
            bearers[name_tag(spelling)].append(pupil)
        claims = bearers | claims
    return claims


def _by_unaccented_tag(pupils: Sequence[Pupil]) -> dict[str, list[Pupil]]:
    bearers: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        for spelling in set(map(unaccented, _spellings(pupil))):
            bearers.setdefault(name_tag(spelling), []).append(pupil)
    return bearers
