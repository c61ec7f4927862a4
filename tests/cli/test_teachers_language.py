"""`--lang` for `teacher` and `class report`, which leaves the terminal and the tables English."""

import openpyxl
import pytest

from game.cli import main
from game.system.language import language_in_use
from game.system.settings import default_data_dir, save_settings
from tests.classroom.helpers import answers, fact, put_in, result
from tests.classroom.teacher import Teacher

CHOICES = pytest.mark.parametrize(
    ("flags", "lab", "system", "schools", "teachers"),
    [
        (["--lang", "es"], "fr", "de", "es", "es"),
        ([], "fr", "es", "fr", "fr"),
        ([], None, "es", "es", "es"),
        (["--lang", "de"], "fr", "fr", "de", "en"),
    ],
)


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@CHOICES
def test_the_desk_follows_the_flag_then_the_lab_then_the_system(
    display, monkeypatch, flags, lab, system, schools, teachers
):
    seen = []

    def run(_state, _fullscreen, first_scene):
        seen.append((first_scene().desk.language, language_in_use()))

    monkeypatch.setattr("game.app.window.run", run)
    monkeypatch.setenv("LANGUAGE", system)
    save_settings(default_data_dir(), language=lab)
    assert main(["teacher", *flags]) == 0
    assert seen == [(schools, teachers)]


@pytest.mark.slow
@CHOICES
def test_so_does_the_report(tmp_path, monkeypatch, flags, lab, system, schools, teachers):
    Teacher.of_new_folder(tmp_path / "2B").add_pupil("Jo")
    put_in(tmp_path / "2B", result("Jo", answers=answers([fact("6 × 7")] * 10, right=False)))
    monkeypatch.setenv("LANGUAGE", system)
    save_settings(default_data_dir(), language=lab)
    assert main(["class", "report", "--class-dir", "2B", "--out", "out", *flags]) == 0
    assert f'<html lang="{teachers}"' in (tmp_path / "out/report.html").read_text("utf-8")
    assert f'lang="{schools}"' in (tmp_path / "out/pupil-pages.html").read_text("utf-8")


@pytest.mark.slow
def test_the_terminal_and_the_spreadsheets_stay_english(tmp_path, monkeypatch, capsys):
    (tmp_path / "list.txt").write_text("Mrs Lee\nJo Baker\n")
    played = result("Jo", answers=answers(map(fact, ["6 × 7", "7 × 8", "7 × 9"] * 4), right=False))

    def output_in(code):
        (tmp_path / code).mkdir()
        monkeypatch.chdir(tmp_path / code)
        monkeypatch.setenv("LANGUAGE", code)
        save_settings(tmp_path / code / "pc", language=code)
        folders = ["--class-dir", "2B", "--data-dir", "pc"]
        report = ["class", "report", *folders, "--out", "out", "--lang", code]
        assert main(["class", "import", "../list.txt", *folders]) == 0
        put_in(tmp_path / code / "2B", played)
        assert main([*report, "--since", "3/4/2001"]) == 0
        assert main([*report, "--since", "soon"]) == 2
        assert main([*report, "--since", "2026-05-02", "--until", "2026-05-01"]) == 2
        out = tmp_path / code / "out"
        tables = {path.name: path.read_text("utf-8") for path in out.glob("*.csv")}
        book = openpyxl.load_workbook(out / "results.xlsx")
        return capsys.readouterr(), tables, {sheet.title: list(sheet.values) for sheet in book}

    printed, tables, _sheets = english = output_in("en")
    assert "3 April 2001" in printed.err
    assert "Jo Baker" in tables["pupils.csv"]
    assert output_in("fr") == english
