"""Throws seeded, random input at the real scenes: `python -m tools.monkey --events 1000000`.

Chance alone never sets a PIN or reaches the sixth fight. So the monkey is first taken to each stop
of the tour and let loose there, with the languages in turn. Then it wanders from the first screen.
"""

import argparse
import ctypes
import gc
import os
import platform
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random
from unittest import mock

import pygame
from pygame import Event, Surface

from game.classroom.pupils.class_list import Choices
from game.classroom.sync.session import Session
from game.classroom.teacher.class_folder import ClassFolder
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.file_picker import Listing
from game.classroom.teacher.preview import Preview
from game.games.meteors.fights.scene import FightScene
from game.learning.news import Finale, NotYet
from game.learning.results import Outcome
from game.rules import GameName
from game.rules.deep import DeepGame
from game.rules.escape import EscapeGame
from game.rules.guess import GuessGame
from game.rules.meteors.run import Run
from game.rules.names import LONGEST_NAME
from game.rules.quiz import QuizGame
from game.rules.sides import Side
from game.stage.for_two.scene import SceneForTwo
from game.system.language import ENGLISH, can_show, languages, use_language
from game.system.settings import Settings
from game.ui.shared_keyboard import GO, SIDE_KEYS, SideKey
from game.ui.viewport import Viewport
from tools.player import (
    Player,
    click_events,
    every_screen_name,
    key_events,
    open_hidden_display,
    side_key_events,
    touch_events,
)
from tools.tour import STUCK_STRATEGY, Leg, childrens_legs, meteors_together
from tools.tour.care import childs_tour
from tools.tour.teacher import MADE_UP_CLASS, teachers_tour

_KEYS = [
    getattr(pygame, f"K_{name}")
    for name in (
        *("RETURN", "RETURN", "KP_ENTER", "TAB", "BACKSPACE", "DELETE", "HOME", "END", "INSERT"),
        *("LEFT", "RIGHT", "UP", "DOWN", "KP_3", "KP_0", "a", "c", "v", "x", "F5", "UNKNOWN"),
    )
]
_MODIFIERS = (0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL, pygame.KMOD_CTRL | pygame.KMOD_ALT)
_TEXTS = (
    *"0123456789 -+,.rps²é李\0\ud800\u200b\u00ad\u202e\u0301\n\t😀",
    *("Cheat", "FOXTROT", "علي", "{name}", "%s", "1_0", "1e3", "٤٢", "9" * 5000, "W" * 40),
)
_SIZES = ((640, 360), (800, 600), (641, 479), (1280, 720), (1100, 360), (640, 900))
_WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWEXPOSED)
_NAME = "Jo"
_CLASS_FOLDER = Path("Shared", "Class 2B")  # The one that the tour chooses.


class FencedDesk(Desk):
    """Keeps a monkey that browses for folders inside its own."""

    def browse(self, path: Path | None, show: Callable[[Listing], object]) -> None:
        home = self._data_dir
        super().browse(path if path and path.is_relative_to(home) else home, show)

    def use_class_folder(
        self,
        path: Path | None,
        done: Callable[[], object],
        if_emptied: Callable[[], object] | None = None,
    ) -> None:
        super().use_class_folder(path and self._data_dir / _CLASS_FOLDER, done, if_emptied)

    def read_list(
        self, source: Path | str, show: Callable[[Preview], object], choices: Choices | None = None
    ) -> None:
        own = self._data_dir / "class.csv"
        super().read_list(own if isinstance(source, Path) else source, show, choices)


class FencedPlayer(Player):
    """A player who is kept inside a scratch folder."""

    def make_desk(self) -> Desk:
        state = self.state
        language = state.settings.language or ENGLISH
        return FencedDesk(state.data_dir, state.settings.class_dir, state.jobs, language=language)


def newcomer(home: Path, seed: int, teacher: bool) -> Player:
    """Return a player at the first screen, with a class list and a strategy file to hand."""
    home.mkdir(exist_ok=True)
    (home / "class.csv").write_text(MADE_UP_CLASS, encoding="utf-8")
    (home / "stuck.py").write_text(STUCK_STRATEGY, encoding="utf-8")
    player = FencedPlayer(home, seed, _SIZES[0], teacher=teacher)
    player.state.student_file = home / "stuck.py"
    if teacher:
        for folder in (None, home / _CLASS_FOLDER):  # So that there are visitors.
            ClassFolder(home, folder).set_up()
            visit = Session(home, folder, player.state.jobs)
            for name in ("Ann", "Bob", "Cy", "Di"):
                visit.follow(name)
                visit.save(GameName.QUIZ, "classic", Outcome(seconds=9, score=7, stars=2))
        player.settle()
    return player


