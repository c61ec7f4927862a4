"""A PC's copies of the class list and the bin can be of different ages, and hide some pupils."""

from itertools import combinations

import pytest

from game.classroom import stamps
from game.classroom.pupils.names import name_tag, split_name
from game.classroom.pupils.roster import Roster
from tests.classroom.helpers import put_in, quizzes_seen, result

NAMES = ("Zoë Marchand", "Zoë Martin", "Zoë Baker", "Zoe Lee", "Ana Sofía Ruiz", "Ana Ruiz")
WHOLE = Roster({name: split_name(name) for name in NAMES})
NOW = stamps.now()


@pytest.mark.parametrize(
    "later",
    [
        WHOLE,
        WHOLE.without({"Zoë Baker"}, NOW),
        WHOLE.without(NAMES, NOW),
        WHOLE.with_names(WHOLE.names | {"Zoë Marchand": split_name("Chloé Marchand")}, NOW),
    ],
    ids=["unchanged", "one removed", "all removed", "one renamed"],
)
def test_a_game_is_looked_for_under_any_name_that_a_part_of_the_list_gave(later):
    for count in range(len(NAMES)):
        for hidden in combinations(NAMES, count):
            stale = WHOLE.without(hidden, NOW)
            for pupil in stale.pupils:
                signatures = {name_tag(pupil.label), *stale.tags_claimed_by({pupil.id})}
                assert signatures <= later.tags_of({pupil.id}), (pupil.label, hidden)


def test_a_game_filed_under_a_namesakes_old_name_reaches_her_report_and_her_stars(
    teacher, share, home
):
    first, second = teacher.add_class("6A"), teacher.add_class("2B")
    first.add_pupil("Zoë Baker")
    second.add_pupil("Zoë Marchand")
    put_in(share, result("Zoë", pupil_id=second.pupil("Zoë Marchand").id))
    assert second.games_by_player() == {"Zoë Marchand": 1}
    assert first.games_by_player() == {"Zoë Baker": 0}
    assert quizzes_seen(home, share, "Zoë M.") == 1
