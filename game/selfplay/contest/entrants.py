"""Finds each student's file in a folder, however the class handed its work in.

Ada Quill.py                                         put there by hand
Ada Quill_4101_assignsubmission_file_bot.py          from Moodle
Ada Quill_4101_assignsubmission_file/bot.py          from Moodle, in folders
Ada Quill/Task/Version 1/main.py                     from Teams
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.rules.names import clean_name
from game.selfplay.students.forms import DUEL_FORMS, GUESS_FORMS, FunctionForm
from game.selfplay.students.program import MOODLE_PREFIX, PYTHON_ENDINGS, Source
from game.system.errors import InputError

RANKING_FILE = "ranking.csv"
CHART_FILE = "ranking.svg"

_MOST_ENTRANTS = 100
_MOST_FILES = 2000
_MOST_FILES_TOLD = 3

_NOBODYS_WORK = {"__pycache__", "__macosx", "desktop.ini", "thumbs.db", RANKING_FILE, CHART_FILE}
_VERSION_FOLDER = re.compile(r"versi[oóe]ne? (\d+)", re.IGNORECASE)
"""The name of the folder that Teams makes each time that a student hands in."""


@dataclass
class Entrant:
    """One student in a contest. It starts with a name and a file, and gains the rest in play."""

    name: str
    path: Path
    error: str | None = None
    """Why there is no rank."""
    remark: str = ""
    """Something in the file that looks wrong, though it ran."""
    rank: int | None = None
    figures: dict[str, float] = field(default_factory=dict)
    """The results, such as the mean, by their keys in the JSON."""


@dataclass(frozen=True)
class Entries:
    """What a folder holds for a contest."""

    folder: Path
    entrants: list[Entrant]
    skipped: list[str]
    """A line for each thing that takes no part, which says why."""


def find_entries(folder: Path, forms: Sequence[FunctionForm]) -> Entries:
    """Return an entrant for each student. `forms` are the functions that the game can call."""
    search = _Search(folder, forms)
    entrants = search.entrants()
    if not 0 < len(entrants) <= _MOST_ENTRANTS:
        problem = f"expected 1 to {_MOST_ENTRANTS} .py files, found {len(entrants):,}"
        if not entrants and search.skipped:
            problem += f" ({'; '.join(search.skipped[:_MOST_FILES_TOLD])})"
        raise InputError(f"{folder}: {problem}")
    _tell_namesakes_apart(entrants, folder)
    entrants.sort(key=lambda entrant: entrant.name.casefold())
    return Entries(folder, entrants, sorted(search.skipped, key=str.casefold))


class _Search:
    """One look through a folder, with a note of everything that it passes over."""

    def __init__(self, folder: Path, forms: Sequence[FunctionForm]) -> None:
        self.skipped: list[str] = []
        self._folder = folder
        self._forms = forms
        self._files_seen = 0

    def entrants(self) -> list[Entrant]:
        try:
            paths = _contents(self._folder)
        except OSError as error:
            problem = f"cannot be opened as a folder: {error.strerror}"
            raise InputError(f"{self._folder}: {problem}") from error

        # What one student handed in is one submission, under the name of its file or folder.
        submissions: dict[str, list[Path]] = defaultdict(list)
        for path in paths:
            moodle = MOODLE_PREFIX.match(path.name)
            title = moodle.group() if moodle else path.name
            submissions[title] += self._python_files(path)

        sources = {path: self._read(path) for files in submissions.values() for path in files}
        helpers = _helpers_among(list(sources.values()))
        entrants = []
        for title, files in submissions.items():
            candidates = []
            for path in self._newest_version(files):
                if path in helpers:
                    self._skip_helper(path, helpers[path])
                else:
                    candidates.append(sources[path])
            if candidates:
                entrants.append(self._choose(_student_name(title), candidates))
        return entrants

    def _python_files(self, path: Path) -> list[Path]:
        """Return the Python files at `path`, or at any depth under it."""
        if not os.path.isdir(path):  # noqa: PTH112 (`Path` raises if it may not look.)
            if path.name.lower().endswith(PYTHON_ENDINGS):
                return [path]
            is_zip = path.suffix.lower() == ".zip"
            self._skip(path, "is a zip, so extract it" if is_zip else "is not a .py file")
            return []

        try:
            contents = _contents(path)
        except OSError as error:
            self._skip(path, f"cannot be opened: {error.strerror}")
            return []
        if path / "pyvenv.cfg" in contents:
            self._skip(path, "is a copy of Python's libraries")
            return []
        if not contents and not (path / RANKING_FILE).exists():
            self._skip(path, "holds no work")

        self._files_seen += len(contents)
        if self._files_seen > _MOST_FILES:
            problem = f"has over {_MOST_FILES:,} files in it; expected only a class's work"
            raise InputError(f"{self._folder}: {problem}")
        return [file for each in contents for file in self._python_files(each)]

    def _read(self, path: Path) -> Source:
        try:
            return Source.read(path, self._folder)
        except InputError:
            # It counts as empty for now. If it comes to be played, its error is told then.
            return Source(path, self._label(path), "")

    def _newest_version(self, files: list[Path]) -> list[Path]:
        """Return the files that no later version has replaced."""
        versions = {path: _version_of(path.relative_to(self._folder)) for path in files}
        newest = max(versions.values(), default=0)
        kept = []
        for path, version in versions.items():
            if 0 < version < newest:
                self._skip(path, f"is older than version {newest}")
            else:
                kept.append(path)
        return kept

    def _choose(self, name: str, candidates: list[Source]) -> Entrant:
        """Pick the file to play from those that one student handed in."""
        playable = [source for source in candidates if _has_any(source, self._forms)]
        if playable:
            for source in candidates:
                if source not in playable:
                    self._skip(source.path, f"has no '{self._forms[0].first_line}'")
            candidates = self._without_imported(playable)
        if len(candidates) == 1:
            return Entrant(name, candidates[0].path)

        # A guess at which was meant could rank a student on the wrong work.
        files = ", ".join(source.label for source in candidates[:_MOST_FILES_TOLD])
        if playable:
            problem = "has several files that could play, so keep just one"
        else:
            problem = f"has no file with '{self._forms[0].first_line}'"
        return Entrant(name, candidates[0].path, clean_name(f"{name}: {problem}. See {files}"))

    def _without_imported(self, sources: list[Source]) -> list[Source]:
        """Where one of a student's strategies builds on another, keep the one that builds."""
        imported_by = _importers(sources)
        kept = [source for source in sources if source.path not in imported_by]
        if not kept:
            return sources  # They import each other, so none is the main one.
        for source in sources:
            if source not in kept:
                self._skip_helper(source.path, imported_by[source.path])
        return kept

    def _skip_helper(self, path: Path, importer: Path) -> None:
        self._skip(path, f"is a helper, which {importer.name} imports")

    def _skip(self, path: Path, reason: str) -> None:
        self.skipped.append(clean_name(f"{self._label(path)}: {reason}"))

    def _label(self, path: Path) -> str:
        return str(path.relative_to(self._folder))


