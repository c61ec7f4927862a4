"""The report's tables, as CSV files and as one workbook."""

import csv
import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import chain, repeat

from game.classroom.report.findings import Standing
from game.classroom.report.records import Player, Records
from game.classroom.report.xlsx import Cell, Table, workbook
from game.learning.results import Result, by_date
from game.rules import GameName
from game.rules.facts import Fact
from game.rules.questions import Hidden, Question
from game.system.spreadsheet import as_text

_PUPIL_COLUMNS = (
    "player,class,needs_help,flags,right_lately,weak_topics,games,unfinished,map_stars,last_played"
)
_RESULT_COLUMNS = (
    "player,game,level,finished,score,out_of,stars,won,seconds,guesses,minimum,maximum,result_id"
)
_TEXT_THAT_PEOPLE_TYPE = ("player", "class", "level")


def files(records: Records, standings: Mapping[Player, Standing]) -> dict[str, bytes]:
    games = [(p.name, game) for p in records.players for game in sorted(p.finished, key=by_date)]
    tables = {
        "Pupils": _table(_PUPIL_COLUMNS, (_pupil_row(standings[p]) for p in records.pupils)),
        "Results": _table(_RESULT_COLUMNS, (_result_row(*game) for game in games)),
        "Answers": _answers_table(games),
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


def _answers_table(games: Sequence[tuple[str, Result]]) -> Table:
    """Make it a column at a time, which for a year's answers is much sooner than by rows."""
    counts = [len(game.answers) for _name, game in games]
    answers = [answer for _name, game in games for answer in game.answers]
    questions = [_question_cells(answer.fact, answer.hidden) for answer in answers]
    given = [answer.given for answer in answers]

    def for_each_answer(cells: Iterable[Cell]) -> list[Cell]:
        return list(chain.from_iterable(map(repeat, cells, counts)))

    return {
        "player": for_each_answer(name for name, _game in games),
        "level": for_each_answer(game.level for _name, game in games),
        "finished": for_each_answer(_finished(game) for _name, game in games),
        "number": [number for count in counts for number in range(1, count + 1)],
        "question": [question[0] for question in questions],
        "operation": [question[1] for question in questions],
        "answer": [question[2] for question in questions],
        "given": given,
        "correct": [int(q[2] == number) for q, number in zip(questions, given, strict=True)],
        "seconds": [answer.seconds for answer in answers],
        "result_id": for_each_answer(_id(game) for _name, game in games),
    }


@lru_cache(20_000)
def _question_cells(fact: Fact, hidden: Hidden) -> tuple[str, str, int]:
    question = Question(fact, hidden)  # Its "= ?" keeps Excel from making a date of "12 - 6".
    return str(question), fact.operation.name.lower(), question.answer


def _finished(result: Result) -> datetime:
    return result.finished.replace(microsecond=0, tzinfo=None)


def _id(result: Result) -> str:
    return f"r{result.id}"  # The letter keeps an id such as "12e34" from being a number.
