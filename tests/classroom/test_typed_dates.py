"""Dates as teachers type them."""

from datetime import date

import pytest

from game.classroom import dates
from game.classroom.teacher.typed_dates import read_date
from game.cli import main
from game.system.errors import InputError
from game.system.language import catalogue, translated

TODAY = date(2026, 11, 20)


@pytest.mark.parametrize(
    "text",
    [
        *("2026-09-17", "20260917", "2026/9/17", " 17/9/2026 ", "17/09/26", "17.9.26", "17-9-2026"),
        *("9/17/2026", "17/9", "17.9.", "17 9 26", "１７/９/２０２６"),
        *("17 September", "17th Sept", "the 17th of september 2026", "Sep 17, 2026", "17Sep26"),
        *("Thursday 17 September", "17 septembre 2026", "17 de septiembre de 2026"),
    ],
)
def test_every_usual_way_gives_the_same_day_with_no_doubt(text):
    assert read_date(text, TODAY) == (date(2026, 9, 17), None)


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("today", TODAY, TODAY),
        ("Yesterday", date(2026, 11, 19), date(2026, 11, 19)),
        ("September", date(2026, 9, 1), date(2026, 9, 30)),
        ("nov", date(2026, 11, 1), date(2026, 11, 30)),
        ("February 2024", date(2024, 2, 1), date(2024, 2, 29)),
        ("15 December", date(2025, 12, 15), date(2026, 12, 15)),
        ("1er août", date(2026, 8, 1), date(2026, 8, 1)),
    ],
)
def test_what_is_left_out_is_filled_in(text, first, last):
    assert read_date(text, TODAY).day == first
    assert read_date(text, TODAY, date.min).day == last


@pytest.mark.parametrize(
    ("code", "number", "words"),
    [
        ("fr", 1, "1er mai 2026"),
        ("fr", 21, "21 mai 2026"),
        ("es", 1, "1 de mayo de 2026"),
        ("en", 1, "1 May 2026"),
    ],
)
def test_a_date_is_written_as_its_language_does_and_can_be_read_back(code, number, words):
    day, translate = date(2026, 5, number), catalogue(code).gettext
    assert dates.in_words(day, translate) == translated(dates.as_message(day), code) == words
    assert words.startswith(dates.day_and_month(day, translate))
    assert read_date(words, TODAY) == (day, None)


def test_a_last_day_with_no_year_comes_after_the_first():
    assert read_date("20 July", TODAY, date(2026, 9, 1)).day == date(2027, 7, 20)
    assert read_date("20 July", TODAY, date(2026, 1, 5)).day == date(2026, 7, 20)


def test_the_day_comes_first_and_the_other_reading_is_kept():
    assert read_date("3/4/26", TODAY) == (date(2026, 4, 3), date(2026, 3, 4))
    assert read_date("2026-3-4", TODAY) == (date(2026, 3, 4), None)
    assert read_date("4/4/26", TODAY).other is None


@pytest.mark.parametrize(
    "text",
    ["", "soon", "7", "2026", "Monday", "31/2/26", "31/2/2026", "13/13", "7/9/202", "9" * 99],
)
def test_anything_else_is_refused(text):
    with pytest.raises(InputError, match="is not a date"):
        read_date(text, TODAY)


def test_the_command_line_says_how_it_took_a_doubtful_date(share, teacher, tmp_path, capsys):
    command = ["class", "report", "--class-dir", str(share), "--out", str(tmp_path / "out")]
    assert main([*command, "--since", "3/4/2020"]) == 0
    assert "taken as 3 April 2020. For 4 March 2020, write 2020-03-04" in capsys.readouterr().err
    assert "3 April 2020 to" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
