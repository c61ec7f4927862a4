"""Every sum has a topic, and a teacher's sums are read or refused."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.facts import Fact, Operation
from game.rules.families import FAMILIES, TOPICS, family_of, topic_of
from game.rules.families.family import Bounds
from game.rules.questions import Hidden, Question, read_question, related_facts


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_every_sum_on_the_map_has_a_topic(family):
    for fact in family.facts(Bounds(largest=100)):
        assert topic_of(fact) in family.topics


def test_no_two_topics_share_an_id():
    assert len({topic.id for topic in TOPICS}) == len(TOPICS)


NUMBERS = st.integers(0, 130) | st.integers(0, 10_000) | st.sampled_from([100, 300, 1000, 10_000])


@given(NUMBERS, st.sampled_from(Operation), NUMBERS)
def test_so_has_any_sum_that_a_teacher_can_write(left, operation, right):
    left = left * right if operation is Operation.DIVIDE else left
    fact = Fact(left, operation, right)
    if family_of(fact).has_answer(fact):
        assert topic_of(fact) in family_of(fact).topics


@pytest.mark.parametrize("hidden", [Hidden.LEFT, Hidden.RIGHT])
@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.name)
def test_a_missing_number_is_found_by_a_true_sum_and_reads_back(family, hidden):
    for fact in family.facts(Bounds()):
        question = Question(fact, hidden)
        assert question.backwards.answer == question.answer
        assert read_question(str(question)) == question


@pytest.mark.parametrize(
    ("text", "asked", "answer"),
    [
        ("7 + ? = 12", "7 + ? = 12", 5),
        ("13 x 4", "13 × 4 = ?", 52),
        ("13X4=?", "13 × 4 = ?", 52),
        ("13 * 4 = 52", "13 × 4 = ?", 52),
        (" 42 / 7 = ", "42 ÷ 7 = ?", 6),
        ("42:7", "42 ÷ 7 = ?", 6),
        ("_ ÷ 7 = 6", "? ÷ 7 = 6", 42),
        ("10,000 − ? = 9 000", "10000 - ? = 9000", 1000),
        ("? × 5 = 0", "? × 5 = 0", 0),
    ],
)
def test_a_teachers_sum_is_read(text, asked, answer):
    assert str(read_question(text)) == asked
    assert read_question(text).answer == answer


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, "no single answer") for text in ("7 / 2", "5 / 0", "0 x ? = 0")),
        *(
            (text, "no single answer")
            for text in ("0 / ? = 0", "0 / ? = 3", "? / 0 = 0", "4 x ? = 9")
        ),
        ("? + ? = 4", "more than one"),
        ("7 + ?", "more than one"),
        ("2 + 2 = 5", "2 . 2 is 4"),
        ("1.5 + 2", "1.5 is not a whole number"),
        ("10001 - 2", "10001 is not a whole number"),
        ("200 x 200", "more than 10,000"),
        *((text, "not one sum") for text in ("", "seven", "1 + 2 + 3", "- 1 + 2", "1" + " " * 900)),
    ],
)
def test_a_bad_sum_is_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        read_question(text)


def test_related_facts_are_made_of_the_same_numbers():
    related = {
        text: [str(f) for f in related_facts(read_question(text).fact)] for text in ("6x7", "0x5")
    }
    assert related == {"6x7": ["42 ÷ 7", "42 ÷ 6"], "0x5": ["0 ÷ 5"]}
