"""The tour of the pals' garden and the finale, from the title and back to it."""

from collections.abc import Iterator
from typing import Any

from game.learning.garden import Age, cages
from game.learning.news import Finale, Freed, Grew, Hung, NotYet
from game.stage.news_card import pal_title
from game.system.language import _
from tools.player import Player


def asked(player: Player) -> Any:
    """Return the sum that the pal on the rug is asking, or `None`."""
    scene: Any = player.scene
    return scene.question if player.screen == "Garden" and scene.form.field.visible else None


def feed(player: Player) -> None:
    """Answer the pal on the rug until it has had its meal."""
    while question := asked(player):
        player.enter(question.answer)


def tour(player: Player) -> Iterator[str]:
    name = player.state.player
    player.state.set_player("Newcomer")  # Whoever has toured the games has fed their pals.
    player.settle()
    player.click(_("My pals"))
    yield "garden"
    player.enter("x")
    yield "garden-refused"
    player.enter(asked(player).answer + 1)
    yield "garden-why"
    player.read_on()
    feed(player)
    yield "garden-fed"
    player.click(pal_title(list(cages(player.state.progress))[-1]))
    yield "garden-cage"
    player.click(_("Fly there!"))
    yield "map-cage"
    for moment, news in (
        ("freed", Freed("starfish", Age.BABY)),
        ("grown", Grew("elephant", Age.GROWN)),
        ("crowned", Grew("starfish", Age.CROWNED)),
        ("gift", Hung("ornaments/sun")),
    ):
        player.state.news.append(news)
        player.wait(0)
        yield f"pal-{moment}"
        player.close_prizes()
    player.state.news.append(NotYet())
    player.wait(0)
    yield "not-yet"
    player.close_prizes()
    player.state.news.append(Finale())
    player.wait(0)
    act = 0
    while player.screen == "Finale":
        act += 1
        yield f"finale-{act}"
        player.read_on()
    player.go_to_the_title()
    player.state.set_player(name)
