"""The sixth stretch's kinds of sum, and a teacher's own sums below zero."""

import tomllib
from collections import Counter
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pytest

from game.classroom.storage.result_file import encode_record, read_record
from game.learning.keepers import keepers_of
from game.learning.learner import Learner
from game.learning.practice import plan, widened_for
from game.levels.class_levels import split_sums, sums_level_text
from game.levels.sums import QUIZ_LEVELS
from game.rules.facts import Lesson, all_facts
from game.rules.families import family_of, topic_of
from game.rules.families.beyond import BELOW_ZERO, DOUBLING, KINDS, kind_of
from game.rules.meteors.pace import effort
from game.rules.questions import LARGEST_NUMBER, read_question, related_facts
from game.rules.sampling import sample_evenly
from game.rules.sides import Side
from game.rules.tug import Bout, TugSettings
from game.system.errors import InputError
from tests.classroom.helpers import answers, result

FIXTURES = Path(__file__).parents[1] / "fixtures"
TODAY = date(2026, 9, 7)


def fact(text):
    return read_question(text).fact


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_kinds_level_asks_a_few_hundred_sums_of_its_topic(kind):
    pool = QUIZ_LEVELS.find(kind.name).settings.pool
    assert 100 < len(pool) < 500
    assert {topic_of(each) for each in (*pool, fact(kind.topic.example))} == {kind.topic}
    assert all(family_of(each).has_answer(each) and each.whole <= LARGEST_NUMBER for each in pool)
    assert any(each.is_below_zero for each in pool) == (kind is BELOW_ZERO)


def test_the_classic_sums_and_the_tables_are_of_no_harder_kind():
    tables = [QUIZ_LEVELS.find(name).settings.pool for name in ("mixed-tables", "mixed-division")]
    assert not any(map(kind_of, (*all_facts(), *tables[0], *tables[1])))


@pytest.mark.parametrize("seed", range(5))
def test_the_last_level_takes_the_kinds_in_turn(seed):
    chosen = sample_evenly(QUIZ_LEVELS.find("beyond-all").settings.pool, 16, Random(seed))
    assert Counter(map(kind_of, chosen)) == dict.fromkeys(KINDS, 2)


def test_difficulty_goes_by_the_work_and_not_by_the_size():
    easiest_first = [fact(each) for each in ("34 x 100", "367 + 200", "7 x 8", "367 + 258")]
    assert sorted(easiest_first, key=lambda each: family_of(each).difficulty(each)) == easiest_first


def test_a_long_answer_gets_time_to_be_typed():
    assert effort(read_question("34 x 100")) > effort(read_question("34 x 10"))


@pytest.mark.parametrize(("sum_", "wound_up"), [("7 x 8", 20), ("367 + 258", 30)])
def test_tug_winds_up_for_longer_over_long_sums_and_for_both_children(sum_, wound_up):
    bout = Bout(TugSettings(90), [[read_question(sum_)], [read_question("2 + 2")]], Random(1))
    bout.advance(60)
    assert [bout.wound_up(side) for side in Side] == [wound_up, wound_up]


@pytest.mark.parametrize("text", ["3 - 5", "-2 + 5", "-2 - 3", "2 + (-5)"])
def test_below_zero_the_whole_is_a_distance_and_no_small_childs_lesson(text):
    each = fact(text)
    assert (each.parts, each.whole) == ((2, 3), 5)
    assert [lesson for lesson in Lesson if each.belongs_to(lesson)] == [Lesson.ALL]
    assert keepers_of(each) == ("penguin",)


def test_a_coconut_never_splits_into_taking_away_a_negative():
    assert list(map(str, related_facts(fact("-4 + 9")))) == ["5 - 9"]


@pytest.mark.slow
@pytest.mark.parametrize(("right", "expected"), [(4, set()), (40, {DOUBLING})])
def test_practice_asks_only_the_kinds_that_a_child_has_met(right, expected):
    learner = Learner()
    learner.add_round(answers(DOUBLING.facts[:right], right=True), TODAY)
    learner.add_round(answers([DOUBLING.facts[-1], *BELOW_ZERO.facts[:2]], right=False), TODAY)
    practice = QUIZ_LEVELS.find("practice").settings
    planned = plan(learner, widened_for(learner, practice).pool, 10, TODAY, Random(1))
    assert set(map(kind_of, planned)) - {None} == expected
    assert not widened_for(learner, replace(practice, adds_kinds_met=False)).kinds