class Monkey:
    """The source of the random events."""

    def __init__(self, player: Player, seed: int) -> None:
        self.sent = 0
        self.visits: Counter[str] = Counter()
        self._rng = Random(seed)
        self._player = player
        self._screen = Surface(player.viewport.size)
        self._moves: dict[Callable[[], None], float] = {
            self._press_a_key: 22,
            self._type: 10,
            self._paste: 2,
            self._click_anywhere: 6,
            self._click_a_widget: 16,
            self._play_well: 24,
            self._half_an_action: 5,
            self._overlap_two_players: 3,
            self._touch: 2,
            self._wait: 8,
            self._escape: 1,
            self._disturb: 1,
            self._resize: 0.05,
            self._earn_the_ending: 0.02,
            self._draw: 14,
        }

    def run(self, events: int) -> None:
        goal = self.sent + events
        with mock.patch("game.classroom.teacher.desk.open_with_desktop"):
            while self.sent < goal:
                if not self.visits[self._player.screen]:
                    self._draw()
                self.visits[self._player.screen] += 1
                self._rng.choices(list(self._moves), list(self._moves.values()))[0]()
                if not self._player.arcade.scenes.running:
                    self._player.restart()
                if self._player.desk:
                    self._player.settle()
                check_invariants(self._player)

    def close(self) -> None:
        self._player.close()
        use_language(ENGLISH)

    def _send(self, *events: Event) -> None:
        self.sent += len(events)
        self._player.send(*events)

    def _press_a_key(self) -> None:
        self._send(*key_events(self._rng.choice(_KEYS), self._rng.choice(_MODIFIERS)))

    def _escape(self) -> None:
        self._send(*key_events(pygame.K_ESCAPE))

    def _type(self) -> None:
        kind = pygame.TEXTEDITING if self._rng.random() < 0.05 else pygame.TEXTINPUT
        self._send(Event(kind, text=self._rng.choice(_TEXTS)))

    def _paste(self) -> None:
        with mock.patch(
            "pygame.scrap.get_text", lambda: self._rng.choice((*_TEXTS, MADE_UP_CLASS))
        ):
            self._send(*key_events(pygame.K_v, pygame.KMOD_CTRL))

    def _anywhere(self) -> tuple[int, int]:
        width, height = self._player.viewport.size
        return self._rng.randint(-20, width + 20), self._rng.randint(-20, height + 20)

    def _click_anywhere(self) -> None:
        self._send(*click_events(self._anywhere()))

    def _click_a_widget(self) -> None:
        widget = self._rng.choice(self._player.scene.form.widgets)
        self._send(*click_events(self._player.viewport.to_pixels(widget.area.center)))

    def _half_an_action(self) -> None:
        """A key or a button that goes down and stays down, or comes up from nowhere."""
        halves = [*key_events(self._rng.choice(_KEYS)), *click_events(self._anywhere())]
        self._send(self._rng.choice(halves))

    def _overlap_two_players(self) -> None:
        """Keys of the top row and the numpad, whose events come in any order or not at all."""
        keys = self._rng.choices(list(SIDE_KEYS.values()), k=3)
        events = [event for key in keys for event in side_key_events(key)]
        self._send(*self._rng.sample(events, len(events) - 1))

    def _touch(self) -> None:
        fingers = [self._anywhere() for _finger in range(self._rng.randint(1, 3))]
        self._send(*touch_events(fingers, self._player.viewport.size))

    def _play_for_two(self) -> None:
        """Now and then play on for long, since Esc would end most games before their ending."""
        player = self._player
        for turn in range(self._rng.choice((1, 1, 1, 40))):
            if player.screen in ("Squadron", "Raid") and self._rng.random() < 0.9:
                meteors_together.take_turns(player)
            elif isinstance(player.scene, SceneForTwo) or turn == 0:
                self._enter_any_two_numbers()

    def _enter_any_two_numbers(self) -> None:
        for side in Side:
            number = self._rng.randint(1, self._rng.choice((4, 20, 100)))
            for key in (*str(number), GO):
                self._send(*side_key_events(SideKey(side, key)))
        self._player.wait(3)

    def _play_well(self) -> None:
        """Pure chance would hardly ever get to the end of a game."""
        if self._player.screen == "RobotWatch":
            self._player.settle()
            self._player.wait(8)
            return
        if self._player.scene.is_for_two:
            self._play_for_two()
            return
        game = self._player.game
        number = self._rng.randint(1, 4)
        if self._rng.random() < 0.6:
            if isinstance(game, DeepGame):
                game = game.sea
            if isinstance(game, GuessGame) and not game.over:
                number = self._rng.choice((game.secret, game.low, game.high))
            elif isinstance(game, EscapeGame) and game.room:
                number = game.room.secret
            elif isinstance(game, QuizGame) and not game.over:
                number = game.question.answer
            elif isinstance(game, Run) and not game.flight.over:
                self._player.wait(2)
                target = game.flight.target
                number = target.question.answer if target else 1  # With no sum, it picks a pal.
            elif isinstance(scene := self._player.scene, FightScene):
                move = scene.battle.puzzle.correction(scene.battle.loaded)
                number = move[len(scene.battle.loaded) % len(move)]
        select_all = key_events(pygame.K_a, pygame.KMOD_CTRL)
        typed = Event(pygame.TEXTINPUT, text=str(number))
        self._send(*select_all, typed, *key_events(pygame.K_RETURN))

    def _earn_the_ending(self) -> None:
        """The ending, and the boast before it, take wins that no monkey would ever manage."""
        state = self._player.state
        if state.player:
            state.news += [news for news in (NotYet(), Finale()) if news not in state.news]

    def _wait(self) -> None:
        self._player.wait(self._rng.choice((0.016, 0.1, 0.5, 3)))

    def _disturb(self) -> None:
        dropped = Event(pygame.DROPFILE, file=str(self._player.state.data_dir / "class.csv"))
        self._send(self._rng.choice([dropped, *map(Event, _WINDOW_EVENTS)]))

    def _resize(self) -> None:
        self._player.viewport = Viewport(self._rng.choice(_SIZES))
        self._screen = Surface(self._player.viewport.size)
        self._send(Event(pygame.WINDOWSIZECHANGED))

    def _draw(self) -> None:
        self._player.arcade.draw(self._player.viewport)
        self._player.arcade.canvas.paint(self._screen)


