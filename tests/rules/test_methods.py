"""Which way of thinking explains a fact, at the edges between one method and the next."""

import pytest

from game.rules.facts import Fact, Operation
from game.rules.methods import Method, jumps_for, method_for

EXAMPLES = {
    Method.ADD_NOTHING: ["0 + 0", "0 + 10", "7 + 0"],
    Method.DOUBLE: ["1 + 1", "5 + 5", "10 + 10"],
    Method.BOND_TO_TEN: ["9 + 1", "4 + 6"],
    Method.TEN_AND_MORE: ["10 + 1", "9 + 10"],
    Method.COUNT_ON: ["1 + 2", "3 + 4", "9 + 3"],
    Method.NEAR_DOUBLE: ["4 + 5", "9 + 8"],
    Method.MAKE_TEN: ["7 + 4", "7 + 9"],
    Method.ADD_THE_ONES: ["11 + 4"],
    Method.TAKE_NOTHING: ["0 - 0", "7 - 0"],
    Method.TAKE_ALL: ["1 - 1", "20 - 20"],
    Method.COUNT_BACK: ["2 - 1", "6 - 3", "12 - 3"],
    Method.HALF: ["8 - 4", "20 - 10"],
    Method.COUNT_UP: ["5 - 4", "12 - 9"],
    Method.BACK_TO_TEN: ["11 - 4", "13 - 9"],
    Method.TAKE_TEN_FIRST: ["15 - 11"],
    Method.TAKE_AWAY: ["10 - 4", "14 - 4", "14 - 10"],
}


def fact(question):
    left, operation, right = question.split()
    return Fact(int(left), Operation(operation), int(right))


@pytest.mark.parametrize("method", Method)
def test_each_method_takes_its_facts(method):
    assert {method_for(fact(question)) for question in EXAMPLES[method]} == {method}


@pytest.mark.parametrize(
    ("question", "stops"),
    [("2 + 15", [15, 16, 17]), ("12 - 3", [12, 11, 10, 9]), ("9 - 7", [7, 8, 9]), ("8 + 5", [])],
)
def test_counting_takes_the_short_way_along_the_number_line(question, stops):
    assert jumps_for(fact(question)) == stops
