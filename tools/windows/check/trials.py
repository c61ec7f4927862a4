"""A class's first day with the folder. Each trial builds on those before it."""

import json
import time
import tomllib
from collections.abc import Callable, Iterable
from pathlib import Path

from openpyxl import Workbook, load_workbook

from game import __version__
from game.classroom.storage.result_store import ResultStore
from game.learning.results import Result
from game.rules import GameName
from game.system.language import languages
from game.system.settings import FILE_NAME
from tools.windows.check import contests, winning
from tools.windows.check.lab_pc import LabPC
from tools.windows.check.screen import wait_for

_SEED = ("--seed", str(winning.SEED))
_PUPILS = (("Jo", "Baker"), ("Łukasz", "Wójcik"), ("Sam", "Okafor"))


def teacher_chooses_the_class_folder(pc: LabPC) -> None:
    def settings() -> dict[str, object]:
        path = pc.folder / FILE_NAME
        return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}

    assert settings() == {}, settings()
    chosen = pc.windows_path(pc.class_folder)
    with pc.window("Teacher.exe"):
        pc.screen.press("Return")
        pc.screen.type(f"{chosen}\n")
        wait_for("the settings file", lambda: settings().get("class_dir") == chosen)
        pc.screen.photograph("teacher")
    pc.clear_login()  # From now on, only the file beside the exe names the class folder.


def workbook_is_imported(pc: LabPC) -> None:
    path = pc.school / "Élèves.xlsx"
    workbook = Workbook()
    for row in (("First name", "Last name"), *_PUPILS):
        workbook.worksheets[0].append(row)
    workbook.save(path)
    printed = pc.run("class", "import", pc.windows_path(path))
    assert f"Added {len(_PUPILS)}." in printed, printed


def guess_is_won(pc: LabPC) -> None:
    _win(pc, GameName.GUESS, "Jo", winning.guess_keys())


def escape_is_won(pc: LabPC) -> None:
    _win(pc, GameName.ESCAPE, "Jo", winning.escape_keys())


def quiz_is_won_from_a_read_only_folder(pc: LabPC) -> None:
    with pc.read_only():
        _win(pc, GameName.QUIZ, "Sam", winning.quiz_keys())


def meteors_is_flown_and_saved(pc: LabPC) -> None:
    """After one right answer nobody fires, so the shields fall and the game ends by itself."""
    with pc.window("Number Arcade.exe", *_SEED):
        pc.screen.type("4")
        pc.screen.type("Jo\n")
        time.sleep(3)
        pc.screen.type(winning.first_meteor())
        pc.screen.photograph("meteors")
        wait_for("a result", lambda: _saved(pc, GameName.METEORS, "Jo"), seconds=240)
    (result,) = _saved(pc, GameName.METEORS, "Jo")
    assert result.answers[0].right, result
    assert not result.given_up, result


def the_version_is_told(pc: LabPC) -> None:
    assert __version__ in pc.run("--version")


def text_quiz_is_won_through_a_pipe(pc: LabPC) -> None:
    typed = "".join(["Łukasz\n", *winning.quiz_answers()])
    printed = pc.run("play", "quiz", "--text", *_SEED, typed=typed)
    assert "Hello Łukasz" in printed, printed
    assert "You scored 10 out of 10." in printed, printed
    assert _saved(pc, GameName.QUIZ, "Łukasz")


def each_language_is_bundled(pc: LabPC) -> None:
    openings = {pc.run("play", "quiz", "--text", "--lang", code) for code in languages()}
    assert len(openings) == len(languages()), openings


def a_million_games_are_self_played(pc: LabPC) -> None:
    printed = pc.run("selfplay", "guess", "--games", "1000000", "--json")
    assert json.loads(printed)["games"] == 1_000_000, printed


def robot_plays_with_numpy(pc: LabPC) -> None:
    with pc.window("Number Arcade.exe") as process_id:
        pc.screen.press(*["Tab"] * 8, "Return")  # To "Robot plays".
        pc.screen.press(*["shift+Tab"] * 4)  # To the number of games.
        pc.screen.type("1000000\n")
        loaded = Path(f"/proc/{process_id}/maps")
        wait_for("NumPy", lambda: b"bit_generator" in loaded.read_bytes())
        time.sleep(3)  # Time to play them, or to fail and say so in the error log.
        pc.screen.photograph("robot")


def an_update_keeps_the_settings(pc: LabPC) -> None:
    before = (pc.folder / FILE_NAME).read_bytes()
    pc.update()
    assert (pc.folder / FILE_NAME).read_bytes() == before


def report_is_written(pc: LabPC) -> None:
    folder = pc.school / "Rapport d'été"
    pc.run("class", "report", "--out", pc.windows_path(folder))
    page = (folder / "report.html").read_text(encoding="utf-8")
    assert all(first_name in page for first_name, _last_name in _PUPILS)
    assert len(list(folder.glob("*.csv"))) == 3
    sheets = load_workbook(folder / "results.xlsx").worksheets
    cells = {str(cell) for sheet in sheets for row in sheet.values for cell in row}
    assert any("Łukasz" in cell for cell in cells), cells


def _win(pc: LabPC, game: GameName, player: str, keys: Iterable[str]) -> None:
    with pc.window("Number Arcade.exe", *_SEED):
        pc.screen.type(str(list(GameName).index(game) + 1))
        pc.screen.type(f"{player}\n")
        for typed in keys:
            pc.screen.type(typed)
        wait_for("a result in the class folder", lambda: _saved(pc, game, player))
        pc.screen.photograph(game)
    assert [result.stars for result in _saved(pc, game, player)] == [3]


def _saved(pc: LabPC, game: GameName, player: str) -> list[Result]:
    results = ResultStore(pc.class_folder).read()
    games = [each for each in results if isinstance(each, Result)]
    return [result for result in games if (result.game, result.player) == (game, player)]


TRIALS: tuple[Callable[[LabPC], None], ...] = (
    teacher_chooses_the_class_folder,
    workbook_is_imported,
    guess_is_won,
    escape_is_won,
    quiz_is_won_from_a_read_only_folder,
    meteors_is_flown_and_saved,
    contests.a_contest_is_held,
    contests.files_that_print_are_ranked_in_a_console,
    contests.a_duel_shows_its_prints_in_a_console,
    contests.a_seed_repeats_a_duel_contest,
    the_version_is_told,
    text_quiz_is_won_through_a_pipe,
    each_language_is_bundled,
    a_million_games_are_self_played,
    robot_plays_with_numpy,
    an_update_keeps_the_settings,
    report_is_written,
)
