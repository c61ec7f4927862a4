"""The `selfplay` command, as a person and as a script meet it."""

import io
import json
import os
import re
import signal
import subprocess
import sys

import pytest

from game.cli import main

COMMON_KEYS = {"games", "wins", "losses", "seed", "seconds"}
GUESS_KEYS = COMMON_KEYS | {"strategy", "mean_guesses", "histogram"}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def selfplay(capfd):
    """Run the command, check its status, and return what it printed."""

    def run(arguments, status=0):
        assert main(["selfplay", *arguments.split()]) == status
        return capfd.readouterr()

    return run


@pytest.fixture
def record(selfplay):
    """Run the command with `--json`, and return its object without the one key that varies."""

    def run(arguments, status=0):
        return json.loads(selfplay(f"{arguments} --json", status).out) | {"seconds": None}

    return run


@pytest.fixture
def student(tmp_path):
    return lambda source: (tmp_path / "mine.py").write_text(source, encoding="utf-8")


def start(arguments, stderr=subprocess.PIPE):
    return subprocess.Popen(
        [sys.executable, "-m", "game", "selfplay", *arguments.split()],
        stdout=subprocess.PIPE,
        stderr=stderr,
        # Tests that run as a background job would pass on their deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_one_game_is_shown_with_guesses_replies_and_the_range_left(selfplay):
    assert selfplay("guess --seed 1").out.startswith(
        "Game 1, halving: a number from 1 to 100\n"
        "   1.  50  too low   51 to 100 left\n"
        "   2.  75  too low   76 to 100 left\n"
        "   3.  88  too high  76 to 87 left\n"
        "   4.  81  correct\n"
        "  Found in 4 guesses.\n"
        "\n"
        "Guess from 1 to 100, at most 10 guesses, seed 1\n"
    )


def test_a_lost_game_shows_the_number(selfplay):
    out = selfplay("guess --seed 1 --limit 1").out
    assert "Out of guesses. The number was 81." in out
    assert re.search(r"Best win +-\n", out)


@pytest.mark.parametrize("game", ["guess", "escape"])
@pytest.mark.parametrize(
    ("flags", "shown"),
    [
        ("--games 10", 10),
        ("--games 11", 0),
        ("--games 12 --show-up-to 12", 12),
        ("--show-up-to 0", 0),
    ],
)
def test_games_are_shown_only_up_to_the_threshold(selfplay, game, flags, shown):
    printed = selfplay(f"{game} {flags} --seed 1")
    assert len(re.findall(r"^Game \d", printed.out, re.MULTILINE)) == shown
    assert printed.err == ""


def test_the_summary_says_what_the_json_says(selfplay, record):
    arguments = "guess --games 5000 --strategy random --seed 4"
    out = selfplay(arguments).out
    facts = record(arguments)
    for row in (
        f"Wins +{facts['wins']:,}",
        f"Losses +{facts['losses']:,}",
        f"Mean guesses +{facts['mean_guesses']:.3f}",
        "Best win +1",
        "Worst win +10",
        r"Games a second +[\d,]+",
        ".*best possible mean.* 5.800.",
        f" +7 +{facts['histogram']['7']:,} +█+",
    ):
        assert re.search(f"^{row}$", out, re.MULTILINE), row


def test_the_json_of_guess_has_the_promised_keys(record):
    guess = record("guess --games 100,000 --seed 1")
    assert set(guess) == GUESS_KEYS
    assert guess["mean_guesses"] == pytest.approx(5.8, abs=0.02)
    assert list(guess["histogram"]) == list("1234567")
    assert guess["games"] == 100_000
    assert guess["wins"] == 100_000
    assert sum(guess["histogram"].values()) == 100_000


def test_the_json_of_escape_has_the_promised_keys(record):
    escape = record("escape --games 50 --seed 1")
    assert set(escape) == COMMON_KEYS | {"lost_in"}
    assert list(escape["lost_in"]) == ["room_1", "room_2", "room_3", "boss"]
    assert sum(escape["lost_in"].values()) == escape["losses"]
    assert escape["wins"] + escape["losses"] == 50


@pytest.mark.parametrize(
    "arguments",
    [
        "guess --strategy random --games 10 --max 1000000 --limit none",
        "guess --strategy random --games 1000",
        pytest.param("guess --strategy mine.py --games 200", marks=pytest.mark.slow),
        "escape --games 200 --level hard",
    ],
)
def test_the_reported_seed_repeats_the_run(record, student, arguments):
    student("from random import randint as guess")
    first = record(arguments)
    assert record(f"{arguments} --seed {first['seed']}") == first
    assert record(f"{arguments} --seed 1") | {"seed": 2} != record(f"{arguments} --seed 2")


@pytest.mark.parametrize(
    ("flags", "heading"),
    [
        ("--min -1,000 --max +1,000", "from -1,000 to 1,000, at most 14 guesses"),
        ("--min −3 --max ٤٢ --limit Tight", "from -3 to 42, at most 6 guesses"),
        ("--max 007 --limit none", "from 1 to 7, no limit"),
        ("--strategy COUNTING --limit 1,000,000,000,000", "at most 1,000,000,000,000 guesses"),
        ("--min -1000000000 --max 1000000000 --strategy counting", "at most 34 guesses"),
    ],
)
def test_flags_are_read_as_people_type_them(selfplay, flags, heading):
    assert heading in selfplay(f"guess --games 20 {flags}").out


def test_tug_counts_the_first_players_wins(record):
    run = "tug --games 20 --seed 1 --seconds-per-answer 2 8 --accuracy"
    assert record(f"{run} 1 0").keys() == COMMON_KEYS | {"draws"}
    assert (record(f"{run} 1 0")["wins"], record(f"{run} 0 1")["losses"]) == (20, 20)
    assert record(f"{run} 0.8") == record(f"{run} 0.8 0.8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "{guess,escape,meteors,baron,tug,duel,contest}"),
        ("quiz", "invalid choice"),
        ("tug --accuracy 1 1 1", "--accuracy: expected one value for each of two bots, found 3"),
        ("tug --seconds-per-answer 2 0", "expected a number from 0.1 to 600"),
        ("guess --games 0", "from 1 to 10,000,000,000"),
        ("guess --games 10,000,000,001", "from 1 to 10,000,000,000"),
        ("escape --games 1e3", "--games: expected a whole number"),
        ("guess --show-up-to -1", "--show-up-to: expected a whole number"),
        ("guess --seed 1_0", "--seed: expected a whole number"),
        ("guess --max 1000000001", "to 1,000,000,000"),
        ("guess --min 100", "--min (100) must be below --max (100)"),
        ("guess --limit 0", "expected fair, tight, none or a whole number from 1 up"),
        ("guess --limit 3.5", "expected fair, tight, none or a whole number from 1 up"),
        ("guess --strategy halfing", "expected halving, random, counting or a .py file"),
        ("guess --strategy halving absent.py", "absent.py: cannot be read"),
        ("guess --strategy counting --max 100001 --limit none", "at most 100,000"),
        ("guess --strategy halving counting --max 999999 --limit 999999", "at most 100,000"),
        ("escape --level hrad", "did you mean 'hard'"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(selfplay, arguments, message):
    printed = selfplay(arguments, status=2)
    assert printed.out == ""
    assert printed.err.count("\n") == 1
    assert message in printed.err


def test_strategies_are_compared_side_by_side(selfplay, record):
    arguments = "guess --games 1000 --seed 1 --limit none --strategy"
    out = selfplay(f"{arguments} halving --strategy counting").out
    assert re.search(r"Worst win +7 +100\n", out)
    assert re.search(r"Guesses +Wins +halving +Wins +counting\n +1-4 ", out)
    [counting] = record(f"{arguments} halving counting")["others"]
    assert set(counting) == GUESS_KEYS
    assert counting["mean_guesses"] == 50.5


def test_shown_strategies_meet_the_same_secrets(selfplay):
    out = selfplay("guess --games 3 --limit none --strategy halving random --seed 1").out
    secrets = re.findall(r"(\d+) +correct", out)
    assert len(secrets) == 6
    assert secrets[:3] == secrets[3:]


def test_what_a_student_prints_stays_out_of_the_json(selfplay, student):
    student("print('hello')\ndef guess(low, high):\n    print('thinking')\n    return high\n")
    printed = selfplay("guess --strategy mine.py --games 20 --limit none --json")
    assert json.loads(printed.out)["wins"] == 20
    assert printed.err.startswith("hello\nthinking\n")


def test_a_students_mistake_names_file_line_game_and_seed(selfplay, student):
    student("answers = [1, 1]\ndef guess(low, high):\n    return answers.pop()\n")
    assert selfplay("guess --strategy mine.py --games 50 --limit 1 --seed 9", status=2).err == (
        "number-arcade: mine.py, line 3: guess(1, 100) raised IndexError: pop from empty list "
        "(game 3, seed 9)\n"
    )


def test_a_student_who_repeats_a_guess_is_stopped(selfplay, student):
    student("def guess(low, high):\n    return 50\n")
    err = selfplay("guess --strategy mine.py --limit none --seed 1", status=2).err
    assert "mine.py: guess(51, 100) returned 50, which makes no progress" in err


@pytest.mark.slow
def test_a_student_who_counts_through_a_huge_range_is_stopped(selfplay, student):
    student("guess = min")
    arguments = "guess --strategy mine.py --max 1000000000 --seed 1 --json --limit"
    assert "has not found the number in 100,000 guesses" in selfplay(f"{arguments} 100001", 2).err
    assert json.loads(selfplay(f"{arguments} 100000").out)["losses"] == 1


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("finished", [0, 3])
def test_ctrl_c_prints_the_results_so_far(selfplay, record, student, request, finished):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, usual))
    # Each game is slow enough to be reported by itself. Then the file presses Ctrl-C.
    student(f"""
import os, signal, time
left = iter(range({finished}))
def guess(low, high):
    time.sleep(0.06)
    for _ in left:
        return low
    os.kill({os.getpid()}, signal.SIGINT)
    time.sleep(999)
""")
    arguments = "guess --games 50 --limit 1 --strategy mine.py halving"
    out = selfplay(arguments, status=130).out
    assert out.startswith("Stopped early.")
    assert re.search(f"Games +{finished}\n", out)
    facts = record(arguments, status=130)
    assert facts["games"] == finished
    assert facts["mean_guesses"] == (1 if finished else None)


def test_an_escape_is_shown_move_by_move(selfplay):
    assert selfplay("escape --level hard --seed 4").out.startswith(
        "Game 1: 5 lives\n"
        "  Room 1: a number from 1 to 3, in 3 tries\n"
        "    2: wrong, 4 lives left\n"
        "    3: correct, and wins the rock\n"
    )


def test_a_teachers_level_is_played_and_its_endings_are_counted(selfplay, tmp_path):
    (tmp_path / "brief.toml").write_text('game = "escape"\nlives = 1\n', encoding="utf-8")
    out = selfplay("escape --level brief.toml --games 40 --show-up-to 40 --seed 1").out
    counts = {name: int(games) for name, games in re.findall(r"\n(\w.*?)  +(\d+) .*%", out)}
    endings = {
        "Escaped with 1 life.": counts["Escaped"],
        "Beaten by the boss.": counts["Lost to the boss"],
        "Out of lives.": counts["Lost in room 2"] + counts["Lost in room 3"],
    }
    for ending, games in endings.items():
        assert games > 0, ending
        assert out.count(ending) == games, ending


@pytest.mark.parametrize("game", ["guess", "escape"])
def test_a_windows_pipe_gets_plain_ascii(monkeypatch, game):
    pipe = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, encoding="cp1252"))
    assert main(["selfplay", game]) == 0
    assert pipe.getvalue().isascii()
    assert b"####" in pipe.getvalue()