def check_invariants(player: Player) -> None:
    game = player.game
    form = player.scene.form
    assert len(player.state.player) <= LONGEST_NAME
    assert not player.state.friend or player.state.friend != player.state.player
    if any(widget.focusable for widget in form.widgets):
        assert form.focused in form.widgets, f"nothing in {player.screen} has the focus"
        assert form.focused
        assert form.focused.visible, f"the focus in {player.screen} is hidden"
    if form.field:
        editor = form.field.editor
        assert 0 <= editor.span[0] <= editor.span[1] <= len(editor.text)
    if isinstance(game, GuessGame):
        assert game.settings.minimum <= game.low <= game.secret <= game.high
        assert game.high <= game.settings.maximum
        assert game.guesses_left is None or game.guesses_left >= 0
        assert (game.score > 0) == game.won
        assert not (game.over and player.screen == "GuessPlay")
    elif isinstance(game, EscapeGame):
        assert 0 <= game.lives <= game.settings.lives
        assert game.duel is None or not game.missing_items
        assert game.room is None or game.room.tries_left >= 0
        assert not (game.over and player.screen == "Lobby")
    elif isinstance(game, QuizGame):
        assert game.score <= len(game.answers) <= game.number <= game.settings.questions
    elif isinstance(game, Run):
        flight = game.flight
        assert 0 <= flight.shields.left <= flight.shields.most + 1  # The turtle may leave one.
        assert flight.over or bool(flight.meteors) != bool(flight.offer)


class _Heap(ctypes.Structure):
    """glibc's `struct mallinfo2`."""

    _fields_ = (("counts", ctypes.c_size_t * 10),)


