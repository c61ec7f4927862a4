"""Updates every .po file from the source, templates and levels: `python -m tools.catalogues`."""

import argparse
import copy
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import polib
from babel import Locale, UnknownLocaleError
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.plurals import get_plural

from game.games import GAMES
from game.games.escape.level import Castle
from game.games.quiz import QUIZ
from game.levels import Level
from game.system.catalogue import IN_A_TEMPLATE, fault, plural_forms
from game.system.language import ENGLISH, TEACHER_LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = ROOT / "assets" / "locale"

_TEACHERS_PLACES = ("game/scenes/teacher/", "game/classroom/", "assets/report/")
# What goes home on paper is read by children and parents, in any of their languages.
_SENT_HOME = ("game/classroom/report/home", "game/classroom/dates.py", "assets/report/home/")
# A `Message` is for a teacher wherever it is made, such as in the checks of a level file.
_MESSAGE_KEYWORDS = {"Message": (1,), "plural_message": (1, 2)}
_FOR_TRANSLATORS = "Translators:"
_TEMPLATE_OPTIONS = {"newstyle_gettext": "true", "trimmed": "true", "silent": "false"}
# Babel gives these a third form, for "a million of", which no count in the game needs.
_TWO_FORMS = dict.fromkeys(("es", "it", "pt"), "nplurals=2; plural=(n != 1);")
_TWO_FORMS["fr"] = "nplurals=2; plural=(n > 1);"
# Babel makes 0 singular in Hindi, but a child says "0 मौके", as for 2.
_TWO_FORMS["hi"] = _TWO_FORMS["es"]


class Messages(NamedTuple):
    """What there is to translate, for each of the two catalogues."""

    childs: list[polib.POEntry]
    teachers: list[polib.POEntry]


class _Use(NamedTuple):
    """One place where a message is written."""

    file: str
    entry: polib.POEntry
    is_teachers: bool = False


def extract() -> Messages:
    """Return each message once and untranslated, in the order of the files."""
    uses: dict[str, list[_Use]] = {}
    for use in (*_from_files(), *_from_levels()):
        uses.setdefault(use.entry.msgid_with_context, []).append(use)
    messages = Messages([], [])
    for used in uses.values():
        childs_files = [use.file for use in used if not use.is_teachers]
        entry = _merged([(use.file, use.entry) for use in used])
        # Only one file is named, or each new use would change every catalogue.
        entry.occurrences = [(childs_files[0] if childs_files else used[0].file, "")]
        (messages.childs if childs_files else messages.teachers).append(entry)
    return messages


def _is_teachers(file: str) -> bool:
    return file.startswith(_TEACHERS_PLACES) and not file.startswith(_SENT_HOME)


def _merged(used: list[tuple[str, polib.POEntry]]) -> polib.POEntry:
    """Make one entry of all the uses of a message, with the comments of each."""
    first_file, entry = used[0]
    for file, other in used:
        if other.msgid_plural != entry.msgid_plural:
            raise ValueError(f"{first_file} and {file} differ on the plural of {entry.msgid!r}")
    entry.comment = "\n".join(dict.fromkeys(each.comment for _file, each in used if each.comment))
    if "{" in entry.msgid + entry.msgid_plural:
        entry.flags.append("python-brace-format")
    if any(file.endswith(".html") for file, _found in used):
        entry.flags.append(IN_A_TEMPLATE)
    return entry


def _from_files() -> Iterator[_Use]:
    for pattern, method in (("game/**/*.py", "python"), ("assets/report/**/*.html", "jinja2")):
        for file in sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)):
            text = (ROOT / file).read_text(encoding="utf-8")
            # Parsing is slow, and most files have nothing to translate.
            if re.search(r"_\(|gettext\(|\btrans\b", text):
                for entry in _entries_in(file, method, DEFAULT_KEYWORDS):
                    yield _Use(file, entry, _is_teachers(file))
            if re.search(r"Message\(|plural_message\(", text):
                for entry in _entries_in(file, method, _MESSAGE_KEYWORDS):
                    yield _Use(file, entry, is_teachers=True)


def _entries_in(file: str, method: str, keywords: Mapping[str, Any]) -> Iterator[polib.POEntry]:
    for _line, message, comments, context in extract_from_file(
        method,
        ROOT / file,
        keywords,
        comment_tags=[_FOR_TRANSLATORS],
        options=_TEMPLATE_OPTIONS,
        strip_comment_tags=True,
    ):
        one, several = (message, "") if isinstance(message, str) else message
        entry = polib.POEntry(msgid=one, msgid_plural=several, msgctxt=context)
        entry.comment = " ".join(" ".join(comments).split())
        yield entry


