"""What an earlier release gave stays. The files are release 2.0's, with "Show me" on every sum."""

from dataclasses import replace

import pytest

from game.classroom.storage.result_file import decode_record, encode_record, read_record
from game.learning.prizes import prizes_won
from game.learning.progress import Progress
from tests.classroom.helpers import FIXTURES, result

GIVEN_BY_RELEASE_2 = {
    "hats/party",
    "trails/stars",
    "rockets/shark",
    "hats/viking",
    "hats/crown",
    "rockets/golden",
}


@pytest.fixture
def old_results():
    return [read_record(path) for path in sorted((FIXTURES / "prizes-2").iterdir())]


def test_every_prize_stays(old_results):
    assert {prize.sprite for prize in prizes_won(Progress(old_results))} == GIVEN_BY_RELEASE_2


def test_the_stars_on_the_map_stay(old_results):
    assert Progress(old_results).planet_stars == {"mixed-tables": 2, "all-four": 2}


def test_the_stars_of_a_repeated_level_stay_in_the_total(old_results):
    assert Progress(old_results).star_total == 6


def test_bettering_an_old_result_adds_only_the_difference(old_results):
    assert Progress([*old_results, result(level="all-four", stars=3)]).star_total == 7


@pytest.mark.parametrize("rules", [1, 2])
def test_a_result_keeps_its_rules_when_it_is_sent_on(tmp_path, rules):
    content = encode_record(replace(result(), prize_rules=rules))
    assert decode_record(tmp_path, content).prize_rules == rules
