"""The Quiz's levels: the map's planets, a teacher's own sums, and the tables check."""

from collections import Counter
from random import Random

import pytest

from game.cli import main
from game.learning.star_map import BEYOND, PATH, STORY
from game.levels.sums import QUIZ_LEVELS
from game.rules.questions import Hidden
from game.rules.quiz import QuizGame


def asked(level, seed=1):
    game = QuizGame(QUIZ_LEVELS.find(level).settings, Random(seed), float)
    while True:
        game.answer(game.question.answer)
        if game.over:
            return [answer.question for answer in game.answers]
        game.next_question()


def test_the_story_runs_from_1_plus_1_to_144_divided_by_12():
    first, last = (map(str, QUIZ_LEVELS.find(STORY[end]).settings.facts) for end in (0, -1))
    assert "1 + 1" in first
    assert "144 ÷ 12" in last
    assert len(STORY) == 43
    assert PATH == STORY + BEYOND


@pytest.mark.parametrize(
    ("level", "has", "lacks"),
    [
        ("teens", "13 + 4", "8 + 5"),
        ("near-doubles", "7 + 6", "7 + 7"),
        ("bonds-to-20", "20 - 6", "19 - 6"),
        ("tens", "30 + 40", "30 + 41"),
        ("adding-ones", "47 + 6", "47 + 16"),
        ("taking-ones", "52 - 7", "52 - 47"),
        ("two-digits", "59 - 25", "35 + 25"),
        ("carrying", "35 + 25", "34 + 25"),
        ("exchanging", "62 - 35", "65 - 35"),
        ("bonds-to-100", "65 + 35", "65 + 34"),
        ("times-7", "12 × 7", "12 × 8"),
        ("divide-by-6-7-9", "42 ÷ 7", "56 ÷ 8"),
    ],
)
def test_a_planet_asks_what_it_is_named_for(level, has, lacks):
    facts = set(map(str, QUIZ_LEVELS.find(level).settings.facts))
    assert has in facts
    assert lacks not in facts


def test_bonds_hide_a_part_and_mixed_sums_are_mixed():
    bonds = [question for seed in range(5) for question in asked("bonds-to-10", seed)]
    assert len({question.answer for question in bonds}) == 11
    assert Hidden.RESULT not in {question.hidden for question in bonds}
    mixed = Counter(each.fact.operation for seed in range(20) for each in asked("all-four", seed))
    assert len(mixed) == 4
    assert min(mixed.values()) > 30


def test_a_teachers_sums_are_each_asked_as_written(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('questions = 4\nsums = ["7 + ? = 12", "7 + 5", "13 x 4", "42 / 7"]')
    assert sorted(map(str, asked(str(path)))) == [
        "13 × 4 = ?",
        "42 ÷ 7 = ?",
        "7 + 5 = ?",
        "7 + ? = 12",
    ]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('sums = ["1 + 1", "7 / 2"]', 'sums: "7 / 2" cannot be asked: it has no single answer'),
        ("sums = [12]", '"12" cannot be asked: it is not one sum'),
        ('sums = "1 + 1"', "sums: expected a list"),
        ("tables = [13]", "tables: expected a list of numbers from 1 to 12"),
    ],
)
def test_a_bad_sum_is_refused_before_play(tmp_path, capsys, line, message):
    (tmp_path / "mine.toml").write_text(line)
    assert main(["play", "quiz", "--text", "--level", str(tmp_path / "mine.toml")]) == 2
    assert message in capsys.readouterr().err


def test_the_tables_check_has_25_facts_none_reversed_leaning_to_the_hard_tables():
    factors = Counter()
    for seed in range(40):
        pairs = {tuple(sorted(question.fact.parts)) for question in asked("tables-check", seed)}
        assert len(pairs) == 25
        factors.update(number for pair in pairs for number in pair)
    assert set(factors) == set(range(2, 13))
    assert {number for number, _count in factors.most_common(5)} == {6, 7, 8, 9, 12}


@pytest.mark.parametrize(("seconds", "right"), [(5.9, True), (6.5, False)])
def test_the_tables_check_allows_six_seconds(seconds, right):
    now = [0]
    game = QuizGame(QUIZ_LEVELS.find("tables-check").settings, Random(1), lambda: now[0])
    now[0] = seconds
    assert game.answer(game.question.answer).right == right
