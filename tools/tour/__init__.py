"""Plays through every screen, and yields a name for each while it is showing."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.games import GAMES
from game.scenes import doors
from game.scenes.robot.words import step
from game.stage.game import Game
from game.stage.parts import NumberField
from game.stage.scene import Push
from game.system.language import _, language_in_use, language_names
from tools.player import Player
from tools.tour import (
    beyond,
    escape,
    fights,
    for_two,
    garden,
    guess,
    meteors,
    meteors_together,
    quiz,
    tug,
)
from tools.tour.any_game import play_blindly

STUCK_STRATEGY = "def play(ask, low, high):\n    while ask(low) != 'correct':\n        pass\n"

_TOURS = {"guess": guess.tour, "escape": escape.tour, "quiz": quiz.tour, "meteors": meteors.tour}


Leg = Callable[[Player], Iterator[str]]
"""A part of the tour that starts on the title. All but the first expect the child to be named."""


def childrens_tour(player: Player, name: str) -> Iterator[str]:
    for leg in childrens_legs(name):
        yield from leg(player)


def childrens_legs(name: str) -> list[Leg]:
    return [
        partial(_arriving, name=name),
        *(partial(_one_game, game=game) for game in GAMES),
        _robot,
        _class_and_map,
        meteors_together.tour,
        partial(_with_a_friend, name=name),
    ]


def _arriving(player: Player, name: str) -> Iterator[str]:
    yield "title"
    player.click(language_names()[language_in_use()])
    yield "languages"
    player.arcade.scenes.navigate(Push(doors.no_font(player.state, "zh")))
    yield "languages-no-font"
    player.go_to_the_title()
    player.type("3")
    yield "instructions-nobody"
    player.click(_("Back"))
    player.click(_("Who are you?"))
    if player.state.session.pupils:
        yield "name-classes"
        player.click("2B")
        yield "name-class-list"
        player.click(_("Letters"))
    player.type(name)
    yield "name-letters"
    player.enter()
    player.insist_on(name)
    player.click(_("Options"))
    yield "options"
    player.enter()  # Less movement, and off again.
    player.enter()
    player.click(_("Done"))


def _one_game(player: Player, game: Game[Any]) -> Iterator[str]:
    if game.name in _TOURS:
        yield from _TOURS[game.name](player)
    else:
        player.click(game.title())
        player.enter()
        yield from play_blindly(player)
    player.go_to_the_title()


def _class_and_map(player: Player) -> Iterator[str]:
    for _turn in range(2):  # The hall asks how the class is doing, and then shows the answer.
        player.wait(1)
        player.settle()
    yield "title-with-stars"
    if player.state.session.class_standing():  # A visitor to a school of several classes has none.
        player.click(_("Our class"))
        player.settle()
        yield "board"
        player.click(_("Back"))
    yield from quiz.map_tour(player)
    yield from fights.tour(player)
    yield from beyond.tour(player)
    yield from garden.tour(player)


def _with_a_friend(player: Player, name: str) -> Iterator[str]:
    yield from for_two.tour(player, name)
    yield from tug.tour(player, name)
    yield from guess.tour_for_two(player, name)
    player.type("4")
    player.click(_("Not me"))
    yield "instructions-tiles"
    player.go_to_the_title()
    player.state.set_player("Cheat")
    yield from escape.cheat_tour(player)


def _set_the_highest_number(player: Player, number: str) -> None:
    fields = [widget for widget in player.scene.form.widgets if isinstance(widget, NumberField)]
    fields[1].fill(number)


def _robot(player: Player) -> Iterator[str]:
    player.click(_("Robot plays"))
    yield "robot-setup"
    player.enter()
    for _move in range(2):
        player.wait(1.2)
    yield "robot-watch"
    player.click(_("Back"))
    _set_the_highest_number(player, "1000000000")
    player.click(step())
    for _move in range(6):
        player.click(step(), pause=0)
    player.wait(2)
    yield "robot-steps"
    player.click(_("Back"))
    _set_the_highest_number(player, "100")
    player.click(_("Random"))
    player.click("1000")
    player.click(_("Start"))
    player.settle()
    yield "robot-results"
    player.click(_("Play again"))
    player.go_to_the_title()
    player.state.student_file = player.state.data_dir / "stuck.py"
    player.state.student_file.write_text(STUCK_STRATEGY, encoding="utf-8")
    player.click(_("Robot plays"))
    yield "robot-setup-file"
    player.enter()
    player.settle()
    while player.screen == "RobotWatch":
        player.wait(1)
    yield "robot-mistake"
    player.go_to_the_title()
