"""Each catalogue is complete and safe to format, and the tool that updates them loses nothing."""

import shutil

import polib
import pytest

from game.games.escape import words as escape
from game.games.guess import words as guess
from game.games.quiz import words as quiz
from game.rules.duel import Throw
from game.rules.guess import Limit
from game.rules.numbers import read_whole_number
from game.system.language import ENGLISH, _, languages, ngettext, pgettext, use_language
from game.wording import common
from tools import catalogues
from tools.catalogues import CATALOGUES, PLACEHOLDER, extract, plural_forms


@pytest.fixture(autouse=True)
def restore_english():
    yield
    use_language(ENGLISH)


@pytest.fixture(scope="module")
def messages():
    return extract()


@pytest.fixture(params=[code for code in languages() if code != ENGLISH])
def catalogue(request):
    """A language's file, with the game switched to that language."""
    use_language(request.param)
    return read(CATALOGUES / f"{request.param}.po")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Point the tool at a copy of the French catalogue."""
    shutil.copy(CATALOGUES / "fr.po", tmp_path)
    monkeypatch.setattr(catalogues, "CATALOGUES", tmp_path)
    return tmp_path


def read(path):
    return polib.pofile(str(path), encoding="utf-8")


def keys(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries}


def translations(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def test_french_and_spanish_are_on_offer():
    assert {"fr", "es"} <= set(languages())


@pytest.mark.slow
def test_extraction_finds_every_kind_of_message(messages):
    assert keys(messages) >= {
        (None, "Keep playing", ""),
        (None, "{count} heart left.", "{count} hearts left."),
        ("game", "Guess", ""),
        ("button", "Guess", ""),
        (None, "Bonds to 10", ""),
        (None, "Pairs of numbers that make 10.", ""),
        (None, "The Crystal Cave", ""),
        (None, "Shh, {name}! A book whispers: always pick the number in the middle.", ""),
        (None, "Your teacher's level.", ""),
    }


def test_no_message_is_missing_stale_or_doubled(catalogue, messages):
    assert keys(catalogue) == keys(messages), "run python -m tools.catalogues"
    assert len(catalogue) == len(messages)


def test_nothing_is_empty_or_fuzzy(catalogue):
    assert [entry.msgid for entry in catalogue if not entry.translated()] == []


def test_plurals_have_every_form(catalogue):
    for entry in catalogue:
        if entry.msgid_plural:
            assert set(entry.msgstr_plural) == set(range(plural_forms(catalogue))), entry.msgid


def test_placeholders_match(catalogue):
    for entry in catalogue:
        wanted = set(PLACEHOLDER.findall(entry.msgid + entry.msgid_plural))
        for text in translations(entry):
            assert set(PLACEHOLDER.findall(text)) == wanted, text
            assert not set("{}") & set(PLACEHOLDER.sub("", text)), text


def test_the_game_says_what_the_catalogue_says(catalogue):
    for entry in catalogue:
        if entry.msgid_plural:
            said = {ngettext(entry.msgid, entry.msgid_plural, n) for n in (*range(30), 10**6)}
        elif entry.msgctxt:
            said = {pgettext(entry.msgctxt, entry.msgid)}
        else:
            said = {_(entry.msgid)}
        assert said == set(translations(entry))


def test_no_sentence_is_left_in_english(catalogue):
    sentences = [entry for entry in catalogue if len(PLACEHOLDER.sub("", entry.msgid).split()) > 2]
    assert [entry.msgid for entry in sentences if entry.msgid in translations(entry)] == []


@pytest.mark.parametrize(
    ("code", "expected"),
    [("fr", ["0 essai", "1 essai", "2 essais"]), ("es", ["0 intentos", "1 intento", "2 intentos"])],
)
def test_each_language_has_its_own_plural_rule(code, expected):
    use_language(code)
    assert [guess.guesses(count) for count in range(3)] == expected


@pytest.mark.parametrize("code", ["fr", "es"])
def test_french_and_spanish_fit_windows_1252(code):
    text = (CATALOGUES / f"{code}.po").read_text(encoding="utf-8")
    assert {letter for letter in text if not letter.encode("cp1252", "ignore")} == set()


def test_french_punctuation_cannot_start_a_line():
    texts = [text for entry in read(CATALOGUES / "fr.po") for text in translations(entry)]
    assert [text for text in texts if any(f" {mark}" in text for mark in "!?:;")] == []


@pytest.mark.usefixtures("catalogue")
class TestInPlay:
    def test_the_eleven_quiz_messages_differ_and_hold_the_name(self):
        said = {quiz.score_message(tenths, "Zoë") for tenths in range(11)}
        assert len(said) == 11
        assert all("Zoë" in message for message in said)

    def test_each_throw_can_be_typed_by_name(self):
        assert [escape.read_throw(escape.item(throw)) for throw in Throw] == list(Throw)

    def test_the_limits_can_be_told_apart_when_typed(self):
        assert len({guess.limit_name(limit).casefold() for limit in Limit}) == len(Limit)

    def test_a_grouped_number_can_be_typed_back(self):
        assert read_whole_number(common.number(-1_234_567)) == -1_234_567


@pytest.mark.slow
def test_an_update_keeps_work_adds_the_new_and_drops_the_old(folder, messages):
    path = folder / "fr.po"
    before = read(path)
    before.remove(before.find("Keep playing"))
    before.append(polib.POEntry(msgid="No longer said", msgstr="Plus jamais dit"))
    doubted = before.find("Leave")
    doubted.msgstr = "Filer"
    doubted.tcomment = "Too casual?"
    doubted.flags = ["fuzzy"]
    before.save()

    catalogues.main([])

    after = read(path)
    assert keys(after) == keys(messages)
    assert after.header == before.header
    assert after.metadata == before.metadata
    assert after.find("Keep playing").msgstr == ""
    assert after.find("{count} guess").msgstr_plural == {0: "{count} essai", 1: "{count} essais"}
    doubted = after.find("Leave")
    assert doubted.msgstr == "Filer"
    assert doubted.tcomment == "Too casual?"
    assert doubted.fuzzy


@pytest.mark.slow
def test_a_second_update_changes_nothing(folder):
    catalogues.main([])
    first = (folder / "fr.po").read_bytes()
    catalogues.main([])
    assert (folder / "fr.po").read_bytes() == first


@pytest.mark.slow
def test_a_new_language_starts_empty_with_its_own_plural_forms(folder, messages):
    catalogues.main(["--new", "cy"])
    welsh = read(folder / "cy.po")
    assert keys(welsh.untranslated_entries()) == keys(messages)
    assert len(welsh.find("{count} guess").msgstr_plural) == plural_forms(welsh) > 2


@pytest.mark.parametrize("code", ["fr", "en", "pt_BR", "zz", ""])
def test_a_taken_or_unknown_code_is_refused(folder, capsys, code):
    with pytest.raises(SystemExit):
        catalogues.main(["--new", code])
    assert repr(code) in capsys.readouterr().err
    assert [path.name for path in folder.iterdir()] == ["fr.po"]
