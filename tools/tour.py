"""Plays through every screen, and yields a name for each while it is showing."""

from collections.abc import Iterator

import pygame
from pygame import Event

from game.rules.duel import Duel, Throw
from game.rules.escape import ROOM_DOORS, EscapeGame, Room
from game.rules.guess import GuessGame, middle
from game.rules.quiz import QuizGame
from game.scenes.routes import Route
from game.state import RobotRun, expect
from game.wording.language import _
from tools.player import Player

MADE_UP_CLASS = (
    "First name,Last name,Role\nZoë,Marchand,pupil\nSam,Okafor,pupil\nSam,O'Neill,pupil\n"
    "Łukasz,Wójcik,pupil\nAn,Nguyễn,pupil\nОля,Коваль,pupil\nΝίκος,Λάμπρου,pupil\n"
    "Jo,Baker,pupil\nAna Sofía,Núñez,pupil\nJean-Luc,Côté,pupil\nPat,Lee,teacher\n"
)


def childrens_tour(player: Player, name: str) -> Iterator[str]:
    yield "title"
    player.click(_("My stars"))
    yield "stars-nobody"
    player.click(_("Who are you?"))
    if player.state.session.pupils:
        yield "name-class-list"
        player.click(_("Letters"))
    player.type(name)
    yield "name-letters"
    player.enter()
    player.click(_("Back"))
    player.click(_("Options"))
    yield "options"
    player.enter()  # Less movement, and off again.
    player.enter()
    player.click(_("Done"))
    yield from _guess(player)
    yield from _escape(player)
    yield from _quiz(player)
    yield from _robot(player)
    yield "title-with-stars"
    yield from _cheat(player)


def teachers_tour(player: Player) -> Iterator[str]:
    home = player.state.data_dir
    (home / "Shared" / "Class 2A").mkdir(parents=True)
    (home / "class.csv").write_text(MADE_UP_CLASS, encoding="utf-8")
    yield "teacher-first-time"
    player.click("Choose folder")
    player.settle()
    yield "teacher-folder"
    player.enter(home / "Shared" / "Class 2B")
    player.settle()
    player.click("Class list")
    yield "teacher-no-pupils"
    player.click("Choose a file")
    player.settle()
    yield "teacher-list-file"
    player.send(Event(pygame.DROPFILE, file=str(home / "class.csv")))
    player.settle()
    player.wait(0)
    yield "teacher-preview"
    player.enter()
    player.settle()
    yield "teacher-pupils"
    player.click("Sam Okafor")
    player.settle()
    yield "teacher-rename"
    player.click("Remove…")
    yield "teacher-remove"
    player.click("Keep")
    player.click("Back")
    for button, screen in (("Choose games", "teacher-games"), ("Lab settings", "teacher-lab")):
        player.click(button)
        yield screen
        player.click("Back")
    yield "teacher"


def _guess(player: Player) -> Iterator[str]:
    player.type("1")
    yield "guess-instructions"
    player.enter()
    yield "guess-setup"
    player.click(_("Dive!"))
    yield "guess-start"
    game = expect(player.state.game, GuessGame)
    for _turn in range(2):
        player.enter(middle(game.low, game.high))
    player.type(middle(game.low, game.high))
    yield "guess-play"
    player.press(pygame.K_ESCAPE)
    yield "leave"
    player.enter()
    player.enter()
    player.enter(middle(game.low, game.high))
    player.enter("1000")
    yield "guess-zoomed"
    while not game.over:
        player.enter(middle(game.low, game.high))
    yield "guess-won"
    player.enter()
    player.enter("-1,000,000,000")
    player.enter("1,000,000,001")
    yield "guess-setup-refused"
    player.enter("1,000,000,000")
    game = expect(player.state.game, GuessGame)
    for _turn in range(8):
        player.enter(middle(game.low, game.high))
    yield "guess-widest"
    while not game.over:
        player.enter(game.low)
    yield "guess-lost"
    player.click(_("Menu"))


def _escape(player: Player) -> Iterator[str]:
    player.type("2")
    yield "escape-instructions"
    player.enter()
    yield "lobby"
    game = expect(player.state.game, EscapeGame)
    player.enter(4)
    yield "lobby-locked"
    for door in ROOM_DOORS:
        player.enter(door)
        room = expect(game.room, Room)
        yield f"room-{door}"
        player.enter(_wrong(room))
        yield f"room-{door}-miss"
        player.enter(room.secret)
        yield f"room-{door}-won"
        player.enter()
        yield f"lobby-{door}-won"
    player.enter(4)
    yield "duel"
    duel = expect(game.duel, Duel)
    for outcome, steps in (("tie", 0), ("lost", 2), ("won", 1), ("over", 1)):
        player.type((list(Throw).index(duel.next_throw) + steps) % 3 + 1)
        yield f"duel-{outcome}"
    player.enter()
    yield "escaped"
    player.click(_("Menu"))
    player.type("2")
    player.click(_("Clever"))
    player.enter()
    game = expect(player.state.game, EscapeGame)
    for door in ROOM_DOORS:
        player.enter(door)
        player.enter(_wrong(expect(game.room, Room)))
        yield f"room-{door}-clever"
        player.press(pygame.K_ESCAPE)
    player.enter(3)
    while player.route is Route.ROOM:
        room = expect(game.room, Room)
        while not room.over:
            player.enter(_wrong(room))
        if game.lives == 3:
            yield "room-lost"
        player.enter()
    yield "captured"
    player.click(_("Menu"))


def _wrong(room: Room) -> int:
    centre = middle(room.settings.minimum, room.settings.maximum)
    return centre + (centre == room.secret)


def _cheat(player: Player) -> Iterator[str]:
    player.type("2")
    player.click(_("Classic"))
    player.enter("Cheat")
    yield "lobby-cheat"
    player.enter(expect(player.state.game, EscapeGame).settings.cheat_code)
    player.enter(2)
    yield "room-cheat"
    player.press(pygame.K_ESCAPE)
    player.enter(4)
    yield "duel-cheat"


def _quiz(player: Player) -> Iterator[str]:
    player.type("3")
    yield "quiz-instructions"
    player.enter()
    yield "quiz-question"
    game = expect(player.state.game, QuizGame)
    while not game.over:
        number, missing = game.number, game.number % 3 == 0
        player.enter(game.fact.answer + missing)
        if missing or number in (5, 10):
            yield f"quiz-{'why' if missing else 'right'}-{number}"
        if game.answered:
            player.enter()
    yield "quiz-result"
    player.enter()
    game = expect(player.state.game, QuizGame)
    while not game.over:
        player.enter(game.fact.answer)
    player.enter()
    yield "quiz-perfect"
    player.click(_("Menu"))
    player.type("3")
    player.click(_("Practice"))
    player.enter()
    game = expect(player.state.game, QuizGame)
    while not game.over:
        player.enter(game.fact.answer + 1)
        if game.number == 1:
            yield "quiz-retype"
        player.enter(game.fact.answer)
    yield "quiz-none-right"
    player.click(_("My stars"))
    yield "stars"
    player.click(_("Back"))
    player.click(_("Menu"))


def _robot(player: Player) -> Iterator[str]:
    player.click(_("Robot plays"))
    yield "robot-setup"
    player.enter()
    for _move in range(2):
        player.wait(1.2)
    yield "robot-watch"
    player.click(_("Back"))
    player.click(_("Random"))
    player.click("1000")
    player.click(_("Start"))
    while expect(player.state.robot, RobotRun).tally.games < 1000:
        player.wait(0.01)
    yield "robot-results"
    player.click(_("Menu"))
