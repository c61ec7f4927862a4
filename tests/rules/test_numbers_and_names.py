"""Numbers and names, as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.names import clean_name, is_cheat, name_key
from game.rules.numbers import read_whole_number


@pytest.mark.parametrize(
    ("text", "number"),
    {
        " 7 ": 7,
        "+7": 7,
        "007": 7,
        "-3": -3,
        "−3": -3,
        "1,000": 1000,
        "1 000": 1000,
        "1\u202f000\u202f000": 1_000_000,
        "-1,000,000,000": -1_000_000_000,
        "٤٢": 42,
        "१२": 12,
        "７": 7,
    }.items(),
)
def test_whole_numbers_are_read(text, number):
    assert read_whole_number(text) == number


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "-", "3.5", "1,5", "1_0", "1e3", "²", "1²", "½", "seven", "1.000", "0,500"),
        *("1,00", "1,0000", "1 2", "1,000 000", "--3", "3-", "0x10", "9" * 5000, "7\0", "1\n2"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_anything_else_is_refused(text):
    assert read_whole_number(text) is None


@given(st.integers(-(10**12), 10**12), st.sampled_from(["", ",", " ", "\u00a0"]))
def test_any_number_is_read_back(number, separator):
    assert read_whole_number(f"{number:,}".replace(",", separator)) == number


@given(st.text())
def test_what_is_accepted_holds_a_digit(text):
    assert read_whole_number(text) is None or any(map(str.isdecimal, text))


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ana   Sofía ", "Ana Sofía"),
        ("Zoe\u0308", "Zoë"),
        ("J\0o\u202e", "Jo"),
        ("\u200b\u200d", ""),
        ("Jo\tLee", "Jo Lee"),
        ("Jo \u200d Lee", "Jo Lee"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_names_are_cleaned(typed, name):
    assert clean_name(typed) == name


def test_case_and_spaces_do_not_make_another_player():
    assert name_key("jo") == name_key("Jo ") != name_key("Joe")


def test_cheat_is_known_in_any_case():
    assert [is_cheat(name) for name in ("Cheat", "cHEAT ", "Cheater")] == [True, True, False]


def test_either_apostrophe_spells_the_same_name():
    assert name_key("O’Neil") == name_key("o'neil")
