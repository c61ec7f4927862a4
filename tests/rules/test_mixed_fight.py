"""The sixth fight, in which the other five's puzzles take turns."""

from itertools import groupby
from random import Random

import pytest

from game.rules.fights import MIXED
from game.rules.fights.balloons import Balloons
from game.rules.fights.battle import Battle
from game.rules.fights.events import Refused
from game.rules.fights.fight import Ruling
from game.rules.fights.frames import Frames
from game.rules.fights.number_line import NumberLine
from game.rules.fights.rock import Rock
from game.rules.fights.shells import Shells
from tests.rules.test_fights import hit, miss

KINDS = [Frames, Shells, NumberLine, Balloons, Rock]


def battle_at(kind, seed=1, pace=None):
    battle = Battle(MIXED, [], Random(seed), pace)
    while not isinstance(battle.puzzle, kind):
        hit(battle)
    return battle


@pytest.mark.parametrize("pace", [None, 2, 30])
def test_each_kind_takes_two_hits_and_even_the_weakest_machine_has_all_five(pace):
    battle = battle_at(Frames, pace=pace)
    met = []
    while not battle.over:
        met.append(type(battle.puzzle))
        hit(battle)
    turns = [(kind, len(list(run))) for kind, run in groupby(met)]
    assert [kind for kind, _hits in turns][:5] == KINDS
    assert {hits for _kind, hits in turns[:-1]} == {2}


@pytest.mark.parametrize("kind", KINDS)
def test_neither_a_miss_nor_a_pause_changes_the_kind(kind):
    battle = battle_at(kind, pace=4)
    miss(battle)
    hit(battle)
    for _pause in range(3):
        battle.replace_puzzle()
        miss(battle)
    assert isinstance(battle.puzzle, kind)


@pytest.mark.parametrize("kind", KINDS)
def test_the_first_puzzle_of_each_kind_has_no_clock_and_the_second_has(kind):
    battle = battle_at(kind, pace=4)
    assert battle.advance(600) == []
    hit(battle)
    assert battle.seconds_allowed


@pytest.mark.parametrize("kind", KINDS)
def test_the_last_move_does_not_hit_again(kind):
    for seed in range(10):
        battle = battle_at(kind, seed)
        last = battle.puzzle.right_moves[0]
        hit(battle)
        assert last not in battle.puzzle.right_moves


def test_he_is_first_below_zero_where_a_lost_minus_is_a_miss():
    for seed in range(10):
        line = battle_at(NumberLine, seed).puzzle
        assert line.place < 0
        assert 0 in line.ticks(every_ten=False)
        assert line.judge((-line.place,)) is Ruling.MISS


def test_a_frame_is_filled_by_what_its_squares_are_worth_and_saved_as_helped():
    battle = battle_at(Frames)
    frame = battle.puzzle.frames[0]
    squares = frame.size - len(frame.filled)
    assert battle.enter(squares) == [Refused(squares)]
    battle.enter(50 * squares)
    [answer] = battle.answers
    assert (answer.fact.answer, answer.right, answer.helped) == (500, True, True)


def test_the_other_puzzles_have_big_numbers_and_no_divisor_is_barred_at_first():
    for seed in range(10):
        assert battle_at(Shells, seed).puzzle.hull > 200
        balloons = battle_at(Balloons, seed).puzzle
        assert balloons.table > 12
        assert all(number % 5 == 0 for number in balloons.balloons)
        rock = battle_at(Rock, seed).puzzle
        assert rock.barred is None
        assert all(size > 12 for _pieces, size in rock.right_moves)
