"""The functions that a student may write, and advice for a file that nearly has one."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.rules.duel import Throw
from game.selfplay.students.program import Program, Source
from game.selfplay.transcript import REPLIES


@dataclass(frozen=True)
class FunctionForm:
    """One function that a game can call in a student's file."""

    name: str
    parameters: tuple[str, ...]
    game: str
    example: str
    """A line that could stand inside it."""
    words: tuple[str, ...] = ()
    """The words that the game hands to it."""

    @property
    def first_line(self) -> str:
        return f"def {self.name}({', '.join(self.parameters)}):"

    def is_written_in(self, source: Source) -> bool:
        """Say whether a file has this function, even with a capital or a syntax error."""
        pattern = rf"^(def\s+{self.name}\s*\(|{self.name}\s*=\s*lambda)"
        return bool(re.search(pattern, source.text, re.MULTILINE | re.IGNORECASE))


GUESS = FunctionForm("guess", ("low", "high"), "Guess", "return low")
PLAY = FunctionForm(
    "play", ("ask", "low", "high"), "Guess", "reply = ask(low)", tuple(REPLIES.values())
)
THROW = FunctionForm(
    "throw", ("mine", "theirs"), "the duel", 'return "rock"', tuple(map(str, Throw))
)

GUESS_FORMS = (GUESS, PLAY)
DUEL_FORMS = (THROW,)

_MOST_NAMES_TOLD = 3
_LONGEST_LINE_TOLD = 120
_CAPITALISING_METHODS = {"capitalize", "title", "upper"}


def missing_function(wanted: Sequence[FunctionForm], found: Sequence[str]) -> str:
    """Say what to write, to a student whose file has only the functions in `found`."""
    for form in wanted:
        for name in found:
            if name.lower() == form.name:
                return f"has 'def {name}', and capitals matter in Python. Write '{form.first_line}'"

    first_lines = " or ".join(f"'{form.first_line}'" for form in wanted)
    advice = f"expected a function that starts {first_lines}"
    for form in (*GUESS_FORMS, *DUEL_FORMS):
        if form.name in found:
            return f"{advice}; it has '{form.name}', which is for {form.game}"

    if found:
        names = ", ".join(f"'{name}'" for name in found[:_MOST_NAMES_TOLD])
        advice += f", but it has {names}"
    usual = wanted[0]
    advice += f". Write '{usual.first_line}' and under it a line such as '{usual.example}'"
    if usual.words:
        words = ", ".join(f'"{word}"' for word in usual.words)
        advice += f". It is given lists of the words {words}"
    return advice


def misspelt_word(program: Program, form: FunctionForm) -> str:
    """Point out a line that looks for "Rock" where the game says "rock". It may return "".

    Python finds nothing wrong with such a line. It is just never true, and the file plays badly.
    Reading the code cannot prove that it is a mistake, so this is a remark and stops nothing.
    """
    for source in program.sources:
        nodes = source.nodes()
        methods = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        if methods & _CAPITALISING_METHODS:
            continue  # It may put the capitals on the game's words itself.

        sought = sorted(_strings_sought(nodes))
        spellings = {text for _line, text in sought}
        corrections = {
            text: word
            for text in spellings
            for word in form.words
            if _letters(text) == _letters(word) and word not in spellings
        }
        for line_number, text in sought:
            if text in corrections:
                line = _corrected(source.text.split("\n")[line_number - 1], corrections)
                return (
                    f'{source.label}, line {line_number}: "{text}" never matches the game\'s '
                    f'"{corrections[text]}", since capitals and spelling matter. Write: {line}'
                )
    return ""


def _strings_sought(nodes: list[ast.AST]) -> Iterator[tuple[int, str]]:
    """Yield each string that the code compares with or looks up, after its line number."""
    # `ROCK = "Rock"` and then `if last == ROCK` seeks "Rock" too.
    values = {
        target.id: node.value
        for node in nodes
        if isinstance(node, ast.Assign)
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    to_search = [part for node in nodes for part in _parts_sought(node)]
    while to_search:
        match to_search.pop():
            case ast.Constant(value=str(text), lineno=line_number):
                yield line_number, text
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
                to_search += items
            case ast.Name(id=name) if name in values:
                to_search.append(values.pop(name))


def _parts_sought(node: ast.AST) -> list[ast.expr]:
    """Return the parts of a piece of code that Python will test for being equal to something."""
    match node:
        case ast.Compare():  # last == "Rock"
            return [node.left, *node.comparators]
        case ast.MatchValue():  # case "Rock":
            return [node.value]
        case ast.Dict():  # {"Rock": "Paper"}
            return [key for key in node.keys if key]
        case ast.Call(func=ast.Attribute(attr="count" | "index") as method):  # theirs.count("Rock")
            return [method.value, *node.args]
    return []


def _letters(text: str) -> str:
    """Return what "Too low!" and "too_low" have in common."""
    return "".join(filter(str.isalpha, text.lower()))


def _corrected(line: str, corrections: dict[str, str]) -> str:
    for wrong, right in corrections.items():
        for quote in "\"'":
            line = line.replace(quote + wrong + quote, quote + right + quote)
    return line.strip()[:_LONGEST_LINE_TOLD]
