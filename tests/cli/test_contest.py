"""`selfplay contest` and `selfplay duel`, with real files in real processes."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game import __version__
from game.cli import main

pytestmark = pytest.mark.slow  # Each file takes a moment to start its Python.

CONTESTS = Path(__file__).parent.parent / "fixtures" / "contests"
HALVES = "return (low + high) // 2"
GUESS = "import os, sys, time, random\ndef guess(low, high):\n    {}\n"
THROW = "import os, random\nseen = []\ndef throw(mine, theirs):\n    {}\n"
HALVING_LOOP = """def play(ask, low, high):
    while (reply := ask(middle := (low + high) // 2)) != "correct":
        low, high = (middle + 1, high) if reply == "too low" else (low, middle - 1)
"""
WINDOWS_CONSOLE = """import io, os, sys
class Console(io.FileIO):
    "As on Windows, this fails once its descriptor has been pointed somewhere else."
    first = os.fstat(1)
    def write(self, data):
        if not os.path.samestat(os.fstat(1), self.first):
            raise OSError(6, "The handle is invalid")
        return super().write(data)
sys.stdout = io.TextIOWrapper(Console(1, "w", closefd=False), "utf-8", write_through=True)
"""
BEATS = "dict(rock='paper', paper='scissors', scissors='rock').get"
COUNTER = f"return {BEATS}(theirs[-1]) if theirs else 'rock'"


@pytest.fixture
def folder(tmp_path):
    def fill(template, **lines):
        for name, line in lines.items():
            (tmp_path / f"{name}.py").write_text(template.format(line), encoding="utf-8")
        return str(tmp_path)

    return fill


def ranking(capsys, *arguments):
    assert main(["selfplay", "contest", *arguments, "--json", "--seed", "1"]) == 0
    return {entry["name"]: entry for entry in json.loads(capsys.readouterr().out)["ranking"]}


def run_apart(*arguments, **environment):
    """Run `selfplay` as a program of its own, and return what it printed through a pipe."""
    command = [sys.executable, "-m", "game", "selfplay", *map(str, arguments)]
    return subprocess.check_output(command, env=os.environ | environment).decode()


def test_each_broken_file_gets_its_own_message_and_the_rest_are_ranked(folder, capfd):
    folder("{}", loop=HALVING_LOOP, empty="")
    place = folder(
        GUESS,
        counts="return low",
        halves="print('hello'); return (low + high) // 2",
        crashes="return 1 // 0",
        exits="sys.exit(3)",
        breaks="raise BrokenPipeError",
        dies="os._exit(7)",
        sleeps="time.sleep(999)",
        dozes="time.sleep(0.3); return low",
        asks="return int(input())",
        stubborn="while True:\n        try: time.sleep(999)\n        except: pass",
    )
    found = ranking(capfd, place, "--games", "200")
    assert list(found)[:3] == ["halves", "loop", "counts"]
    ranks = {name: entry["rank"] for name, entry in found.items() if not entry["error"]}
    assert ranks == {"halves": 1, "loop": 1, "counts": 3}
    for name, cause in {
        "crashes": "crashes.py, line 3: guess(1, 100) raised ZeroDivisionError",
        "exits": "SystemExit",
        "breaks": "BrokenPipeError",
        "dies": "exit status 7",
        "sleeps": "sleeps.py",
        "dozes": "too slow",
        "asks": "input()",
        "stubborn": "stubborn.py",
        "empty": "expected a function",
    }.items():
        assert cause in found[name]["error"], name
        assert found[name]["rank"] is None, name


def test_the_table_fits_and_names_stay_text(folder, tmp_path, capsys):
    names = ["=1+1", "a&b", "W" * 60, "李" * 30, *(f"pupil {n}" for n in range(3))]
    place = folder(
        GUESS, **dict.fromkeys(names, "return low"), **{"x" * 100: "return " + "y" * 150}
    )
    assert main(["selfplay", "contest", place, "--games", "5", "--out", f"{place}/out"]) == 0
    assert max(len(line) + line.count("李") for line in capsys.readouterr().out.splitlines()) < 80
    with (tmp_path / "out/ranking.csv").open(encoding="utf-8-sig") as sheet:
        assert [row["name"] for row in csv.DictReader(sheet)][:2] == ["'=1+1", "a&b"]
    assert "a&b" in ElementTree.parse(tmp_path / "out/ranking.svg").getroot().itertext()


def test_duellists_play_each_other_and_a_late_failure_is_struck_out(folder, capsys):
    place = folder(
        THROW,
        rock="mine.clear(); return 'rock'",
        counter=COUNTER,
        forgets="seen.append(1); assert len(seen) == len(theirs) + 1; return ' Rock'",
        late="return 'paper' if len(mine) < 15 else 'lizard'",
    )
    found = ranking(capsys, place, "--game", "duel", "--games", "20")
    assert [(name, entry["lead"]) for name, entry in found.items()] == [
        ("counter", 38),
        ("forgets", -19),
        ("rock", -19),
        ("late", None),
    ]
    assert "round 16, returned 'lizard'" in found["late"]["error"]


def test_the_matches_that_a_duellist_finished_before_it_failed_count_for_nobody(folder, capsys):
    # Ben beats Ada and Cleo, and fails only in his last match, when he first meets scissors.
    place = folder(
        THROW,
        Ada="return 'rock'",
        Ben="assert 'scissors' not in theirs; return 'paper'",
        Cleo="return 'rock'",
        Dev="return 'scissors'",
    )
    found = ranking(capsys, place, "--game", "duel", "--games", "10")
    assert "AssertionError" in found["Ben"]["error"]
    assert found["Ada"]["lead"] == 10
    assert found["Ada"]["matches_lost"] == 0
    assert found["Cleo"]["lead"] == 10
    assert found["Dev"]["lead"] == -20


def test_files_that_print_are_ranked_through_a_pipe_that_has_no_emoji():
    printed = run_apart(
        "contest", CONTESTS / "bots-that-print", "--json", PYTHONIOENCODING="cp1252"
    )
    assert [entry["rank"] for entry in json.loads(printed)["ranking"]] == [1, 1, 1]


def test_files_that_print_are_ranked_in_a_console_that_cannot_be_redirected(tmp_path):
    # Every Python runs this file as it starts, and so does each student's.
    (tmp_path / "sitecustomize.py").write_text(WINDOWS_CONSOLE)
    places = os.pathsep.join([str(tmp_path), *sys.path])
    printed = run_apart("contest", CONTESTS / "bots-that-print", "--json", PYTHONPATH=places)
    assert [entry["error"] for entry in json.loads(printed)["ranking"]] == [None, None, None]


def test_a_file_on_its_own_may_print_an_emoji_into_such_a_pipe():
    file = CONTESTS / "bots-that-print" / "Cleo.py"
    printed = run_apart("guess", "--strategy", file, "--seed", 1, PYTHONIOENCODING="cp1252")
    assert "?\n   1.  50  too low" in printed.replace("\r", "")


def test_a_duel_shows_what_the_file_prints(folder, capfd):
    place = folder(THROW, mine="print('round', len(mine)); return 'rock'")
    assert main(["selfplay", "duel", f"{place}/mine.py", "--games", "2"]) == 0
    assert capfd.readouterr().out.splitlines()[:3] == ["round 0", "round 1", "round 0"]


def test_reading_and_libraries_are_done_with_before_a_file_is_timed(tmp_path, capsys):
    source = """# Écrit par Zoé, élève à Orléans, qui préfère la moitié.
import sys
assert "numpy.random" in sys.modules, "NumPy was left to load in my time"
import numpy
def guess(low, high):
    assert "chardet" not in sys.modules, "my encoding was worked out in my process"
    return (low + high) // 2
"""
    (tmp_path / "mine.py").write_text(source, encoding="cp1252")
    assert ranking(capsys, str(tmp_path))["mine"]["error"] is None


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_perfect_searches_share_first_place_whatever_the_seed(folder, capsys, seed):
    place = folder(
        GUESS,
        down=HALVES,
        up="return (low + high + 1) // 2",
        early="return low + int((high - low) * 0.45)",
    )
    assert main(["selfplay", "contest", place, "--json", "--seed", seed]) == 0
    found = json.loads(capsys.readouterr().out)["ranking"]
    assert {entry["name"]: entry["rank"] for entry in found} == {"down": 1, "up": 1, "early": 3}
    assert [entry["mean_guesses"] for entry in found] == [5.8, 5.8, 5.95]


def test_a_seed_repeats_sets_of_words_and_numpy(tmp_path):
    for file in (CONTESTS / "bots-same-seed").glob("*.py"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    (tmp_path / "Dev.py").write_text(
        "from numpy.random import default_rng\n"
        "def throw(mine, theirs):\n"
        "    return default_rng().choice(['rock', 'paper', 'scissors'])\n"
    )
    arguments = ("contest", tmp_path, "--game", "duel", "--seed", 7)
    tables = {run_apart(*arguments, PYTHONHASHSEED=order) for order in "123"}
    assert len(tables) == 1
    assert "Not ranked" not in tables.pop()


def test_a_helper_file_is_imported_and_is_no_entrant(capsys):
    assert main(["selfplay", "contest", str(CONTESTS / "bots-helper-file")]) == 0
    out = capsys.readouterr().out
    assert "1  Ada          5.800" in out
    assert "middle.py: is a helper, which Ada.py imports" in out


def test_two_students_helpers_of_one_name_stay_apart(tmp_path, capsys):
    for name, body in {"Ada": HALVES, "Ben": "return low"}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "main.py").write_text(
            "import tools\nguess = lambda *ends: tools.pick(*ends)"
        )
        (tmp_path / name / "tools.py").write_text(f"def pick(low, high): {body}", encoding="utf-16")
    found = ranking(capsys, str(tmp_path))
    assert found["Ada"]["mean_guesses"] == 5.8
    assert found["Ben"]["mean_guesses"] == 50.5
    assert not list(tmp_path.rglob("__pycache__"))


def test_a_file_from_another_course_is_told_what_to_write(capsys):
    error = ranking(capsys, str(CONTESTS / "bots-other-course"), "--game", "duel")["Ada"]["error"]
    assert "it has 'move'" in error
    assert "Write 'def throw(mine, theirs):'" in error


def test_a_capital_that_spoils_a_rank_is_pointed_out(folder, capsys):
    place = folder(THROW, Ada="return 'paper' if 'Rock' in theirs else 'rock'", Ben="return 'rock'")
    assert main(["selfplay", "contest", place, "--game", "duel"]) == 0
    assert 'Ada.py, line 4: "Rock" never matches' in capsys.readouterr().out


def test_a_capital_that_stops_a_file_is_told_with_the_mistake(folder, capsys):
    place = folder("{}", Ada=HALVING_LOOP.replace("too low", "Too low"))
    assert 'line 3: "Too low" never matches' in ranking(capsys, place)["Ada"]["error"]


def test_a_seed_repeats_a_contest(folder, capsys):
    line = "return random.choice(['rock', 'paper', 'scissors'])"
    arguments = folder(THROW, a=line, b=line), "--game", "duel"
    first = ranking(capsys, *arguments)
    assert first["a"]["throws_won"] > 0
    assert first == ranking(capsys, *arguments)


@pytest.mark.parametrize(
    ("opponent", "line", "least"),
    [
        ("Baron", f"return {BEATS}({BEATS}(theirs[-1])) if theirs else 'rock'", 195),
        ("Crab", "return 'rock'", 50),
        ("Parrot", COUNTER.replace("theirs", "mine"), 195),
    ],
)
def test_each_habit_can_be_beaten_and_the_owl_learns_the_answer(
    folder, capsys, opponent, line, least
):
    file = f"{folder(THROW, mine=line)}/mine.py"
    assert main(["selfplay", "duel", file, "--json", "--seed", "1"]) == 0
    scores = json.loads(capsys.readouterr().out)["opponents"]
    assert scores[opponent]["won"] - scores[opponent]["lost"] >= least
    assert scores["Owl"]["lost"] > 150


@pytest.mark.parametrize(("place", "cause"), [("", "found 0"), ("/nowhere", "cannot be opened")])
def test_a_folder_with_no_files_is_refused(tmp_path, capsys, place, cause):
    assert main(["selfplay", "contest", f"{tmp_path}{place}"]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "line", ["input()", "while True:\n        try: input()\n        except: pass"]
)
def test_a_strategy_that_waits_for_the_keyboard_is_stopped(folder, line):
    program = (
        "import sys, dataclasses, game.cli, game.selfplay.students.terms as terms;"
        "terms.ON_ITS_OWN = dataclasses.replace(terms.ON_ITS_OWN, patience=0.5);"
        "sys.exit(game.cli.main(sys.argv[1:]))"
    )
    arguments = ["selfplay", "guess", "--strategy", f"{folder(GUESS, mine=line)}/mine.py"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program, *arguments], **pipes) as process:
        assert process.wait(60) == 2
        assert b"was still running" in process.stderr.read()


def test_the_version_is_told(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"Number Arcade {__version__}\n"
