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
    """A stretch of text that one font draws in one direction."""

    text: str
    file: str
    script: str | None = None
    thickened: bool = False
    """A plain font that stands in for the heavy one."""

    @property
    def right_to_left(self) -> bool:
        return self.script in _RIGHT_TO_LEFT


class Fonts:
    """Splits text into runs, and opens their fonts."""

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
        self._open_bundled = lru_cache(48)(_open)
        self._open_system = lru_cache(6)(_open)  # Each size of a Chinese font takes megabytes.
        self.runs = lru_cache(1024)(self._runs)
        self._file_for = lru_cache(1024)(self._find_file)
        self._glyphs = cache(_open_for_glyphs)

    def open(self, run: Run, pixels: int) -> pygame.Font:
        bundled = run.file in self._bundled[Face.DISPLAY]
        return (self._open_bundled if bundled else self._open_system)(*run[1:], pixels)

    def has_glyphs(self, file: str, text: str) -> bool:
        # Only freetype can tell: pygame.font reports the size of the "missing" box.
        drawn = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
        glyphs = self._glyphs(file)
        return glyphs is not None and None not in glyphs.get_metrics(drawn)

    def _runs(self, text: str, face: Face) -> list[Run]:
        """A word keeps to one font. Right-to-left words stand apart, or digits would reverse."""
        if text.isascii():
            return [Run(text, self._bundled[face][0])]
        runs: list[Run] = []
        for script, letters in _words(text):
            file = self._file_for(letters, script, face)
            thickened = face is Face.DISPLAY and file in self._bundled[Face.BODY]
            run = Run(letters, file, _SHAPED_SCRIPTS.get(script), thickened)
            joined_by_space = len(runs) > 1 and runs[-1].text.isspace() and run.right_to_left
            if joined_by_space and runs[-2][1:] == run[1:]:
                runs[-2:] = [run._replace(text=runs[-2].text + runs[-1].text + letters)]
            elif runs and runs[-1][1:] == run[1:]:
                runs[-1] = run._replace(text=runs[-1].text + letters)
            else:
                runs.append(run)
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


def _words(text: str) -> list[tuple[str, str]]:
    """Split text where its script changes. Marks and joiners stay with their letter."""
    scripts: list[str] = []
    for character in text:
        category = unicodedata.category(character)
        if scripts and (category[0] == "M" or category == "Cf"):
            scripts.append(scripts[-1])
        elif category[0] == "L":
            scripts.append(re.split("[ -]", unicodedata.name(character, "UNKNOWN"))[0])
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
