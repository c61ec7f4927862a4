"""A class's first day with the folder. Each trial builds on those before it."""

import json
import re
from collections.abc import Callable

from openpyxl import load_workbook

from game import __version__
from game.rules import GameName
from game.system.language import _, languages
from tools.windows.check import contests, games, setting_up, updating, winning
from tools.windows.check.lab_pc import LabPC
from tools.windows.check.understudy import understudied
from tools.windows.interpreter import dependency_names

_OTHER_SCRIPTS = ("ar", "hi")


def the_version_is_told(pc: LabPC) -> None:
    assert __version__ in pc.run("--version")


def text_quiz_is_won_through_a_pipe(pc: LabPC) -> None:
    typed = "".join(["Łukasz\n", *winning.quiz_answers()])
    printed = pc.run("play", "quiz", "--text", *winning.SEED_FLAG, typed=typed)
    assert "Hello Łukasz" in printed, printed
    assert "You scored 10 out of 10." in printed, printed
    assert games.saved(pc, GameName.QUIZ, "Łukasz")


def each_language_is_bundled(pc: LabPC) -> None:
    openings = {pc.run("play", "quiz", "--text", "--lang", code) for code in languages()}
    assert len(openings) == len(languages()), openings


def other_scripts_are_drawn(pc: LabPC) -> str:
    """Arabic and Hindi need fonts of their own, and letters that are joined and put in order."""
    on_offer = [code for code in _OTHER_SCRIPTS if code in languages()]
    for code in on_offer:
        with understudied(pc, language=code) as player:
            for label in (_("My pals"), _("My prizes"), _("Quit")):
                assert not label.isascii(), f"{label!r} is not translated into {code}"
                player.see(label)
            pc.screen.photograph(f"title-{code}")
    return f"tried: {', '.join(on_offer) or 'none is on offer'}"


def each_dependency_has_its_notice(pc: LabPC) -> None:
    notices = pc.folder / "licences"
    packages = {path.name.split()[0].replace("-", "_").lower() for path in notices.iterdir()}
    assert not set(dependency_names()) - packages, set(dependency_names()) - packages
    index = (notices / "Index.txt").read_text(encoding="utf-8")
    for name in ("pygame-ce", "tqdm"):
        assert re.search(rf"^{name} \S+ +https://", index, re.MULTILINE), index


def a_million_games_are_self_played(pc: LabPC) -> None:
    printed = pc.run("selfplay", "guess", "--games", "1000000", "--json")
    assert json.loads(printed)["games"] == 1_000_000, printed


def report_is_written(pc: LabPC) -> None:
    folder = pc.school / "Rapport d'été"
    in_french = ("--lang", "fr", "--since", "2 septembre 2020")
    pc.run("class", "report", "--out", pc.windows_path(folder), *in_french)
    page = (folder / "report.html").read_text(encoding="utf-8")
    assert "2 septembre 2020" in page
    # The class's page names those who have not played, and the notes have the others.
    page += (folder / "pupil-notes.html").read_text(encoding="utf-8")
    assert all(first_name in page for first_name, _last_name in setting_up.PUPILS)
    assert len(list(folder.glob("*.csv"))) == 3
    sheets = load_workbook(folder / "results.xlsx").worksheets
    cells = {str(cell) for sheet in sheets for row in sheet.values for cell in row}
    assert any("Łukasz" in cell for cell in cells), cells


Trial = Callable[[LabPC], str | None]
"""It raises an error if it fails. It may return a remark, to print beside its name."""

SETTING_UP: tuple[Trial, ...] = (
    setting_up.teacher_chooses_the_class_folder,
    setting_up.workbook_is_imported,
)

TRIALS: tuple[Trial, ...] = (
    each_dependency_has_its_notice,
    games.guess_is_won,
    games.escape_is_won,
    games.quiz_is_won_from_a_read_only_folder,
    games.meteors_is_flown_and_saved,
    games.the_baron_is_beaten,
    games.two_play_with_interleaved_keys,
    games.the_robot_steps_and_plays_with_numpy,
    contests.a_contest_is_held,
    contests.files_that_print_are_ranked_in_a_console,
    contests.a_duel_shows_its_prints_in_a_console,
    contests.a_failing_secret_is_replayed_in_a_console,
    contests.a_seed_repeats_a_duel_contest,
    the_version_is_told,
    text_quiz_is_won_through_a_pipe,
    each_language_is_bundled,
    other_scripts_are_drawn,
    a_million_games_are_self_played,
    report_is_written,
    updating.an_old_folder_is_updated,
)
