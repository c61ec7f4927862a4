"""Plays any game to its end without knowing its rules."""

from collections.abc import Iterator
from random import Random

from tools.player import Player

_MOST_MOVES = 2000


def play_blindly(player: Player) -> Iterator[str]:
    """Type numbers and Enter until the game is over, and yield each scene's name when it is new."""
    rng = Random(1)
    seen = set()
    earlier = player.state.play if player.game and player.game.over else None
    for _move in range(_MOST_MOVES):
        player.wait(1)
        if player.screen not in seen:
            seen.add(player.screen)
            yield player.screen
        field = player.scene.form.field
        wants_a_number = field is not None and field.visible
        if player.state.play is earlier:
            player.enter()
        elif player.game.over:
            return
        elif wants_a_number:
            player.enter(rng.randint(1, rng.choice((4, 100))))
        else:
            player.enter()
    raise RuntimeError(f"the game has not ended after {_MOST_MOVES} moves")
