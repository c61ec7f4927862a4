"""More time, and no clock, in the rules of the games that run in real time."""

import math
from dataclasses import replace
from random import Random

import pytest

from game.games.meteors.level import LEVELS
from game.levels.sums import QUIZ_LEVELS
from game.rules.fights import FRAMES
from game.rules.fights.battle import ENTRANCE_SECONDS
from game.rules.meteors.flight import Flight
from game.rules.meteors.run import Run
from game.rules.meteors.together.raid import Challenger, Raid
from game.rules.meteors.together.run import TeamRun
from game.rules.timing import Timing
from game.rules.tug import Bout, TugSettings
from game.selfplay.meteors_run import plan_for

CLASSIC = LEVELS.find().settings
PLAN = plan_for(CLASSIC, QUIZ_LEVELS.find("within-10"), (), Random(1))


def new_flight(timing):
    return Flight(CLASSIC, PLAN.course, PLAN.questions, Random(1), timing=timing)


def fly_through(flight, seconds_for_an_answer):
    while not flight.over:
        if flight.offer:
            flight.pick(1)
        assert flight.advance(seconds_for_an_answer) == []
        flight.fire(flight.target.question.answer)


def make_a_move(battle):
    battle.advance(ENTRANCE_SECONDS)
    for number in battle.puzzle.right_moves[0]:
        battle.enter(number)


def test_more_time_is_twice_as_long_for_a_meteor():
    usual = new_flight(Timing.USUAL).seconds_to_arrival
    assert new_flight(Timing.MORE_TIME).seconds_to_arrival == pytest.approx(2 * usual)


def test_with_no_clock_ten_minutes_a_sum_wins_three_stars():
    run = Run(new_flight(Timing.NO_CLOCK), PLAN.facts, Random(1))
    fly_through(run.flight, 600)
    battle = run.begin_fight()
    while not battle.over:
        assert battle.advance(600) == []
        make_a_move(battle)
    assert run.stars == 3


def test_more_time_is_twice_as_long_before_the_pie():
    allowed = []
    for timing in (Timing.USUAL, Timing.MORE_TIME):
        (flank,) = Raid([Challenger(FRAMES, PLAN.facts, 5, timing)], Random(1)).flanks
        make_a_move(flank)
        allowed.append((flank.seconds_allowed, flank.patience.seconds_left))
    assert allowed[1] == pytest.approx([2 * seconds for seconds in allowed[0]])


def test_in_a_flight_for_two_each_child_has_their_own_clock():
    team = TeamRun(CLASSIC, [replace(PLAN, timing=Timing.NO_CLOCK), PLAN], Random(1))
    unhurried, usual = team.squadron.wings
    reports = team.squadron.advance(usual.seconds_to_arrival + 1)
    assert {report.side for report in reports} == {1}
    assert unhurried.patience.seconds_left == math.inf


def test_more_time_lets_a_pull_wind_up_twice_as_long():
    bout = Bout(TugSettings(90), [PLAN.questions] * 2, Random(1), Timing.MORE_TIME)
    bout.advance(50)
    assert bout.wound_up(0) == 40
