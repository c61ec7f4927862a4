"""One finished game, and the file that holds it."""

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path

from game.classroom.documents import (
    Fields,
    Flaw,
    FlawedFileError,
    encode,
    new_id,
    now,
    read_document,
)
from game.rules import GameName
from game.rules.escape import EscapeGame
from game.rules.facts import Fact, all_facts
from game.rules.guess import GuessGame
from game.rules.names import clean_name
from game.rules.quiz import Answer, QuizGame

Game = GuessGame | EscapeGame | QuizGame

_KIND = "result"
_ID = re.compile(r"[0-9a-f]{32}")  # An id becomes a file name, so nothing else may pass.


@dataclass(frozen=True, slots=True)
class Search:
    """The range of a game of Guess, and the guesses made in it."""

    minimum: int
    maximum: int
    guesses: int


@dataclass(frozen=True, slots=True)
class Result:
    id: str
    player: str
    """The name as it was typed or clicked."""
    pupil_id: str | None
    """Who that was, if the PC knew."""
    game: GameName
    level: str
    finished: datetime
    seconds: float
    score: int
    stars: int
    won: bool | None = None
    """A quiz is neither won nor lost."""
    search: Search | None = None
    answers: tuple[Answer, ...] = ()


def result_of(game: Game, level: str, player: str, pupil_id: str | None) -> Result:
    """Describe a game that has just ended."""
    name, search = GameName.ESCAPE, None
    if isinstance(game, GuessGame):
        name = GameName.GUESS
        search = Search(game.settings.minimum, game.settings.maximum, game.guesses_made)
    elif isinstance(game, QuizGame):
        name = GameName.QUIZ
    return Result(
        id=new_id(),
        player=clean_name(player),
        pupil_id=pupil_id,
        game=name,
        level=clean_name(level),
        finished=now(),
        seconds=game.seconds,
        score=game.score,
        stars=game.stars,
        won=None if isinstance(game, QuizGame) else game.won,
        search=search,
        answers=tuple(game.answers) if isinstance(game, QuizGame) else (),
    )


def in_order_played(result: Result) -> tuple[datetime, str]:
    """A sort key that gives the same order on every PC."""
    return result.finished, result.id


def encode_result(result: Result) -> bytes:
    values: dict[str, object] = {
        "id": result.id,
        "player": result.player,
        "pupil": result.pupil_id,
        "game": result.game,
        "level": result.level,
        "finished": result.finished.isoformat(),
        "seconds": round(result.seconds, 2),
        "score": result.score,
        "stars": result.stars,
        "won": result.won,
    }
    if search := result.search:
        values |= {"minimum": search.minimum, "maximum": search.maximum, "guesses": search.guesses}
    if result.answers:
        values["answers"] = [
            {"fact": _question(each.fact), "given": each.given, "seconds": round(each.seconds, 2)}
            for each in result.answers
        ]
    return encode(_KIND, values)


def read_result(path: Path) -> Result | None:
    """Return the result in a file, or `None` if the file has gone. Raise `FlawedFileError`."""
    fields = read_document(path, _KIND)
    if fields is None:
        return None
    try:
        game = GameName(fields.get("game", str))
    except ValueError as error:
        raise FlawedFileError(Flaw.NEWER) from error
    result = Result(
        id=fields.get("id", str),
        player=clean_name(fields.get("player", str)),
        pupil_id=fields.optional("pupil", str),
        game=game,
        level=clean_name(fields.get("level", str)),
        finished=fields.moment("finished"),
        seconds=fields.amount("seconds"),
        score=int(fields.amount("score")),
        stars=int(fields.amount("stars")),
        won=fields.optional("won", bool),
        search=_read_search(fields) if game is GameName.GUESS else None,
        answers=_read_answers(fields) if game is GameName.QUIZ else (),
    )
    if not _ID.fullmatch(result.id) or not result.player:
        raise FlawedFileError(Flaw.DAMAGED)
    return result


def _read_search(fields: Fields) -> Search:
    return Search(*(fields.get(key, int) for key in ("minimum", "maximum", "guesses")))


def _read_answers(fields: Fields) -> tuple[Answer, ...]:
    facts = _facts_by_question()
    try:
        return tuple(
            Answer(facts[each.get("fact", str)], each.get("given", int), each.amount("seconds"))
            for each in fields.objects("answers")
        )
    except KeyError as error:
        raise FlawedFileError(Flaw.NEWER) from error


def _question(fact: Fact) -> str:
    """Not `str(fact)`: the screen's wording may change, and the stored one may not."""
    return f"{fact.left}{fact.operation}{fact.right}"


@cache
def _facts_by_question() -> dict[str, Fact]:
    return {_question(fact): fact for fact in all_facts()}
