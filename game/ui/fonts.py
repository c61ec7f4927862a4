"""Finds a font for every letter, since pygame has no font fallback of its own."""

import itertools
import re
import unicodedata
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one
import fontpkg_geologica
import fontpkg_lexend
import pygame
import pygame.freetype

from game.ui.line_breaks import is_wide
from game.ui.pens import RIGHT_TO_LEFT_SCRIPTS, Pen, Typeface, pen_for
from game.ui.reading_order import backwards, parts_from_the_left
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
_PUNCTUATION_OF_A_SCRIPT = dict.fromkeys("،؛؟", "ARABIC") | dict.fromkeys("।॥", "DEVANAGARI")
_CHINESE = "CJK"

# Fonts with wide coverage on Windows, Linux and macOS, by pygame's names for them.
# On macOS it names a font after its file, unless XQuartz is installed, so two are listed twice.
_SYSTEM_FONTS = (
    "segoeui nirmalaui microsoftyahei malgungothic yugothic leelawadeeui ebrima segoeuisymbol "
    "notosanscjksc dejavusans droidsansfallback wenquanyimicrohei freesans arial tahoma simsun "
    "geezapro pingfang pingfangsc hiraginosansgb arialunicode arialunicodems"
)
# These come first for Chinese, since a Japanese or Korean font draws some characters differently.
_CHINESE_FONTS = (
    "microsoftyahei notosanscjksc notosanssc sourcehansanssc pingfangsc pingfang hiraginosansgb "
    "wenquanyimicrohei wenquanyizenhei simhei simsun"
)


class Run(NamedTuple):
    """A piece of text that one font draws in one direction."""

    text: str
    typeface: Typeface


