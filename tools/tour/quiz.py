"""The tour of Quiz, from the title and back to it."""

from collections.abc import Iterator

from game.wording.language import _
from tools.player import Player


def tour(player: Player) -> Iterator[str]:
    player.type("3")
    yield "quiz-instructions"
    player.enter()
    yield "quiz-question"
    game = player.game
    while not game.over:
        number, missing = game.number, game.number % 3 == 0
        player.enter(game.fact.answer + missing)
        if missing or number in (5, 10):
            yield f"quiz-{'why' if missing else 'right'}-{number}"
        if game.answered:
            player.enter()
    yield "quiz-result"
    player.enter()
    game = player.game
    while not game.over:
        player.enter(game.fact.answer)
    player.enter()
    yield "quiz-perfect"
    player.click(_("Menu"))
    player.type("3")
    player.click(_("Practice"))
    player.enter()
    game = player.game
    while not game.over:
        player.enter(game.fact.answer + 1)
        if game.number == 1:
            yield "quiz-retype"
        player.enter(game.fact.answer)
    yield "quiz-none-right"
    player.click(_("Menu"))
