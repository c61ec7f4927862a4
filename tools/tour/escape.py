"""The tour of Escape, from the title and back to it."""

from collections.abc import Iterator

import pygame

from game.games.escape import words
from game.rules.duel import Throw
from game.rules.escape import ROOM_DOORS, Room
from game.rules.guess import middle
from game.system.language import _
from tools.player import Player


def tour(player: Player) -> Iterator[str]:
    player.type("2")
    yield "escape-instructions"
    player.enter()
    yield "lobby"
    game = player.game
    player.enter(4)
    yield "lobby-locked"
    for door in ROOM_DOORS:
        player.enter(door)
        room = game.room
        yield f"room-{door}"
        player.enter(_wrong(room))
        yield f"room-{door}-miss"
        player.enter(room.secret)
        yield f"room-{door}-won"
        player.read_on()
        yield f"lobby-{door}-won"
    player.enter(4)
    yield "duel"
    duel = game.duel
    for outcome, steps in (("tie", 0), ("lost", 2), ("won", 1), ("over", 1)):
        player.type((list(Throw).index(duel.next_throw) + steps) % 3 + 1)
        if outcome == "tie":
            yield "duel-chant"
        player.wait(2.5)
        yield f"duel-{outcome}"
    player.click(_("Next"))
    yield "escaped"
    player.go_to_the_title()
    player.type("2")
    player.click(_("Clever"))
    player.enter()
    game = player.game
    for door in ROOM_DOORS:
        player.enter(door)
        player.enter(_wrong(game.room))
        yield f"room-{door}-clever"
        player.press(pygame.K_ESCAPE)
    player.enter(3)
    while player.screen == "Room":
        room = game.room
        while not room.over:
            player.enter(_wrong(room))
        if game.lives == 3:
            yield "room-lost"
        player.read_on()
    yield "captured"
    player.go_to_the_title()
    yield from _riddles(player)


def _riddles(player: Player) -> Iterator[str]:
    """Win the three prizes, and then lose to the boss."""
    player.type("2")
    player.click(_("Riddles"))
    yield "riddles-instructions"
    player.enter()
    game = player.game
    for door in ROOM_DOORS:
        player.enter(door)
        yield f"riddle-{door}"
        player.enter(_wrong(game.room))
        yield f"riddle-{door}-miss"
        player.enter(game.room.secret)
        player.read_on()
    player.enter(4)
    duel = game.duel
    for outcome, slip in (("solved", 0), ("missed", 1)):
        yield f"sum-to-be-{outcome}"
        player.enter(duel.sum_to_solve.answer + slip)
        yield f"sum-{outcome}"
        player.click(words.item(duel.next_throw.beats))
        player.wait(2.5)
    player.click(_("Next"))
    yield "beaten"
    player.go_to_the_title()


def _wrong(room: Room) -> int:
    centre = middle(room.settings.minimum, room.settings.maximum)
    return centre + (centre == room.secret)


def cheat_tour(player: Player) -> Iterator[str]:
    player.state.set_player("Cheat")
    player.type("2")
    player.click(_("Classic"))
    player.enter()
    yield "lobby-cheat"
    player.enter(player.game.settings.cheat_code)
    player.enter(2)
    yield "room-cheat"
    player.press(pygame.K_ESCAPE)
    player.enter(4)
    yield "duel-cheat"
