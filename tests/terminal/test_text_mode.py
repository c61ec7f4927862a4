"""`play GAME --text`, answered line by line as a person would."""

import io
import json
import re

import pytest

from game.classroom.teacher.changes import care
from game.cli import main
from game.rules.duel import Throw
from tests.classroom.teacher import Teacher


@pytest.fixture
def play(monkeypatch, capsys, tmp_path):
    """Run a game. `answers` is a list of lines, or a function from the text so far to a line."""

    def run(arguments, answers):
        printed = []
        lines = iter([] if callable(answers) else answers)

        class Keyboard:
            def isatty(self):
                return False

            def readline(self):
                printed.append(capsys.readouterr().out)
                line = answers("".join(printed)) if callable(answers) else next(lines, None)
                return "" if line is None else f"{line}\n"

        monkeypatch.setattr("sys.stdin", Keyboard())
        command = ["play", *arguments.split(), "--text", "--seed", "1", "--data-dir", str(tmp_path)]
        assert main(command) == 0
        return "".join(printed) + capsys.readouterr().out

    return run


@pytest.fixture
def saved(tmp_path):
    return lambda: [json.loads(path.read_bytes()) for path in tmp_path.glob("results/**/*.json")]


@pytest.fixture
def jo_with_pictures(tmp_path):
    teacher = Teacher(None, data_dir=tmp_path)
    teacher.add_pupil("Jo Lee")
    teacher.change(care.set_pictures, teacher.pupil("Jo Lee"), ("owl", "mole"))
    teacher.change(care.use_picture_passwords, teacher.own(), True)
    return teacher


def test_pictures_are_asked_for_by_number_or_by_name(play, jo_with_pictures):
    text = play("quiz", ["jo", "4", "7", "cat", "OWL", "4"])
    assert text.count("Not those two") == 1
    assert "Question 1" in text


def test_the_name_flag_is_no_way_round_the_pictures(
    jo_with_pictures, monkeypatch, capsys, tmp_path
):
    monkeypatch.setattr("sys.stdin", io.StringIO("1\n2\n" * 3 + "7\n4\n"))
    assert main(["play", "quiz", "--text", "--name", "Jo", "--data-dir", str(tmp_path)]) != 0
    printed = capsys.readouterr()
    assert "Ask your teacher" in printed.err
    assert "Question 1" not in printed.out


def test_text_mode_has_the_childs_language_and_the_schools_signs(play, jo_with_pictures):
    teacher = jo_with_pictures
    teacher.change(care.set_language, teacher.pupil("Jo Lee"), "es")
    teacher.change(care.set_sign, "times", "·")
    text = play("quiz --level times-7 --name Jo", ["7", "4"])
    assert "Pregunta 1" in text
    assert re.search(r"\d\s·\s\d", text)
    assert "×" not in text


def test_the_tables_check_has_its_warm_up_and_saves_only_the_25(play, saved):
    def all_right(text):
        sums = re.findall(r"(\d+) × (\d+) = \?\n\Z", text)
        return int(sums[0][0]) * int(sums[0][1]) if sums else ""

    text = play("quiz --level tables-check --name Jo", all_right)
    assert re.findall(r"Warm-up (\d)", text) == ["1", "2", "3"]
    assert "You scored 25 out of 25." in text
    assert [len(result["answers"]) for result in saved()] == [25]


def test_a_quiz_reads_as_documented_and_is_saved(play, saved):
    def seven_right(text):
        number, left, sign, right = re.findall(r"(\d+)\. (\d+) ([+-]) (\d+) = \?\n", text)[-1]
        return int(left) + int(sign + right) + (int(number) > 7)

    lines = play("quiz --name Jo", seven_right).splitlines()
    assert re.fullmatch(r"Question 1\. \d+ [+-] \d+ = \?", lines[lines.index("Hello Jo") + 1])
    assert sum(bool(re.fullmatch(r"The correct answer is \d+\.", line)) for line in lines) == 3
    assert lines[-1] == "You scored 7 out of 10. Very good, Jo! What a smooth landing."
    assert [(result["player"], result["score"]) for result in saved()] == [("Jo", 7)]


def test_bad_lines_cost_nothing_and_the_end_of_input_saves_nothing(play, saved):
    text = play("quiz", ["", "W" * 41, "\ufeff Zoë ", "", "1e3"])
    assert all(part in text for part in ("up to 40 letters", "Hello Zoë", "whole number"))
    assert "Question 2" not in text
    assert saved() == []


def test_two_sams_are_told_apart(play, tmp_path):
    for name in ("Sam Okafor", "Sam Taylor"):
        Teacher(None, data_dir=tmp_path).add_pupil(name)
    assert "Which one are you? Sam O. / Sam T.\nHello Sam T." in play("quiz", ["sam", "Sam T."])


def test_practice_wants_the_answer_typed(play):
    text = play("quiz --name Jo --level practice", [21, 22])
    assert text.count("to go on.") == 2
    assert "Question 2" not in text


def test_guess_is_won_by_halving(play, saved):
    setup = iter(["9", "9", "-50", "1,000", "loose", "Tight"])

    def halve(text):
        if "Find my number" not in text:
            return next(setup)
        low, high = re.findall(r"from (-?\d+) to (-?\d+)", text)[-1]
        if "Only one" not in text:
            return (int(low) + int(high)) // 2
        return low if text.rfind("too high") > text.rfind("too low") else high

    text = play("guess --name Jo", halve)
    assert all(part in text for part in ("must be below", "11 guesses left", "You found it, Jo!"))
    assert f"Points: {saved()[0]['score']}" in text


