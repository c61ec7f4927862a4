"""Each student's file is found, however the class handed in, and nothing is left out in silence."""

import pytest

from game.selfplay.contest.entrants import find_entries
from game.selfplay.students.forms import GUESS_FORMS
from game.system.errors import InputError

GUESS = "def guess(low, high):\n    return low\n"


@pytest.fixture
def entries_of(tmp_path):
    """Fill a folder with files, given as their texts by their paths, and search it."""

    def search(files):
        for name, text in files.items():
            path = tmp_path / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return find_entries(tmp_path, GUESS_FORMS)

    return search


def names(entries):
    return [entrant.name for entrant in entries.entrants]


@pytest.mark.parametrize(
    "path",
    [
        "Ada Quill.py",
        "Ada Quill.PY",
        "Ada Quill.py.txt",
        "Ada Quill_4101_assignsubmission_file/bot.py",
        "Ada Quill_4101_assignsubmission_file_/bot.py",
        "Ada Quill_4101_assignsubmission_file_my_bot.py",
        "Ada Quill/Task/Version 1/main.py",
    ],
)
def test_a_student_is_ranked_under_their_name(entries_of, path):
    entries = entries_of({path: GUESS})
    assert names(entries) == ["Ada Quill"]
    assert entries.skipped == []


def test_the_newest_version_is_played(entries_of):
    entries = entries_of({f"Ada/Task/Version {n}/main.py": GUESS for n in (9, 10)})
    assert entries.entrants[0].path.parent.name == "Version 10"
    assert "is older than version 10" in entries.skipped[0]


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("Ben.zip", "is a zip, so extract it"),
        ("Ben/bot.ipynb", "is not a .py file"),
        ("Ben/.hidden", "Ben: holds no work"),
        ("Ada/venv/pyvenv.cfg", "is a copy of Python's libraries"),
        ("Ada/notes.py", "has no 'def guess(low, high):'"),
    ],
)
def test_whatever_is_skipped_is_named(entries_of, path, reason):
    entries = entries_of({"Ada/bot.py": GUESS, path: ""})
    assert names(entries) == ["Ada"]
    [line] = entries.skipped
    assert line.endswith(reason)


@pytest.mark.parametrize("path", ["Thumbs.db", "__MACOSX/Ada.py", "results/ranking.csv"])
def test_what_is_nobodys_work_is_not_mentioned(entries_of, path):
    entries = entries_of({"Ada.py": GUESS, path: ""})
    assert names(entries) == ["Ada"]
    assert entries.skipped == []


def test_a_helper_is_found_behind_moodles_prefix(entries_of):
    prefix = "Ada_4101_assignsubmission_file_"
    entries = entries_of({f"{prefix}bot.py": f"import sums\n{GUESS}", f"{prefix}sums.py": ""})
    assert names(entries) == ["Ada"]
    assert "is a helper" in entries.skipped[0]


def test_a_strategy_that_builds_on_another_is_the_one_played(entries_of):
    entries = entries_of({"Ada/better.py": f"import basic\n{GUESS}", "Ada/basic.py": GUESS})
    [ada] = entries.entrants
    assert ada.error is None
    assert ada.path.name == "better.py"


def test_a_classmate_who_is_imported_still_takes_part(entries_of):
    assert names(entries_of({"Ada.py": GUESS, "Ben.py": f"import Ada\n{GUESS}"})) == ["Ada", "Ben"]


def test_nobody_guesses_which_of_two_strategies_was_meant(entries_of):
    [ada] = entries_of({"Ada/first.py": GUESS, "Ada/second.py": GUESS}).entrants
    assert "has several files that could play" in ada.error


def test_namesakes_are_told_apart(entries_of):
    entries = entries_of({f"Sam_{n}_assignsubmission_file/bot.py": GUESS for n in (1, 2)})
    assert names(entries) == ["Sam (1)", "Sam (2)"]


def test_a_folder_of_zips_says_what_to_do(entries_of):
    with pytest.raises(InputError, match="is a zip, so extract it"):
        entries_of({"Ada.zip": ""})
