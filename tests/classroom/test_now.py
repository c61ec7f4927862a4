"""The report is about now: who has dropped, who has recovered, and what each flag needs."""

import csv
import io
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from game.classroom.report.findings import class_topics, standing_of, with_speed_judged
from game.classroom.report.records import Player
from game.cli import main
from game.rules.facts import Operation, all_facts
from game.rules.families import FAMILIES
from game.rules.families.family import Bounds
from game.rules.quiz import Answer
from tests.classroom.helpers import put_in, result

PRODUCTS = [*next(f for f in FAMILIES if f.operation is Operation.MULTIPLY).facts(Bounds())]


def any_miss(fact, rng):
    return rng.choice([number for number in range(21) if number != fact.answer])


def rounds(scores, rng, miss=any_miss, seconds=4.0, facts=None, first_day=0):
    """Return a round for each score out of ten, one a day."""
    made = []
    for day, score in enumerate(scores, start=first_day):
        answers = [
            Answer(fact, fact.answer if place < score else miss(fact, rng), seconds)
            for place, fact in enumerate(rng.sample(facts or all_facts(), 10))
        ]
        rng.shuffle(answers)
        made.append(result(day=day, answers=tuple(answers), score=score))
    return made


def judged(results, timed=True):
    player = Player("Jo", True, results=results, timed=timed)
    return judged_together([player])[0]


def judged_together(players):
    standings = [standing_of(player) for player in players]
    return [with_speed_judged(each, standings) for each in standings]


def codes(standing):
    return [flag.code for flag in standing.flags]


def steady(chance, rng, count=12):
    return [sum(rng.random() < chance for _ in range(10)) for _ in range(count)]


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("poor_rounds", [1, 3])
def test_a_fall_from_ten_to_two_is_listed(seed, poor_rounds):
    standing = judged(rounds([10] * 12 + [2] * poor_rounds, Random(seed)))
    assert standing.needs_help
    assert codes(standing)[0] == "dropped"


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("lately", [[10, 10], [9, 10, 9], [8, 9, 9, 10]])
def test_a_pupil_who_has_recovered_is_not(seed, lately):
    standing = judged(rounds([3] * 10 + lately, Random(seed)))
    assert not standing.needs_help
    assert codes(standing) == []


def test_a_pupil_who_was_always_weak_needs_help_and_has_not_dropped():
    standing = judged(rounds([3, 4] * 6, Random(1)))
    assert standing.needs_help
    assert codes(standing) == []


def test_a_weak_topic_is_not_hidden_by_good_marks_on_an_easier_level():
    rng = Random(1)
    sevens = [fact for fact in PRODUCTS if fact.left == 7 and fact.right != 1] * 2
    hard = rounds(
        [1, 1, 1], rng, lambda *_: 1000, facts=[f for f in sevens if f.right in (7, 8)] * 5
    )
    hard = [result(day=0, answers=each.answers, level="times-7") for each in hard]
    assert judged(hard + rounds([10] * 6, rng, first_day=1)).needs_help


def test_last_terms_trouble_is_forgotten():
    rng = Random(1)
    old = [result(answers=each.answers, level="within-20") for each in rounds([1] * 6, rng)]
    assert not judged(old + rounds([8, 8, 7], rng, first_day=60)).needs_help


@pytest.mark.slow
@pytest.mark.parametrize("miss", [any_miss, lambda fact, _rng: fact.answer + 1])
def test_steady_pupils_are_hardly_ever_flagged(miss):
    pupils = [judged(rounds(steady(0.9, rng), rng, miss)) for rng in map(Random, range(200))]
    assert sum(bool(each.flags) for each in pupils) <= 1
    assert sum(each.needs_help for each in pupils) <= 4


@pytest.mark.parametrize("seed", range(10))
def test_a_guesser_is_flagged_and_sent_to_no_group(seed):
    standing = judged(rounds([1] * 8, Random(seed), seconds=0.8))
    assert standing.needs_help
    assert codes(standing) == ["guessing"]
    assert class_topics([standing]) == []


@pytest.mark.parametrize("seed", range(10))
def test_51_for_15_is_flagged_and_sent_to_no_group(seed):
    teens = [fact for fact in all_facts() if 12 <= fact.answer <= 19]
    backwards = rounds([2] * 8, Random(seed), lambda f, _rng: int(str(f.answer)[::-1]), facts=teens)
    standing = judged(backwards)
    assert codes(standing) == ["reverses-digits"]
    assert standing.weak_topics == []


def test_a_quick_pupil_who_is_right_is_no_guesser():
    assert codes(judged(rounds([9] * 8, Random(1), seconds=1.0))) == []


def test_slow_is_judged_against_the_class_and_only_if_speed_counts():
    def pupil(seconds):
        return Player("Jo", True, results=rounds([10] * 4, Random(1), seconds=seconds))

    slow, *others = judged_together([pupil(14), pupil(4), pupil(5), pupil(6)])
    assert codes(slow) == ["slow"]
    assert not slow.needs_help
    assert not any(each.flags for each in others)
    assert not any(each.flags for each in judged_together([pupil(14), pupil(12)]))
    assert codes(judged(pupil(30).results, timed=False)) == []


def test_slow_is_not_judged_against_another_class(share, teacher, tmp_path):
    for class_name, seconds, names in (("Infants", 14, "Al Bo"), ("Juniors", 3, "Cy Di Ed Fi Gus")):
        own = teacher.add_class(class_name)
        for name in names.split():
            own.add_pupil(f"{name} {class_name}")
        for pupil in own.pupils():
            played = rounds([10] * 4, Random(1), seconds=seconds)
            put_in(
                share, *(replace(each, player=pupil.label, pupil_id=pupil.id) for each in played)
            )
    assert main(["class", "report", "--class-dir", str(share), "--out", str(tmp_path / "out")]) == 0
    rows = rows_of((tmp_path / "out" / "pupils.csv").read_bytes())
    assert [row["flags"] for row in rows] == [""] * 7


def rows_of(sheet):
    return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))


def test_the_dates_choose_which_games_count(share, teacher):
    teacher.add_pupil("Jo Lee")
    teacher.add_pupil("Al Roy")
    for each in rounds([10] * 5 + [2] * 3, Random(1)):  # From 7 September.
        put_in(share, each)
    al, jo = rows_of(teacher.report()["pupils.csv"])
    assert [(row["needs_help"], row["flags"]) for row in (al, jo)] == [("0", ""), ("1", "dropped")]
    assert "Marks have dropped sharply" in teacher.report()["report.html"].decode()
    before = teacher.report(since=date(2020, 9, 8), until=date(2020, 9, 11))
    assert rows_of(before["pupils.csv"])[1]["needs_help"] == "0"
    assert [row["finished"][8:10] for row in rows_of(before["results.csv"])] == [
        "08",
        "09",
        "10",
        "11",
    ]
