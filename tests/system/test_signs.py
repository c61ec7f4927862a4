"""A school's signs replace × and ÷, and nothing else."""

import pytest

from game.system.signs import Signs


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


@pytest.mark.parametrize("wrong", [{"times": "x"}, {"divide": "/"}, {"times": ":"}])
def test_any_other_sign_is_refused_by_name(wrong):
    with pytest.raises(ValueError, match=repr(*wrong.values())):
        Signs(**wrong)
