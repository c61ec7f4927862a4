"""The keys of a Meteors level, and the values that they allow."""

from game.levels import Shelf
from game.rules import GameName
from game.rules.meteors.settings import MeteorsSettings
from game.system.tomlfile import Table


def _read_settings(table: Table) -> MeteorsSettings:
    return MeteorsSettings(
        shields=table.whole("shields", 1, 5),
        wave_seconds=table.whole("wave_seconds", 1, 300),
        wave_sums=table.whole("wave_sums", 1, 50),
        baron_hits=table.whole("baron_hits", 1, 10),
        endless=table.flag("endless"),
        adventure=table.flag("adventure"),
    )


LEVELS = Shelf(
    game=GameName.METEORS,
    read_settings=_read_settings,
    own_names=("classic", "endless"),
    left_out={"adventure": False, "wave_seconds": 28, "wave_sums": 3},
)
