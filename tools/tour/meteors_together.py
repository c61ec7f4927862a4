"""The tour of Meteors for two, and the moves that play it."""

from collections.abc import Iterator

from game.games.meteors import METEORS_TOGETHER
from game.rules.meteors.together.squadron import Squadron
from game.rules.sides import Side
from tools.player import Player

_LOOK_SECONDS = 3.1  # After this long, no number can be taken for a late answer.
_SETTLING_SECONDS = 1.2


def move(player: Player, side: Side) -> None:
    """Make one side's right move: burst the target, pick a pal, or hit the Baron."""
    team = player.game
    wing = team.squadron.wings[side]
    if team.over:
        return
    if team.raid:
        flank = team.raid.flanks[side]
        if flank.correction:
            player.enter_as(side)
        for number in flank.puzzle.right_moves[0]:
            player.enter_as(side, number)
    elif wing.offer:
        player.wait(_LOOK_SECONDS)
        player.enter_as(side, 1)
    elif wing.target:
        player.enter_as(side, wing.target.question.answer)


def take_turns(player: Player, seconds: float = 2) -> None:
    for side in Side:
        player.wait(seconds / 2)
        move(player, side)


def fly_to_a_chain(player: Player) -> Squadron:
    squadron: Squadron = player.game.squadron
    while not squadron.chain:
        player.wait(1)
        move(player, min(Side, key=lambda side: squadron.wings[side].wave_progress))
    return squadron


def fly_to_a_pick(player: Player) -> Squadron:
    squadron = fly_to_a_chain(player)
    for side in Side:
        while squadron.chain and squadron.chain.waits_for(side):
            player.wait(1)
            move(player, side)
    return squadron


def fly_to_the_fight(player: Player) -> None:
    while player.screen == "Squadron":
        take_turns(player)


def tour(player: Player) -> Iterator[str]:
    player.start_for_two(METEORS_TOGETHER, player.state.player)
    player.wait(_SETTLING_SECONDS)
    yield "together-start"
    fly_to_a_chain(player)
    player.wait(_SETTLING_SECONDS)
    yield "together-chain"
    fly_to_a_pick(player)
    player.wait(_LOOK_SECONDS)
    yield "together-pick"
    fly_to_the_fight(player)
    player.wait(_SETTLING_SECONDS)
    yield "together-fight"
    while player.screen == "Raid":
        take_turns(player)
    player.wait(_SETTLING_SECONDS)
    yield "together-won"
    player.go_to_the_title()
