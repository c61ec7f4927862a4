"""Each catalogue is complete and safe to format, and the tool that updates them loses nothing."""

import re
import shutil
import unicodedata
from functools import cache

import polib
import pytest

from game.games.escape import words as escape
from game.games.guess import words as guess
from game.games.quiz import words as quiz
from game.rules.duel import Throw
from game.rules.guess import Limit
from game.rules.numbers import read_whole_number
from game.system.catalogue import PLACEHOLDER, fault, letters_in, plural_forms, translations
from game.system.language import (
    ENGLISH,
    TEACHER_LANGUAGES,
    _,
    language_names,
    languages,
    ngettext,
    pgettext,
    use_language,
)
from game.ui.fonts import Fonts
from game.ui.theme import Face
from game.wording import common, typed
from tools import catalogues
from tools.catalogues import CATALOGUES

PLURAL_FORMS = dict.fromkeys(("fr", "es", "de", "it", "pt", "tr", "hi"), 2)
PLURAL_FORMS |= {"pl": 3, "uk": 3, "ar": 6, "zh": 1}
CODES = [code for code in languages() if code != ENGLISH]
FILES = [*CODES, *(f"teacher/{code}" for code in TEACHER_LANGUAGES if code != ENGLISH)]
A_COUNT_OF_EACH_FORM = (0, 1, 2, 3, 5, 11, 100)

extract = cache(catalogues.extract)


def read(path):
    return polib.pofile(str(path), encoding="utf-8")


def keys(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries}


def texts(catalogue):
    return [text for entry in catalogue for text in translations(entry)]


def test_the_twelve_languages_are_on_offer_by_name():
    assert set(PLURAL_FORMS) <= set(languages())
    assert [code for code, name in language_names().items() if name == code.upper()] == []


def missing_or_stale(catalogue, name):
    wanted = extract().teachers if name.startswith("teacher/") else extract().childs
    yield from (f"missing: {key}" for key in keys(wanted) - keys(catalogue))
    yield from (f"stale: {key}" for key in keys(catalogue) - keys(wanted))
    if len(keys(catalogue)) < len(catalogue):
        yield "a message is there twice"


def faults_of(entry, catalogue):
    if not entry.translated():
        yield "it is empty or fuzzy"
        return
    if why := fault(entry, catalogue):
        yield why
    if entry.msgid_plural:
        said = {ngettext(entry.msgid, entry.msgid_plural, n) for n in A_COUNT_OF_EACH_FORM}
    else:
        said = {pgettext(entry.msgctxt, entry.msgid) if entry.msgctxt else _(entry.msgid)}
    if said != set(translations(entry)):
        yield f"the game says {said}"
    is_a_sentence = len(re.findall("[A-Za-z]{2,}", PLACEHOLDER.sub("", entry.msgid))) > 2
    if is_a_sentence and entry.msgid in translations(entry):
        yield "it is still in English"
    for text in translations(entry):
        if any(each.isdecimal() and not each.isascii() for each in text):
            yield "its digits are not those of the plates"
        if any(unicodedata.category(each) == "Cf" and each not in "\u200c\u200d" for each in text):
            yield "it has a direction mark or another invisible character"
        if any(text.count(sign) < entry.msgid.count(sign) for sign in "×÷"):
            yield "× and ÷ must stay, since the school chooses its signs"


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_a_catalogue_is_complete_and_sound(name):
    """One test for each file, since reading the file is most of the work."""
    code = name.removeprefix("teacher/")
    catalogue = read(CATALOGUES / f"{name}.po")
    use_language(code)
    assert list(missing_or_stale(catalogue, name)) == [], "run python -m tools.catalogues"
    assert plural_forms(catalogue) == PLURAL_FORMS.get(code, plural_forms(catalogue))
    assert [(each.msgid, why) for each in catalogue for why in faults_of(each, catalogue)] == []
    if code in ("fr", "es"):  # So that text mode survives a pipe on Windows.
        used = set("".join(texts(catalogue))) - set("".join(each.msgid for each in catalogue))
        assert {letter for letter in used if not letter.encode("cp1252", "ignore")} == set()
    if code == "fr":  # Or the mark could start a line.
        assert [text for text in texts(catalogue) if re.search(" [!?:;](?! [-+×÷=])", text)] == []


@pytest.mark.parametrize("code", CODES)
def test_every_letter_has_a_font_even_in_a_sentence_that_the_tour_misses(display, code):
    fonts = Fonts()
    if not fonts.can_draw(language_names()[code], Face.BODY):
        pytest.skip(f"the system has no font for {code}")
    assert fonts.can_draw("".join(sorted(letters_in(CATALOGUES / f"{code}.po"))), Face.BODY)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("fr", ["0 essai", "1 essai", "2 essais"]),
        ("es", ["0 intentos", "1 intento", "2 intentos"]),
        ("hi", ["0 अंदाज़े", "1 अंदाज़ा", "2 अंदाज़े"]),
    ],
)
def test_each_language_has_its_own_plural_rule(code, expected):
    use_language(code)
    assert [guess.guesses(count) for count in range(3)] == expected


@pytest.mark.parametrize("text", ["2", "2号", "2号门", "２号房间", "门2"])
def test_a_chinese_door_may_have_its_number_first(text):
    use_language("zh")
    assert escape.read_door(text) == 2


