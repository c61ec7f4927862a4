"""A student's program as text: their file, and the helper files that it imports.

Nothing here runs the program. Reading is done before any clock starts, so a slow disk or a virus
scanner cannot make a right file look slow.
"""

import ast
import os
import re
import sys
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.system.errors import InputError
from game.system.textfile import decode, read_limited

PYTHON_ENDINGS = (".py", ".py.txt")
"""Notepad adds .txt to a name unless it is told not to."""

MOODLE_PREFIX = re.compile(r"(?P<student>.+)_(?P<number>\d+)_assignsubmission_[a-z]+_?")
"""What Moodle puts before a file's name, or calls its folder, when a teacher downloads it."""

_MOST_BYTES = 1_000_000

_LIBRARIES = {*sys.stdlib_module_names, "numpy", "game"}
"""`import random` means the library, even where a classmate has handed in a `random.py`."""


@dataclass(frozen=True)
class Source:
    """The text of one file of Python."""

    path: Path
    label: str
    """What messages call the file."""
    text: str

    @classmethod
    def read(cls, path: Path, folder: Path | None = None) -> "Source":
        """Read a file in any encoding. Its label leaves out `folder`, if one is given."""
        label = str(path.relative_to(folder) if folder else path)
        try:
            text = _as_text(read_file(path))
        except UnicodeError as error:
            raise InputError(f"{label}: is not a text file of Python code") from error
        return cls(path, label, text)

    def nodes(self) -> list[ast.AST]:
        """Return every part of the code, as Python sees it: each import, comparison and so on."""
        # Code that Python cannot read has no parts. Running it will say what is wrong, and where.
        try:
            with warnings.catch_warnings(action="ignore"):
                return list(ast.walk(ast.parse(self.text)))
        except (SyntaxError, RecursionError, MemoryError):
            return []

    @cached_property
    def imports(self) -> set[str]:
        """The modules that it imports, such as `random` and `numpy.random`."""
        modules: set[str] = set()
        for node in self.nodes():
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                modules.add(node.module)
        return modules

    def helper_paths(self) -> dict[str, Path]:
        """Return the files beside this one that it imports, by their module names."""
        moodle = MOODLE_PREFIX.match(self.path.name)
        prefix = moodle.group() if moodle else ""
        paths: dict[str, Path] = {}
        for module in sorted(self.imports - _LIBRARIES):
            for ending in PYTHON_ENDINGS:
                path = self.path.with_name(prefix + module + ending)
                if os.path.isfile(path):  # noqa: PTH113 (`Path` raises if a name is too long.)
                    paths.setdefault(module, path)
        return paths


@dataclass(frozen=True)
class Program:
    """A student's file, with every helper file that it needs."""

    main: Source
    helpers: dict[str, Source]
    """The helper files, by their module names."""

    @classmethod
    def read(cls, path: Path, folder: Path | None = None) -> "Program":
        """Read a file, then the helpers that it imports, then theirs."""
        main = Source.read(path, folder)
        helpers: dict[str, Source] = {}
        to_search = [main]
        while to_search:
            for module, helper_path in to_search.pop().helper_paths().items():
                if module not in helpers:
                    helpers[module] = Source.read(helper_path, folder)
                    to_search.append(helpers[module])
        return cls(main, helpers)

    @property
    def sources(self) -> list[Source]:
        return [self.main, *self.helpers.values()]

    @property
    def libraries(self) -> list[str]:
        """The modules that it imports, apart from its own helpers."""
        modules = {module for source in self.sources for module in source.imports}
        return sorted(modules - set(self.helpers))


def read_file(path: Path) -> bytes:
    """Return a file's bytes, or raise `InputError` if it cannot be read or is far too large."""
    return read_limited(path, _MOST_BYTES, "1 MB")


def _as_text(content: bytes) -> str:
    """Return a file's text, or raise `UnicodeError` if it is not text."""
    # Working out an encoding takes more memory than all the rest of a run. Nearly every file is
    # plain UTF-8, so that is tried first.
    with suppress(UnicodeError):
        text = content.decode("utf-8-sig").replace("\r\n", "\n")
        if all(line.expandtabs().isprintable() for line in text.split("\n")):
            return text
    return decode(content)
