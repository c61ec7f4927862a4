"""The settings file, as a technician types it and as the teacher's screen changes it."""

import os
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.system.errors import InputError
from game.system.settings import FILE_NAME, Settings, load_settings, save_settings

TYPED = "\"'“\\#=[]{}.-_ \t\n\x7fuexé01"


def load(folder, text, encoding="utf-8"):
    (folder / FILE_NAME).write_bytes(text.encode(encoding))
    return load_settings(folder)


def test_no_file_is_no_problem(home):
    assert load_settings(home) == (Settings(), [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_notepads_encodings_and_loose_spelling_load(share, encoding):
    text = "# CE1\r\nclass-dir = “École”\r\n"
    text += "Kiosk = 'Yes'\r\nidle_minutes = '3'\r\nlanguage = FR # here\r\n"
    assert load(share, text, encoding) == (Settings(share / "École", "fr", kiosk=True), [])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r'"maths\new\temp"', r"maths\new\temp"),
        (r'"maths\Users\2B\"', "maths\\Users\\2B\\"),
        (r'"maths\\2B"', r"maths\2B"),
        (r"'maths\2B #1' # ours", r"maths\2B #1"),
        (r"maths\Year 2", r"maths\Year 2"),
    ],
)
def test_backslashes_mean_what_was_typed(share, written, meant):
    assert load(share, f"class_dir = {written}") == (Settings(share / meant), [])


@pytest.mark.parametrize("written", [r'"\\server\new"', r'"\\\\server\\new"', r"\\server\new"])
def test_a_windows_share_is_used_on_windows_and_explained_elsewhere(share, written):
    settings, problems = load(share, f"class_dir = {written}")
    if os.name == "nt":
        assert settings.class_dir == Path(r"\\server\new")
    else:
        assert "does not run Windows, found " + repr(r"\\server\new") in problems[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("langage = 'fr'", "did you mean 'language'"),
        ("idle_minutes = 0", "from 1 to 240"),
        ("language = 'French please'", "language code"),
        ("class_dir = 7", "a folder in quotes"),
        ("class_dir = 'S:/2B", "a folder in quotes"),
        ("[settings]", "line 1"),
        ("a." * 30_000 + "a = 1", "line 1"),
        ("a" + " " * 60_000 + "b", "line 1"),
        ("idle_minutes = {" + "a." * 30_000 + "a = 1}", "found '{a.a.a."),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_line_is_explained_and_the_rest_still_counts(share, line, cause):
    settings, (problem,) = load(share, f"{line}\nkiosk = true")
    assert settings == Settings(kiosk=True)
    assert cause in problem


@given(key=st.sampled_from(["", "format", *vars(Settings())]), value=st.text(TYPED, max_size=12))
@pytest.mark.slow
def test_whatever_is_typed_leaves_the_other_lines_working(tmp_path_factory, key, value):
    settings, problems = load(tmp_path_factory.mktemp("pc"), f"{key} = {value}\nidle_minutes = 9")
    assert settings.idle_minutes == 9 or "newer" in problems[0]


def test_a_file_of_thousands_of_lines_gives_one_message(share):
    _settings, [problem] = load(share, "a = 1\n" * 10_000)
    assert "limit of 1,000 lines" in problem


def test_notepads_extra_ending_is_pointed_out(share):
    (share / f"{FILE_NAME}.txt").touch()
    assert "rename it" in load_settings(share)[1][0]


def test_the_file_beside_the_exe_outranks_the_users_key_by_key(home, share, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(share / "Number Arcade.exe"))
    save_settings(home, language="es", reduced_motion=True)
    save_settings(share, language="fr", class_dir=share / "2B")
    assert load_settings(home) == (Settings(share / "2B", "fr", reduced_motion=True), [])
    assert "class_dir = '2B'" in (share / FILE_NAME).read_text(encoding="utf-8")


def test_saving_changes_only_the_keys_given(tmp_path, share):
    load(share, "# Ask Pat first\nkiosk = true\nlanguage = 'fr'\nidle_minutes = 5\n", "utf-16")
    folder = tmp_path / "Mme O'Neill é"
    save_settings(share, kiosk=False, language=None, class_dir=folder)
    assert load_settings(share) == (Settings(folder, idle_minutes=5), [])
    assert (share / FILE_NAME).read_text(encoding="utf-8").startswith("# Ask Pat first\nkiosk = f")


def test_a_newer_file_is_neither_used_nor_changed(share):
    assert load(share, "format = 2\nkiosk = true")[0] == Settings()
    with pytest.raises(InputError, match="newer"):
        save_settings(share, kiosk=False)


def test_a_folder_that_cannot_be_written_names_the_cause(home):
    home.touch()
    with pytest.raises(InputError, match="cannot be written"):
        save_settings(home, kiosk=True)
