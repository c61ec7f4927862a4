"""The tour of Guess, from the title and back to it."""

from collections.abc import Iterator

import pygame

from game.games.guess import GUESS_FOR_TWO
from game.rules.guess import GuessGame, middle
from game.rules.sides import Side
from game.system.language import _
from tools.player import Player


def tour(player: Player) -> Iterator[str]:
    player.type("1")
    yield "guess-instructions"
    player.enter()
    yield "guess-setup"
    player.click(_("Options"))
    yield "guess-options"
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
    player.enter("1000")
    yield "guess-refused"
    _halve(player, game)
    yield "guess-won"
    player.read_on()
    for number in (1, 2):
        player.enter(number)
    yield "guess-tip"
    _halve(player, player.game)
    player.click(_("New numbers"))
    player.enter(5)
    player.type(6)
    yield "guess-setup-tiny"
    player.enter()
    yield "guess-tiny"
    _halve(player, player.game)
    yield "guess-tiny-won"
    player.click(_("New numbers"))
    player.enter("-1,000,000,000")
    player.enter("1,000,000,001")
    yield "guess-setup-refused"
    player.enter("1,000,000,000")
    game = player.game
    yield "guess-widest-start"
    for _turn in range(8):
        player.enter(middle(game.low, game.high))
    player.press(pygame.K_RIGHT)
    player.wait(1)
    yield "guess-widest"
    while not game.over:
        player.enter(game.low)
    yield "guess-lost"
    player.go_to_the_title()
    yield from _deep(player)
    yield from _hiding(player)


def _hiding(player: Player) -> Iterator[str]:
    player.type("1")
    player.click(_("Classic"))
    player.click(_("Start"))
    player.click(_("You hide it"))
    yield "hiding"
    player.click(_("I have one!"))
    yield "hiding-question"
    player.click(_("Too low"))
    for _guess in (75, 62, 56, 53, 51):
        player.click(_("Too high"))
    yield "hiding-clash"
    player.go_to_the_title()


def tour_for_two(player: Player, name: str) -> Iterator[str]:
    left, right = Side
    player.start_for_two(GUESS_FOR_TWO, name)
    yield "seek-setup"
    player.enter()
    player.type_as(left, 62)
    yield "seek-hide"
    player.enter_as(left)
    player.enter_as(right, 50)
    yield "seek-call"
    player.type_as(left, 1)
    yield "seek-wrong-call"
    player.enter_as(right, 62)
    yield "seek-found"
    player.click(_("Swap!"))
    player.enter_as(right, 99)
    for number in range(1, 11):
        player.enter_as(left, number)
        player.type_as(right, 2)
    yield "seek-not-found"
    player.click(_("Who won?"))
    yield "seek-result"
    player.go_to_the_title()


def _deep(player: Player) -> Iterator[str]:
    player.type("1")
    player.click(_("Deep"))
    yield "deep-instructions"
    player.click(_("Start"))
    yield "deep-start"
    game = player.game
    for _sea in range(4):
        _halve(player, game.sea)
    player.wait(1)
    yield "deep-pearl"
    while not game.over:
        _halve(player, game.sea)
    yield "deep-won"
    player.read_on()
    game = player.game
    while not game.over:
        player.enter(game.sea.low)
    yield "deep-lost"
    player.go_to_the_title()


def _halve(player: Player, game: GuessGame) -> None:
    while not game.over:
        player.enter(middle(game.low, game.high))
