"""Finds a font for every letter, since pygame has no font fallback of its own."""

import itertools
import re
import unicodedata
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import fontpkg_geologica
import fontpkg_lexend
import pygame
import pygame.freetype

from game.ui.theme import Face

# The first word of a letter's Unicode name, and the tag that makes SDL join such letters.
_SHAPED_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")

# Fonts with wide coverage on Windows, Linux and macOS, by pygame's names for them.
# On macOS it names a font after its file, unless XQuartz is installed, so two are listed twice.
_SYSTEM_FONTS = (
    "segoeui nirmalaui microsoftyahei malgungothic yugothic leelawadeeui ebrima segoeuisymbol "
    "notosanscjksc dejavusans droidsansfallback wenquanyimicrohei freesans arial tahoma simsun "
    "geezapro pingfang pingfangsc hiraginosansgb arialunicode arialunicodems"
)


class Run(NamedTuple):
    """A piece of text that one font draws in one direction."""

    text: str
    file: str
    script: str | None = None
    """The tag of a script whose letters must be joined up, such as Arabic."""
    thickened: bool = False
    """Whether a plain font is made bold, to stand in for the heavy one."""

    def looks_like(self, other: "Run") -> bool:
        """Tell whether the two differ only in their text."""
        return self._replace(text=other.text) == other

    @property
    def right_to_left(self) -> bool:
        return self.script in _RIGHT_TO_LEFT


class Fonts:
    """The fonts that the game comes with, and the system's for any letter that those lack."""

    def __init__(self) -> None:
        pygame.font.init()
        pygame.freetype.init()
        # Fredoka One has western Latin, and Lexend the rest of Latin.
        fredoka = str(Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf"))
        # `fontpkg.path` gives this same file, but adds 45 ms to every start.
        lexend = str(fontpkg_lexend.ROOT / "files" / "Lexend[wght].ttf")
        greek_and_cyrillic = str(
            fontpkg_geologica.ROOT / "files" / "Geologica[CRSV,SHRP,slnt,wght].ttf"
        )
        self._bundled = {
            Face.DISPLAY: (fredoka, lexend, greek_and_cyrillic),
            Face.BODY: (lexend, greek_and_cyrillic),
        }
        # These caches belong to this object, since an open font dies when pygame quits.
        self._open_bundled = lru_cache(48)(_open)
        self._open_system = lru_cache(6)(_open)  # Each size of a Chinese font takes megabytes.
        self.runs = lru_cache(1024)(self._runs)
        self._file_for = lru_cache(1024)(self._find_file)
        self._glyphs = cache(_open_for_glyphs)

    def open(self, run: Run, pixels: int) -> pygame.Font:
        """Return the font that draws a run at this height."""
        is_bundled = run.file in self._bundled[Face.DISPLAY]
        open_font = self._open_bundled if is_bundled else self._open_system
        return open_font(run.file, run.script, run.thickened, pixels)

    def has_glyphs(self, file: str, text: str) -> bool:
        """Tell whether a font has a shape for every letter of a text."""
        # Only freetype can tell: pygame.font reports the size of the "missing" box.
        drawn = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
        glyphs = self._glyphs(file)
        return glyphs is not None and None not in glyphs.get_metrics(drawn)

    def _runs(self, text: str, face: Face) -> list[Run]:
        """Split text into runs. A word keeps to one font."""
        if text.isascii():
            return [Run(text, self._bundled[face][0])]
        runs: list[Run] = []
        for script, letters in _words(text):
            file = self._file_for(letters, script, face)
            thickened = face is Face.DISPLAY and file in self._bundled[Face.BODY]
            _add_run(runs, Run(letters, file, _SHAPED_SCRIPTS.get(script), thickened))
        return runs

    def _find_file(self, letters: str, script: str, face: Face) -> str:
        for file in self._bundled[face]:
            if self.has_glyphs(file, letters):
                return file
        # Listing the system's fonts can take seconds, so only an unusual name pays for it.
        for name in (f"notosans{script.lower()}", *_SYSTEM_FONTS.split()):
            if name in self._installed:
                found = pygame.font.match_font(name)
                if found and self.has_glyphs(found, letters):
                    return found
        return self._bundled[Face.BODY][0]

    @cached_property
    def _installed(self) -> set[str]:
        return set(pygame.font.get_fonts())


def _add_run(runs: list[Run], run: Run) -> None:
    """Add a run, joined to the one before it if they look alike.

    Two right-to-left words also take in the space between them, so that they change places. Digits
    are never taken in, or they would be reversed too.
    """
    text = run.text
    follows_a_space = len(runs) > 1 and runs[-1].text.isspace()
    if run.right_to_left and follows_a_space and runs[-2].looks_like(run):
        text = runs.pop().text + text
    if runs and runs[-1].looks_like(run):
        text = runs.pop().text + text
    runs.append(run._replace(text=text))


def _words(text: str) -> list[tuple[str, str]]:
    """Split text where its script changes, and return each piece as (script, letters)."""
    scripts: list[str] = []
    for character in text:
        category = unicodedata.category(character)
        is_accent_or_joiner = category.startswith("M") or category == "Cf"
        if scripts and is_accent_or_joiner:
            scripts.append(scripts[-1])  # It stays with its letter.
        elif category.startswith("L"):
            name = unicodedata.name(character, "UNKNOWN")  # Such as "GREEK SMALL LETTER PI".
            scripts.append(re.split("[ -]", name)[0])
        else:
            scripts.append("ASCII" if character.isascii() else "SYMBOLS")
    groups = itertools.groupby(zip(scripts, text, strict=True), key=lambda pair: pair[0])
    return [(script, "".join(letter for _, letter in pairs)) for script, pairs in groups]


def _open(file: str, script: str | None, thickened: bool, pixels: int) -> pygame.Font:
    font = pygame.Font(file, pixels)
    font.bold = thickened
    if script:
        font.set_script(script)
    if script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _open_for_glyphs(file: str) -> pygame.freetype.Font | None:
    try:
        return pygame.freetype.Font(file, 12)
    except OSError:
        return None  # A listed system font may be gone or damaged: the next one is tried.
