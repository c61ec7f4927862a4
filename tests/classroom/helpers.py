"""Finished games and saved results, made to order."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from game.classroom.results import result_of
from game.classroom.session import Session
from game.classroom.store import ResultStore
from game.rules import GameName
from game.rules.facts import Fact, Lesson, Operation
from game.rules.quiz import Answer, QuizGame, QuizSettings

FIXTURES = Path(__file__).parents[1] / "fixtures"
PATIENCE = 60  # Seconds. It is reached only when something hangs.
LONG_AGO = datetime(2020, 9, 7, 9, tzinfo=UTC)
CLASSIC = QuizSettings(10, 0, 20, tuple(Operation), Lesson.ALL, practice=False, retype=False)


def fact(question):
    left, operation, right = question.split()
    return Fact(int(left), Operation(operation), int(right))


def answers(facts, *, right):
    return [Answer(each, each.answer + (0 if right else 1), 2.0) for each in facts]


def quiz(score=10):
    game = QuizGame(CLASSIC, Random(1), lambda: 0.0)
    while True:
        game.answer(game.fact.answer + (game.number > score))
        if game.over:
            return game
        game.next_question()


def result(player="Jo", *, day=0, **changes):
    made = result_of(quiz(), "classic", player, None)
    return replace(made, finished=LONG_AGO + timedelta(days=day), **changes)


def stored(folder):
    return list(ResultStore(folder).read().results.values())


def play(data_dir, class_dir, player, games=1):
    """Start the game, finish some quizzes and leave. Return the closed session."""
    session = Session(data_dir, class_dir)
    session.follow(player)
    assert session.wait(PATIENCE)
    for _ in range(games):
        session.save(quiz(), "classic", player)
    session.close(PATIENCE)
    return session


def quizzes_seen(data_dir, class_dir, player):
    return play(data_dir, class_dir, player, games=0).progress(player).played(GameName.QUIZ)
