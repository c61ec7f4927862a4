"""Text is compared by its bare words."""

import pytest

from game.system.plain_text import plain


@pytest.mark.parametrize(
    ("text", "words"),
    [("¡Sí, Zoë!", "si zoe"), ("Né(e) le", "ne e le"), ("first_name + Ｂ2", "first name b2")],
)
def test_capitals_accents_and_punctuation_go(text, words):
    assert plain(text) == words


@pytest.mark.parametrize(
    ("typed", "word"),
    [("HAYIR", "hayır"), ("İPUCU", "ipucu"), ("latwy", "Łatwy"), ("ابدا", "ابدأ")],
)
def test_a_word_matches_however_its_alphabet_writes_capitals(typed, word):
    assert plain(typed) == plain(word)


def test_hindi_keeps_its_vowels():
    assert plain("का, की।") == "का की"


def test_signs_can_be_kept():
    assert plain("6 × 7?", keep_signs=True) == "6 × 7"
