"""Which language sentences come out in.

The chosen catalogue is the program's one process-wide setting, as is usual with gettext:
otherwise every function that says anything would need it as an argument.
"""

import gettext
import locale
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from game.message import Message, message_of
from game.system.resources import resource

ENGLISH = "en"
TEACHER_LANGUAGES = (ENGLISH, "fr", "es")
"""The languages of the teacher's desk and the report."""

# The names are here, and not in the catalogues, so that a list of them loads no catalogue.
_NAMES = {
    ENGLISH: ("English", "English"),
    "de": ("Deutsch", "German"),
    "es": ("Español", "Spanish"),
    "fr": ("Français", "French"),
    "it": ("Italiano", "Italian"),
    "pl": ("Polski", "Polish"),
    "pt": ("Português", "Portuguese"),
    "tr": ("Türkçe", "Turkish"),
    "uk": ("Українська", "Ukrainian"),
    "ar": ("العربية", "Arabic"),
    "hi": ("हिन्दी", "Hindi"),
    "zh": ("中文", "Chinese"),
}
_RIGHT_TO_LEFT = ("ar", "fa", "he", "ur")

_language = ENGLISH
_catalogue = gettext.NullTranslations()
_wishes = (ENGLISH, ENGLISH)
"""The language that was last asked for, and the one to use if that cannot be shown."""
_can_show: Callable[[str], bool] | None = None
_refused: str | None = None


def _(message: str) -> str:
    """Translate an English sentence. The short name is gettext's custom."""
    return _catalogue.gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    """Translate a sentence in the form that suits a count. In French, 0 is singular."""
    return _catalogue.ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    """Translate text that is unclear alone. `context` tells the translator what it is for."""
    return _catalogue.pgettext(context, message)


def translated(text: str | Exception, code: str | None = None) -> str:
    """Return a `Message`, or an error's, in this language or else in the one in use.

    Any other text, such as a name, stays as it is.
    """
    if isinstance(text, Exception):
        text = message_of(text)
    if isinstance(text, Message):
        return text.wording.written(catalogue(code) if code else _catalogue)
    return text


def teachers_language(code: str) -> str:
    """Return the language of the desk and the teacher's pages, in a school that has this one."""
    return code if code in TEACHER_LANGUAGES else ENGLISH


def school_language(wanted: str | None) -> str:
    """Return the language that a flag or the settings ask for, or else the system's."""
    return match_language(wanted or "") or system_language()


def catalogue_folder() -> Path:
    return resource("assets", "locale")


def languages() -> list[str]:
    """Return the codes on offer: English, and one for each catalogue."""
    return [ENGLISH, *sorted(path.stem for path in catalogue_folder().glob("*.po"))]


def language_names() -> dict[str, str]:
    """Return each code on offer with the language's own name for itself, in a list's order."""
    codes = languages()
    named = {code: own for code, (own, _english) in _NAMES.items() if code in codes}
    return named | {code: code.upper() for code in codes if code not in named}


def english_name(code: str) -> str:
    return _NAMES[code][1] if code in _NAMES else code.upper()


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


def use_language(code: str, otherwise: str = ENGLISH) -> None:
    """Make every sentence come out in this language from now on, or else in the other one."""
    global _language, _catalogue, _wishes, _refused
    _wishes = code, otherwise
    _language = next(each for each in (*_wishes, ENGLISH) if can_show(each))
    _catalogue = catalogue(_language)
    _refused = None if _language == code else code


def language_in_use() -> str:
    return _language


def limit_languages(to: Callable[[str], bool] | None) -> None:
    """Keep to the languages that a window has fonts for, or that a terminal can encode."""
    global _can_show
    _can_show = to
    use_language(*_wishes)


def can_show(code: str) -> bool:
    return code == ENGLISH or _can_show is None or _can_show(code)


def take_refused_language() -> str | None:
    """Return the language that was asked for and cannot be shown. Only the first caller is told."""
    global _refused
    code, _refused = _refused, None
    return code


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """Return one language's sentences, for a page that is not in the language of the screen.

    It has the child's sentences, and behind them the teacher's, if the language has those.
    """
    if code == ENGLISH:
        return gettext.NullTranslations()
    # Only a game that is not in English waits for this, and for polib, to load.
    from game.system.catalogue import Catalogue, CatalogueOnDemand

    childs = Catalogue(catalogue_folder() / f"{code}.po")
    teachers = catalogue_folder() / "teacher" / f"{code}.po"
    if teachers.exists():
        childs.add_fallback(CatalogueOnDemand(teachers))
    return childs
