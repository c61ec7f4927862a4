"""A school's signs replace × and ÷, and nothing else."""

import io
import sys

import pytest

from game.stage.terminal import Terminal
from game.system.signs import Signs, use_signs


@pytest.mark.parametrize(
    ("signs", "written"),
    [
        (Signs(), "Try: 6 × 7, 42 ÷ 7, 30÷5"),
        (Signs(times="·"), "Try: 6 · 7, 42 ÷ 7, 30÷5"),
        (Signs(divide=":"), "Try: 6 × 7, 42 : 7, 30\xa0:\xa05"),
    ],
)
def test_each_sign_is_chosen_by_itself(signs, written):
    assert signs.write("Try: 6 × 7, 42 ÷ 7, 30÷5") == written


def test_a_dot_stands_clear_of_its_number():
    assert (Signs("·").write("×5"), Signs().write("×5")) == ("·\xa05", "×5")


def test_the_map_changes_its_signs_at_once(player):
    player.state.set_player("Jo")
    player.click("Star map")
    assert {"×", "÷"} <= set(player.reads().splitlines())
    use_signs(Signs("·", ":"))
    assert {"·", ":"} <= set(player.reads().splitlines())
    assert not set("×÷") & set(player.reads())


@pytest.mark.parametrize(
    ("encoding", "line"), [("utf-8", "6 · 7 − 8 : 2"), ("ascii", "6 x 7 - 8 : 2")]
)
def test_text_mode_writes_them_as_well_as_it_can(player, monkeypatch, encoding, line):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding=encoding, write_through=True)
    monkeypatch.setattr(sys, "stdout", pipe)
    use_signs(Signs("·", ":"))
    Terminal(player.state).say("6 × 7 − 8 ÷ 2")
    assert pipe.buffer.getvalue().decode(encoding).strip() == line


@pytest.mark.parametrize("wrong", [{"times": "x"}, {"divide": "/"}, {"times": ":"}])
def test_any_other_sign_is_refused_by_name(wrong):
    with pytest.raises(ValueError, match=repr(*wrong.values())):
        Signs(**wrong)
