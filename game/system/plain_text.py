"""Text reduced to its bare words, so that it can be compared however it was written."""

import unicodedata

_LONGEST = 200  # Nothing that is compared is longer, and a pasted page should cost no time.


def plain(text: str, keep_signs: bool = False) -> str:
    """Return lower-case words with no accents or punctuation: "¡Sí, Zoë!" gives "si zoe".

    Signs such as + and × count as punctuation, unless `keep_signs` is given.
    """
    kept = ""
    # This form of Unicode writes an accent as a mark of its own, after its letter.
    for character in unicodedata.normalize("NFKD", text[:_LONGEST].casefold()):
        is_a_sign = unicodedata.category(character).startswith("S")
        if character.isalnum() or (keep_signs and is_a_sign):
            kept += character
        elif not unicodedata.combining(character):
            kept += " "
    return " ".join(kept.split())
