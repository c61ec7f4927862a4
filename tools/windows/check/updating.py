"""The trial of an update: release 2.0.0 is set up and played, and this one is put over it."""

import csv
import os
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__
from game.rules import GameName
from game.system.settings import FILE_NAME, load_settings
from tools.windows.check import games, setting_up, winning
from tools.windows.check.lab_pc import LabPC
from tools.windows.check.screen import wait_for
from tools.windows.check.understudy import understudied
from tools.windows.paths import PROJECT, SCRATCH, ZIP

_OLD_VERSION = "2.0.0"
_OLD_COMMIT = "b6dcbf2"
_OLD_PROJECT = SCRATCH / _OLD_VERSION
_OLD_OPTIONS_BUTTON = (1226, 49)
_COMPARED = {
    "pupils.csv": ("player", "class", "games", "map_stars"),
    "results.csv": ("player", "game", "score", "stars", "result_id"),
}


def an_old_folder_is_updated(pc: LabPC) -> None:
    """This starts afresh, so it comes after the trials that share a class."""
    pc.install(_old_zip())
    assert pc.run("--version").split()[-1] == _OLD_VERSION
    _use_the_old_release(pc)
    before = _report(pc)
    stars = {row["player"].split()[0]: row["map_stars"] for row in before["pupils.csv"]}
    assert stars == {"Jo": "3", "Łukasz": "3", "Sam": "0"}, before
    assert [row["stars"] for row in before["results.csv"]] == ["3", "3", "3"], before
    files = _what_was_stored(pc)

    pc.update()
    assert pc.run("--version").split()[-1] == __version__
    after = _report(pc)
    assert after == before, after
    with understudied(pc) as player:
        games.sign_in(player, "Jo")
        player.see("6")  # The stars of both games.
        pc.screen.photograph("updated")
        player.click("Options")
        assert player.state.settings.reduced_motion
        player.see_box("Less movement")
    _win_the_quiz_as(pc, "Sam")  # Only the old settings file can lead it to the class folder.
    changed = [path for path, content in files.items() if path.read_bytes() != content]
    assert not changed, changed


def _use_the_old_release(pc: LabPC) -> None:
    """Have it make a class, results, and settings both beside the exe and for the login."""
    setting_up.teacher_chooses_the_class_folder(pc)
    setting_up.workbook_is_imported(pc)
    with pc.window("Number Arcade.exe", "play", "guess", "--name", "Jo", *winning.SEED_FLAG):
        for typed in (winning.ENTER, *winning.guess_keys()):
            pc.screen.type(typed)
        wait_for("the old release's result", lambda: games.saved(pc, GameName.GUESS, "Jo"))
    for name in ("Jo", "Łukasz"):
        _win_the_quiz_as(pc, name)
    with pc.window("Number Arcade.exe"):
        pc.screen.click(_OLD_OPTIONS_BUTTON)
        pc.screen.press("Return")  # Less movement.
        wait_for(
            "the old release's option",
            lambda: pc.data_folder and load_settings(pc.data_folder)[0].reduced_motion,
        )
        pc.screen.photograph("old-release")


def _win_the_quiz_as(pc: LabPC, name: str) -> None:
    typed = "".join([name, winning.ENTER, *winning.quiz_answers()])
    pc.run("play", "quiz", "--text", *winning.SEED_FLAG, typed=typed)
    assert [result.stars for result in games.saved(pc, GameName.QUIZ, name)] == [3]


def _report(pc: LabPC) -> dict[str, list[dict[str, str]]]:
    """Return the class and its results, as the installed release sees it."""
    folder = pc.school / "Report"
    pc.run("class", "report", "--out", pc.windows_path(folder))
    tables = {}
    for name, columns in _COMPARED.items():
        with (folder / name).open(encoding="utf-8-sig", newline="") as file:
            tables[name] = [{key: row[key] for key in columns} for row in csv.DictReader(file)]
    shutil.rmtree(folder)  # So that the next release must write its own.
    return tables


def _what_was_stored(pc: LabPC) -> dict[Path, bytes]:
    assert pc.data_folder
    settings = (pc.folder / FILE_NAME, pc.data_folder / FILE_NAME)
    return {path: path.read_bytes() for path in (*settings, *pc.class_folder.rglob("*.json"))}


def _old_zip() -> Path:
    """Return the old release's zip. Its own tools build it from its own commit, just once."""
    built = _OLD_PROJECT / ZIP.relative_to(PROJECT)
    if not built.exists():
        _OLD_PROJECT.mkdir(parents=True, exist_ok=True)
        source = subprocess.check_output(["git", "archive", _OLD_COMMIT], cwd=PROJECT)
        subprocess.run(["tar", "--extract"], input=source, cwd=_OLD_PROJECT, check=True)
        subprocess.run(
            [sys.executable, "-m", "tools.windows"],
            cwd=_OLD_PROJECT,
            env=os.environ | {"PYTHONPATH": str(_OLD_PROJECT)},
            check=True,
        )
    return built
