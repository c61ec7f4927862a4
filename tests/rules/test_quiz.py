"""The rules of the Quiz, and `QandA`, which other programs may rely on."""

import doctest
import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.games.quiz import QUIZ
from game.rules import IllegalMoveError, quiz
from game.rules.facts import Fact, Operation, all_facts
from game.rules.quiz import QandA, QuizGame

CLASSIC = QUIZ.levels.find().settings


def play(settings=CLASSIC, seed=1, right=99, planned=()):
    game = QuizGame(settings, Random(seed), float, planned)
    while True:
        game.answer(game.question.answer + (game.number > right))
        if game.over:
            return game
        game.next_question()


def test_the_reference_example_is_true():
    assert doctest.testmod(quiz) == (0, 5)


def test_a_question_matches_its_answer():
    for fact in (QandA(), *(QandA(Random(seed)) for seed in range(200))):
        left, sign, right = re.fullmatch(r"(\d+) ([+-]) (\d+)", fact.question).groups()
        assert fact.answer == int(left) + int(sign + right)
        assert fact.check(fact.answer)
        assert not fact.check(fact.answer + 1)


def test_there_are_231_facts_of_each_kind_within_20():
    facts = set(all_facts())
    assert Counter(fact.operation for fact in facts) == {"+": 231, "-": 231}
    assert all(0 <= n <= 20 for fact in facts for n in (fact.left, fact.right, fact.answer))
    assert set(CLASSIC.facts) == facts


def test_all_facts_are_equally_likely():
    rng = Random(1)
    alone = Counter(QandA(rng).question for _ in range(9240))
    in_rounds = Counter(answer.fact for seed in range(924) for answer in play(seed=seed).answers)
    for counts in (alone, in_rounds):
        chi_square = sum((count - 20) ** 2 / 20 for count in counts.values())
        assert len(counts) == 462
        assert chi_square < 461 + 4 * 30  # The mean, and four standard deviations.


@pytest.mark.slow
@given(st.integers())
def test_a_round_is_ten_different_facts_that_a_seed_repeats(seed):
    assert len({answer.fact for answer in play(seed=seed).answers}) == 10
    assert play(seed=seed).answers == play(seed=seed).answers


def test_only_the_first_answer_is_scored():
    game = QuizGame(replace(CLASSIC, retype=True), Random(1), float)
    game.answer(-1)
    for illegal in (lambda: game.answer(game.question.answer), game.next_question):
        with pytest.raises(IllegalMoveError):
            illegal()
    assert not game.retype(-1)
    assert game.retype(game.question.answer)
    game.next_question()
    assert game.score == 0
    assert game.number == 2


def test_each_answer_is_timed_from_its_question():
    now = [0]
    game = QuizGame(CLASSIC, Random(1), lambda: now[0])
    for thinking in (3, 5):
        now[0] += thinking
        game.answer(0)
        now[0] += 60
        game.next_question()
    assert [answer.seconds for answer in game.answers] == [3, 5]


@pytest.mark.parametrize(
    ("right", "stars"), [(0, 0), (3, 0), (4, 1), (6, 1), (7, 2), (9, 2), (10, 3)]
)
def test_score_and_stars(right, stars):
    game = play(right=right)
    assert game.score == right
    assert game.tenths == right
    assert game.stars == stars
    assert len(game.missed) == 10 - right


@pytest.mark.parametrize(("shown", "stars"), [(1, 2), (3, 2), (4, 1), (10, 1)])
def test_answers_read_off_the_picture_win_only_the_first_star(shown, stars):
    game = QuizGame(CLASSIC, Random(1), lambda: 0)
    while not game.over:
        if game.answered:
            game.next_question()
        game.helped = game.number <= shown
        game.answer(game.question.answer)
    assert game.stars == stars


def test_a_longer_round_keeps_0_and_10_for_none_and_all():
    long = replace(CLASSIC, questions=20)
    assert [play(long, right=right).tenths for right in (0, 1, 19, 20)] == [0, 1, 9, 10]
    assert play(long, right=3).tenths == 1


@pytest.mark.parametrize(
    ("level", "count", "asked", "not_asked"),
    [
        ("within-10", 132, "10 - 3", "8 + 3"),
        ("bonds-to-10", 22, "3 + 7", "3 + 6"),
        ("doubles", 10, "7 + 7", "7 + 8"),
        ("crossing-ten", 72, "13 - 5", "13 - 3"),
        ("subtraction", 231, "20 - 20", "0 + 0"),
    ],
)
def test_lessons(level, count, asked, not_asked):
    facts = set(map(str, QUIZ.levels.find(level).settings.facts))
    assert len(facts) == count
    assert asked in facts
    assert not_asked not in facts


@given(st.integers(), st.sampled_from([2, 4, 6]))
def test_a_small_lesson_goes_round_evenly(seed, largest):
    settings = replace(QUIZ.levels.find("doubles").settings, largest=largest)
    asked = [answer.fact for answer in play(settings, seed).answers]
    counts = Counter(asked)
    assert len(asked) == 10
    assert set(counts) == set(settings.facts)
    assert max(counts.values()) - min(counts.values()) <= 1
    assert largest == 2 or all(asked[i] != asked[i + 1] for i in range(9))


def test_planned_facts_are_asked():
    planned = all_facts()[100:104]
    assert set(planned) < {answer.fact for answer in play(planned=planned).answers}


def test_a_plan_adds_no_repeat_and_no_fact_from_outside_the_level():
    doubles = replace(QUIZ.levels.find("doubles").settings, questions=10)
    planned = [Fact(13, Operation.SUBTRACT, 5), *doubles.facts[:5] * 2]
    assert sorted(a.fact for a in play(doubles, planned=planned).answers) == sorted(doubles.facts)


def test_too_long_a_plan_is_cut_from_its_end():
    asked = {answer.fact for answer in play(planned=all_facts()[:15]).answers}
    assert asked == set(all_facts()[:10])


def test_a_levels_smallest_number_holds_for_both_parts():
    facts = replace(CLASSIC, smallest=2, largest=5).facts
    assert list(map(str, facts)) == ["2 + 2", "2 + 3", "3 + 2", "4 - 2", "5 - 2", "5 - 3"]


def test_a_question_cannot_be_skipped_or_retyped_before_it_is_answered():
    game = QuizGame(replace(CLASSIC, retype=True), Random(1), float)
    for illegal in (game.next_question, lambda: game.retype(0), play().next_question):
        with pytest.raises(IllegalMoveError):
            illegal()


def test_each_answer_is_returned_and_the_last_one_ends_the_time():
    now = [0]
    game = QuizGame(replace(CLASSIC, questions=2), Random(1), lambda: now[0])
    game.answer(98)
    game.next_question()
    now[0] += 4
    assert game.answer(99).given == 99
    now[0] += 500
    assert game.seconds == 4
