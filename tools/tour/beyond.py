"""The tour of the stretch beyond the ending: its map, its world, and each turn of its fight."""

from collections.abc import Iterator

import pygame

from game.games.meteors import METEORS
from game.learning.star_map import STRETCHES
from game.system.language import _
from tools.player import Player
from tools.tour import fights, meteors


def tour(player: Player) -> Iterator[str]:
    player.click(_("Star map"))
    player.click(STRETCHES[-1].sign)
    yield "map-beyond"
    player.click(METEORS.title())
    meteors.fly_to_wave(player, 2, seconds=0.3)
    player.wait(1.2)
    yield "meteors-laundry"
    player.go_to_the_title()
    player.click(_("Star map"))
    fights.open_fight(player, len(STRETCHES) - 1)
    battle = fights.battle_of(player)
    kinds_seen = {type(battle.puzzle)}  # The tour of the fights shows the first.
    while not battle.over:
        if (kind := type(battle.puzzle)) not in kinds_seen:
            kinds_seen.add(kind)
            player.wait(1.1)
            yield f"fight-mixed-{kind.__name__.lower()}"
        fights.hit(player)
    player.press(pygame.K_ESCAPE)
    player.go_to_the_title()
