"""Reads files that people saved with Notepad or a spreadsheet, whatever the encoding."""

import codecs
import re
from pathlib import Path

from game.errors import InputError


def read_limited(path: Path, most_bytes: int, limit_in_words: str) -> bytes:
    """Return a file's bytes, or raise `InputError` if it is unreadable or too large."""
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error
    if len(content) > most_bytes:
        raise InputError(f"{path}: is larger than the limit of {limit_in_words}")
    return content


def decode(content: bytes) -> str:
    """Return the text, with `\\n` line ends. Raise `UnicodeError` if it is not text."""
    text = _decode(content)
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        raise UnicodeError("the content is not text")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return content.decode("utf-32")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16")
    if re.search(rb"\0[^\0]\0[^\0]\0", content):
        # UTF-16 with no mark: the zero halves of its ASCII characters show the byte order.
        little_endian = content[1::2].count(0) > content[::2].count(0)
        return content.decode("utf-16-le" if little_endian else "utf-16-be")
    content = content.replace(b"\0", b"")  # Fixed-width exports leave stray zero bytes.
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252")  # What Windows calls "ANSI" in western countries.
