"""The trials with students' files, each of which makes the bundled program start itself again."""

import json
import re
import shlex
import shutil

from tools.windows.check.lab_pc import LabPC
from tools.windows.paths import PROJECT

_CLASSES = PROJECT / "tests" / "fixtures" / "contests"
_GUESSES = {
    "Zoé": "return (low + high) // 2",
    "count": "return low",
    "crash": "return 1 // 0",
    "sleep": "time.sleep(99)",
    "input": "return int(input())",
}


def a_contest_is_held(pc: LabPC) -> None:
    folder = pc.school / "Robots"
    folder.mkdir()
    for name, line in _GUESSES.items():
        source = f"import time\ndef guess(low, high):\n    {line}\n"
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    place = pc.windows_path(folder)
    printed = pc.run("selfplay", "contest", place, "--json", "--out", place)
    ranking = json.loads(printed)["ranking"]
    assert len(ranking) == len(_GUESSES), ranking
    assert [each["name"] for each in ranking if not each["error"]] == ["Zoé", "count"], ranking
    assert all("line 3" in each["error"] for each in ranking[2:]), ranking
    assert (folder / "ranking.svg").exists()


def files_that_print_are_ranked_in_a_console(pc: LabPC) -> None:
    shown = pc.run_in_console("selfplay", "contest", _hand_in(pc, "bots-that-print"))
    assert re.findall(r"1 +(\w+) +5\.800", shown) == ["Ada", "Ben", "Cleo"], shown
    assert "between" not in shown, shown


def a_duel_shows_its_prints_in_a_console(pc: LabPC) -> None:
    file = pc.school / "bavard.py"
    source = "def throw(mine, theirs):\n    print('Zoé joue', len(mine), '🎯')\n    return 'rock'\n"
    file.write_text(source, encoding="utf-8")
    shown = pc.run_in_console("selfplay", "duel", pc.windows_path(file), "--games", "3")
    assert "Zoé joue 2" in shown, shown
    assert "Against the Owl" in shown, shown


def a_failing_secret_is_replayed_in_a_console(pc: LabPC) -> None:
    file = pc.school / "ma recherche.py"
    source = "def guess(low, high):\n    return (low + high) // 2 if low < high else None\n"
    file.write_text(source, encoding="utf-8")
    arguments = ("selfplay", "guess", "--strategy", pc.windows_path(file), "--every-secret")
    failure = json.loads(pc.run(*arguments, "--json", status=3))["failure"]
    program, *replay = (word.strip('"') for word in shlex.split(failure["replay"], posix=False))
    assert program == pc.windows_path(pc.folder / "number-arcade.exe"), failure
    shown = pc.run_in_console(*replay, status=3)
    assert f"fails on secret {failure['secret']}:" in shown, shown
    assert "returned None" in shown, shown


def a_seed_repeats_a_duel_contest(pc: LabPC) -> None:
    """One of these files depends on the order of a set, and one on NumPy's random numbers."""
    arguments = ("contest", _hand_in(pc, "bots-same-seed"), "--game", "duel", "--seed", "7")
    tables = {pc.run("selfplay", *arguments) for _run in range(3)}
    assert len(tables) == 1, tables
    assert not any("Not ranked" in table for table in tables), tables


def _hand_in(pc: LabPC, name: str) -> str:
    """Copy a class's files to the PC, and return where they are."""
    shutil.copytree(_CLASSES / name, pc.school / name)
    return pc.windows_path(pc.school / name)