@pytest.mark.parametrize("code", CODES)
class TestInPlay:
    @pytest.fixture(autouse=True)
    def speak(self, code):
        use_language(code)

    def test_the_eleven_quiz_messages_differ_and_hold_the_name(self):
        said = {quiz.score_message(tenths, "Zoë") for tenths in range(11)}
        assert len(said) == 11
        assert all("Zoë" in message for message in said)

    def test_each_throw_can_be_typed_by_name(self):
        assert [escape.read_throw(escape.item(throw)) for throw in Throw] == list(Throw)

    def test_the_limits_can_be_told_apart_when_typed(self):
        assert len({typed.as_typed_words(guess.limit_name(limit)) for limit in Limit}) == len(Limit)

    def test_opposites_can_be_told_apart_when_typed(self):
        assert not set(typed.yes_words()) & set(typed.no_words())
        assert not set(typed.higher_words()) & set(typed.lower_words())

    def test_a_grouped_number_can_be_typed_back(self):
        assert read_whole_number(common.number(-1_234_567)) == -1_234_567


@pytest.mark.slow
def test_extraction_finds_every_kind_of_message():
    assert keys(extract().childs) >= {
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


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Point the tool at a tiny project, and return a function that writes a file in it."""
    monkeypatch.setattr(catalogues, "ROOT", tmp_path)
    monkeypatch.setattr(catalogues, "CATALOGUES", tmp_path / "locale")
    monkeypatch.setattr(catalogues, "_from_levels", list)
    (tmp_path / "locale").mkdir()

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")

    write("game/words.py", '_("Leave")\nngettext("{count} pie", "{count} pies", 2)\n')
    return write


def test_a_message_is_the_teachers_only_if_no_child_or_parent_reads_it(project):
    project("game/scenes/teacher/home.py", '_("Leave")\n_("Desk")')
    project("game/classroom/school.py", '_("School")\n_("May")')
    project("game/classroom/dates.py", 'N_("May")')
    project("game/classroom/report/home.py", 'words.gettext("At home")')
    project("assets/report/page.html", '{{ _("Report") }} {{ _("Name") }}')
    project("assets/report/home/sheet.html", '{{ _("Name") }}')
    childs, teachers = ({entry.msgid for entry in each} for each in catalogues.extract())
    assert childs == {"Leave", "{count} pie", "May", "At home", "Name"}
    assert teachers == {"Desk", "School", "Report"}


def test_templates_are_read_as_jinja_reads_them_and_comments_are_carried(project):
    project("game/a.py", '# Translators: The door\n# of a castle.\n_("Leave")\n# Why.\n_("Stay")')
    project(
        "assets/report/page.html",
        "{# Translators: Under a chart. #}\n"
        "{% trans count=n %}\n  {{ count }} day,\n  100%\n{% pluralize %}\n  {{ count }} days\n"
        '{% endtrans %} {{ _("Hi %(name)s", name=name) }} {{ pgettext("verb", "Print") }}',
    )
    childs, teachers = catalogues.extract()
    assert [entry.comment for entry in childs[:2]] == ["The door of a castle.", ""]
    assert keys(teachers) == {
        (None, "%(count)s day, 100%%", "%(count)s days"),
        (None, "Hi %(name)s", ""),
        ("verb", "Print", ""),
    }
    assert (teachers[0].comment, teachers[0].flags) == ("Under a chart.", ["python-format"])


def test_a_message_with_two_plurals_is_refused(project):
    project("game/a.py", '_("{count} pie")')
    with pytest.raises(ValueError, match=r"game/a\.py and game/words\.py"):
        catalogues.extract()


def test_an_update_keeps_work_adds_the_new_and_drops_the_old(project, tmp_path, capsys):
    folder = tmp_path / "locale"
    before = polib.POFile()
    before.header = "Checked by nobody."
    before.metadata = {"Plural-Forms": "nplurals=2; plural=(n > 1);"}
    before.extend(
        [
            polib.POEntry(msgid="Leave", msgstr="Filer", tcomment="Too casual?", flags=["fuzzy"]),
            polib.POEntry(msgid="No longer said", msgstr="Plus jamais dit"),
            polib.POEntry(msgid="Desk", msgstr="Bureau {x}"),
        ]
    )
    before.save(str(folder / "fr.po"))
    project("game/scenes/teacher/home.py", '_("Desk")')

    catalogues.main([])

    after = read(folder / "fr.po")
    assert [entry.msgid for entry in after] == ["Leave", "{count} pie"]
    assert (after.header, after.metadata) == (before.header, before.metadata)
    doubted = after.find("Leave")
    assert (doubted.msgstr, doubted.tcomment, doubted.fuzzy) == ("Filer", "Too casual?", True)
    assert after.find("{count} pie").msgstr_plural == {0: "", 1: ""}
    assert read(folder / "teacher" / "fr.po").find("Desk").msgstr == "Bureau {x}"
    assert "'Desk' shows in English: the English has no {x}" in capsys.readouterr().out

    first = (folder / "fr.po").read_bytes()
    catalogues.main(["--only", "fr"])
    assert (folder / "fr.po").read_bytes() == first


@pytest.mark.parametrize(("code", "forms"), PLURAL_FORMS.items())
def test_a_new_language_starts_empty_with_its_own_plural_forms(project, tmp_path, code, forms):
    catalogues.main(["--new", code])
    new = read(tmp_path / "locale" / f"{code}.po")
    assert len(new.untranslated_entries()) == 2
    assert len(new.find("{count} pie").msgstr_plural) == plural_forms(new) == forms
    assert (tmp_path / "locale" / "teacher").exists() == (code in TEACHER_LANGUAGES)


@pytest.mark.parametrize("code", ["fr", "en", "pt_BR", "zz", ""])
def test_a_taken_or_unknown_code_is_refused(project, tmp_path, capsys, code):
    shutil.copy(CATALOGUES / "fr.po", tmp_path / "locale")
    with pytest.raises(SystemExit):
        catalogues.main(["--new", code])
    assert repr(code) in capsys.readouterr().err
    assert [path.name for path in (tmp_path / "locale").iterdir()] == ["fr.po"]
