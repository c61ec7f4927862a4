"""Where the report draws its lines for one child: whether they need help, and with what."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from game.classroom.report.evidence import Marks, still_standing, tries_in
from game.classroom.report.flags import Flag
from game.classroom.report.live import activity_since
from game.classroom.report.records import Period, Player, Records
from game.classroom.setup import Setup
from game.rules import GameName
from game.rules.facts import all_facts
from game.rules.families import topic_of, topics_of
from game.rules.quiz import Answer
from tests.classroom.answering import (
    check,
    marks,
    named,
    played,
    player,
    said,
    spread,
    standing,
    table,
    together,
)
from tests.classroom.helpers import LONG_AGO, TOPIC, fact, result
from tools.simulate_advice import UNSEEN_SEEDS, score


def classic_rounds(scores, seed=1, seconds=4.0):
    """Return a round of random sums for each score out of ten."""
    rng = Random(seed)
    rounds = []
    for right in scores:
        facts = rng.sample(all_facts(), 10)
        given = [each.answer + (0 if place < right else 30) for place, each in enumerate(facts)]
        answers = [Answer(*pair, seconds) for pair in zip(facts, given, strict=True)]
        rounds.append(rng.sample(answers, 10))
    return rounds


@pytest.mark.slow
def test_planted_troubles_are_named_first_and_ordinary_pupils_are_left_alone():
    total = score(range(*UNSEEN_SEEDS))
    assert total.planted.total() + total.ordinary >= 1000
    assert total.named.total() >= 0.9 * total.planted.total()
    assert total.listed <= total.ordinary / 30
    assert all(total.named[kind] >= count / 2 for kind, count in total.planted.items())


# Topics.


def test_misses_that_all_have_a_7_blame_the_7s_alone():
    others = [table(number, lambda times: times == 7) for number in (3, 6, 8)]
    sevens = table(7, lambda times: times not in (1, 2, 10))
    eights_by_seven = marks("7 x 8", wrong=9) + marks("8 x 7", wrong=9)
    ben = standing(*others, eights_by_seven, sevens, sevens, sevens)
    assert named(ben) == ["times-7"]


def test_two_weak_tables_are_both_named_and_a_third_is_not_blamed_for_them():
    def hard(times):
        return times in (7, 8)

    rounds = [*[table(7, bool), table(8, bool)] * 2, table(6, hard), table(3, hard)]
    found = standing(*(played(each, level=f"times-{each[0].fact.right}") for each in rounds))
    assert sorted(named(found)) == ["times-7", "times-8"]


def test_one_product_does_not_say_which_of_its_tables_is_weak():
    assert standing(marks("7 x 8", wrong=5) + marks("8 x 7", wrong=5)).weak_topics == []


@pytest.mark.parametrize(
    ("wrong", "right", "weak"),
    [(4, 0, True), (3, 0, False), (6, 4, True), (5, 5, False), (13, 17, True), (12, 18, False)],
)
def test_a_topic_is_weak_when_its_marks_are_too_low_for_chance(wrong, right, weak):
    found = standing(spread("7 + 7", wrong=wrong, right=right))
    assert found.weak_topics == ([TOPIC["doubles"]] if weak else [])


def test_a_topic_goes_by_its_own_latest_30_answers():
    found = standing(marks("8 + 5", right=40), spread("8 + 5", wrong=20, right=10))
    assert found.concerns[-1].marks == Marks(right=10, asked=30)


def test_an_old_trouble_stays_with_its_date_until_it_is_mended():
    carrying = played(spread("38 + 27", wrong=25, right=5), level="carrying")
    since = [played(table(2), day, "times-2") for day in range(50, 70)]
    noah = standing(carrying, *since)
    assert named(noah) == ["add-carrying"]
    assert noah.concerns[0].last_seen == date(2020, 9, 7)
    assert noah.concerns[0].marks == Marks(right=5, asked=30)
    for right, mended in ((8, True), (6, False)):
        again = played(spread("38 + 27", wrong=10 - right, right=right), 71, "carrying")
        assert standing(carrying, *since, again).needs_help != mended


def test_answers_read_off_the_picture_mend_nothing():
    shown = [replace(each, helped=True) for each in marks("8 + 5", right=10)]
    assert named(standing(marks("8 + 5", wrong=8, right=2), shown)) == ["add-across-10"]


@pytest.mark.parametrize(
    ("game", "level", "counts"),
    [
        (GameName.QUIZ, "practice", False),
        (GameName.QUIZ, "first-flight", False),
        (GameName.METEORS, "classic", False),
        (GameName.METEORS, "classic/times-7", True),
        (GameName.QUIZ, "times-7", True),
    ],
)
def test_a_topic_that_only_the_game_tried_is_not_held_against_a_child(game, level, counts):
    missed = table(7, bool) + marks("13 - 5", wrong=5)
    weak = standing(played(missed, level=level, game=game)).weak_topics
    assert TOPIC["take-across-10"] in weak
    assert (TOPIC["times-7"] in weak) == counts


def test_a_round_that_was_left_to_run_by_itself_says_nothing():
    idle = played(said("8 + 5", *[None] * 9), level="classic/over-ten", game=GameName.METEORS)
    assert not standing(idle).needs_help


@pytest.mark.parametrize(
    ("topic", "questions"),
    [
        (TOPIC["add-within-10"], ["0 + 0", "4 + 5"]),
        (TOPIC["take-within-10"], ["8 - 4", "9 - 4"]),
        (TOPIC["bonds-to-10"], ["5 + 5", "10 - 3"]),
        (TOPIC["doubles"], ["1 + 1", "7 + 7"]),
        (TOPIC["add-across-10"], ["9 + 2"]),
        (TOPIC["take-across-10"], ["11 - 2", "14 - 7"]),
        (TOPIC["add-teens"], ["10 + 1"]),
        (TOPIC["take-teens"], ["11 - 1", "20 - 10"]),
        (TOPIC["times-2"], ["2 × 7", "7 × 2", "1 × 2"]),
    ],
)
def test_each_fact_has_its_topic(topic, questions):
    assert {topic_of(fact(question)) for question in questions} == {topic}


def test_a_product_is_in_both_of_its_tables():
    assert topics_of(fact("7 × 8")) == (TOPIC["times-8"], TOPIC["times-7"])
    assert topics_of(fact("1 × 7")) == (TOPIC["times-7"],)


def test_facts_to_go_over_start_with_the_trouble_and_then_the_most_missed():
    found = standing(
        marks("1 + 2", right=19) + marks("1 + 2", wrong=1),
        marks("4 + 3", wrong=3) + marks("2 + 5", wrong=1, right=1) + marks("2 + 6", right=20),
        played(marks("13 - 5", wrong=2) + marks("13 - 6", wrong=2), 2, "back-over-ten"),
    )
    assert [str(each.fact) for each in found.to_go_over] == ["13 - 6", "13 - 5", "4 + 3", "1 + 2"]


# Habits.


@pytest.mark.parametrize(
    ("question", "given", "first"),
    [
        ("62 - 46", [24] * 4, "smaller-from-larger"),
        ("503 - 167", [464] * 4, "smaller-from-larger"),
        ("38 + 27", [55] * 9, "forgets-to-carry"),
        ("38 + 27", [515] * 4, "forgets-to-carry"),
        ("7 + 8", [51] * 4, "reverses-digits"),
    ],
)
def test_a_strange_slip_is_named_before_its_topic(question, given, first):
    assert [flag.code for flag in standing(said(question, *given)).flags] == [first]
    assert named(standing(said(question, *given)))[0] == first


def test_a_slip_in_one_method_still_names_the_lesson_and_51_for_15_does_not():
    assert standing(said("62 - 46", *[24] * 6)).weak_topics == [TOPIC["take-exchanging"]]
    assert standing(said("7 + 8", *[51] * 6)).weak_topics == []


@pytest.mark.parametrize(
    ("question", "given", "flags"),
    [
        ("13 - 5", [18] * 4, [Flag.WRONG_OPERATION]),
        ("5 + 8", [3] * 4, [Flag.WRONG_OPERATION]),
        ("5 + 8", [12, 14] * 4, [Flag.OFF_BY_ONE]),
        ("13 + 4", [7, 27] * 4, [Flag.OFF_BY_TEN]),
        ("7 × 8", [49, 64] * 4, [Flag.NEXT_IN_TABLE]),
        pytest.param("7 + 8", [51] * 3, [], id="too few"),
        pytest.param("5 + 8", [12] * 7, [], id="too few near misses"),
        pytest.param("5 + 8", [99] * 4 + [12] * 10, [Flag.OFF_BY_ONE], id="most of the misses"),
        pytest.param("5 + 8", [99] * 5 + [12] * 10, [], id="too many other misses"),
        pytest.param("5 + 8", [13, 13, 13, 12] * 10, [Flag.OFF_BY_ONE], id="one answer in four"),
        pytest.param("5 + 8", [13, 13, 13, 13, 12] * 10, [], id="seldom"),
        pytest.param("5 + 8", [12] * 40 + [13] * 10, [], id="mended"),
        pytest.param("5 + 0", [5] * 10, [], id="a slip that gives the right answer"),
    ],
)
def test_a_slip_is_a_habit_when_it_is_frequent_and_explains_the_misses(question, given, flags):
    assert standing(said(question, *given)).flags == flags


def test_near_misses_in_one_table_are_that_tables_and_in_many_are_a_habit():
    def one_step_out(number):
        return [said(f"{times} x {number}", (times + 1) * number)[0] for times in range(2, 12)]

    assert named(standing(table(3), table(4), *[one_step_out(7)] * 2))[0] == "times-7"
    assert named(standing(*map(one_step_out, (3, 4, 7)))) == ["next-in-table"]


def test_adding_for_every_minus_is_found_among_many_right_additions():
    takings = [said(question, total)[0] for question, total in (("9 - 4", 13), ("15 - 3", 18))]
    found = standing(*[marks("4 + 3", right=20) + takings * 2] * 4)
    assert named(found) == ["wrong-operation"]


# Marks in general.


def test_right_lately_is_the_latest_30_answers():
    assert standing(marks("4 + 3", wrong=60, right=20)).recent == Marks(right=20, asked=30)


@pytest.mark.parametrize(("right", "asked", "percent"), [(0, 0, 0), (2, 3, 66), (199, 200, 99)])
def test_a_percentage_is_rounded_down(right, asked, percent):
    assert Marks(right, asked).percent == percent


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("poor_rounds", [1, 3])
def test_a_fall_from_ten_to_two_is_named_first(seed, poor_rounds):
    found = standing(*classic_rounds([10] * 12 + [2] * poor_rounds, seed))
    assert named(found)[0] == "dropped"
    assert (found.concerns[0].before.percent, found.concerns[0].marks.percent) == (100, 20)


def test_a_fall_comes_before_the_near_misses_that_it_brings():
    def one_step_out(number):
        return [said(f"{times} x {number}", (times + 1) * number)[0] for times in range(2, 12)]

    found = standing(*map(table, (3, 4, 7)), *map(one_step_out, (3, 4, 7)))
    assert named(found) == ["dropped", "next-in-table"]


def test_low_marks_on_a_new_planet_are_no_fall():
    harder = [played(table(7, bool), day, "times-7") for day in (20, 21)]
    assert named(standing(*classic_rounds([10] * 12), *harder)) == ["times-7"]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("lately", [[10, 10], [9, 10, 9], [8, 9, 9, 10]])
def test_a_pupil_who_has_recovered_on_the_same_sums_is_not_listed(seed, lately):
    assert named(standing(*classic_rounds([3] * 10 + lately, seed))) == []


def test_easier_sums_in_practice_are_no_recovery():
    rounds = [marks("13 - 5", wrong=10), *[marks("4 + 3", right=10)] * 3]
    assert named(standing(*(played(each, level="practice") for each in rounds))) == [
        "take-across-10"
    ]


def test_a_pupil_who_is_low_everywhere_starts_from_the_earliest_topic():
    found = standing(*classic_rounds([3, 4] * 10))
    assert named(found)[0] == "low"
    assert found.weak_topics[0].level in ("doubles", "bonds-to-10", "within-10")
    assert found.flags == []


@pytest.mark.parametrize("seed", range(5))
def test_a_guesser_is_flagged_and_no_topic_is_blamed(seed):
    assert named(standing(*classic_rounds([1] * 8, seed, seconds=0.8))) == ["guessing"]


def test_guessing_that_has_only_just_begun_is_seen():
    lately = marks("8 + 5", wrong=7, seconds=0.8) + marks("8 + 5", right=13)
    assert named(standing(*classic_rounds([9] * 8), lately)) == ["guessing"]


def test_an_old_round_of_guesses_blames_no_topic():
    guessed = marks("13 - 5", wrong=9, right=1, seconds=0.7)
    assert named(standing(guessed, *[marks("4 + 3", right=10)] * 5)) == []


def test_quick_answers_that_are_right_or_all_one_slip_are_no_guesses():
    assert named(standing(*classic_rounds([9] * 8, seconds=1.0))) == []
    assert named(standing(said("7 + 8", *[51] * 10, seconds=1.0))) == ["reverses-digits"]


def test_misses_that_are_tied_to_no_sum_lower_the_marks_and_blame_no_topic():
    hasty = played(marks("4 + 3", right=30), unplaced_misses=30)
    found = standing(hasty)
    assert found.recent == Marks(right=15, asked=30)
    assert lesson_of(hasty).marks == Marks(right=30, asked=60)
    assert named(found) == ["low"]
    assert found.to_go_over == []


# Time.

CAREFUL = [table(number, lambda times: times == 12) for number in (6, 7, 8)]


def test_a_careful_child_who_times_out_is_accurate_and_needs_speed():
    ella = standing(*CAREFUL, check(4, day=9))
    assert not ella.needs_help
    assert ella.flags == [Flag.NEEDS_SPEED]
    assert ella.recent.percent == 90
    assert [(each.marks, each.out_of_time) for each in ella.attempts] == [(Marks(4, 25), 21)]


@pytest.mark.parametrize(
    ("rounds", "timed"),
    [
        pytest.param([*CAREFUL, check(17)], True, id="few ran out"),
        pytest.param([*CAREFUL, check(4, wrong=12)], True, id="most were wrong"),
        pytest.param([*CAREFUL, check(4), check(23)], True, id="quick since"),
        pytest.param([*CAREFUL, check(4, given_up=True)], True, id="left"),
        pytest.param([*CAREFUL, check(4)], False, id="speed does not count"),
        pytest.param(
            [table(7, bool), *classic_rounds([10] * 9), check(4)], True, id="not accurate"
        ),
        pytest.param([check(4)], True, id="never tried without a clock"),
    ],
)
def test_speed_is_not_the_need(rounds, timed):
    assert not standing(*rounds, timed=timed).needs_speed


def test_an_answer_that_the_clock_cut_short_counts_as_out_of_time():
    cut_short = marks("7 x 8", right=4) + said("7 x 8", *[5] * 21, seconds=6.0)
    assert standing(*CAREFUL, played(cut_short, 9, "tables-check")).needs_speed


def test_a_timed_level_whose_file_has_gone_still_stands_apart():
    assert standing(*CAREFUL, replace(check(4), level="mine")).recent.percent == 90


def test_slow_is_judged_against_the_class_and_only_if_speed_counts():
    def pupil(seconds, **details):
        return player(*classic_rounds([10] * 4, seconds=seconds), **details)

    slow, *others = together(pupil(14), pupil(4), pupil(5), pupil(6))
    assert slow.flags == [Flag.SLOW]
    assert not slow.needs_help
    assert not any(each.flags for each in others)
    assert not any(each.flags for each in together(pupil(14), pupil(12)))
    assert not together(pupil(30, timed=False))[0].flags
    infants = [pupil(14, class_name="Infants") for _ in range(2)]
    assert not any(each.flags for each in together(*infants, pupil(3), pupil(3), pupil(3)))


def lesson_of(*results):
    jo = Player("Jo", listed=True, results=list(results))
    records = Records("", LONG_AGO, Period(), Setup(), [jo], skipped={})
    [activity] = activity_since(records, LONG_AGO)
    return activity


def test_a_child_who_has_only_fed_the_pals_has_played_but_finished_no_game():
    activity = lesson_of(result(game=GameName.METEORS, level="garden"))
    assert activity.has_played
    assert activity.finished == 0


def test_a_small_rise_is_no_recovery():
    rising = spread("8 + 5", wrong=9, right=11) + spread("8 + 5", wrong=2, right=8)
    assert len(still_standing(tries_in([played(rising)]), 30)) == 30


@pytest.mark.parametrize(
    ("given", "flags"),
    [
        ([51, *[15] * 5] * 5, [Flag.REVERSES_DIGITS]),
        pytest.param([51, *[15] * 6] * 5, [], id="seldom"),
        ([51, 99, 15, 15, 15] * 4, [Flag.REVERSES_DIGITS]),
        pytest.param([51, 99, 15, 15, 15] * 4 + [99], [], id="under half of the misses"),
    ],
)
def test_a_strange_slip_needs_its_share_of_the_sums_and_of_the_misses(given, flags):
    assert standing(said("7 + 8", *given)).flags == flags


def test_a_fall_that_has_ended_is_not_told():
    assert Flag.DROPPED not in standing(*classic_rounds([10] * 12 + [2, 2, 8])).flags


def test_a_level_that_never_went_well_cannot_fall():
    assert Flag.DROPPED not in standing(*classic_rounds([6] * 12 + [1, 1])).flags


def test_a_habit_is_reason_enough_for_low_marks():
    given = [51, 99, 51, 99, 51, 99, 15, 51] * 4
    assert named(standing(*(said(each, *given) for each in ("7 + 8", "12 + 3", "17 - 2")))) == [
        "reverses-digits"
    ]
