"""A hyphen that stands for a minus is set as one, and no other hyphen is."""

import pytest

from game.ui.theme import Face
from game.ui.typesetter import Typesetter


@pytest.mark.parametrize(
    ("text", "is_a_minus"),
    [("-4 + 9", True), ("5 - (-3)", True), ("Go to -2", True), ("times-2", False), ("6-7", False)],
)
def test_a_negative_number_has_a_true_minus(text, is_a_minus):
    width = Typesetter().width
    as_minus = width(text.replace("-", "−"), Face.DISPLAY, 60)
    assert (width(text, Face.DISPLAY, 60) == as_minus) == is_a_minus
