"""results.csv and answers.csv, written so that Excel shows them as they are."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from game.classroom.report.records import Player
from game.learning.results import Result, by_date
from game.rules import GameName
from game.rules.facts import Fact
from game.rules.questions import Hidden, Question

_RESULT_COLUMNS = (
    "player,game,level,finished,score,out_of,stars,won,seconds,guesses,minimum,maximum"
)
_ANSWER_COLUMNS = "player,level,finished,number,question,operation,answer,given,correct,seconds"

_TAKEN_FOR_A_VALUE = re.compile(
    r"[=+\-@＝＋－＠#$€£(.\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\D*\d",
    re.IGNORECASE,
)
# Where the decimal mark is a comma, Excel starts a new cell at every semicolon.
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[ "]*[=+\-@])')


def results_sheet(players: Sequence[Player]) -> bytes:
    rows = (_result_row(name, result) for name, result in _named_results(players))
    return _sheet(_RESULT_COLUMNS, rows)


def answers_sheet(players: Sequence[Player]) -> bytes:
    rows = (row for name, result in _named_results(players) for row in _answer_rows(name, result))
    return _sheet(_ANSWER_COLUMNS, rows)


def as_text(text: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, number or date."""
    text = _FORMULA_AFTER_SEMICOLON.sub(";'", text)
    return f"'{text}" if _TAKEN_FOR_A_VALUE.match(text) else text


def _named_results(players: Sequence[Player]) -> Iterator[tuple[str, Result]]:
    for player in players:
        name = as_text(player.name)
        yield from ((name, result) for result in sorted(player.results, key=by_date))


def _sheet(columns: str, rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow([*columns.split(","), "result_id"])
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")  # With no byte-order mark, Excel shows "ZoÃ«".


def _result_row(name: str, result: Result) -> Sequence[object]:
    search = result.search
    return (
        *(name, result.game, as_text(result.level), _finished(result)),
        *(
            result.score,
            len(result.answers) if result.game is GameName.QUIZ else None,
            result.stars,
        ),
        None if result.won is None else int(result.won),
        result.seconds,
        *((search.guesses, search.minimum, search.maximum) if search else (None, None, None)),
        _id(result),
    )


def _answer_rows(name: str, result: Result) -> Iterator[Sequence[object]]:
    level, finished, result_id = as_text(result.level), _finished(result), _id(result)
    for number, answer in enumerate(result.answers, start=1):
        yield (
            *(name, level, finished, number, *_question_cells(answer.fact, answer.hidden)),
            *(answer.given, int(answer.right), answer.seconds, result_id),
        )


@lru_cache(20_000)
def _question_cells(fact: Fact, hidden: Hidden) -> tuple[str, str, int]:
    question = Question(fact, hidden)  # Its "= ?" keeps Excel from making a date of "12 - 6".
    return str(question), fact.operation.name.lower(), question.answer


def _finished(result: Result) -> str:
    return f"{result.finished:%Y-%m-%d %H:%M:%S}"


def _id(result: Result) -> str:
    return f"r{result.id}"  # The letter keeps an id such as "12e34" from being a number.
