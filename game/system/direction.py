"""Keeps sums and Latin names in one piece inside a sentence that runs from right to left.

Left to itself, Unicode's algorithm shows 13 − 5 in an Arabic sentence as 5 − 13. Between a pair of
invisible *isolates*, a sum keeps the order that it has on a meteor's plate. They are put in here,
as text is shown, so that no translator has to type them.
"""

import re
import unicodedata

_START_LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT ISOLATE}"
_START_RIGHT_TO_LEFT = "\N{RIGHT-TO-LEFT ISOLATE}"
_END = "\N{POP DIRECTIONAL ISOLATE}"
ISOLATES = _START_LEFT_TO_RIGHT + _START_RIGHT_TO_LEFT + _END

# These are patterns, and not compiled ones, so that a game in English never waits for them.
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"  # Hebrew, Arabic and their kin.
_LETTER = rf"[^\W\d_{_RIGHT_TO_LEFT}]"
_LETTER_OR_DIGIT = rf"[^\W_{_RIGHT_TO_LEFT}]"
_SPACE = r"[ \u00a0\u202f]"

_NUMBER = r"\d+(?:[.,:٫٬\u00a0\u202f]\d+)*%?"  # 7, 1,000, 0.5, 2:05 or 50%.
_TERM = rf"(?:[-−+<>x]|[×·÷:]{_SPACE}?(?=\d))?(?:{_NUMBER}|[?؟□])"
_SIGN = rf"(?:{_SPACE}?[-−–+×·÷/=<>≤≥≠→]{_SPACE}?|{_SPACE}:{_SPACE}|, )"
_OPERAND = rf"(?:{_TERM}|\({_TERM}(?:{_SIGN}{_TERM})*\))"
_SUM = (
    rf"(?<!{_LETTER_OR_DIGIT})(?!:)"  # A colon before a sum belongs to the sentence.
    rf"{_OPERAND}(?:{_SIGN}{_OPERAND})*(?:{_SPACE}=)?(?!{_LETTER_OR_DIGIT})"
)

_WORD = rf"\d*{_LETTER}(?:[-'’._:/\\]*{_LETTER_OR_DIGIT}|[\u0300-\u036f\u0900-\u0963])*"
_NAME = rf"(?!x\d){_WORD}(?: {_WORD})*(?:(?<= \w)\.)?"  # The dot is that of "Sam B."
_STILL_IN_ENGLISH = r"[A-Z][A-Za-z']*,? (?!(?:de|van|von|bin|al|el) )[a-z]+"  # Unlike a name.
_RIGHT_TO_LEFT_WORDS = rf"[{_RIGHT_TO_LEFT}]+(?:[ \u200c\u200d]+[{_RIGHT_TO_LEFT}]+)*"


def has_right_to_left_letters(text: str) -> bool:
    if text.isascii():
        return False
    return any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)


def runs_right_to_left(text: str) -> bool:
    """Tell an Arabic sentence from a bare sum, a Latin name, or English with an Arabic name in."""
    return has_right_to_left_letters(text) and not re.match(_STILL_IN_ENGLISH, text)


def isolate_sums(sentence: str) -> str:
    """Put each sum and number of a right-to-left sentence between isolates, and on one line.

    For a web page, give it the finished sentence before that is escaped.
    """
    return re.sub(_SUM, _isolated_sum, sentence)


def _isolated_sum(found: re.Match[str]) -> str:
    if not any(character.isdecimal() for character in found[0]):
        return found[0]  # It is only the question mark that ends a sentence.
    # An Arabic question mark counts as a letter, and would turn the numbers after it round.
    written = found[0].replace("؟", "?")
    return _START_LEFT_TO_RIGHT + re.sub("(?<!,) ", "\N{NO-BREAK SPACE}", written) + _END


def isolate_names(sentence: str, right_to_left: bool) -> str:
    """Isolate the words that run against a sentence, or they would carry off what follows them."""
    if right_to_left:
        return re.sub(_NAME, rf"{_START_LEFT_TO_RIGHT}\g<0>{_END}", sentence)
    return re.sub(_RIGHT_TO_LEFT_WORDS, rf"{_START_RIGHT_TO_LEFT}\g<0>{_END}", sentence)
