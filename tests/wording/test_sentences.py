"""What the games say, above all that each explanation is true of its fact."""

import re
import subprocess
import sys

import pytest

from game.games.escape import words as escape
from game.games.quiz import words as quiz
from game.rules.duel import Throw
from game.rules.facts import Fact, Operation, all_facts
from game.rules.families import explain
from game.rules.methods import Method, jumps_for, method_for
from game.wording import sums
from game.wording.language import match_language, system_language

# For each kind of sentence, the answer that a child who follows it arrives at.
FOLLOWED = {
    r"(?:Adding|Taking away) 0 changes nothing, so it is still (\d+)": lambda n: n,
    r"It is a double: (\d+) and (\d+) make (\d+)": lambda a, b, n: a == b and a + b == n and n,
    r"Use a double: (\d+) \+ \1 = (\d+), then 1 more": lambda _a, double: double + 1,
    r"(\d+) and (\d+) fill the frame: they make ten": lambda a, b: a + b == 10 and 10,
    r"Start at (\d+) and count on (\d+) to land on (\d+)": lambda a, b, n: a + b == n and n,
    r"Make ten first: \d+ \+ \d+ = 10, then (\d+) more": lambda more: 10 + more,
    r"A full ten and (\d+) more make (\d+)": lambda more, n: 10 + more == n and n,
    r"Add the ones: \d+ \+ \d+ = (\d+), and ten more makes (\d+)": lambda a, n: a + 10 == n and n,
    r"Take (\d+) away from (\d+), and nothing is left": lambda b, a: a - b,
    r"Use a double: (\d+) \+ \1 = \d+, so half is (\d+)": lambda a, n: a == n and n,
    r"Start at (\d+) and count back (\d+) to land on (\d+)": lambda a, b, n: a - b == n and n,
    r"Count up from (\d+) to (\d+): the gap is (\d+)": lambda b, a, n: a - b == n and n,
    r"Go back to ten: \d+ - \d+ = 10, then take (\d+) more": lambda more: 10 - more,
    r"Take ten first: \d+ - 10 = (\d+), then take (\d+) more": lambda rest, more: rest - more,
    r"Start with (\d+) and take away (\d+): that leaves (\d+)": lambda a, b, n: a - b == n and n,
}


def test_every_explanation_leads_to_the_answer():
    for fact in all_facts():
        sentence = sums.explanation(fact)
        for left, sign, right, result in re.findall(r"(\d+) ([+-]) (\d+) = (\d+)", sentence):
            assert int(left) + int(sign + right) == int(result), sentence
        [arrived] = [
            follow(*map(int, match.groups()))
            for pattern, follow in FOLLOWED.items()
            if (match := re.fullmatch(pattern + r"\.", sentence))
        ]
        assert arrived is not False and arrived == fact.answer, (fact, sentence)


def test_every_picture_shows_its_fact():
    for fact in all_facts():
        if stops := jumps_for(fact):
            assert sorted((min(stops), len(stops) - 1)) == sorted(fact.parts)
            assert max(stops) == fact.whole
            continue
        kept, changed, _taken_away = explain(fact).picture
        assert len({*kept, *changed} & set(range(20))) == fact.whole
        assert sorted((len(kept), len(changed))) == sorted(fact.parts)
        assert fact.operation is Operation.ADD or len(changed) == fact.right


@pytest.mark.parametrize(
    ("fact", "method"),
    [
        ((8, "+", 5), Method.MAKE_TEN),
        ((7, "+", 7), Method.DOUBLE),
        ((2, "+", 15), Method.COUNT_ON),
        ((13, "+", 4), Method.ADD_THE_ONES),
        ((13, "-", 5), Method.BACK_TO_TEN),
        ((19, "-", 17), Method.COUNT_UP),
        ((9, "-", 4), Method.TAKE_AWAY),
    ],
)
def test_the_method_suits_the_fact(fact, method):
    assert method_for(Fact(fact[0], Operation(fact[1]), fact[2])) is method


def test_each_score_has_its_own_message_with_the_name():
    messages = {quiz.score_message(score, "{Jo}") for score in range(11)}
    assert len(messages) == 11
    assert all("{Jo}" in message for message in messages)


def test_a_story_is_never_a_format_string():
    assert escape.tell("100% {name} {", "{0}%s") == "100% {0}%s {"


def test_throws_are_read_by_number_or_name():
    typed = ("1", " P ", "scis", "Rock", "4", "", "stone")
    throws = [Throw.ROCK, Throw.PAPER, Throw.SCISSORS, Throw.ROCK, None, None, None]
    assert list(map(escape.read_throw, typed)) == throws


@pytest.mark.parametrize(("wanted", "code"), [("fr_CA.UTF-8", "fr"), ("de:es", "es"), ("C", "en")])
def test_the_language_follows_the_system(monkeypatch, wanted, code):
    monkeypatch.setenv("LANGUAGE", wanted)
    assert system_language() == code


@pytest.mark.parametrize(
    ("printed", "code"),
    [('(\n    "de-CH",\n    "fr-CA",\n    en\n)\n', "fr"), ("(\n    es\n)\n", "es"), ("", "en")],
)
def test_a_mac_with_no_lang_is_asked_for_its_languages(monkeypatch, printed, code):
    def run(command, **_options):
        assert command == ["defaults", "read", "-g", "AppleLanguages"]
        return subprocess.CompletedProcess(command, 0, printed)

    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(subprocess, "run", run)
    assert system_language() == code


def test_a_language_code_is_never_a_path():
    assert match_language("../locale/fr") is None
