"""A language is chosen from a list, loads only when needed, and gives way if it cannot be shown."""

import io
import subprocess
import sys

import polib
import pygame
import pytest
from babel.messages.plurals import get_plural

from game.cli import main
from game.system import language
from game.system.language import _, catalogue, language_in_use, ngettext, use_language
from game.system.settings import Settings
from game.wording import common

STARS = "{name} has {count} star.", "{name} has {count} stars."
NO_FONT = "Chinese needs a font that this computer does not have."


@pytest.fixture
def translate(tmp_path, monkeypatch):
    """Give the game no catalogues but those that are written with the function returned."""
    (tmp_path / "locale" / "teacher").mkdir(parents=True)
    monkeypatch.setattr(language, "resource", lambda _assets, name: tmp_path / name)

    def write(name, translations, flags=()):
        file = polib.POFile()
        file.metadata = {
            "Content-Type": "text/plain; charset=UTF-8",
            "Plural-Forms": get_plural(name.removeprefix("teacher/")).plural_forms,
        }
        for english, said in translations.items():
            if isinstance(english, str):
                file.append(polib.POEntry(msgid=english, msgstr=said, flags=list(flags)))
            else:
                one, several = english
                forms = dict(enumerate(said))
                file.append(polib.POEntry(msgid=one, msgid_plural=several, msgstr_plural=forms))
        file.save(str(tmp_path / "locale" / f"{name}.po"))

    catalogue.cache_clear()
    yield write
    catalogue.cache_clear()


@pytest.fixture
def no_chinese_font(translate, monkeypatch):
    translate("zh", {"Quit": "退出"})
    refusal = "That language needs a font that this computer does not have."
    translate("de", {"Quit": "Ende", refusal: "Dafür fehlt die Schrift."})
    translate("ar", {"Quit": "خروج"})
    monkeypatch.setattr(pygame.font, "get_fonts", list)


@pytest.mark.parametrize("broken", ["", "Hallo {nom}", "Hallo", "Hallo {name", "{name} }", "{0}"])
def test_a_missing_or_broken_translation_shows_in_english(translate, broken):
    translate("de", {"Hello {name}": broken, "Bye {name}": "Tschüss {name}"})
    use_language("de")
    assert (_("Hello {name}"), _("Bye {name}")) == ("Hello {name}", "Tschüss {name}")


@pytest.mark.parametrize(
    ("said", "is_used"),
    [
        ("<b>{n}</b> %", True),
        ("<b>{n}</b> %%", False),
        ("<b>{n:d}</b> %", False),
        ("<b>{n} %", False),
    ],
)
def test_a_templates_sentence_keeps_its_percent_signs_and_tags(translate, said, is_used):
    translate("de", {"<b>{n}</b>%": said}, flags=["python-format"])
    assert (catalogue("de").gettext("<b>{n}</b>%") == said) == is_used


@pytest.mark.parametrize(
    ("code", "forms", "is_used"),
    [
        ("ar", ["{name} لا", "{name} نجمة", "{name} نجمتان", *["{name} {count}"] * 3], True),
        ("ar", ["{name} {count}"] * 3 + ["{name} نجوم"] + ["{name} {count}"] * 2, False),
        ("ar", ["{name} {count}", "{count} نجمة", *["{name} {count}"] * 4], False),
        ("ar", ["{name} {count}"] * 2, False),
        ("uk", ["{name} одна", "{name} {count}", "{name} {count}"], False),  # 21 is like 1.
    ],
)
def test_only_a_form_for_one_number_may_leave_out_the_count(translate, code, forms, is_used):
    translate(code, {STARS: forms})
    use_language(code)
    assert (ngettext(*STARS, 1) == forms[1]) == is_used
    assert (ngettext(*STARS, 1) == STARS[0]) != is_used


def test_the_teachers_catalogue_is_read_only_when_it_is_needed(translate, monkeypatch):
    translate("fr", {"Quit": "Quitter"})
    translate("teacher/fr", {"Pupils": "Élèves", STARS: ["{name} {count} b"] * 3})
    opened = []
    pofile = polib.pofile
    monkeypatch.setattr(polib, "pofile", lambda path, **how: opened.append(path) or pofile(path))
    use_language("fr")
    assert (_("Quit"), len(opened)) == ("Quitter", 1)
    assert (_("Pupils"), ngettext(*STARS, 2), len(opened)) == ("Élèves", "{name} {count} b", 2)


