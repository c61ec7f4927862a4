"""Where a line of text may end, in any script."""

import re
import unicodedata

LONGEST_WHOLE_WORD = 16
"""A longer one is a name or a path, and may be broken."""

_AFTER_A_HYPHEN_OR_EQUALS = re.compile(r"(?<=\w-)(?=\w)|(?<==\xa0)")
_SIGN_IN_A_SUM = re.compile(r"(?<=[\d?؟)]) ([-−+×·÷:=<>]) (?=[-−(]*[\d?؟])")
_SPACE_AFTER_A_WIDE_STOP = re.compile(r"(?<=[。！？]) ")
_NEVER_FIRST = "，。、；：？！）】》〉」』”’…—～·,.;:?!)]%"
_NEVER_LAST = "（【《〈「『“‘(["


def is_wide(character: str) -> bool:
    """Tell a Chinese character or punctuation mark, each of which fills a square."""
    return unicodedata.east_asian_width(character) in ("W", "F")


def with_sums_tied(sentence: str) -> str:
    """Put no-break spaces into each sum, so that it stays on one line."""
    return _SIGN_IN_A_SUM.sub("\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", sentence)


def with_wide_stops_closed_up(sentences: str) -> str:
    """Drop the space that joins two Chinese sentences, whose stops bring a gap of their own."""
    return _SPACE_AFTER_A_WIDE_STOP.sub("", sentences)


def spaced_words(paragraph: str) -> list[str]:
    """Split a paragraph at its spaces, but not at one that comes before Chinese punctuation."""
    words: list[str] = []
    for word in paragraph.split(" "):
        if words and word and word[0] in _NEVER_FIRST and is_wide(word[0]):
            words[-1] += word
        else:
            words.append(word)
    return words


def unspaced_pieces(word: str) -> list[str]:
    """Cut Chinese, which has no spaces, between its characters. Any other word stays whole."""
    if word.isascii():
        return [word]
    pieces = [word[0]]
    for character in word[1:]:
        before = pieces[-1][-1]
        is_tied = character in _NEVER_FIRST or before in _NEVER_LAST
        if (is_wide(before) or is_wide(character)) and not is_tied:
            pieces.append(character)
        else:
            pieces[-1] += character
    return pieces


def pieces_of_a_long_word(word: str, may_break_words: bool) -> list[str]:
    """Split a long word after its hyphens, and any part that is still long into letters."""
    pieces: list[str] = []
    for part in _AFTER_A_HYPHEN_OR_EQUALS.split(word):
        is_broken = may_break_words and len(part) > LONGEST_WHOLE_WORD
        pieces += _letters(part) if is_broken else [part]
    return pieces


def _letters(word: str) -> list[str]:
    """Split a word into letters, each with its accents or its vowel sign."""
    letters: list[str] = []
    for character in word:
        if letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
        else:
            letters.append(character)
    return letters
