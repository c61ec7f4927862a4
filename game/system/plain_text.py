"""Text reduced to its bare words, so that it can be compared however it was written."""

import unicodedata

_LONGEST = 200  # Nothing that is compared is longer, and a pasted page should cost no time.
# The capital of the Turkish ı is I, so "HAYIR" is "hayır". Unicode sees no accent on ł.
_BARE_LETTERS = str.maketrans("ıł", "il")


def plain(text: str, keep_signs: bool = False) -> str:
    """Return lower-case words with no accents or punctuation: "¡Sí, Zoë!" gives "si zoe".

    Signs such as + and × count as punctuation, unless `keep_signs` is given.
    """
    kept = ""
    # This form of Unicode writes an accent as a mark of its own, after its letter.
    for character in unicodedata.normalize("NFKD", text[:_LONGEST].casefold()):
        is_a_sign = unicodedata.category(character).startswith("S")
        is_a_mark = unicodedata.category(character).startswith("M")
        is_a_vowel_sign = is_a_mark and not unicodedata.combining(character)  # As in Hindi.
        if character.isalnum() or is_a_vowel_sign or (keep_signs and is_a_sign):
            kept += character
        elif not unicodedata.combining(character):
            kept += " "
    return " ".join(kept.translate(_BARE_LETTERS).split())
