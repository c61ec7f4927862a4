"""The things that fly at the rocket.

Each is one `Enemy` record in a module of its own. The rules and the screen never ask "is this a
bee?". They ask the record how fast it is or how it moves, so a new enemy changes neither.

Start at `enemy.py` for what a record can say, and then read `gumdrop.py`.
"""

from game.rules.meteors.enemies.bee import BEE
from game.rules.meteors.enemies.coconut import COCONUT
from game.rules.meteors.enemies.doughnut import DOUGHNUT
from game.rules.meteors.enemies.fireball import FIREBALL
from game.rules.meteors.enemies.gold import GOLD
from game.rules.meteors.enemies.gumdrop import GUMDROP
from game.rules.meteors.enemies.kite import KITE
from game.rules.meteors.enemies.pie import PIE
from game.rules.meteors.enemies.rock import ROCK
from game.rules.meteors.enemies.snowball import SNOWBALL
from game.rules.meteors.enemies.soap import SOAP
from game.rules.meteors.enemies.sock import SOCK
from game.rules.meteors.enemies.teapot import TEAPOT
from game.rules.meteors.enemies.ufo import UFO
from game.rules.meteors.enemies.yeti import YETI

ENEMIES = (
    GUMDROP,
    DOUGHNUT,
    BEE,
    COCONUT,
    SNOWBALL,
    YETI,
    TEAPOT,
    KITE,
    UFO,
    FIREBALL,
    SOCK,
    SOAP,
    GOLD,
    ROCK,
    PIE,
)
