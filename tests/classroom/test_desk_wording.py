"""The desk has buttons and no command line, so nothing that it can show names a flag."""

import ast
import re
from pathlib import Path

import pytest

import game
from game.classroom.pupils.class_list import Choices
from game.classroom.teacher.preview import preview_of
from tests.classroom.helpers import FIXTURES

FLAG = re.compile(r"(?<![\w-])--[a-z]")
SOURCE = Path(game.__file__).parent
FOR_THE_TERMINAL = (SOURCE / "cli", SOURCE / "selfplay", SOURCE / "stage" / "text_mode.py")


def strings_in(source):
    """Return every string but the docstrings, which no one is shown."""
    nodes = list(ast.walk(ast.parse(source)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant))
    return [each.value for each in constants if type(each.value) is str and each not in docstrings]


def test_only_the_terminals_own_code_has_a_flag_in_its_words():
    with_a_flag = {
        path
        for path in SOURCE.rglob("*.py")
        if FLAG.search(source := path.read_text(encoding="utf-8"))
        and any(map(FLAG.search, strings_in(source)))
    }
    assert SOURCE / "cli" / "classes.py" in with_a_flag
    assert [
        path for path in with_a_flag if not any(map(path.is_relative_to, FOR_THE_TERMINAL))
    ] == []


@pytest.mark.parametrize(
    ("file", "advice"),
    [
        ("cyrillic.csv", "press Letters"),
        ("login-as-surname.csv", "click the Column button"),
        ("withdrawn.csv", "click a value"),
    ],
)
def test_the_preview_names_what_to_press(teacher, file, advice):
    preview = preview_of(FIXTURES / "unclear-rosters" / file, Choices(), teacher.view())
    assert advice in " ".join([preview.problem, *preview.found.remarks])
