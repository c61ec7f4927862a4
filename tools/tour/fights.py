"""The tour of the Baron's fights, from the star map."""

from collections.abc import Iterator

import pygame

from game.games.meteors.fights.scene import FightScene
from game.learning.star_map import BARONS, STRETCHES
from game.rules.fights.battle import ENTRANCE_SECONDS, HINT_SECONDS, Battle
from game.rules.fights.fight import LAST_PHASE, Ruling
from game.system.language import _
from tools.player import Player


def battle_of(player: Player) -> Battle:
    scene = player.scene
    if not isinstance(scene, FightScene):
        raise LookupError(f"there is no fight in {player.screen}")
    return scene.battle


def open_fight(player: Player, stretch: int) -> None:
    """From the star map, go to a stretch's Baron and fight him."""
    player.click(STRETCHES[stretch].sign)
    for _planet in STRETCHES[stretch].planets:
        if player.scene.planet.name == BARONS[stretch]:  # type: ignore[attr-defined]
            break
        player.press(pygame.K_RIGHT)
    player.wait(0)
    player.click(_("Fight him!"), pause=0.6)


def hit(player: Player) -> None:
    for number in battle_of(player).puzzle.right_moves[0]:
        player.enter(number)


def miss(player: Player) -> None:
    """Enter wrong numbers until the move has missed."""
    battle = battle_of(player)
    # Any sooner, and a wrong number would be taken for a double click or a late answer.
    player.wait(ENTRANCE_SECONDS + 1)
    while not battle.correction:
        choices = battle.puzzle.choices(battle.loaded)
        rulings = {battle.puzzle.judge((*battle.loaded, number)): number for number in choices}
        player.enter(rulings.get(Ruling.MISS, choices[0]))


def win(player: Player) -> None:
    """Win the fight that is on the screen, and go on to the scene after it."""
    battle = battle_of(player)
    if battle.correction:
        player.enter()
    while not battle.over:
        hit(player)
    player.press(pygame.K_ESCAPE)


def tour(player: Player) -> Iterator[str]:
    for stretch in range(len(STRETCHES)):
        player.click(_("Star map"))
        open_fight(player, stretch)
        battle = battle_of(player)
        name = f"fight-{battle.fight.name}"
        yield name
        player.wait(HINT_SECONDS)
        yield f"{name}-hint"
        while battle.phase < LAST_PHASE:
            hit(player)
        player.wait(1)
        player.enter(999)
        yield f"{name}-refused"
        miss(player)
        yield f"{name}-missed"
        player.enter()
        while not battle.over:
            hit(player)
        player.wait(3)
        yield f"{name}-beaten"
        player.press(pygame.K_ESCAPE)
        if stretch == 0:
            yield "fight-won"
        player.go_to_the_title()
