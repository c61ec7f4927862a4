"""The keys of a Tug of war level, and the values that they allow."""

from game.levels import Shelf
from game.rules import GameName
from game.rules.tug import TugSettings
from game.system.tomlfile import Table


def _read_settings(table: Table) -> TugSettings:
    return TugSettings(seconds=table.whole("seconds", 20, 300))


LEVELS = Shelf(GameName.TUG, _read_settings)
