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

from game.resources import resource

ENGLISH = "en"

_catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(one: str, several: str, count: int) -> str:
    return _catalogue.ngettext(one, several, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def languages() -> list[str]:
    """Return the codes on offer: English, and one for each catalogue."""
    return [ENGLISH, *sorted(path.stem for path in resource("assets", "locale").glob("*.po"))]


def match_language(wanted: str) -> str | None:
    """Return the language on offer for a code such as `fr`, `FR` or `fr_CA.UTF-8`."""
    code = re.split("[-_.@]", wanted.strip().lower())[0]
    return code if code in languages() else None


def system_language() -> str:
    """Return the first of the system's languages that is on offer, or else English."""
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    wanted = next((os.environ[name] for name in variables if os.environ.get(name)), "")
    if not wanted and sys.platform == "win32":
        import ctypes

        wanted = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return next(filter(None, map(match_language, wanted.split(":"))), ENGLISH)


def use_language(code: str) -> None:
    global _catalogue
    if code == ENGLISH:
        _catalogue = gettext.NullTranslations()
        return
    import polib

    # Compiled as it is loaded, so a translator's .po file works with no build step.
    source = polib.pofile(str(resource("assets", "locale", f"{code}.po")), encoding="utf-8")
    _catalogue = gettext.GNUTranslations(io.BytesIO(source.to_binary()))
