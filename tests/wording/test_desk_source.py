"""No sentence for a teacher is left unmarked, even one that no tour of the desk reaches."""

import ast
import re

import pytest

from game.message import Message, Wording, plural_message, sentences, with_wording
from game.system.language import translated
from tests.wording.test_catalogues import extract
from tools.catalogues import ROOT

SCREENS = ("scenes/teacher/*.py", "scenes/board/board.py", "scenes/board/projector.py")
BELOW_THE_SCREENS = (
    "classroom/teacher/**/*.py",
    "classroom/pupils/**/*.py",
    "classroom/storage/report_folder.py",
    "classroom/school.py",
    "levels/*.py",
    "games/*/level.py",
    "rules/questions.py",
    "system/settings.py",
    "system/t*file.py",
)
WORDS_TO_RECOGNISE = ("words.py", "cells.py")  # Of the class-list reader.
NEVER_ON_THE_DESK = (
    "# Number Arcade's settings.",
    "{} has no level",
    "Backspace",
    "aujourd hui",
    "My class",
    "old dents",
    "old flares",
    "the content is not text",
    "Your teacher's level.",
)
AT_ONCE = {"_", "ngettext", "pgettext"}
LATER = {"Message", "plural_message"}


def trees(*patterns):
    for pattern in patterns:
        for path in sorted((ROOT / "game").glob(pattern)):
            if not (path.parent.name == "class_list" and path.name in WORDS_TO_RECOGNISE):
                yield path.name, ast.parse(path.read_text(encoding="utf-8"))


def called(node):
    return ast.unparse(node.func) if isinstance(node, ast.Call) else ""


def unmarked(node, prose):
    """Yield each text that looks like prose, and is no docstring, pattern or marked message."""
    is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_a_docstring or called(node).startswith(("re.", "TypeVar")):
        return
    children = list(ast.iter_child_nodes(node))
    if called(node) in {"N_", *AT_ONCE, *LATER}:
        children = [each for each in children if not isinstance(each, ast.Constant)]
    text = node.value if isinstance(node, ast.Constant) else None
    if isinstance(node, ast.JoinedStr):
        text = "".join(each.value if isinstance(each, ast.Constant) else "{}" for each in children)
        children = [each for each in children if not isinstance(each, ast.Constant)]
    if isinstance(text, str) and re.search(prose, text) and not text.startswith(NEVER_ON_THE_DESK):
        yield text
    for child in children:
        yield from unmarked(child, prose)


TWO_WORDS = r"[A-Za-z]{2,}[,:]? [a-z{]|} [a-z]{2,}"
A_LABEL = rf"{TWO_WORDS}|^[A-Z][a-z]+\W*$"


@pytest.mark.parametrize("code", ['say("Undo")', 'f"{n} pupils"', '_(f"Remove {name}?")'])
def test_the_search_finds_an_unmarked_sentence(code):
    assert list(unmarked(ast.parse(code), A_LABEL))


@pytest.mark.slow
def test_all_prose_is_marked():
    found = [
        (name, text)
        for patterns, prose in ((SCREENS, A_LABEL), (BELOW_THE_SCREENS, TWO_WORDS))
        for name, tree in trees(*patterns)
        for text in unmarked(tree, prose)
        if not text.startswith("number-arcade: ")
    ]
    assert found == []


@pytest.mark.slow
def test_nothing_is_translated_at_import_or_on_a_jobs_thread():
    def outside_functions(node):
        if not isinstance(node, ast.FunctionDef | ast.Lambda):
            yield node
            for child in ast.iter_child_nodes(node):
                yield from outside_functions(child)

    early = [
        (name, node.lineno)
        for patterns, walk in ((SCREENS, outside_functions), (BELOW_THE_SCREENS, ast.walk))
        for name, tree in trees(*patterns)
        for node in walk(tree)
        if called(node) in AT_ONCE
    ]
    assert early == []


@pytest.mark.slow
def test_each_message_reaches_the_translators_and_has_a_value_for_each_placeholder():
    known = {entry.msgid for half in extract() for entry in half}
    for name, tree in trees(*SCREENS, *BELOW_THE_SCREENS):
        for node in ast.walk(tree):
            if called(node) in {*AT_ONCE, *LATER} - {"pgettext"} and isinstance(
                node.args[0], ast.Constant
            ):
                pattern = node.args[0].value
                assert pattern in known, name
                if called(node) in LATER:
                    wanted = set(re.findall(r"{(\w+)}", pattern))
                    if called(node) == "plural_message":
                        wanted.discard("count")
                    assert wanted == {keyword.arg for keyword in node.keywords}, pattern


def test_a_message_is_english_until_it_is_shown():
    back = Message("Back")
    said = sentences(
        plural_message("{count} heart left.", "{count} hearts left.", 2000), back, "Back"
    )
    assert said == "2,000 hearts left. Back Back"
    french = translated(ValueError(said), "fr")
    assert "2\N{NO-BREAK SPACE}000" in french
    assert french.endswith(" Retour Back")


def test_stored_wording_is_used_only_if_it_says_the_stored_text():
    assert translated(with_wording("Back", Wording("Back")), "fr") == "Retour"
    assert translated(with_wording("June", Wording("Back")), "fr") == "June"
    assert with_wording("{a.__class__}", Wording("{a.__class__}", {"a": 1})) == "{a.__class__}"
