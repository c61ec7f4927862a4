"""The tours of the Quiz and the star map, from the title and back to it."""

from collections.abc import Iterator

import pygame

from game.learning.prizes import PRIZES
from game.rules.tables_check import WARM_UP_QUESTIONS
from game.system.language import _
from tools.player import Player


def fly(player: Player, misses: int = 0) -> None:
    """Answer to the end of a round, missing the first few."""
    game = player.game
    while player.screen == "Question":
        missing = game.number <= misses and not game.answered
        player.enter(
            ""
            if game.answered and not game.must_retype
            else game.question.answer + (1 if missing else 0)
        )


def tour(player: Player) -> Iterator[str]:
    player.type("3")
    yield "quiz-instructions"
    player.enter()
    yield "quiz-question"
    game = player.game
    while not game.over:
        number = game.number
        missing = game.number % 3 == 0
        player.enter(game.fact.answer + (1 if missing else 0))
        if missing or number in (5, 10):
            yield f"quiz-{'why' if missing else 'right'}-{number}"
        if game.answered:
            player.read_on()
    yield "quiz-result"
    player.read_on()
    fly(player)
    yield "quiz-perfect"
    player.go_to_the_title()
    player.type("3")
    player.click(_("Practice"))
    player.enter()
    player.click(_("Show me"))
    yield "quiz-picture-first"
    player.enter(player.game.question.answer + 1)
    yield "quiz-retype"
    fly(player, misses=10)
    yield "quiz-none-right"
    player.go_to_the_title()
    player.type("3")
    player.click(_("Tables check"))
    yield "check-instructions"
    player.enter()
    yield "check-warm-up"
    for _sum in range(WARM_UP_QUESTIONS - 1):
        player.enter(1)
        player.enter()
    player.enter(1)
    yield "check-ready"
    player.read_on()
    yield "check"
    player.enter(1)
    player.wait(1.5)
    yield "check-gap"
    player.go_to_the_title()


def map_tour(player: Player) -> Iterator[str]:
    player.click(_("Star map"))
    yield "map"
    player.click("10")
    player.press(pygame.K_LEFT)
    yield "map-first-flight"
    player.enter()
    fly(player)
    yield "first-flight-result"
    player.read_on()
    player.click("×")
    yield "map-tables"
    player.enter()
    player.enter(1)
    yield "planet-why"
    fly(player)
    yield "planet-result"
    player.read_on()
    player.close_prizes()
    for prize in {each.slot: each for each in PRIZES}.values():
        player.state.news.append(prize)
        player.wait(0)
        yield f"new-prize-{prize.slot}"
        player.close_prizes()
    player.press(pygame.K_LEFT)
    player.click(_("My sums"))
    yield "facts"
    player.click(_("Back"))
    player.click("100")
    for _step in range(7):
        player.press(pygame.K_RIGHT)
    yield "map-baron"
    player.enter()
    yield "baron"
    player.enter(101)
    yield "baron-why"
    fly(player)
    player.read_on()
    player.close_prizes()
    player.click(_("My prizes"))
    yield "prizes"
    player.click("hats/crown")
    yield "prizes-locked"
    player.click(_("Back"))
    player.go_to_the_title()
    player.click(str(player.state.progress.star_total))
    yield "stars"
    player.go_to_the_title()
