"""The way in to the games for two."""

from collections.abc import Iterator

from game.games import GAMES_FOR_TWO
from game.system.language import _
from tools.player import Player


def tour(player: Player, name: str) -> Iterator[str]:
    player.click(_("2 players"))
    player.enter(name)
    player.insist_on(name)
    yield "two-same-name"
    player.enter("Omar")
    yield "two-hall"
    for game in GAMES_FOR_TWO:
        player.click(game.title())
        yield f"two-instructions-{game.name}"
        player.click(_("Back"))
    player.click("Omar")
    player.click(_("Teams"))
    player.enter()
    yield "two-teams"
    player.go_to_the_title()
    player.state.set_player(name)
