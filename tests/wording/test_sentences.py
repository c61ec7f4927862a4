"""What the games say."""

import subprocess
import sys

import pytest

from game.games.escape import words as escape
from game.games.quiz import words as quiz
from game.rules.duel import Throw
from game.rules.facts import Fact, Operation
from game.rules.methods import Method, method_for
from game.system.language import match_language, system_language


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


@pytest.mark.parametrize(("wanted", "code"), [("fr_CA.UTF-8", "fr"), ("nl:es", "es"), ("C", "en")])
def test_the_language_follows_the_system(monkeypatch, wanted, code):
    monkeypatch.setenv("LANGUAGE", wanted)
    assert system_language() == code


@pytest.mark.parametrize(
    ("printed", "code"),
    [('(\n    "nl-BE",\n    "fr-CA",\n    en\n)\n', "fr"), ("(\n    es\n)\n", "es"), ("", "en")],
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
