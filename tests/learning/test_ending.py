"""When the ending is earned, and how the map's glow leads to it."""

from dataclasses import replace
from random import Random

import pytest

from game.learning.ending import has_earned_the_ending, planet_that_glows
from game.learning.garden import cages
from game.learning.progress import Progress
from game.learning.star_map import BARONS, PATH
from game.rules import GameName
from tests.classroom.helpers import result


def after(planets):
    return Progress(result(level=planet) for planet in planets)


def test_five_barons_are_not_enough_while_a_pal_is_caged():
    progress = after(BARONS)
    assert not has_earned_the_ending(progress)
    assert planet_that_glows(progress) in cages(progress).values()


@pytest.mark.parametrize("baron", BARONS)
def test_every_baron_is_needed(baron):
    progress = after(planet for planet in PATH if planet != baron)
    assert not cages(progress)
    assert not has_earned_the_ending(progress)
    progress.add(result(level=baron))
    assert has_earned_the_ending(progress)


@pytest.mark.parametrize("seed", range(20))
def test_the_glow_leads_to_the_ending_without_asking_for_the_whole_map(seed):
    progress = after([*Random(seed).sample(PATH, seed), BARONS[-1]])
    for _planet in range(len(BARONS) + 12):
        if not has_earned_the_ending(progress):
            progress.add(result(level=planet_that_glows(progress)))
    assert has_earned_the_ending(progress)


def test_a_loose_end_that_the_teacher_has_hidden_does_not_glow():
    on_offer = [planet for planet in PATH if planet != "mixed-tables"]
    assert planet_that_glows(after(["all-four"]), on_offer) == "within-100"


@pytest.mark.parametrize(
    ("level", "won", "prize_rules", "is_beaten"),
    [
        ("classic", True, 2, True),
        ("classic", False, 2, False),
        ("endless", None, 2, False),
        ("endless", None, 1, True),
    ],
)
@pytest.mark.parametrize("baron", BARONS)
def test_in_meteors_only_a_win_beats_a_baron_but_what_was_given_stays(
    baron, level, won, prize_rules, is_beaten
):
    progress = after(planet for planet in PATH if planet != baron)
    flown = result(game=GameName.METEORS, level=f"{level}/{baron}", stars=2, won=won)
    progress.add(replace(flown, prize_rules=prize_rules))
    assert has_earned_the_ending(progress) is is_beaten
