"""When the ending is earned, and how the map's glow leads to it."""

from dataclasses import replace
from random import Random

import pytest

from game.learning.ending import has_earned_the_ending, planet_that_glows
from game.learning.garden import cages
from game.learning.prizes import prizes_won
from game.learning.progress import Progress
from game.learning.star_map import BEYOND, PATH, STORY, STORY_BARONS
from game.rules import GameName
from tests.classroom.helpers import result


def after(planets):
    return Progress(result(level=planet) for planet in planets)


def test_five_barons_are_not_enough_while_a_pal_is_caged():
    progress = after(STORY_BARONS)
    assert not has_earned_the_ending(progress)
    assert planet_that_glows(progress) in cages(progress).values()


@pytest.mark.parametrize("baron", STORY_BARONS)
def test_every_baron_is_needed(baron):
    progress = after(planet for planet in PATH if planet != baron)
    assert not cages(progress)
    assert not has_earned_the_ending(progress)
    progress.add(result(level=baron))
    assert has_earned_the_ending(progress)


@pytest.mark.parametrize("seed", range(20))
def test_the_glow_leads_to_the_ending_without_asking_for_the_whole_map(seed):
    progress = after([*Random(seed).sample(PATH, seed), STORY_BARONS[-1]])
    for _planet in range(len(STORY_BARONS) + 12):
        if not has_earned_the_ending(progress):
            progress.add(result(level=planet_that_glows(progress)))
    assert has_earned_the_ending(progress)


def test_the_ending_takes_no_planet_beyond_it_and_none_of_those_opens_a_cage():
    assert has_earned_the_ending(after(STORY))
    assert set(cages(after(BEYOND))) == set(cages(Progress()))
    assert set(cages(after([*STORY_BARONS, *BEYOND]))) == set(cages(after(STORY_BARONS)))


def test_no_cage_is_shown_beyond_the_ending():
    assert set(cages(after(["mixed-division"])).values()) <= set(STORY)


def test_from_wherever_the_ending_is_earned_the_glow_leads_beyond_and_then_back():
    progress = after(planet for planet in reversed(STORY) if planet != "subtraction")
    for planet in (*BEYOND, "subtraction"):
        assert planet_that_glows(progress) == planet
        progress.add(result(level=planet))


def test_the_glow_stays_in_the_story_if_the_teacher_hides_what_is_beyond():
    progress = after(planet for planet in STORY if planet != "subtraction")
    assert planet_that_glows(progress, STORY) == "subtraction"


@pytest.mark.parametrize(
    ("planets", "won"),
    [
        (STORY, set()),
        (BEYOND[:2], set()),
        (BEYOND[:3], {"hats/sock"}),
        (BEYOND[-1:], {"rockets/iron"}),
    ],
)
def test_the_stretch_beyond_has_two_prizes(planets, won):
    sprites = {prize.sprite for prize in prizes_won(after(planets))}
    assert sprites & {"hats/sock", "rockets/iron"} == won


def test_the_last_baron_of_an_earlier_release_keeps_its_ending_and_golden_rocket():
    progress = Progress([replace(result(level="all-four"), prize_rules=1)])
    assert has_earned_the_ending(progress)
    assert "rockets/golden" in {prize.sprite for prize in prizes_won(progress)}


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
@pytest.mark.parametrize("baron", STORY_BARONS)
def test_in_meteors_only_a_win_beats_a_baron_but_what_was_given_stays(
    baron, level, won, prize_rules, is_beaten
):
    progress = after(planet for planet in PATH if planet != baron)
    flown = result(game=GameName.METEORS, level=f"{level}/{baron}", stars=2, won=won)
    progress.add(replace(flown, prize_rules=prize_rules))
    assert has_earned_the_ending(progress) is is_beaten
