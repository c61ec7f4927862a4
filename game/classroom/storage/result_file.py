"""The file that holds one result, or one choice of outfit."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.classroom.storage.json_files import (
    Amount,
    Flaw,
    FlawedFileError,
    Moment,
    decode,
    encode,
    read_stored,
)
from game.learning.results import LanguageChoice, Outfit, Record, Result, Search
from game.rules import GameName
from game.rules.families import family_of
from game.rules.names import clean_name
from game.rules.questions import Question, read_question
from game.rules.quiz import Answer
from game.rules.timing import Timing

_SAFE_YEARS = range(1900, 9000)  # Date arithmetic overflows near years 1 and 9999.

_VERSION_FOR_TWO = 2
"""Older releases would take a shared score for one child's own. This makes them skip the file."""

_clean = lru_cache(1024)(clean_name)  # The same few names are in thousands of files.

_Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]  # It becomes a file name.
_Count = Annotated[int, Meta(ge=0, lt=10**15)]
_Misses = Annotated[int, Meta(ge=0, le=10_000)]  # The report makes a list this long.


class _StoredAnswer(Struct, omit_defaults=True):
    """One answer, as a result file spells it."""

    fact: str
    given: int | None
    seconds: Amount
    helped: bool = False


class _StoredResult(Struct, kw_only=True, omit_defaults=True):
    """The keys of a result file."""

    id: _Id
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
    unplaced_misses: _Misses = 0
    work: tuple[str, ...] = ()
    prize_rules: _Count = 1
    for_two: bool = False
    class_beat: tuple[str, ...] = ()
    timing: Timing = Timing.USUAL
    pauses: _Count = 0
    wrong_shots: _Count = 0
    latest_shots: tuple[bool, ...] = ()


class _StoredUnfinished(_StoredResult):
    """A game that was left. It is a format of its own, or release 1.0 would count it as done."""


class _StoredOutfit(Struct, omit_defaults=True):
    """The keys of an outfit file."""

    id: _Id
    player: str
    pupil: str | None
    finished: Moment
    number: _Count
    wearing: dict[str, str]
    language: LanguageChoice | None = None


_SHAPES: dict[str, type[_StoredResult | _StoredOutfit]] = {
    "result": _StoredResult,
    "unfinished": _StoredUnfinished,
    "outfit": _StoredOutfit,
}


def encode_record(record: Record) -> bytes:
    if isinstance(record, Outfit):
        outfit = _StoredOutfit(
            id=record.id,
            player=record.player,
            pupil=record.pupil_id,
            finished=record.finished,
            number=record.number,
            wearing=record.wearing,
            language=record.language,
        )
        return encode("outfit", outfit)
    stored = _StoredResult(
        id=record.id,
        player=record.player,
        pupil=record.pupil_id,
        game=record.game,
        level=record.level,
        finished=record.finished,
        seconds=round(record.seconds, 2),
        score=record.score,
        stars=record.stars,
        won=record.won,
        unplaced_misses=record.unplaced_misses,
        work=record.work,
        prize_rules=record.prize_rules,
        for_two=record.for_two,
        class_beat=record.class_beat,
        timing=record.timing,
        pauses=record.pauses,
        wrong_shots=record.wrong_shots,
        latest_shots=record.latest_shots,
        answers=tuple(
            _StoredAnswer(_spelling(each.question), each.given, round(each.seconds, 2), each.helped)
            for each in record.answers
        ),
    )
    if search := record.search:
        stored.minimum = search.minimum
        stored.maximum = search.maximum
        stored.guesses = search.guesses
    kind = "unfinished" if record.given_up else "result"
    return encode(kind, stored, _VERSION_FOR_TWO if record.for_two else 1)


def read_record(path: Path) -> Record:
    """Return what a file holds, or raise `FlawedFileError`."""
    return decode_record(path, read_stored(path))


def decode_record(path: Path, content: bytes) -> Record:
    stored = decode(path, content, _SHAPES)
    player = _clean(stored.player)
    if not player or stored.finished.year not in _SAFE_YEARS:
        raise FlawedFileError(path, Flaw.DAMAGED)
    if isinstance(stored, _StoredOutfit):
        return Outfit(
            id=stored.id,
            player=player,
            pupil_id=stored.pupil,
            finished=stored.finished,
            number=stored.number,
            wearing=stored.wearing,
            language=stored.language,
        )
    try:
        game = GameName(stored.game)
        answers = tuple(map(_answer, stored.answers))
    except ValueError as error:  # A game or a kind of sum that this release does not have.
        raise FlawedFileError(path, Flaw.NEWER) from error
    return Result(
        id=stored.id,
        player=player,
        pupil_id=stored.pupil,
        game=game,
        level=_clean(stored.level),
        finished=stored.finished,
        seconds=stored.seconds,
        score=stored.score,
        stars=stored.stars,
        won=stored.won,
        search=_search_in(stored),
        answers=answers,
        unplaced_misses=stored.unplaced_misses,
        given_up=isinstance(stored, _StoredUnfinished),
        work=stored.work,
        prize_rules=stored.prize_rules,
        for_two=stored.for_two,
        class_beat=stored.class_beat,
        timing=stored.timing,
        pauses=stored.pauses,
        wrong_shots=stored.wrong_shots,
        latest_shots=stored.latest_shots,
    )


def _search_in(stored: _StoredResult) -> Search | None:
    if stored.minimum is None or stored.maximum is None or stored.guesses is None:
        return None
    return Search(stored.minimum, stored.maximum, stored.guesses)


def _answer(stored: _StoredAnswer) -> Answer:
    fact, hidden = _question(stored.fact)
    return Answer(fact, stored.given, stored.seconds, hidden, stored.helped)


@lru_cache(20_000)
def _question(spelling: str) -> Question:
    return read_question(spelling)


def _spelling(question: Question) -> str:
    """Spell `8+5`, `6*7` or `8+?=13`. Release 1.0 skips the last, and so cannot mark it wrongly."""
    sign = family_of(question.fact).signs[0]
    return question.short.replace(" ", "").replace(question.fact.operation, sign)
