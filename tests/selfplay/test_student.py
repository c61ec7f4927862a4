"""A student's file is played, or its mistake is explained."""

import signal
from contextlib import contextmanager

import pytest

from game.rules.guess import Limit
from game.selfplay.series import Series
from game.selfplay.students.guesser import StudentGuesser
from game.selfplay.students.program import Program
from game.selfplay.students.running import RunningFile
from game.selfplay.students.watchdog import Watchdog
from game.selfplay.tally import Tally
from game.system.errors import InputError
from tests.selfplay.helpers import settings_for

GAMES = 300
ONE_GUESS = settings_for(100, limit=1)
THIRDS = "# Zoé's idea\ndef guess(low, high):\n    return low + (high - low) // 3\n"


@contextmanager
def guesser_of(folder, source, settings, patience=10):
    """Run a file in this process, as its own process would."""
    path = folder / "mine.py"
    path.write_bytes(source if isinstance(source, bytes) else source.encode())
    with Watchdog(patience) as watchdog:
        file = RunningFile(Program.read(path), watchdog)
        yield StudentGuesser(file, Series(settings, GAMES, seed=1))


@pytest.fixture
def first_guess(tmp_path):
    def play(source, patience=10):
        guesses = []
        with guesser_of(tmp_path, source, ONE_GUESS, patience) as student:
            student.play(student.next_game(), guesses.append)
        return guesses[0]

    return play


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_saved_by_notepad_is_played(first_guess, encoding):
    assert first_guess(THIRDS.replace("\n", "\r\n").encode(encoding)) == 34


def test_utf_16_that_would_pass_for_utf_8_is_played(first_guess):
    assert first_guess("def guess(low, high):\n    return 34\n".encode("utf-16-le")) == 34


def test_the_file_is_a_module_but_not_the_main_program(first_guess):
    source = """
from __future__ import annotations
import dataclasses, numpy

@dataclasses.dataclass
class Memory:
    favourite: int = 7

def guess(low, high):
    return numpy.int64(Memory().favourite)

if __name__ == "__main__":
    raise SystemExit
"""
    answer = first_guess(source)
    assert answer == 7
    assert type(answer) is int


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 // 0", "mine.py, line 2: guess(1, 100) raised ZeroDivisionError: "),
        ("import random; random.choice([])", "mine.py, line 2: guess(1, 100) raised IndexError"),
        ("return guess(low, high)", "mine.py, line 2: guess(1, 100) raised RecursionError"),
        ("raise SystemExit", "mine.py, line 2: guess(1, 100) raised SystemExit"),
        ("raise ValueError('two\\nlines')", "raised ValueError: two lines"),
        ("return (low +", "mine.py, line 2: the file raised SyntaxError: '(' was never closed"),
        ("pass\nprint(nothing)", "mine.py, line 3: the file raised NameError"),
        ("pass", "mine.py: guess(1, 100) returned None; expected a whole number, so a 'return'"),
        ("return (low + high) / 2", "returned 50.5; expected a whole number, so divide with //"),
        ("return '50'", "returned '50'; expected a whole number"),
        ("return True", "returned True; expected a whole number"),
        ("return 0", "returned 0, which makes no progress; expected a number from 1 to 100"),
        ("return 101", "returned 101, which makes no progress"),
        ("return 10**5000", "returned a huge number"),
        ("pass\nguess = 5", "mine.py: expected a function that starts 'def guess(low, high):'"),
        ("pass\ndef guess(): pass", "cannot take them. Write 'def guess(low, high):'"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(first_guess, body, message):
    with pytest.raises(InputError) as refusal:
        first_guess(f"def guess(low, high):\n    {body}\n")
    assert message in str(refusal.value)


@pytest.mark.slow
@pytest.mark.parametrize(
    "ctrl_c", [signal.default_int_handler, signal.SIG_IGN], ids=["heeded", "ignored"]
)
def test_an_endless_loop_is_stopped_and_named(first_guess, request, ctrl_c):
    usual = signal.signal(signal.SIGINT, ctrl_c)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, usual))
    with pytest.raises(InputError, match=r"line 2: guess\(1, 100\) was still running after"):
        first_guess("def guess(low, high):\n    while low < high: pass\n", patience=0.3)
    assert signal.getsignal(signal.SIGINT) is ctrl_c


def test_a_closed_pipe_is_not_the_students_mistake(first_guess):
    with pytest.raises(BrokenPipeError):
        first_guess("def guess(low, high):\n    raise BrokenPipeError\n")


def test_a_file_that_is_not_text_is_refused(first_guess):
    with pytest.raises(InputError, match="is not a text file"):
        first_guess(b"PK\x03\x04\0\0\0\0\x81")


@pytest.mark.slow
def test_sleep_is_broken_into(first_guess):
    with pytest.raises(InputError, match=r"line 3: guess\(1, 100\) was still running after"):
        first_guess("import time\ndef guess(low, high):\n    time.sleep(999)\n", patience=0.3)


SEARCH = """def play(ask, low, high):
    while low <= high:
        middle = low + (high - low) // 3
        if ask(middle) == "correct":
            return
        elif ask(middle) == "too low":
            low = middle + 1
        else:
            high = middle - 1
"""


def tally_of(tmp_path, source, settings):
    with guesser_of(tmp_path, source, settings) as student:
        return student.play_games(GAMES)


def tally_by_the_rules(tmp_path, source, settings):
    tally = Tally()
    with guesser_of(tmp_path, source, settings) as student:
        for _game in range(GAMES):
            game = student.next_game()
            student.play(game)
            tally += Tally.of_game(game)
    return tally


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 100, 10**9])
@pytest.mark.parametrize("limit", [*Limit, 1, 500])
def test_both_forms_and_the_quick_loop_give_what_the_rules_give(tmp_path, size, limit):
    settings = settings_for(size, limit, minimum=-7)
    by_the_rules = tally_by_the_rules(tmp_path, THIRDS, settings)
    assert by_the_rules.games == GAMES
    assert tally_of(tmp_path, THIRDS, settings) == by_the_rules
    assert tally_of(tmp_path, SEARCH, settings) == by_the_rules


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (("middle + 1", "middle"), r"line 4: play\(ask, 1, 100\) never narrows.*\d+ \(too low\)"),
        (("low <= high", "low < high"), r'ended before ask said "correct". Its last guesses: \d'),
        (("low <= high", "False"), "It never called ask"),
        (("//", "/"), "line 4: .* asked 34.0; expected a whole number, so divide with //"),
    ],
)
def test_a_slip_in_the_students_own_loop_is_explained(tmp_path, slip, message):
    with pytest.raises(InputError, match=message):
        tally_of(tmp_path, SEARCH.replace(*slip), settings_for(100))


def test_a_file_with_both_forms_is_played_by_guess(tmp_path):
    assert tally_of(tmp_path, f"{THIRDS}def play(): pass", settings_for(100)).wins == GAMES