@pytest.mark.usefixtures("no_chinese_font")
class TestWithNoChineseFont:
    def test_the_list_names_each_language_and_one_click_chooses(self, new_player):
        player = new_player()
        player.click("English")
        assert player.reads().split("\n") == ["English", "Deutsch", "العربية", "Chinese", "No font"]
        assert catalogue.cache_info().currsize == 1
        player.click("العربية")
        player.wait(0)
        assert "خروج" in player.reads()
        assert player.scene.form.focused.label == "العربية"

    def test_the_list_says_why_in_english_and_the_language_in_use(self, new_player):
        use_language("de")
        player = new_player(settings=Settings(language="de"))
        player.click("Deutsch")
        player.click("Chinese")
        assert f"{NO_FONT}\nDafür fehlt die Schrift." in player.reads()
        assert language_in_use() == "de"

    def test_the_pcs_language_gives_way_to_english_and_is_explained_once(self, new_player):
        use_language("zh")
        player = new_player(settings=Settings(language="zh", kiosk=True))
        assert NO_FONT in player.reads()
        player.enter()
        player.state.forget_player()
        player.wait(0)
        assert "Who are you?" in player.reads()
        assert language_in_use() == "en"

    def test_a_childs_language_gives_way_to_the_pcs(self, new_player):
        player = new_player(settings=Settings(language="de"))
        player.state.set_player("Li")
        player.settle()
        player.state.session.keep_language("zh")
        player.settle()
        assert NO_FONT in player.reads()
        assert language_in_use() == "de"


@pytest.mark.parametrize(("encoding", "greeting"), [("cp1252", "Hello Jo"), ("utf-8", "Привіт Jo")])
def test_a_terminal_that_cannot_write_a_language_says_so_and_uses_english(
    translate, monkeypatch, capsys, encoding, greeting
):
    translate("uk", {"Hello {name}": "Привіт {name}"})
    pipe = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    monkeypatch.setattr(sys, "stdout", pipe)
    monkeypatch.setattr(sys, "stdin", io.StringIO(""))
    monkeypatch.setattr("gc.set_threshold", lambda _objects: None)
    assert main(["play", "quiz", "--text", "--lang", "uk", "--name", "Jo"]) == 0
    assert greeting in pipe.buffer.getvalue().decode(encoding)
    assert ("cannot write Ukrainian" in capsys.readouterr().err) == (encoding == "cp1252")


@pytest.mark.parametrize("digits", ["٤٢", "۴۲", "४२", "４２"])
def test_any_keyboards_digits_are_digits(player, digits):
    player.type(digits[0])  # It is the shortcut of the fourth cabinet.
    assert player.screen == "Instructions"
    player.enter("Jo")
    player.type(digits)
    assert player.scene.form.field.text == "42"


@pytest.mark.parametrize(("code", "capital"), [("tr", "İ"), ("de", "I")])
def test_the_letter_pad_has_the_languages_capital_i(translate, new_player, code, capital):
    translate(code, {})
    use_language(code)
    player = new_player()
    player.click("Who are you?")
    player.click(capital)
    assert player.scene.form.field.text == capital


@pytest.mark.slow
def test_a_game_in_english_loads_nothing_for_other_languages(tmp_path):
    program = """
import pathlib, sys
from tools.player import Player, open_hidden_display
import pygame.sysfont
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
window = open_hidden_display()
player = Player(pathlib.Path(sys.argv[1]), size=(320, 180))
assert "Who are you?" in player.reads()
extras = ("bidi", "polib", "babel", "fontpkg_rubik", "fontpkg_baloo_2", "game.system.catalogue")
print([name for name in extras if name in sys.modules], end=" ")
print([path for path in opened if path.endswith(".po")], len(pygame.sysfont.Sysfonts))
"""
    command = [sys.executable, "-c", program, tmp_path]
    ended = subprocess.run(command, capture_output=True, text=True, check=True)
    assert ended.stdout.splitlines()[-1] == "[] [] 0"


@pytest.mark.parametrize(("code", "tiny", "half"), [("en", "<1%", "50%"), ("tr", "<%1", "%50")])
def test_a_percent_sign_stays_beside_its_number(code, tiny, half):
    use_language(code)
    assert (common.percent(0.001), common.percent(0.5)) == (tiny, half)
