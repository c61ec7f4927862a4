"""What to type to win each game. With the same seed, the rules here deal the exe's game."""

import time
from collections.abc import Iterator
from random import Random

from game.games.escape import ESCAPE
from game.games.guess import GUESS
from game.games.quiz import QUIZ
from game.rules.duel import Throw
from game.rules.escape import BOSS_DOOR, ROOM_DOORS, EscapeGame
from game.rules.guess import GuessGame, middle
from game.rules.quiz import QuizGame

SEED = 7
SEED_FLAG = ("--seed", str(SEED))
ENTER = "\n"
ESC = "\x1b"


def guess_keys() -> Iterator[str]:
    settings = GUESS.levels.find().settings
    game = GuessGame(settings, Random(SEED), time.monotonic)
    yield from (ENTER, ENTER)  # Accept the lowest number and the highest.
    while not game.over:
        number = middle(game.low, game.high)
        game.guess(number)
        yield f"{number}{ENTER}"


def escape_keys() -> Iterator[str]:
    settings = ESCAPE.levels.find().settings.rules
    game = EscapeGame(settings, Random(SEED), time.monotonic)
    for door in ROOM_DOORS:
        game.enter(door)
        assert game.room
        secret = game.room.secret
        game.pick(secret)
        yield from (f"{door}{ENTER}", f"{secret}{ENTER}", ESC)
    game.enter(BOSS_DOOR)
    yield f"{BOSS_DOOR}{ENTER}"
    while game.duel and not game.over:
        throw = game.duel.next_throw.beaten_by
        game.throw(throw)
        yield str(list(Throw).index(throw) + 1)
    yield ESC  # It goes on to the ending, whether or not the last showdown has finished.


def quiz_answers() -> Iterator[str]:
    settings = QUIZ.levels.find().settings
    game = QuizGame(settings, Random(SEED), time.monotonic)
    while not game.over:
        if game.answered:
            game.next_question()
        yield f"{game.answer(game.fact.answer).given}{ENTER}"


def quiz_keys() -> Iterator[str]:
    yield from quiz_answers()
    yield ESC
