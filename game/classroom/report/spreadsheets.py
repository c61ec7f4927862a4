"""The report's tables, as CSV files and as one workbook."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import lru_cache

from game.classroom.report.findings import Standing
from game.classroom.report.records import Player, Records
from game.classroom.report.xlsx import Cell, Table, workbook
from game.learning.results import Result, by_date
from game.rules import GameName
from game.rules.facts import Fact
from game.rules.questions import Hidden, Question
from game.spreadsheet import as_text

_PUPIL_COLUMNS = (
    "player,class,needs_help,flags,right_lately,weak_topics,games,unfinished,map_stars,last_played"
)
_RESULT_COLUMNS = (
    "player,game,level,finished,score,out_of,stars,won,seconds,guesses,minimum,maximum,result_id"
)
_ANSWER_COLUMNS = (
    "player,level,finished,number,question,operation,answer,given,correct,seconds,result_id"
)
_TEXT_THAT_PEOPLE_TYPE = ("player", "class", "level")


def files(records: Records, standings: Mapping[Player, Standing]) -> dict[str, bytes]:
    games = [(p.name, game) for p in records.players for game in sorted(p.finished, key=by_date)]
    tables = {
        "Pupils": _table(_PUPIL_COLUMNS, (_pupil_row(standings[p]) for p in records.pupils)),
        "Results": _table(_RESULT_COLUMNS, (_result_row(*game) for game in games)),
        "Answers": _table(_ANSWER_COLUMNS, (row for game in games for row in _answer_rows(*game))),
    }
    as_csv = {f"{name.lower()}.csv": _csv(table) for name, table in tables.items()}
    return as_csv | {"results.xlsx": workbook(tables)}


def _table(columns: str, rows: Iterable[Sequence[Cell]]) -> Table:
    headings = columns.split(",")
    return dict(zip(headings, list(zip(*rows, strict=True)) or [()] * len(headings), strict=True))


def _csv(table: Table) -> bytes:
    columns = (_csv_column(heading, cells) for heading, cells in table.items())
    lines = [",".join(table), *map(",".join, zip(*columns, strict=True)), ""]
    return "\r\n".join(lines).encode("utf-8-sig")  # With no byte-order mark, Excel shows "ZoÃ«".


def _csv_column(heading: str, cells: Sequence[Cell]) -> Iterator[str]:
    """Write each different value once, since most of them come thousands of times."""
    values, text = list(set(cells)), io.StringIO()
    guard = heading in _TEXT_THAT_PEOPLE_TYPE
    rows = ([as_text(str(value)) if guard else value, ""] for value in values)
    csv.writer(text, lineterminator="\n").writerows(rows)
    written = dict(zip(values, text.getvalue().split(",\n"), strict=False))
    return map(written.__getitem__, cells)


def _pupil_row(standing: Standing) -> Sequence[Cell]:
    player = standing.player
    return (
        *(player.name, player.class_name, int(standing.needs_help)),
        " ".join(flag.code for flag in standing.flags),
        standing.recent.percent if standing.recent.asked else None,
        " / ".join(topic.title for topic in standing.weak_topics),
        *(len(player.finished), len(player.results) - len(player.finished)),
        player.progress.map_stars,
        _finished(player.results[-1]) if player.results else None,
    )


def _result_row(name: str, result: Result) -> Sequence[Cell]:
    search = result.search
    return (
        *(name, str(result.game), result.level, _finished(result), result.score),
        len(result.answers) if result.game is GameName.QUIZ else None,
        *(result.stars, None if result.won is None else int(result.won), result.seconds),
        *((search.guesses, search.minimum, search.maximum) if search else (None, None, None)),
        _id(result),
    )


def _answer_rows(name: str, result: Result) -> Iterator[Sequence[Cell]]:
    level, finished, result_id = result.level, _finished(result), _id(result)
    for number, answer in enumerate(result.answers, start=1):
        asked, operation, right = _question_cells(answer.fact, answer.hidden)
        given, correct = answer.given, int(answer.given == right)
        yield (
            name,
            level,
            finished,
            number,
            asked,
            operation,
            right,
            given,
            correct,
            answer.seconds,
            result_id,
        )


@lru_cache(20_000)
def _question_cells(fact: Fact, hidden: Hidden) -> tuple[str, str, int]:
    question = Question(fact, hidden)  # Its "= ?" keeps Excel from making a date of "12 - 6".
    return str(question), fact.operation.name.lower(), question.answer


def _finished(result: Result) -> datetime:
    return result.finished.replace(microsecond=0, tzinfo=None)


def _id(result: Result) -> str:
    return f"r{result.id}"  # The letter keeps an id such as "12e34" from being a number.
