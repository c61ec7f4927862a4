"""The tutorials in docs/architecture.md work when they are followed in a copy of the project."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")

_NEW_FILE = re.compile(r"in `([\w/.-]+)`:\n\n```\w+\n(.*?)```", re.DOTALL)
_COPIED_ART = re.compile(r"is `(\S+\.svg)`\. Start from a copy of\s`(\S+\.svg)`")


def section(heading):
    return PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]


@pytest.fixture
def project(tmp_path):
    compiled = shutil.ignore_patterns("__pycache__")
    for folder in ("game", "assets", "levels", "tools", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=compiled)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def write_the_files(project, tutorial):
    for name, text in _NEW_FILE.findall(tutorial):
        if (ROOT / name).exists():
            pytest.skip("this tutorial has been followed here, so the contract tests cover it")
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text, encoding="utf-8")
    for new, model in _COPIED_ART.findall(tutorial):
        shutil.copy(project / model, project / new)


def edit(file, pattern, replacement):
    text, count = re.subn(pattern, replacement, file.read_text(encoding="utf-8"), flags=re.M)
    assert count == 1
    file.write_text(text, encoding="utf-8")


def add_to_list(file, list_name, module, record):
    edit(file, rf"^({list_name}\b[^)]*?),?\s*\)", rf"from {module} import {record}\n\1, {record})")


def run_tests(project, file, about):
    """Run the tests that name something. pytest counts it as a failure if there are none."""
    command = [sys.executable, "-m", "pytest", "-n", "0", "-q", file, "-k", about]
    return subprocess.run(command, cwd=project, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.slow
def test_the_drifter_passes_the_enemies_contract(project):
    write_the_files(project, section("Adding an enemy"))
    enemies = project / "game/rules/meteors/enemies/__init__.py"
    add_to_list(enemies, "ENEMIES", "game.rules.meteors.enemies.drifter", "DRIFTER")
    run = run_tests(project, "tests/games/test_enemies.py", "drifter")
    assert run.returncode == 0, run.stdout


@pytest.mark.slow
def test_the_camel_passes_the_pals_contract(project):
    write_the_files(project, section("Adding a pal"))
    for model in list((project / "assets/art/pals").glob("giraffe*.svg")):
        shutil.copy(model, model.with_name(model.name.replace("giraffe", "camel")))
    pals = project / "game/rules/meteors/pals/__init__.py"
    add_to_list(pals, "PALS", "game.rules.meteors.pals.camel", "CAMEL")
    keeper = 'from dataclasses import replace\nKEEPERS += (replace(KEEPERS[-1], name="camel"),)\n'
    edit(project / "game/learning/keepers.py", "^(?=KEEPER_NAMED)", keeper)
    run = run_tests(project, "tests/games/test_pals.py", "camel")
    assert run.returncode == 0, run.stdout


@pytest.mark.slow
def test_twice_passes_the_games_contract(project):
    write_the_files(project, section("Adding a game"))
    last_name = r'^(    [A-Z_]+ = "\w+"\n)\n'
    edit(project / "game/rules/__init__.py", last_name, r'\1    TWICE = "twice"\n\n')
    add_to_list(project / "game/games/__init__.py", "GAMES", "game.games.twice", "TWICE")
    run = run_tests(project, "tests/games/test_contract.py", "twice")
    assert run.returncode == 0, run.stdout


def test_every_file_in_the_reading_order_exists():
    named = re.findall(r"`(game/\S+\.py)`", section("A reading order"))
    assert named
    assert [name for name in named if not (ROOT / name).is_file()] == []
