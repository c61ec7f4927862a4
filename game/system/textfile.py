"""Reads files that people saved with Notepad or a spreadsheet, whatever the encoding."""

import re
from pathlib import Path

from game.message import Message
from game.system.errors import InputError, reason_for

# cp1252 is what Windows calls "ANSI" in western countries. Given more code pages to choose from,
# chardet misreads short French and Spanish lists.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Text has none of these control characters, and a picture or a program has many.
_NOT_IN_TEXT = re.compile(r"[\x01-\x08\x0e-\x19]")


def read_limited(path: Path, most_bytes: int, limit_in_words: str) -> bytes:
    """Return a file's bytes, or raise `InputError` if it is unreadable or too large."""
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(
            Message("{path}: cannot be read: {reason}", path=path, reason=reason_for(error))
        ) from error
    if len(content) > most_bytes:
        raise InputError(
            Message("{path}: is larger than the limit of {limit}", path=path, limit=limit_in_words)
        )
    return content


def is_binary(content: bytes) -> bool:
    """Tell whether no code page could make text of this."""
    return bool(_NOT_IN_TEXT.search(content.decode("latin-1")))


def decode(content: bytes) -> str:
    """Return the text, with `\\n` line ends. Raise `UnicodeError` if it is not text."""
    import chardet  # Slow to load, so the game does not load it until there is a file to read.

    # All of it is examined, since the only accent may be on the last line. It is put in lower
    # case, or chardet would take a list that starts "OTTO Marie" for a font file.
    sample = content.lower()
    found = chardet.detect(sample, include_encodings=_ENCODINGS, max_bytes=len(sample) + 1)
    if found["encoding"] is None:
        raise UnicodeError("the content is not text")
    # Fixed-width exports leave stray zero bytes.
    text = content.decode(found["encoding"]).replace("\0", "")
    if _NOT_IN_TEXT.search(text):
        raise UnicodeError("the content is not text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