@pytest.mark.parametrize(
    ("typed", "asked", "answer"),
    [
        ("3 - 5", "3 - 5 = ?", -2),
        ("3–5=−2", "3 - 5 = ?", -2),
        ("−4 + 9", "-4 + 9 = ?", 5),
        ("—4+9", "-4 + 9 = ?", 5),
        ("( -2 ) - 3", "-2 - 3 = ?", -5),
        ("5 - -3", "5 - (-3) = ?", 8),
        ("5+(−8)", "5 + (-8) = ?", -3),
        ("? + 9 = 5", "? + 9 = 5", -4),
        ("3 - _ = -2", "3 - ? = -2", 5),
        ("-1,000 + 1", "-1000 + 1 = ?", -999),
    ],
)
def test_a_sum_below_zero_is_read_as_it_is_written(typed, asked, answer):
    question = read_question(typed)
    assert (str(question), question.answer) == (asked, answer)
    assert read_question(asked) == question


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("-3 x 4", "only adding and taking away"),
        ("? / 2 = -4", "only adding and taking away"),
        ("-9000 - 9000", "less than -10,000"),
        ("-10001 + 5", "from -10,000 to 10,000"),
        *((text, "not one sum") for text in ("5--3", "5 -- 3", "- 4 + 9", "(-4 + 9", "-? + 1 = 0")),
    ],
)
def test_a_doubtful_one_is_refused(typed, reason):
    with pytest.raises(ValueError, match=reason):
        read_question(typed)


@pytest.mark.parametrize(
    ("pasted", "sums"),
    [
        ("- 4 + 9\n- 3 - 5", ["4 + 9", "3 - 5"]),
        ("– -4 + 9\n– 7 + 1", ["-4 + 9", "7 + 1"]),
        ("-4 + 9\n3 - 5, -2 - 3", ["-4 + 9", "3 - 5", "-2 - 3"]),
        ("1. -4 + 9\n2) (-2) - 3", ["-4 + 9", "-2 - 3"]),
        ("- 6 x 8", ["6 × 8"]),
    ],
)
def test_a_lists_dashes_are_told_from_minus_signs(pasted, sums):
    assert split_sums(pasted) == sums


@pytest.mark.parametrize("pasted", ["- 4 + 9", "3 - 5\n− 4 + 9"])
def test_a_dash_that_could_be_either_is_refused(pasted):
    with pytest.raises(InputError, match="could mean two things"):
        split_sums(pasted)


@pytest.mark.parametrize(("sums", "version"), [(["5 - 3"], 1), (["5 - 3", "3 - 5"], 2)])
def test_the_desk_writes_the_newer_format_only_when_it_must(sums, version):
    assert tomllib.loads(sums_level_text("Ours", sums))["format"] == version


def test_level_files_of_format_2():
    own, kinds = (
        QUIZ_LEVELS.load(FIXTURES / "levels-format-2" / name).settings
        for name in ("own-sums.toml", "kinds.toml")
    )
    assert [question.answer for question in own.sums] == [-2, 5, -5, -3, 5, -4]
    assert {kind_of(each).name for each in kinds.pool} == {"doubling", "halving", "below-zero"}
    assert own.goes_below_zero
    assert kinds.goes_below_zero


@pytest.mark.parametrize(
    ("kinds", "message"), [(["dubbling"], "did you mean 'doubling'"), ([2], "a list of names")]
)
def test_a_bad_kind_is_refused(kinds, message):
    with pytest.raises(InputError, match=message):
        QUIZ_LEVELS.make(Path("mine.toml"), {"kinds": kinds})


def test_a_stored_result_with_sums_below_zero():
    path = FIXTURES / "below-zero-1.json"
    stored = read_record(path)
    assert [answer.right for answer in stored.answers] == [True, True, False, True, True, True]
    assert encode_record(stored) == path.read_bytes()


def test_a_teachers_older_level_of_the_same_name_wins_no_planet():
    theirs, ours = (
        result(level="doubling", answers=tuple(answers([fact(text)], right=True)))
        for text in ("4 + 4", "2 x 36")
    )
    assert (theirs.planet, ours.planet) == (None, "doubling")
