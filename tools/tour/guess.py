"""The tour of Guess, from the title and back to it."""

from collections.abc import Iterator

import pygame

from game.rules.guess import middle
from game.wording.language import _
from tools.player import Player


def tour(player: Player) -> Iterator[str]:
    player.type("1")
    yield "guess-instructions"
    player.enter()
    yield "guess-setup"
    player.click(_("Dive!"))
    yield "guess-start"
    game = player.game
    for _turn in range(2):
        player.enter(middle(game.low, game.high))
    player.type(middle(game.low, game.high))
    yield "guess-play"
    player.press(pygame.K_ESCAPE)
    yield "leave"
    player.enter()
    player.enter()
    player.enter(middle(game.low, game.high))
    player.enter("1000")
    yield "guess-zoomed"
    while not game.over:
        player.enter(middle(game.low, game.high))
    yield "guess-won"
    player.enter()
    player.enter("-1,000,000,000")
    player.enter("1,000,000,001")
    yield "guess-setup-refused"
    player.enter("1,000,000,000")
    game = player.game
    for _turn in range(8):
        player.enter(middle(game.low, game.high))
    yield "guess-widest"
    while not game.over:
        player.enter(game.low)
    yield "guess-lost"
    player.click(_("Menu"))
