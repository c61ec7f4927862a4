"""The tour of Tug of war, from its first scene to its rematch."""

from collections.abc import Iterator

from game.games.tug import TUG
from game.rules.sides import Side
from game.system.language import _
from tools.player import Player


def tour(player: Player, name: str) -> Iterator[str]:
    player.start_for_two(TUG, name)
    player.enter_as(Side.LEFT)
    yield "tug-ready"
    player.enter_as(Side.RIGHT)
    yield "tug-start"
    player.wait(12)
    answer(player, Side.LEFT)
    answer(player, Side.LEFT, right=False)
    answer(player, Side.RIGHT)
    yield "tug-mistake"
    player.wait(player.game.seconds_left + 1)
    answer(player, Side.RIGHT)
    yield "tug-last-pull"
    answer(player, Side.LEFT)
    yield "tug-result"
    player.click(_("Rematch"), pause=3)
    yield "tug-rematch"
    player.go_to_the_title()


def get_ready(player: Player) -> None:
    for side in Side:
        player.enter_as(side)


def answer(player: Player, side: Side, right: bool = True) -> None:
    player.enter_as(side, player.game.pullers[side].question.answer + (not right))


def finish(player: Player, winner: Side) -> None:
    """Wait for the whistle, and let only one side's last answer be right."""
    player.wait(player.game.seconds_left + 1)
    for side in Side:
        answer(player, side, right=side is winner)
