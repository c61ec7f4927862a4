"""Files give the text that was typed, however Notepad or a spreadsheet saved them."""

import subprocess
import sys

import pytest

from game.system.textfile import decode

MARKED = ["utf-8-sig", "utf-16", "utf-32"]
UNMARKED = ["utf-8", "utf-16-le", "utf-16-be"]
WESTERN = [
    "Ann\nTom\n",
    "Chloé",
    "OTTO Marie\nLEROY Zoé\n",
    "MZALI Karim\n",
    "Hélène\nFrançois\nAnaïs\nLoïc\n",
    "José\nÍñigo Núñez\nBegoña\n",
    "Sam O’Neill\n",
    "class_dir = “École”\n",
    "# Cœur – 5 €\n",
]
NOT_WESTERN = ["Łucja\nMichał\nŻaneta\n", "Nguyễn Văn An\nĐức\n", "Иван\nОльга\n", "王伟\n李娜\n"]


@pytest.mark.parametrize("encoding", MARKED + UNMARKED)
@pytest.mark.parametrize("text", WESTERN + NOT_WESTERN, ids=ascii)
def test_every_form_of_unicode_is_read(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", [*WESTERN, "é", "Zoé", "Zoé\n", "ZOÉ"], ids=ascii)
def test_what_windows_calls_ansi_is_read(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_the_mark_is_not_part_of_the_text(encoding):
    assert decode("\ufeffZoé".encode(encoding)) == "Zoé"
    assert decode("\ufeff\ufeffZoé".encode(encoding)) == "Zoé"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("lines", [100, 100_000])
def test_the_only_accent_may_be_the_last_letter(lines, encoding):
    text = "Tom Smith\n" * lines + "Zoé"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", *MARKED])
def test_an_empty_file_is_empty_text(encoding):
    assert decode("".encode(encoding)) == ""


def test_every_line_end_becomes_a_newline():
    assert decode(b"Ann\r\nBo\rCy\n\r\n") == "Ann\nBo\nCy\n\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_stray_zero_byte_is_dropped(encoding):
    text = "Zoë Marchand\nSam O'Neill\n" * 10
    assert decode(text.encode(encoding) + b"\0") == text


@pytest.mark.parametrize(
    "content",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02",
        b"PK\x03\x04\0\0\0\0\x81",
        bytes(range(256)),
        "Zoé\x01\x02".encode(),
        "Chloé".encode("utf-16")[:-1],
    ],
    ids=["picture", "zip", "every byte", "control codes", "cut short"],
)
def test_what_is_not_text_is_refused(content):
    with pytest.raises(UnicodeError):
        decode(content)


def test_chardet_is_not_loaded_until_it_is_needed():
    check = "import sys, game.system.textfile; sys.exit('chardet' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