def test_a_shown_run_loads_neither_numpy_nor_pygame():
    program = (
        "import sys, game.cli; game.cli.main(['selfplay', 'guess', '--games', '10']);"
        "assert not {'numpy', 'pygame', 'tqdm'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True, stdout=subprocess.DEVNULL)


@pytest.mark.slow
def test_a_plain_file_is_read_without_loading_chardet(tmp_path):
    (tmp_path / "mine.py").write_bytes("# Zoé\r\ndef guess(low, high):\r\n\treturn low".encode())
    program = (
        "import sys, game.cli;"
        "assert game.cli.main(['selfplay', 'guess', '--strategy', 'mine.py']) == 0;"
        "assert 'chardet' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True, stdout=subprocess.DEVNULL)


@posix_only
def test_a_closed_pipe_ends_the_run_quietly():
    with start("guess --games 1000000 --show-up-to 1000000") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait() == 141


@pytest.mark.slow
@posix_only
def test_a_long_run_shows_progress_on_a_terminal_and_ctrl_c_keeps_its_games():
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with start("guess --games 10,000,000,000 --strategy random --json", stderr=terminal) as process:
        os.close(terminal)
        with os.fdopen(screen, "rb", buffering=0) as shown:
            try:
                drawn = shown.read(1000)
                process.send_signal(signal.SIGINT)
                out, _ = process.communicate(timeout=60)
            finally:
                process.kill()
    assert b"random: " in drawn
    assert process.returncode == 130
    assert 0 < json.loads(out)["games"] < 10**10
