"""Programs written against a released `game.rules` keep working.

Names may be added, and so may parameters that have defaults and come after the released ones.
"""

import ast
import inspect
from dataclasses import fields, is_dataclass
from functools import reduce
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from game.games.escape import ESCAPE
from game.games.guess import GUESS
from game.games.quiz import QUIZ
from game.rules.duel import Duel
from game.rules.escape import EscapeGame, Room
from game.rules.guess import GuessGame
from game.rules.quiz import QandA, QuizGame

RELEASED = Path(__file__).parents[1] / "fixtures" / "released-names.txt"


def released_lines():
    """Return the fixture's lines, by the module that heads them."""
    modules = {}
    for line in RELEASED.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            lines = []
            modules[line.strip("[]")] = lines
        elif line and not line.startswith("#"):
            lines.append(line)
    return modules


def attributes_of(kind):
    """Return the names that an instance has. Some exist only once its constructor has run."""
    if is_dataclass(kind):
        return [*dir(kind), *(field.name for field in fields(kind))]
    rng = Random(1)
    escape = ESCAPE.levels.find().settings.rules
    examples = {
        Duel: lambda: Duel(escape.duel, rng),
        Room: lambda: Room(1, escape.rooms[0], rng),
        EscapeGame: lambda: EscapeGame(escape, rng, float),
        GuessGame: lambda: GuessGame(GUESS.levels.find().settings, rng, float),
        QuizGame: lambda: QuizGame(QUIZ.levels.find().settings, rng, float),
        QandA: QandA,
    }
    return [*vars(kind), *dir(examples[kind]() if kind in examples else kind)]


def accepts(function, parameters):
    """Tell whether calls that suited `parameters`, such as `(a, b=..., *, c)`, still work."""
    old = ast.parse(f"def released{parameters}: pass").body[0].args
    in_order = [each.arg for each in old.args]
    by_name = {each.arg: each.arg for each in old.kwonlyargs}
    required = in_order[: len(in_order) - len(old.defaults)]
    required += [name for name, given in zip(by_name, old.kw_defaults, strict=True) if not given]
    signature = inspect.signature(function)
    try:
        signature.bind(**dict.fromkeys(required))
        signature.bind(**dict.fromkeys([*in_order, *by_name]))
        bound = signature.bind(*in_order, **by_name)
    except TypeError:
        return False
    return all(name == value for name, value in bound.arguments.items())


def still_holds(module, line):
    declared, _, value = line.partition(" = ")
    path, bracket, parameters = declared.partition("(")
    *classes, name = path.split(".")
    owner = reduce(getattr, classes, module)
    found = getattr(owner, name, None)
    if value:
        return found is not None and found.value == ast.literal_eval(value)
    if bracket:
        return callable(found) and accepts(found, bracket + parameters)
    if classes:
        return name in attributes_of(owner) and not inspect.isfunction(found)
    return hasattr(module, name)


@pytest.mark.parametrize("module", released_lines())
def test_every_released_name_is_where_it_was_and_takes_the_same_arguments(module):
    imported = import_module(module)
    assert [line for line in released_lines()[module] if not still_holds(imported, line)] == []


@pytest.mark.parametrize(
    ("function", "allowed"),
    [
        pytest.param(lambda a, b=0, *, c=0: None, True, id="unchanged"),
        pytest.param(lambda a, b=0, d=0, *, c=0, e=0: None, True, id="new, with defaults"),
        pytest.param(lambda a=0, b=0, c=0: None, True, id="less strict"),
        pytest.param(lambda a, b=0, *, c=0, d: None, False, id="new, with no default"),
        pytest.param(lambda a, d=0, b=0, *, c=0: None, False, id="new, in the middle"),
        pytest.param(lambda a, d=0, *, c=0: None, False, id="renamed"),
        pytest.param(lambda a, b=0: None, False, id="removed"),
        pytest.param(lambda a, b, *, c=0: None, False, id="default lost"),
        pytest.param(lambda a, *, b=0, c=0: None, False, id="by name only"),
        pytest.param(lambda a, /, b=0, *, c=0: None, False, id="by position only"),
    ],
)
def test_only_changes_that_break_no_caller_are_allowed(function, allowed):
    assert accepts(function, "(a, b=..., *, c=...)") is allowed
