"""The big rock. It splits into its related facts, as 8 + 5 does into 13 - 5 and 13 - 8."""

from game.rules.families.family import N_
from game.rules.meteors.enemies.enemy import Enemy
from game.rules.questions import related_facts

BIG_ROCK = Enemy(
    name="big rock",
    sprites=("meteors/big",),
    tickets={3: 2},
    news=N_("Big rocks split in two!"),
    splits_into=related_facts,
    tail_offset=155,
    picture_offset=300,
)
