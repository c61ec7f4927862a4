"""`class import` and `class report`."""

import pytest

from game.cli import main
from game.system.settings import default_data_dir, save_settings
from tests.classroom.helpers import FIXTURES, play
from tests.classroom.teacher import Teacher

ROSTER = str(FIXTURES / "rosters" / "classroom.csv")


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_dry_run_prints_the_names_and_writes_nothing(tmp_path, capsys):
    assert main(["class", "import", ROSTER, "--class-dir", "2B", "--dry-run"]) == 0
    printed = capsys.readouterr()
    assert printed.out == (FIXTURES / "rosters" / "expected.txt").read_text(encoding="utf-8")
    assert "Line 2 is skipped" in printed.err
    assert list(tmp_path.iterdir()) == []


def test_from_a_class_list_to_a_report(tmp_path, capsys):
    for added in (5, 0):
        assert main(["class", "import", ROSTER, "--class-dir", "2B"]) == 0
        assert f"Added {added}." in capsys.readouterr().out
    play(tmp_path / "pc", tmp_path / "2B", "Sam Ok.")
    assert main(["class", "report", "--class-dir", "2B", "--out", "new/out"]) == 0
    assert "Sam Okafor,quiz" in (tmp_path / "new/out/results.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize("flags", [[], ["--dry-run"]])
def test_an_import_says_whose_results_a_new_name_takes(tmp_path, capsys, flags):
    Teacher.of_new_folder(tmp_path / "2B").add_pupil("Sam")
    (tmp_path / "list.txt").write_text("Sam Newboy")
    assert main(["class", "import", "list.txt", "--class-dir", "2B", *flags]) == 0
    assert "Sam Newboy is taken to be Sam" in capsys.readouterr().err


def test_with_nothing_set_up_the_report_is_of_this_pc(tmp_path):
    play(default_data_dir(), None, "Jo")
    assert main(["class", "report", "--out", "out"]) == 0
    assert "Jo,quiz" in (tmp_path / "out/results.csv").read_text(encoding="utf-8")


def test_the_class_folder_in_the_settings_is_used(tmp_path):
    save_settings(tmp_path / "pc", class_dir=tmp_path / "2B")
    assert main(["class", "import", ROSTER, "--data-dir", "pc"]) == 0
    assert len(Teacher(tmp_path / "2B").pupils()) == 5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "required"),
        ("import nowhere.csv", "cannot be read"),
        ("report --class-dir nowhere --out out", "cannot be opened"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(capsys, arguments, cause):
    assert main(["class", *arguments.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.slow
def test_several_classes_and_dates_from_the_command_line(tmp_path, capsys):
    (tmp_path / "elm.txt").write_text("Al Roy")
    lab = ["--class-dir", "lab"]
    assert main(["class", "import", ROSTER, *lab, "--class", "Oak"]) == 0
    assert main(["class", "import", "elm.txt", *lab, "--class", "Elm"]) == 0
    assert main(["class", "import", "elm.txt", *lab]) == 2
    assert "--class: Oak, Elm" in capsys.readouterr().err
    play(tmp_path / "pc", tmp_path / "lab", "Al")
    for flags, pupils, games in (
        ([], 6, 1),
        (["--class", "elm"], 1, 1),
        (["--class", "Oak"], 5, 0),
        (["--until", "2021-01-01"], 6, 0),
    ):
        assert main(["class", "report", *lab, "--out", "out", *flags]) == 0
        sheets = [(tmp_path / "out" / name).read_bytes() for name in ("pupils.csv", "results.csv")]
        assert [sheet.count(b"\n") - 1 for sheet in sheets] == [pupils, games]
    for flags in (["--since", "31/9/26"], ["--since", "2026-09-02", "--until", "2026-09-01"]):
        assert main(["class", "report", *lab, "--out", "out", *flags]) == 2


def test_an_import_makes_no_false_class_folder_while_the_share_is_away(tmp_path, capsys):
    share = tmp_path / "share"
    names = tmp_path / "names.txt"
    names.write_text("Ada Quill\n")
    command = ["class", "import", str(names), "--class-dir", str(share)]
    command += ["--data-dir", str(tmp_path / "home")]
    assert main(command) == 0
    share.rename(tmp_path / "away")

    assert main(command) != 0
    assert "--start-afresh" in capsys.readouterr().err
    assert not share.exists()

    assert main([*command, "--start-afresh"]) == 0
    assert (share / "pupils.json").exists()
