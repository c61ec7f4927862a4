"""What a certificate is given for."""

from dataclasses import dataclass
from typing import NamedTuple

from game.classroom.report.growth import finished_planets
from game.classroom.report.records import Player
from game.learning.garden import Age, age_after, age_of, free_pals
from game.learning.keepers import KEEPER_NAMED
from game.learning.meals import Meals
from game.learning.star_map import BARONS
from game.rules.meteors.pals import PALS
from game.rules.meteors.pals.pal import Pal


class Feats(NamedTuple):
    """What one child first did in the report's dates."""

    stretches: list[int]
    """The place on the map of each stretch whose Baron they beat."""
    pals: list[Pal]
    """Those that grew as far as a pal can."""


@dataclass(frozen=True)
class Award:
    """A certificate that the teacher gives to children of their own choosing."""

    pupil_ids: frozenset[str] = frozenset()
    reason: str = ""
    """In the teacher's own words. Without one, it is for working hard."""


NO_AWARD = Award()


def feats_of(player: Player) -> Feats:
    new = finished_planets(player.results) - finished_planets(player.earlier)
    before = Meals()
    for result in player.earlier:
        before.add(result.answers, result.finished.date())
    crowned = {
        name
        for name in free_pals(player.progress)
        if age_of(player.progress, name) is Age.CROWNED
        and age_after(KEEPER_NAMED[name], before.days_fed[name]) is not Age.CROWNED
    }
    return Feats(
        stretches=[place for place, baron in enumerate(BARONS) if baron in new],
        pals=[pal for pal in PALS if pal.name in crowned],
    )
