"""Reads a translator's .po file, and leaves out whatever would go wrong when it was filled in."""

import gettext
import io
import re
from collections import Counter
from functools import cached_property
from pathlib import Path

import polib

PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\(\w+\)s")
"""Python's `{name}`, or a template's `%(name)s`."""
IN_A_TEMPLATE = "python-format"
"""The flag that the catalogue tool gives to a message from a web page's template."""

_TAG = re.compile(r"</?[a-z][^<>]*>")
_NAMES_OF_A_COUNT = {"{count}", "%(count)s", "%(num)s"}


class Catalogue(gettext.GNUTranslations):
    """One file's sentences. It is compiled as it is loaded, so there is no build step."""

    def __init__(self, path: Path) -> None:
        source = polib.pofile(str(path), encoding="utf-8")
        for entry in source.translated_entries():
            if fault(entry, source):
                entry.flags.append("fuzzy")  # So it is left out, and the English is shown.
        super().__init__(io.BytesIO(source.to_binary()))


class CatalogueOnDemand(gettext.NullTranslations):
    """A catalogue whose file is not read until a sentence is asked of it."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path

    @cached_property
    def _loaded(self) -> Catalogue:
        return Catalogue(self._path)

    def gettext(self, message: str) -> str:
        return self._loaded.gettext(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self._loaded.ngettext(msgid1, msgid2, n)

    def pgettext(self, context: str, message: str) -> str:
        return self._loaded.pgettext(context, message)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return self._loaded.npgettext(context, msgid1, msgid2, n)


def translations(entry: polib.POEntry) -> list[str]:
    """Return an entry's one translation, or else each of its plural forms."""
    return [text for _form, text in sorted(entry.msgstr_plural.items())] or [entry.msgstr]


def letters_in(path: Path) -> str:
    """Return each letter that a catalogue uses, outside its comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    used = {letter for line in lines if not line.startswith("#") for letter in line}
    return "".join(filter(str.isalpha, used))


def plural_forms(source: polib.POFile) -> int:
    """Read the number in a header such as `nplurals=2; plural=(n > 1);`."""
    return int(re.split("[=;]", source.metadata["Plural-Forms"])[1])


def fault(entry: polib.POEntry, source: polib.POFile) -> str:
    """Say why a translation cannot be used, or nothing if it can."""
    if entry.msgid_plural and set(entry.msgstr_plural) != set(range(plural_forms(source))):
        return f"it needs {plural_forms(source)} plural forms"
    wanted = set(PLACEHOLDER.findall(entry.msgid + entry.msgid_plural))
    for form, text in enumerate(translations(entry)):
        found = set(PLACEHOLDER.findall(text))
        if unknown := found - wanted:
            return f"the English has no {min(unknown)}"
        if (missing := wanted - found) and not _spells_out_the_count(entry, form, missing, source):
            return f"{min(missing)} is missing"
        rest = PLACEHOLDER.sub("", text)
        if "{" in rest or "}" in rest:
            return "a brace has no partner"
        if "%%" in rest:
            return "a percent sign is written once, not as %%"
        if IN_A_TEMPLATE in entry.flags and _tags(text) != _tags(entry.msgid):
            return "its HTML tags are not those of the English"
    return ""


def _tags(text: str) -> Counter[str]:
    return Counter(_TAG.findall(text))


def _spells_out_the_count(
    entry: polib.POEntry, form: int, missing: set[str], source: polib.POFile
) -> bool:
    """Tell whether only the count is missing, from a form that just one number has.

    Arabic says "two stars" in one word, with no 2. But in Ukrainian, 21 shares the form of 1.
    """
    if not entry.msgid_plural or len(missing) > 1:
        return False
    counts = _NAMES_OF_A_COUNT.intersection(PLACEHOLDER.findall(entry.msgid_plural))
    if (counts and not missing <= counts) or missing == {"{name}"}:
        return False
    form_for = gettext.c2py(source.metadata["Plural-Forms"].partition("plural=")[2].rstrip("; "))
    return sum(form_for(number) == form for number in range(200)) == 1