def _from_levels() -> Iterator[_Use]:
    """Use the game's own loader, since the text is looked up after it has been tidied."""
    for game in GAMES:
        for level in game.levels.read_all()[0]:
            for text in _level_texts(level):
                yield _Use(f"levels/{game.name}/{level.name}.toml", polib.POEntry(msgid=text))
    # A teacher's file that gives no objective gets one from the loader.
    with tempfile.TemporaryDirectory() as folder:
        bare = Path(folder, "bare.toml")
        bare.write_text('game = "quiz"', encoding="utf-8")
        objective = QUIZ.levels.load(bare).objective
        yield _Use("game/levels/__init__.py", polib.POEntry(msgid=objective))


def _level_texts(level: Level[object]) -> Iterator[str]:
    yield from (level.title, level.objective)
    if isinstance(level.settings, Castle):
        story = level.settings.story
        for place in (story.lobby, *story.rooms, story.boss):
            yield from (place.title, place.story)
        yield from (story.escaped, story.out_of_lives, story.beaten)


def update(code: str, messages: Messages) -> dict[Path, polib.POFile]:
    """Write a language's catalogues, which may be new, and keep its translations."""
    wanted = {CATALOGUES / f"{code}.po": messages.childs}
    if code in TEACHER_LANGUAGES:
        wanted[CATALOGUES / "teacher" / f"{code}.po"] = messages.teachers
    old = {path: _read(path) if path.exists() else _blank(code) for path in wanted}
    # Both are searched, since a message moves from one to the other as its uses change.
    known = {entry.msgid_with_context: entry for each in old.values() for entry in each}
    written = {}
    for path, entries in wanted.items():
        new = polib.POFile(wrapwidth=0)  # One line for each message.
        new.header = old[path].header
        new.metadata = old[path].metadata
        for entry in entries:
            new.append(_translated(entry, known.get(entry.msgid_with_context), plural_forms(new)))
        path.parent.mkdir(exist_ok=True)
        path.write_text(str(new), encoding="utf-8", newline="\n")
        written[path] = new
    return written


def _translated(message: polib.POEntry, before: polib.POEntry | None, forms: int) -> polib.POEntry:
    """Return a copy of a message, with the work that was done on it before."""
    entry = copy.deepcopy(message)
    if entry.msgid_plural:
        entry.msgstr_plural = dict.fromkeys(range(forms), "")
    if before and before.msgid_plural == entry.msgid_plural:
        entry.msgstr = before.msgstr
        entry.msgstr_plural = before.msgstr_plural
        entry.tcomment = before.tcomment
        if before.fuzzy:
            entry.flags.insert(0, "fuzzy")
    return entry


def _read(path: Path) -> polib.POFile:
    return polib.pofile(str(path), encoding="utf-8")


def _blank(code: str) -> polib.POFile:
    catalogue = polib.POFile()
    catalogue.header = f"Number Arcade in {Locale(code).english_name}. See docs/translating.md."
    catalogue.metadata = {
        "Project-Id-Version": "Number Arcade",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": _TWO_FORMS.get(code) or get_plural(code).plural_forms,
    }
    return catalogue


def _new_code(code: str) -> str:
    """Check a new code. The game matches on the language alone, so it never chooses `pt_BR`."""
    if not re.fullmatch("[a-z]{2,3}", code):
        raise argparse.ArgumentTypeError(f"expected a code with no country, such as de: {code!r}")
    if code == ENGLISH or (CATALOGUES / f"{code}.po").exists():
        raise argparse.ArgumentTypeError(f"the game already has {code!r}")
    try:
        Locale(code)
    except UnknownLocaleError:
        raise argparse.ArgumentTypeError(f"no language has the code {code!r}") from None
    return code


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--new", type=_new_code, metavar="CODE", help="start this language")
    present = sorted(path.stem for path in CATALOGUES.glob("*.po"))
    which.add_argument("--only", choices=present, help="update this language and no other")
    options = parser.parse_args(arguments)
    one = options.new or options.only
    messages = extract()
    for code in [one] if one else present:
        for path, catalogue in update(code, messages).items():
            name = path.relative_to(CATALOGUES).as_posix()
            translated = catalogue.translated_entries()
            print(f"{name}: {len(translated)} of {len(catalogue)} translated")
            for entry in translated:
                if why := fault(entry, catalogue):
                    print(f"  {entry.msgid!r} shows in English: {why}")


if __name__ == "__main__":
    main()
