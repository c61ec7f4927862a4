"""What the desk says of a child who is lost in Meteors, runs out of time, or pauses."""

import pygame
import pytest

from game.classroom import stamps
from game.rules.timing import Timing
from tests.classroom.helpers import put_in, result
from tests.scenes.helpers import click
from tools.bench_classroom import measure_the_desk


def fire_a_near_miss(child, flight):
    near = flight.target.question.answer + 1
    while flight.answered_by(near):
        near += 1
    child.enter(near)
    child.wait(3)
    child.settle()


@pytest.mark.slow
def test_wrong_shots_show_as_stuck_in_the_first_round_and_after_it(child, open_desk):
    click(child, "Meteors", "Find my name", "Ben")
    flight = child.game.flight
    for _shot in range(6):  # One is excused, as the answer to a meteor that has gone.
        fire_a_near_miss(child, flight)
    assert not flight.over
    assert len(flight.logbook.answers) < 5
    assert "Ben Marsh\nStuck: Meteors" in open_desk("See today").reads()

    while not flight.over:
        fire_a_near_miss(child, flight)
    child.wait(5)
    child.settle()
    assert "Those were tricky, Ben." in child.reads()
    desk = open_desk("See today")
    assert "Ben Marsh\nStuck: Meteors" in desk.reads()
    click(desk, "Ben Marsh")
    assert f"Wrong shots in Meteors: {flight.logbook.wrong_shots}." in desk.reads()
    assert "No answer" not in desk.reads()


@pytest.mark.slow
def test_a_stuck_visitor_is_counted(child, open_desk):
    click(child, "Quiz")
    child.enter("Kit")
    for _miss in range(10):
        child.enter(99)
        child.read_on()
    child.settle()
    assert "Played: 0 of 2. Stuck: 1." in open_desk("See today").reads()


@pytest.mark.slow
def test_pauses_and_sums_out_of_time_reach_the_desk(teacher, child, open_desk):
    teacher.set_work("tables-check")
    child.state.session.refresh()
    child.settle()
    child.wait(0.3)
    click(child, "From your teacher", "Ada")
    for _warm_up in range(3):
        child.enter(0)
        child.wait(3.1)
    click(child, "Next")
    game = child.game
    for _pause in range(2):
        child.press(pygame.K_ESCAPE)
        child.click("Keep playing")
    late = game.question.asked
    child.wait(6.1)
    child.wait(3.1)
    while not game.over:
        child.enter(game.fact.answer)
        child.enter()
    child.settle()
    assert f"{late}\nOut of time." in open_desk("See today", "Ada Quill").reads()
    desk = open_desk("Set work", "Tables check, everyone: 1 of 2 done")
    assert "Done: 24/25 · 2 pauses" in desk.reads()
    click(desk, "Ada Quill")
    assert "2 pauses" in desk.reads()


def test_a_best_mark_says_if_it_had_more_time_unless_the_usual_clock_matched_it(teacher, open_desk):
    work = teacher.set_work("tables-check")
    check = {"level": "tables-check", "work": [work.id]}
    put_in(
        teacher.path,
        result("Ada", timing=Timing.MORE_TIME, **check),
        result("Ben", timing=Timing.NO_CLOCK, **check),
        result("Ben", day=1, **check),
    )
    said = open_desk("Set work", "Tables check, everyone: 2 of 2 done").reads()
    assert "Ada Quill\nDone: 10/10 · more time" in said
    assert "no clock" not in said


@pytest.mark.parametrize(
    ("how", "note"),
    [
        ({"timing": Timing.MORE_TIME}, "more time"),
        ({"timing": Timing.NO_CLOCK}, "no clock"),
        ({"timing": Timing.MORE_TIME, "pauses": 2}, "more time · 2 pauses"),
    ],
)
def test_today_and_rounds_say_what_help_with_time_a_mark_had(teacher, open_desk, how, note):
    check = {"level": "tables-check", "finished": stamps.now()}
    put_in(teacher.path, result("Ada", **check, **how), result("Ben", **check))
    desk = open_desk("See today")
    assert f"Ada Quill\n10/10 · {note} · 1 done" in desk.reads()
    assert "Ben Marsh\n10/10 · 1 done" in desk.reads()
    click(desk, "Back", "Class list", "Ada Quill", "Rounds…")
    assert f"10 of 10 right · {note}" in desk.reads()


def test_today_adds_up_the_pauses_of_every_round_in_the_mark(teacher, open_desk):
    rounds = [result("Ada", finished=stamps.now(), pauses=count) for count in (1, 2, 0)]
    put_in(teacher.path, *rounds)
    assert "Ada Quill\n30/30 · 3 pauses · 3 done" in open_desk("See today").reads()


@pytest.mark.slow
def test_the_benchmark_of_the_desk_runs_and_counts_the_files_that_it_opens(teacher, tmp_path):
    put_in(teacher.path, result("Ada"), result("Ben"))
    figures = measure_the_desk(teacher.path, tmp_path / "staff")
    assert figures["  result files opened"] == 2
