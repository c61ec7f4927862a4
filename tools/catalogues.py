"""Updates every .po file from the source and the levels: `python -m tools.catalogues`."""

import argparse
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polib
from babel import Locale, UnknownLocaleError
from babel.messages.extract import extract_from_file
from babel.messages.plurals import get_plural

from game.games import GAMES
from game.games.escape.level import Castle
from game.games.quiz import QUIZ
from game.levels import Level
from game.system.language import ENGLISH

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = ROOT / "assets" / "locale"
PLACEHOLDER = re.compile(r"\{[^{}]*\}")


def extract() -> list[polib.POEntry]:
    """Return each thing that a child reads, once and untranslated, in the order of the files."""
    entries: dict[str, polib.POEntry] = {}
    for file, found in (*_from_source(), *_from_levels()):
        entry = entries.setdefault(found.msgid_with_context, found)
        if not entry.occurrences:  # Only the first, or each new use would change every file.
            entry.occurrences = [(file, "")]
        if PLACEHOLDER.search(entry.msgid):
            entry.flags = ["python-brace-format"]
    return list(entries.values())


def _from_source() -> Iterator[tuple[str, polib.POEntry]]:
    for file in sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("game/**/*.py")):
        for _line, message, _comments, context in extract_from_file("python", ROOT / file):
            one, several = (message, "") if isinstance(message, str) else message
            yield file, polib.POEntry(msgid=one, msgid_plural=several, msgctxt=context)


def _from_levels() -> Iterator[tuple[str, polib.POEntry]]:
    """Use the game's own loader, since the text is looked up after it has been tidied."""
    for game in GAMES:
        for level in game.levels.read_all()[0]:
            for text in _level_texts(level):
                yield f"levels/{game.name}/{level.name}.toml", polib.POEntry(msgid=text)
    # A teacher's file that gives no objective gets one from the loader.
    with tempfile.TemporaryDirectory() as folder:
        bare = Path(folder, "bare.toml")
        bare.write_text('game = "quiz"', encoding="utf-8")
        yield "game/levels/__init__.py", polib.POEntry(msgid=QUIZ.levels.load(bare).objective)


def _level_texts(level: Level[object]) -> Iterator[str]:
    yield from (level.title, level.objective)
    if isinstance(level.settings, Castle):
        story = level.settings.story
        for place in (story.lobby, *story.rooms, story.boss):
            yield from (place.title, place.story)
        yield from (story.escaped, story.out_of_lives, story.beaten)


def update(path: Path) -> polib.POFile:
    """Write the catalogue, which may be new, with the current messages and its translations."""
    old = polib.pofile(str(path), encoding="utf-8") if path.exists() else _blank(path.stem)
    known = {entry.msgid_with_context: entry for entry in old}
    new = polib.POFile(wrapwidth=0)  # One line for each message.
    new.header = old.header
    new.metadata = old.metadata
    for entry in extract():
        if entry.msgid_plural:
            entry.msgstr_plural = dict.fromkeys(range(plural_forms(old)), "")
        before = known.get(entry.msgid_with_context)
        if before and before.msgid_plural == entry.msgid_plural:
            entry.msgstr = before.msgstr
            entry.msgstr_plural = before.msgstr_plural
            entry.tcomment = before.tcomment
            if before.fuzzy:
                entry.flags.insert(0, "fuzzy")
        new.append(entry)
    path.write_text(str(new), encoding="utf-8", newline="\n")
    return new


def plural_forms(catalogue: polib.POFile) -> int:
    """Read the number in a header such as `nplurals=2; plural=(n > 1);`."""
    return int(re.split("[=;]", catalogue.metadata["Plural-Forms"])[1])


def _blank(code: str) -> polib.POFile:
    catalogue = polib.POFile()
    catalogue.header = f"Number Arcade in {Locale(code).english_name}. See docs/translating.md."
    catalogue.metadata = {
        "Project-Id-Version": "Number Arcade",
        "Language": code,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(code).plural_forms,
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
    parser.add_argument("--new", type=_new_code, metavar="CODE", help="also start this language")
    code = parser.parse_args(arguments).new
    paths = sorted(CATALOGUES.glob("*.po"))
    if code:
        paths.append(CATALOGUES / f"{code}.po")
    for path in paths:
        catalogue = update(path)
        print(f"{path.name}: {len(catalogue.translated_entries())} of {len(catalogue)} translated")


if __name__ == "__main__":
    main()
