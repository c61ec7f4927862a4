"""The things that fly at the rocket.

Each is one `Enemy` record in a module of its own. The rules and the screen never ask "is this a
comet?". They ask the record how fast it is or what it looks like, so a new enemy changes neither.

Start at `enemy.py` for what a record can say, and then read `comet.py`.
"""

from game.rules.meteors.enemies.big_rock import BIG_ROCK
from game.rules.meteors.enemies.comet import COMET
from game.rules.meteors.enemies.gold import GOLD
from game.rules.meteors.enemies.pie import PIE
from game.rules.meteors.enemies.rock import ROCK

ENEMIES = (ROCK, GOLD, BIG_ROCK, COMET, PIE)