def test_guess_is_lost(play):
    assert "Good try, Jo! I win this time." in play(
        "guess --name Jo", ["", "", "", *range(91, 101)]
    )


def test_guess_shows_the_middle_to_a_child_who_counts(play):
    text = play("guess --name Jo", ["", "", "", 100, 99])
    assert text.endswith("Try from 1 to 98. 8 guesses left. Try the middle: 49.\n")


def test_deep_is_won_by_halving_and_saved_once(play, saved):
    def halve(text):
        if "Only one" in text.splitlines()[-1]:
            guess, reply = re.findall(r"(\d+) is too (low|high)", text)[-1]
            return int(guess) + (1 if reply == "low" else -1)
        return sum(map(int, re.findall(r"from (\d+) to (\d+)", text)[-1])) // 2

    text = play("guess --name Jo --level deep", halve)
    assert "Pearls: 6 of 6\nYou reached the bottom, Jo!" in text
    assert [(result["level"], result["stars"]) for result in saved()] == [("deep", 3)]


def test_cheat_escapes_and_is_not_saved(play, saved):
    lobby = iter(["4", "2", "foxtrot", "4"])
    beats = {"rock": "paper", "paper": "3", "scissors": "R"}

    def cheat(text):
        last = text.splitlines()[-1]
        if "Your throw" in last:
            return beats[re.findall(r"Next: (\w+)", text)[-1]]
        if "Pick a number" in last:
            return re.findall(r"It is (\d)", text)[-1]
        return "1" if "Type 1" in last else next(lobby)

    text = play("escape --name cheat", cheat)
    assert all(part in text for part in ("cheat code\nFOXTROT", "is locked", "cheat is free!"))
    assert saved() == []


def test_escape_is_lost(play, saved):
    text = play("escape --name Jo --level hard", lambda text: 2 if "Type 1" in text[-70:] else 3)
    assert text.endswith("but you can try again!\n")
    assert [result["won"] for result in saved()] == [False]


def test_an_open_chest_and_a_lost_heart_are_both_said(play):
    text = play("escape --name Jo --level hard", [3, 5, 5])
    assert "It is not 5, Jo. You lose a heart." in text
    assert "Chest 5 was open already. That cost a try. You lose a heart." in text


def test_riddles_are_won_by_reading(play, saved):
    doors = iter("1234")
    meanings = {
        "even": lambda n, _: n % 2 == 0,
        "odd": lambda n, _: n % 2 == 1,
        "more than": lambda n, amount: n > amount,
        "less than": lambda n, amount: n < amount,
        "next to": lambda n, amount: abs(n - amount) == 1,
        "not": lambda n, amount: n != amount,
    }

    def total(text):
        return sum(map(int, re.findall(r"-?\d+", "".join(text.split()))))

    def thinker(text):
        *before, last = text.splitlines()
        if last.endswith("= ?"):
            return total(last)
        if "Your throw" in last:
            return Throw(re.findall(r"NOT throw (\w+)", text)[-1]).beats
        if highest := re.match(r"Pick a number from 1 to (\d+)", last):
            clues = re.findall(rf"^It is ({'|'.join(meanings)})(.*)", "\n".join(before[-3:]), re.M)
            numbers = range(1, int(highest[1]) + 1)
            [number] = [n for n in numbers if all(meanings[a](n, total(b)) for a, b in clues)]
            return number
        return 1 if "Type 1" in last else next(doors)

    assert play("escape --name Jo --level riddles", thinker).endswith("You won 3 stars.\n")
    assert [result["level"] for result in saved()] == ["riddles"]


def test_losing_to_the_baron_still_wins_a_star(play):
    lobby = iter(["foxtrot", "4"])

    def loser(text):
        throws = re.findall(r"Next: (\w+)", text)
        return Throw(throws[-1]).beats if throws else next(lobby)

    assert play("escape --name Cheat", loser).endswith("a star for finding all three prizes!\n")


def test_another_language(play):
    assert "Bonjour" in play("quiz --name Jo --lang fr", [])


def test_an_ascii_terminal_can_tell_times_from_divided_by(tmp_path, monkeypatch):
    screen = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr("sys.stdout", screen)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    for level in ("times-7", "mixed-division"):
        main(["play", "quiz", "--text", "--name=Jo", f"--level={level}", f"--data-dir={tmp_path}"])
    assert re.findall(rb"\d (.) \d+ = \?", screen.buffer.getvalue()) == [b"x", b"/"]


def test_guess_says_how_many_guesses_there_are_and_who_wins_after_them(play):
    assert "You have 7 guesses. If they run out, I win!" in play(
        "guess --name Jo", ["", "", "tight"]
    )


def test_a_whole_sum_is_refused_and_told_what_to_leave_out(play):
    text = play("quiz --name Jo", ["3+4=7"])
    assert "Type just the number, with no = sign." in text
    assert "Question 2" not in text


def test_escape_takes_a_doors_name_and_an_english_throw_in_french(play):
    text = play("escape --name Jo --lang fr", ["foxtrot", "porte 4", "oui", "scissors"])
    assert text.count("Tape pierre, feuille ou ciseaux.") == 1
    assert text.count("Toi\xa0:") == 1
