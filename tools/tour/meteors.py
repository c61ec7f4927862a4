"""The tour of Meteors, from the title and back to it."""

from collections.abc import Iterator

import pygame

from game.rules.meteors.flight import Flight
from game.system.language import _
from tools.player import Player
from tools.tour import fights

_LOOK_SECONDS = 3.1  # After this long, no number can be taken for a late answer.
_SETTLING_SECONDS = 1.2


def pick(player: Player, number: int = 1) -> None:
    """Look at the pals on offer, and pick one by typing."""
    player.wait(_LOOK_SECONDS)
    player.enter(number)


def shoot(player: Player, seconds: float = 2) -> None:
    """Take a moment and make a right move: burst the target, pick a pal, or hit the Baron."""
    player.wait(seconds)
    run = player.game
    if run.over:
        return
    if run.fight:
        fights.hit(player)
    elif run.flight.offer:
        pick(player)
    elif run.flight.target:
        player.enter(run.flight.target.question.answer)
    else:
        player.enter()  # The rocket is on its way to the fight.


def fly_to_wave(player: Player, number: int, seconds: float = 2) -> Flight:
    flight: Flight = player.game.flight
    while flight.wave_number < number:
        if flight.over:
            raise LookupError(f"the flight ended before wave {number}")
        shoot(player, seconds)
    return flight


def fly_to_a_pick(player: Player, seconds: float = 2) -> Flight:
    flight: Flight = player.game.flight
    while not flight.offer:
        if flight.over:
            raise LookupError("the flight ended with no pick to come")
        shoot(player, seconds)
    return flight


def win(player: Player, seconds: float = 2) -> None:
    """Play the run to its end, and go on to the result."""
    while not player.game.over:
        shoot(player, seconds)
    player.press(pygame.K_ESCAPE)


def tour(player: Player) -> Iterator[str]:
    player.type("4")
    yield "meteors-instructions"
    player.enter()
    player.wait(_SETTLING_SECONDS)
    yield "meteors-start"
    flight = fly_to_a_pick(player)
    player.wait(_LOOK_SECONDS)
    yield "meteors-pick"
    for wave in range(2, len(flight.course.lap) + 1):
        fly_to_wave(player, wave)
        player.wait(_SETTLING_SECONDS)
        yield f"meteors-wave-{wave}"
    player.wait(flight.seconds_to_arrival + 0.1)
    while not any(meteor.with_picture for meteor in flight.meteors):
        shoot(player)
    player.wait(_SETTLING_SECONDS)
    yield "meteors-picture"
    player.press(pygame.K_ESCAPE)
    yield "meteors-paused"
    player.enter()
    win(player, 1)
    yield "meteors-won"
    player.go_to_the_title()
    player.type("4")
    player.click(_("Endless"))
    player.enter()
    fly_to_wave(player, len(player.game.flight.course.lap))
    player.wait(_SETTLING_SECONDS)
    yield "meteors-pies"
    while player.screen == "Meteors":
        player.wait(1)
    yield "meteors-lost"
    player.go_to_the_title()