def _memory() -> str:
    """Resident memory includes what the allocator keeps for reuse, so a leak shows in the heap."""
    if platform.libc_ver()[0] != "glibc":
        return "memory is not measured here"
    pages = int(Path("/proc/self/statm").read_text(encoding="ascii").split()[1])
    mallinfo = ctypes.CDLL("libc.so.6").mallinfo2
    mallinfo.restype = _Heap
    counts = mallinfo().counts
    mapped = counts[4]
    allocated = counts[7]
    return (
        f"{(mapped + allocated) / 1e6:.0f} MB of heap in use, {pages * 4096 / 1e6:.0f} MB resident"
    )


def _at_the_start_of(leg: Leg, home: Path, language: str, name: str) -> Player:
    if leg is teachers_tour:
        return FencedPlayer(home, 1, _SIZES[0], Settings(language=language), teacher=True)
    use_language(language)
    child = FencedPlayer(home, 7, _SIZES[0], Settings(home / _CLASS_FOLDER, language))
    child.state.set_player(name)
    child.restart()
    child.close_prizes()
    return child


def _every_stop(scratch: Path, seed: int) -> Iterator[tuple[str, str, Player]]:
    """Yield each stop of the tour, a language, and a new player who is there in that language.

    A tour cannot go on from wherever a monkey has left it. So each stop is reached from the start
    of its leg, in a copy of the folder that the earlier legs have left.
    """
    codes = islice(cycle(filter(can_show, languages())), seed % len(languages()), None)
    arriving, *later = childrens_legs(_NAME)
    legs = [(teachers_tour, ""), (arriving, ""), *((leg, _NAME) for leg in (*later, childs_tour))]
    so_far = Path(tempfile.mkdtemp(dir=scratch))
    for leg, name in legs:
        for number, language in enumerate(codes):
            home = Path(tempfile.mkdtemp(dir=scratch))
            shutil.copytree(so_far, home, dirs_exist_ok=True)
            player = _at_the_start_of(leg, home, language, name)
            stop = next(islice(leg(player), number, None), None)
            if stop is None:
                player.close()
                so_far = home
                break
            yield stop, language, player


def _let_loose_at_every_stop(scratch: Path, seed: int, events: int) -> tuple[int, set[str]]:
    """Return how many events were sent, and the scenes that were given some."""
    sent = 0
    reached: set[str] = set()
    for number, (stop, language, player) in enumerate(_every_stop(scratch, seed), 1):
        print(f"Stop {number}: {stop} ({language})", flush=True)
        monkey = Monkey(player, seed + number)
        monkey.run(events)
        monkey.close()
        sent += monkey.sent
        reached.update(monkey.visits)
    return sent, reached


def _wander(scratch: Path, seed: int, events: int) -> tuple[int, set[str]]:
    """Return the same, for one long sitting of a child and of a teacher. A leak shows here."""
    child = Monkey(newcomer(scratch / "child", seed, teacher=False), seed)
    teacher = Monkey(newcomer(scratch / "teacher", seed, teacher=True), seed)
    for _tenth in range(10):
        child.run(events * 9 // 100)
        teacher.run(events // 100)
        gc.collect()
        sent = child.sent + teacher.sent
        print(f"{sent:>10,} events  {_memory()}  {len(gc.get_objects()):,} objects", flush=True)
    child.close()
    teacher.close()
    return sent, {*child.visits, *teacher.visits}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000, help="how many while wandering")
    parser.add_argument("--at-each-stop", type=int, default=300, help="how many; 0 skips the tour")
    parser.add_argument("--seed", type=int, default=1, help="it also picks each stop's language")
    options = parser.parse_args()
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # For the processes of the student's file.
    window = open_hidden_display()
    runs = []
    with tempfile.TemporaryDirectory() as scratch:
        if options.at_each_stop:
            runs.append(_let_loose_at_every_stop(Path(scratch), options.seed, options.at_each_stop))
        runs.append(_wander(Path(scratch), options.seed, options.events))
    window.destroy()
    sent = sum(events for events, _scenes in runs)
    scenes = every_screen_name()
    missed = sorted(scenes.difference(*(reached for _events, reached in runs)))
    print(f"{sent:,} events in {len(scenes) - len(missed)} of {len(scenes)} scenes.")
    if missed:
        sys.exit(f"Never reached: {', '.join(missed)}")
    print("Every scene was reached, and no invariant broke.")


if __name__ == "__main__":
    main()
