"""`selfplay contest` and `selfplay duel`, with real files in real processes."""

import csv
import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from game import __version__
from game.cli import main

GUESS = "import os, sys, time, random\ndef guess(low, high):\n    {}\n"
THROW = "import os, random\nseen = []\ndef throw(mine, theirs):\n    {}\n"
HALVING_LOOP = """def play(ask, low, high):
    while (reply := ask(middle := (low + high) // 2)) != "correct":
        low, high = (middle + 1, high) if reply == "too low" else (low, middle - 1)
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


def test_each_broken_file_gets_its_own_message_and_the_rest_are_ranked(folder, capfd):
    folder("{}", loop=HALVING_LOOP, empty="")
    place = folder(
        GUESS,
        counts="return low",
        halves="print('hello'); return (low + high) // 2",
        crashes="return 1 // 0",
        exits="sys.exit(3)",
        dies="os._exit(7)",
        sleeps="time.sleep(999)",
        dozes="time.sleep(0.3); return low",
        asks="return int(input())",
        stubborn="while True:\n        try: time.sleep(999)\n        except: pass",
    )
    found = ranking(capfd, place, "--games", "200")
    assert [(e["name"], e["rank"], e["error"]) for e in found.values()][:3] == [
        ("halves", 1, None),
        ("loop", 1, None),
        ("counts", 3, None),
    ]
    for name, cause in {
        "crashes": "crashes.py, line 3: guess(1, 100) raised ZeroDivisionError",
        "exits": "SystemExit",
        "dies": "exit status 7",
        "sleeps": "sleeps.py",
        "dozes": "too slow",
        "asks": "input()",
        "stubborn": "stubborn.py",
        "empty": "expected a function",
    }.items():
        assert cause in found[name]["error"] and found[name]["rank"] is None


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


def test_duel_bots_play_each_other_and_a_late_failure_is_struck_out(folder, capsys):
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


def test_a_seed_repeats_a_contest(folder, capsys):
    line = "return random.choice(['rock', 'paper', 'scissors'])"
    arguments = folder(THROW, a=line, b=line), "--game", "duel"
    first = ranking(capsys, *arguments)
    assert first == ranking(capsys, *arguments) and first["a"]["throws_won"] > 0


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
    assert (
        main(["selfplay", "duel", f"{folder(THROW, mine=line)}/mine.py", "--json", "--seed", "1"])
        == 0
    )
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
        assert process.wait(60) == 2 and b"was still running" in process.stderr.read()


def test_the_version_is_told(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"Number Arcade {__version__}\n"
