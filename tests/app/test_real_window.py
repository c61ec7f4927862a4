"""The installed command, in a real X window, played by real key presses and clicks."""

import json
import os
import shutil
import subprocess
import sys
from random import Random

import pytest

from game.games import ESCAPE, GUESS, QUIZ
from game.rules.escape import EscapeGame
from game.rules.guess import GuessGame
from game.rules.quiz import QuizGame
from tools.virtual_screen import virtual_screen

MISSING = [program for program in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(program)]
# CI installs them, so there a missing one is a failure.
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        bool(MISSING) and not os.environ.get("CI"), reason=f"needs {' and '.join(MISSING)}"
    ),
]
SEED = 11


def winning_keys():
    """Play the same seed through the rules, to learn what to type."""
    rng = Random(SEED)
    guess, escape, quiz = (game.levels.find().settings for game in (GUESS, ESCAPE, QUIZ))
    to_menu = "\x1b" * 6  # One shows the result, one leaves it, and the rest put off any prizes.
    keys = f"1Jo\r\r\r{GuessGame(guess, rng, float).secret}\r{to_menu}2\r"
    castle = EscapeGame(escape.rules, rng, float)
    for door in (1, 2, 3):
        castle.enter(door)
        keys += f"{door}\r{castle.room.secret}\r\x1b"
        castle.pick(castle.room.secret)
    castle.enter(4)
    keys += "4\r"
    while not castle.over:
        keys += castle.throw(castle.duel.next_throw.beaten_by).player + "\r"
    keys += f"\x1b{to_menu}3\r"
    sums = QuizGame(quiz, rng, float)
    while not sums.over:
        keys += f"{sums.answer(sums.fact.answer).given}\r"
        if not sums.over:
            sums.next_question()
    return f"{keys}\x1b{to_menu}"


def test_the_three_classic_games_are_won_in_a_real_window(tmp_path):
    command = [sys.executable, "-m", "game", "--seed", str(SEED), "--data-dir", str(tmp_path)]
    with virtual_screen() as screen, screen.running(command, stderr=subprocess.PIPE) as process:
        window = screen.focus_window_of(process)
        assert screen.xdotool("getwindowname", window) == "Number Arcade"
        screen.xdotool("type", "--delay", "20", winning_keys())
        screen.xdotool("windowsize", "--sync", window, "800", "600")
        screen.xdotool("mousemove", "--window", window, "735", "496", "click", "1")  # Quit.
        errors = process.communicate(timeout=60)[1]
    assert process.returncode == 0
    assert errors == b""
    results = [json.loads(path.read_bytes()) for path in tmp_path.glob("results/**/*.json")]
    stars = {(result["player"], result["game"]): result["stars"] for result in results}
    assert stars == {("Jo", game): 3 for game in ("guess", "escape", "quiz")}


def test_a_kiosk_ends_when_the_system_asks(tmp_path):
    command = [sys.executable, "-m", "game", "--kiosk", "--data-dir", str(tmp_path)]
    with virtual_screen() as screen, screen.running(command) as process:
        screen.focus_window_of(process)
        process.terminate()
        assert process.wait(timeout=60) == 0


@pytest.mark.parametrize(
    ("screen_size", "window_size"),
    [("1024x600", "924x520"), ("1920x1080", "1280x720"), ("3840x2160", "2560x1440")],
)
def test_the_first_window_suits_the_screen(tmp_path, screen_size, window_size):
    command = [sys.executable, "-m", "game", "--data-dir", str(tmp_path)]
    with virtual_screen(screen_size) as screen, screen.running(command) as process:
        window = screen.focus_window_of(process)
        assert screen.xdotool("getwindowgeometry", window).endswith(f" {window_size}")


def test_x11_does_not_load_opengl():
    program = (
        "from game.app.window import Window; window = Window(False, False);"
        "print(open('/proc/self/maps').read())"
    )
    with virtual_screen() as screen:
        loaded = subprocess.check_output([sys.executable, "-c", program], env=screen.environment)
    assert b"libX11" in loaded
    assert b"libGL" not in loaded


# X11's numbers for the keys that are Q, A and X on QWERTY.
@pytest.mark.parametrize(
    ("layout", "q_key"),
    [("ru", 24), ("gr", 24), ("il", 24), ("ara", 24), ("fr", 38), ("us(dvorak)", 53)],
)
def test_the_chord_leaves_a_kiosk_on_any_layout(tmp_path, layout, q_key):
    command = [sys.executable, "-m", "game", "--kiosk", "--data-dir", str(tmp_path)]
    with virtual_screen() as screen:
        screen.use_layout(layout)
        with screen.running(command) as process:
            screen.focus_window_of(process)
            screen.xdotool("key", f"Control_L+Shift_L+{q_key}")
            assert process.wait(timeout=60) == 0


# X11's numbers for the keys themselves, which no layout changes.
TOP_1, TOP_2, SPACE, BACKSPACE, SHIFT = "10", "11", "65", "22", "50"
PAD_7, PAD_0, PAD_ENTER, PAD_DEL, NUM_LOCK = "79", "90", "104", "91", "77"

# A game for two has a clock, which a test would have to wait for. So this stands in for its scene:
# it opens the game's window, and prints the keys that a scene would be given, until Esc.
PRINT_THE_KEYS = """
import pygame
from game.app.window import Window
from game.ui.inputs import InputReader, Key, Typed
from game.ui.shared_keyboard import SideKey
from game.ui.viewport import Viewport

window = Window(fullscreen=False, locked=False)
reader = InputReader(set())
while True:
    match reader.read_for_two(pygame.event.wait(), Viewport((1280, 720))):
        case SideKey(side, key):
            print(side, key)
        case Typed(text):
            print("nobody's", text)
        case Key(pygame.K_ESCAPE):
            break
"""


def overlap(screen, first, second):
    """Press a key of each player's, so that both are down before either comes up."""
    screen.xdotool("keydown", first, "keydown", second, "keyup", first, "keyup", second)


@pytest.mark.parametrize("layout", ["us", "fr", "cz"])
def test_two_players_keys_never_mix_on_a_real_keyboard(layout):
    changes = [("key", NUM_LOCK), ("keydown", SHIFT), ("key", NUM_LOCK), ("keyup", SHIFT)]
    with virtual_screen() as screen:
        screen.use_layout(layout)
        screen.environment["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        command = [sys.executable, "-c", PRINT_THE_KEYS]
        with screen.running(command, stdout=subprocess.PIPE) as process:
            screen.focus_window_of(process)
            for change in changes:
                screen.xdotool(*change)
                overlap(screen, TOP_1, PAD_7)
                overlap(screen, PAD_DEL, BACKSPACE)
                overlap(screen, PAD_0, TOP_2)
                overlap(screen, SPACE, PAD_ENTER)
            screen.xdotool("key", "Escape")
            printed = process.communicate(timeout=60)[0].decode().splitlines()
    one_round = ["0 1", "1 7", "1 rub out", "0 rub out", "1 0", "0 2", "0 go", "1 go"]
    assert printed == one_round * len(changes)
