"""The tour of Meteors, from the title and back to it."""

from collections.abc import Iterator

import pygame

from game.wording.language import _
from tools.player import Player


def shoot(player: Player, seconds: float = 2) -> None:
    """Take a moment, and burst the target."""
    player.wait(seconds)
    if not player.game.over:
        player.enter(player.game.target.question.answer)


def tour(player: Player) -> Iterator[str]:
    player.type("4")
    yield "meteors-instructions"
    player.enter()
    yield "meteors-start"
    game = player.game
    for wave in range(2, 6):
        while game.wave_number < wave:
            shoot(player)
        player.wait(0.5)
        yield f"meteors-wave-{wave}"
        if wave == 3:
            player.wait(game.seconds_to_arrival + 0.1)
            while not any(meteor.with_picture for meteor in game.meteors):
                shoot(player)
            player.wait(0.5)
            yield "meteors-picture"
    player.press(pygame.K_ESCAPE)
    yield "meteors-paused"
    player.enter()
    while not game.over:
        shoot(player, 1)
    player.enter()
    yield "meteors-won"
    player.go_to_the_title()
    player.type("4")
    player.click(_("Endless"))
    player.enter()
    while player.screen == "Meteors":
        player.wait(1)
    yield "meteors-lost"
    player.go_to_the_title()
