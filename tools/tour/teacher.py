"""The teacher's screens: setting up, a week's jobs, and the bin."""

from collections.abc import Iterator

import pygame
from pygame import Event

from game.classroom.sync.session import Session
from game.learning.results import Outcome
from game.rules import GameName
from game.rules.facts import Fact, Operation
from game.rules.quiz import Answer
from game.system.language import _, ngettext
from tools.player import Player
from tools.tour.care import desks_tour

MADE_UP_CLASS = (
    "First name,Last name,Role\nZoë,Marchand,pupil\nSam,Okafor,pupil\nSam,O'Neill,pupil\n"
    "Łukasz,Wójcik,pupil\nAn,Nguyễn,pupil\nОля,Коваль,pupil\nΝίκος,Λάμπρου,pupil\n"
    "Jo,Baker,pupil\nAna Sofía,Núñez,pupil\nJean-Luc,Côté,pupil\nPat,Lee,teacher\n"
)


def teachers_tour(player: Player) -> Iterator[str]:
    home = player.state.data_dir
    (home / "Shared" / "Class 2A").mkdir(parents=True)
    (home / "class.csv").write_text(MADE_UP_CLASS, encoding="utf-8")
    yield "teacher-first-time"
    player.click(_("Choose folder"))
    player.settle()
    yield "teacher-folder"
    player.enter(home / "Shared" / "Class 2B")
    player.settle()
    player.click(_("Class list"))
    yield "teacher-no-pupils"
    player.click(_("Choose a file"))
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
    player.click(_("Remove…"))
    player.settle()
    yield "teacher-remove"
    player.click(_("Cancel"))
    visit = Session(home / "pc", home / "Shared" / "Class 2B", player.state.jobs)
    visit.follow("Sammy")
    visit.save(GameName.QUIZ, "classic", Outcome(seconds=60, score=7, stars=2))
    player.settle()
    player.click(_("Visitors"))
    player.settle()
    yield "teacher-visitors"
    player.press(pygame.K_TAB)
    player.enter()
    yield "teacher-join"
    _click(player, "Remove results…")
    yield "teacher-remove-results"
    player.click(_("Cancel"))
    player.click(_("Back"))
    player.click(_("Back"))
    yield from _weekly_jobs(player)
    for button, screen in {
        "Choose games": "teacher-games",
        "Lab settings": "teacher-lab",
        "Dates and paper": "teacher-paper",
        "See today": "teacher-today",
    }.items():
        _click(player, button)
        yield screen
        player.click(_("Back"))
    _click(player, "Class board")
    yield "teacher-board"
    player.click(_("Back"))
    yield from _removing(player)
    yield from desks_tour(player)
    yield "teacher"


def _click(player: Player, *labels: str) -> None:
    for label in labels:
        player.click(_(label))
        player.wait(0)
        player.settle()


def _weekly_jobs(player: Player) -> Iterator[str]:
    _click(player, "Classes", "Add a class")
    player.enter("2B")
    player.settle()
    player.type("3A")
    yield "teacher-class-name"
    _click(player, "Save", "2B")
    yield "teacher-classes"
    _click(player, "Back", "Class list", "An Nguyễn", "Move…")
    yield "teacher-move"
    _click(player, "3A", "Back", "Set work", "Pick planets", "Times tables", "Times 7")
    yield "teacher-planets"
    _click(player, "Next", "Zoë", "Łukasz", "Save as a group")
    player.enter("Red table")
    player.settle()
    yield "teacher-whom"
    _click(player, "Set it", "Type sums")
    player.enter("6 x 8, 7 + ? = 12, 56 / 7")
    yield "teacher-sums"
    player.enter("6 x 7 = 43")
    yield "teacher-sums-refused"
    player.press(pygame.K_a, pygame.KMOD_CTRL)
    player.press(pygame.K_BACKSPACE)
    _click(player, "Next", "Zoë", "Set it")
    child = Session(
        player.state.data_dir / "pc",
        player.state.data_dir / "Shared" / "Class 2B",
        player.state.jobs,
    )
    player.settle()
    for name, slip in (("Zoë", 0), ("Łukasz", 3)):
        child.follow(name)
        facts = (Fact(7, Operation.MULTIPLY, number) for number in (6, 7, 8, 9, 12, 6, 7, 8, 9, 12))
        answers = tuple(Answer(fact, fact.answer + slip, 5) for fact in facts)
        outcome = Outcome(seconds=50, score=0, stars=0, answers=answers, given_up=slip > 0)
        child.save(GameName.QUIZ, "times-7", outcome)
    player.settle()
    _click(player, "Back", "Set work")
    yield "teacher-work"
    line = ngettext(
        "{level}, {who}: {count} of {total} done", "{level}, {who}: {count} of {total} done", 1
    )
    _click(player, line.format(level=_("Times 7"), who="Red table", count=1, total=2))
    yield "teacher-done"
    _click(player, "Zoë Marchand")
    yield "teacher-attempts"
    _click(player, "Back", "Back", "Back", "See today", "Łukasz Wójcik")
    yield "teacher-misses"
    _click(player, "Back", "Back")


def _removing(player: Player) -> Iterator[str]:
    _click(player, "Bin")
    yield "teacher-bin-empty"
    _click(player, "Back", "Class list", "Zoë Marchand", "Rounds…")
    yield "teacher-rounds"
    _click(player, "Move…")
    yield "teacher-move-round"
    _click(player, "Back", "Remove", "Back", "Jo Baker", "Remove…", "Remove", "Back")
    _click(player, "Classes", "Remove…")
    yield "teacher-remove-class"
    _click(player, "Remove", "Earlier versions")
    yield "teacher-versions"
    _click(player, "Undo…")
    yield "teacher-undo"
    _click(player, "Cancel", "Back", "Back", "Bin")
    yield "teacher-bin"
    _click(player, "Delete for good…")
    yield "teacher-delete"
    _click(player, "Cancel", "Bring back", "Back", "Classes", "2B", "Back")
