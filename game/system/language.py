"""Which language sentences come out in.

The chosen catalogue is the program's one process-wide setting, as is usual with gettext:
otherwise every function that says anything would need it as an argument.
"""

import gettext
import io
import locale
import os
import re
import sys
from functools import cache

from game.system.resources import resource

ENGLISH = "en"
TEACHER_LANGUAGES = (ENGLISH, "fr", "es")
"""The languages of the teacher's desk and the report."""

# The names are here, and not in the catalogues, so that a list of them loads no catalogue.
_OWN_NAMES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt": "Português",
    "tr": "Türkçe",
    "uk": "Українська",
    "ar": "العربية",
    "hi": "हिन्दी",
    "zh": "中文",
}
_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")

_language = ENGLISH
_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    """Translate an English sentence. The short name is gettext's custom."""
    return _catalogue.gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    """Translate a sentence in the form that suits a count. In French, 0 is singular."""
    return _catalogue.ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    """Translate text that is unclear alone. `context` tells the translator what it is for."""
    return _catalogue.pgettext(context, message)


def languages() -> list[str]:
    """Return the codes on offer: English, and one for each catalogue."""
    return [ENGLISH, *sorted(path.stem for path in resource("assets", "locale").glob("*.po"))]


def language_names() -> dict[str, str]:
    """Return each code on offer with the language's own name for itself, in a list's order."""
    codes = languages()
    named = {code: name for code, name in _OWN_NAMES.items() if code in codes}
    return named | {code: code.upper() for code in codes if code not in named}


def is_right_to_left(code: str) -> bool:
    return code in _RIGHT_TO_LEFT


def match_language(wanted: str) -> str | None:
    """Return the language on offer for a code such as `fr`, `FR` or `fr_CA.UTF-8`."""
    code = re.split("[-_.@]", wanted.strip().lower())[0]
    return code if code in languages() else None


def system_language() -> str:
    """Return the first of the system's languages that is on offer, or else English."""
    for wanted in _system_languages():
        if code := match_language(wanted):
            return code
    return ENGLISH


def _system_languages() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wanted := os.environ.get(variable):
            return wanted.split(":")
    if sys.platform == "win32":
        import ctypes

        language_id = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return [locale.windows_locale.get(language_id, "")]
    if sys.platform == "darwin":
        import subprocess

        # It prints a list such as ("fr-CA", en), or nothing if no language was ever chosen.
        command = ["defaults", "read", "-g", "AppleLanguages"]
        printed = subprocess.run(command, capture_output=True, text=True).stdout
        return re.findall(r"[\w-]+", printed)
    return []


def use_language(code: str) -> None:
    """Make every sentence come out in this language from now on."""
    global _language, _catalogue
    _catalogue = catalogue(code)
    _language = code


def language_in_use() -> str:
    return _language


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """Return one language's sentences, for a page that is not in the language of the screen."""
    if code == ENGLISH:
        return gettext.NullTranslations()
    import polib  # Only a game that is not in English waits for it to load.

    # Compiled as it is loaded, so a translator's .po file works with no build step.
    source = polib.pofile(str(resource("assets", "locale", f"{code}.po")), encoding="utf-8")
    return gettext.GNUTranslations(io.BytesIO(source.to_binary()))