class Fonts:
    """The fonts that the game comes with, and the system's for any letter that those lack.

    No font is opened until a letter needs it.
    """

    def __init__(self) -> None:
        pygame.font.init()
        pygame.freetype.init()
        # Fredoka One draws western Latin, Polish and Turkish, and Lexend the rest of Latin.
        fredoka = str(Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf"))
        # `fontpkg.path` gives this same file, but adds 45 ms to every start.
        lexend = str(fontpkg_lexend.ROOT / "files" / "Lexend[wght].ttf")
        greek_and_cyrillic = str(
            fontpkg_geologica.ROOT / "files" / "Geologica[CRSV,SHRP,slnt,wght].ttf"
        )
        self._european = {
            Face.DISPLAY: (
                Typeface(fredoka, adds_accents=True),
                Typeface(lexend, swell=0.03),
                Typeface(greek_and_cyrillic, swell=0.044),
            ),
            Face.BODY: (Typeface(lexend), Typeface(greek_and_cyrillic, swell=0.02)),
        }
        self._system_files: set[str] = set()
        # These caches belong to this object, since an open font dies when pygame quits.
        self._bundled_pen = lru_cache(48)(pen_for)
        self._system_pen = lru_cache(12)(pen_for)  # Each size of a Chinese font takes megabytes.
        self.runs = lru_cache(1024)(self._runs)
        self._typeface_for = lru_cache(1024)(self._find_typeface)
        self._system_typeface = cache(self._find_system_typeface)
        self._glyphs = cache(_open_for_glyphs)
        self._has_glyph = lru_cache(8192)(self._look_for_glyph)  # Each look draws the letter.

    def pen(self, typeface: Typeface, pixels: int) -> Pen:
        """Return what writes a typeface at this height."""
        is_system = typeface.file in self._system_files
        return (self._system_pen if is_system else self._bundled_pen)(typeface, pixels)

    def can_draw(self, text: str, face: Face) -> bool:
        """Tell whether every character has a shape, so that none would be shown as a box."""
        runs = self.runs(" ".join(text.split()), face, right_to_left=False)
        return all(self._has_glyphs(run.typeface, run.text) for run in runs)

    def _has_glyphs(self, typeface: Typeface, text: str) -> bool:
        drawn = "".join(letter for letter in text if unicodedata.category(letter) != "Cf")
        return all(self._has_glyph(typeface.file, letter) for letter in typeface.needs(drawn))

    def _look_for_glyph(self, file: str, letter: str) -> bool:
        # Only freetype can tell: pygame.font reports the size of the "missing" box.
        glyphs = self._glyphs(file)
        return glyphs is not None and None not in glyphs.get_metrics(letter)

    def _runs(self, line: str, face: Face, right_to_left: bool) -> list[Run]:
        """Split a line into runs, from the left of the screen. A word keeps to one font."""
        if line.isascii() and not right_to_left:
            return [Run(line, self._european[face][0])]
        runs: list[Run] = []
        for part in parts_from_the_left(line, right_to_left):
            spaced = re.sub(r"\s", " ", part.text)  # Not every font has the no-break spaces.
            in_part = self._runs_as_read(spaced, face)
            runs += map(_turned_round, reversed(in_part)) if part.right_to_left else in_part
        return runs

    def _runs_as_read(self, text: str, face: Face) -> list[Run]:
        words = [(self._typeface_for(*word, face), word[1]) for word in _words(text)]
        alike = itertools.groupby(words, key=lambda word: word[0])
        return [Run("".join(word[1] for word in group), typeface) for typeface, group in alike]

    def _find_typeface(self, script: str, letters: str, face: Face) -> Typeface:
        for typeface in self._candidates(script, face):
            if self._has_glyphs(typeface, letters):
                return typeface._replace(script=_SHAPED_SCRIPTS.get(script))
        return self._european[Face.BODY][0]

    def _candidates(self, script: str, face: Face) -> Iterator[Typeface]:
        """Yield the fonts to try, the best first. The later ones cost more to find."""
        is_heavy = face is Face.DISPLAY
        if script == "ARABIC":
            import fontpkg_rubik

            file = fontpkg_rubik.ROOT / "files" / "Rubik[wght].ttf"
            yield Typeface(str(file), swell=0.033 if is_heavy else 0.016)
        if script == "DEVANAGARI":
            import fontpkg_baloo_2

            file = fontpkg_baloo_2.ROOT / "files" / "Baloo2[wght].ttf"
            yield Typeface(str(file), swell=0.026 if is_heavy else 0.008)
        yield from self._european[face]
        # Listing the system's fonts can take seconds, so only Chinese or a rare name pays for it.
        best = _CHINESE_FONTS if script == _CHINESE else f"notosans{script.lower()}"
        for name in f"{best} {_SYSTEM_FONTS}".split():
            if name in self._installed and (typeface := self._system_typeface(name, is_heavy)):
                yield typeface

    def _find_system_typeface(self, name: str, is_heavy: bool) -> Typeface | None:
        file = pygame.font.match_font(name, bold=is_heavy)
        if not file:
            return None
        self._system_files.add(file)
        return Typeface(file, member=_index_in_collection(file, name))

    @cached_property
    def _installed(self) -> set[str]:
        return set(pygame.font.get_fonts())


def _turned_round(run: Run) -> Run:
    """SDL turns round the letters of a right-to-left script, but not the punctuation among them."""
    if run.typeface.script in RIGHT_TO_LEFT_SCRIPTS:
        return run
    return run._replace(text=backwards(run.text))


def _words(text: str) -> list[tuple[str, str]]:
    """Split text where its script changes, and return each piece as (script, letters)."""
    scripts: list[str] = []
    for character in text:
        is_accent_or_joiner = unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")
        scripts.append(scripts[-1] if scripts and is_accent_or_joiner else _script(character))
    groups = itertools.groupby(zip(scripts, text, strict=True), key=lambda pair: pair[0])
    return [(script, "".join(letter for _, letter in pairs)) for script, pairs in groups]


@lru_cache(2048)
def _script(character: str) -> str:
    if character.isalpha():
        name = unicodedata.name(character, "UNKNOWN")  # Such as "GREEK SMALL LETTER PI".
        return re.split("[ -]", name)[0]
    if character.isascii():
        return "ASCII"
    if is_wide(character) and unicodedata.category(character).startswith("P"):
        return _CHINESE
    return _PUNCTUATION_OF_A_SCRIPT.get(character, "SYMBOLS")


def _index_in_collection(file: str, name: str) -> int:
    """Find a font in a file of several. Noto's Chinese shares one with its Japanese."""
    index = 0
    while file.lower().endswith(".ttc") and (font := _open_for_glyphs(file, index)):
        if font.name.replace(" ", "").lower() == name:
            return index
        index += 1
    return 0


def _open_for_glyphs(file: str, index: int = 0) -> pygame.freetype.Font | None:
    try:
        return pygame.freetype.Font(file, 12, font_index=index)
    except OSError:
        return None  # A listed system font may be gone or damaged: the next one is tried.