def _contents(folder: Path) -> list[Path]:
    """List a folder, without what a computer puts there by itself."""
    return [
        path
        for path in sorted(folder.iterdir())
        if not path.name.startswith(".") and path.name.lower() not in _NOBODYS_WORK
    ]


def _importers(sources: list[Source]) -> dict[Path, Path]:
    """Return the files that these import, each with a file that imports it."""
    return {
        helper: source.path
        for source in sources
        for helper in source.helper_paths().values()
        if helper != source.path
    }


def _helpers_among(sources: list[Source]) -> dict[Path, Path]:
    """Return the files that are only there to be imported, each with a file that imports it."""
    imported_by = _importers(sources)
    # Ada's file is still hers when Ben imports it.
    return {
        source.path: imported_by[source.path]
        for source in sources
        if source.path in imported_by and not _has_any(source, GUESS_FORMS + DUEL_FORMS)
    }


def _has_any(source: Source, forms: Sequence[FunctionForm]) -> bool:
    return any(form.is_written_in(source) for form in forms)


def _version_of(path: Path) -> int:
    """Return the number of the version folder that a file is in, or 0 if it is in none."""
    for folder_name in path.parts[1:-1]:
        if version := _VERSION_FOLDER.fullmatch(folder_name):
            return int(version[1])
    return 0


def _student_name(title: str) -> str:
    """Return whose work a file or folder with this name is."""
    if moodle := MOODLE_PREFIX.match(title):
        return clean_name(moodle["student"])
    for ending in PYTHON_ENDINGS:
        if title.lower().endswith(ending):
            return clean_name(title[: -len(ending)])
    return clean_name(title)


def _tell_namesakes_apart(entrants: list[Entrant], folder: Path) -> None:
    """Give two students of one name their Moodle numbers, or else their files."""
    counts = Counter(entrant.name for entrant in entrants)
    for entrant in entrants:
        if counts[entrant.name] > 1:
            inside = entrant.path.relative_to(folder)
            moodle = MOODLE_PREFIX.match(inside.parts[0])
            entrant.name = clean_name(f"{entrant.name} ({moodle['number'] if moodle else inside})")
