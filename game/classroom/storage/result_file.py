"""The file that holds one result."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.classroom.storage.json_files import (
    Amount,
    Flaw,
    FlawedFileError,
    Moment,
    encode,
    read_json,
)
from game.learning.results import Result, Search
from game.rules import GameName
from game.rules.facts import Fact
from game.rules.families import every_fact
from game.rules.names import clean_name
from game.rules.quiz import Answer

_KIND = "result"
_SAFE_YEARS = range(1900, 9000)  # Date arithmetic overflows near years 1 and 9999.

_Count = Annotated[int, Meta(ge=0, lt=10**15)]


class _StoredAnswer(Struct):
    fact: str
    given: int
    seconds: Amount


class _StoredResult(Struct, kw_only=True, omit_defaults=True):
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]  # It becomes a file name.
    player: str
    pupil: str | None
    game: str
    level: str
    finished: Moment
    seconds: Amount
    score: _Count
    stars: _Count
    won: bool | None
    minimum: int | None = None
    maximum: int | None = None
    guesses: int | None = None
    answers: tuple[_StoredAnswer, ...] = ()


def encode_result(result: Result) -> bytes:
    stored = _StoredResult(
        id=result.id,
        player=result.player,
        pupil=result.pupil_id,
        game=result.game,
        level=result.level,
        finished=result.finished,
        seconds=round(result.seconds, 2),
        score=result.score,
        stars=result.stars,
        won=result.won,
        answers=tuple(
            _StoredAnswer(_spelling(each.fact), each.given, round(each.seconds, 2))
            for each in result.answers
        ),
    )
    if search := result.search:
        stored.minimum, stored.maximum = search.minimum, search.maximum
        stored.guesses = search.guesses
    return encode(_KIND, stored)


def read_result(path: Path) -> Result | None:
    """Return the result in a file, or `None` if the file has gone. Raise `FlawedFileError`."""
    stored = read_json(path, _KIND, _StoredResult)
    if stored is None:
        return None
    player, facts = clean_name(stored.player), _facts_by_spelling()
    if not player or stored.finished.year not in _SAFE_YEARS:
        raise FlawedFileError(path, Flaw.DAMAGED)
    if stored.game not in list(GameName) or any(each.fact not in facts for each in stored.answers):
        raise FlawedFileError(path, Flaw.NEWER)
    return Result(
        id=stored.id,
        player=player,
        pupil_id=stored.pupil,
        game=GameName(stored.game),
        level=clean_name(stored.level),
        finished=stored.finished,
        seconds=stored.seconds,
        score=stored.score,
        stars=stored.stars,
        won=stored.won,
        search=_search_in(stored),
        answers=tuple(Answer(facts[a.fact], a.given, a.seconds) for a in stored.answers),
    )


def _search_in(stored: _StoredResult) -> Search | None:
    if stored.minimum is None or stored.maximum is None or stored.guesses is None:
        return None
    return Search(stored.minimum, stored.maximum, stored.guesses)


def _spelling(fact: Fact) -> str:
    """Spell a fact for a file. What the screen shows may change, and this may not."""
    return f"{fact.left}{fact.operation}{fact.right}"


@cache
def _facts_by_spelling() -> dict[str, Fact]:
    return {_spelling(fact): fact for fact in every_fact()}
