"""Text is compared by its bare words."""

import pytest

from game.system.plain_text import plain


@pytest.mark.parametrize(
    ("text", "words"),
    [("¡Sí, Zoë!", "si zoe"), ("Né(e) le", "ne e le"), ("first_name + Ｂ2", "first name b2")],
)
def test_capitals_accents_and_punctuation_go(text, words):
    assert plain(text) == words


def test_signs_can_be_kept():
    assert plain("6 × 7?", keep_signs=True) == "6 × 7"
