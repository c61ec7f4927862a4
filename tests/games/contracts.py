"""What the contracts of the enemies, the worlds and the pals all need."""

import importlib
import pkgutil

import polib

from game.system.resources import resource
from tools.catalogues import CATALOGUES


def records_written_in(package, kind):
    """Return every record of this kind that any module of the package makes."""
    written = set()
    for found in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        module = importlib.import_module(found.name)
        written |= {value for value in vars(module).values() if isinstance(value, kind)}
    return written


def has_art(sprite):
    return resource("assets", "art", f"{sprite}.svg").is_file()


def messages_in_the_catalogues():
    french = polib.pofile(str(CATALOGUES / "fr.po"), encoding="utf-8")
    return {entry.msgid for entry in french}


HOW_TO_CATALOGUE = "write it inside N_(), and run python -m tools.catalogues"
