"""The report's three tables, written a row at a time as CSV files and, if asked, as a workbook."""

import csv
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from game.classroom.report.records import Player
from game.classroom.report.summary import Summary
from game.classroom.report.workbook import Cell, Sheet, open_workbook
from game.classroom.storage.report_folder import WORKBOOK
from game.learning.results import Result, by_date
from game.rules import GameName
from game.rules.facts import Fact
from game.rules.questions import Hidden, Question
from game.system.spreadsheet import as_text

_HEADINGS = {
    "Pupils": (
        "player class needs_help flags right_lately weak_topics games unfinished map_stars "
        "last_played"
    ),
    "Results": (
        "player game level finished score out_of stars won seconds guesses minimum maximum "
        "result_id"
    ),
    "Answers": (
        "player level finished number question operation answer given correct seconds result_id"
    ),
}
_TEXT_THAT_PEOPLE_TYPE = ("player", "class", "level")

_as_text = lru_cache(1024)(as_text)  # A name is in thousands of rows.


class Spreadsheets:
    """The open files of the three tables."""

    def __init__(self, folder: Path, files: ExitStack, with_workbook: bool) -> None:
        book = files.enter_context(open_workbook(folder / WORKBOOK)) if with_workbook else None
        self._tables = {}
        for title, headings in _HEADINGS.items():
            sheet = Sheet(book, title, headings.split()) if book else None
            path = folder / f"{title.lower()}.csv"
            self._tables[title] = _Table(path, headings.split(), sheet, files)

    def add_games(self, player: Player) -> None:
        for result in sorted(player.finished, key=by_date):
            self._tables["Results"].add(_result_row(player.name, result))
            for row in _answer_rows(player.name, result):
                self._tables["Answers"].add(row)

    def add_pupil(self, summary: Summary) -> None:
        self._tables["Pupils"].add(_pupil_row(summary))


@contextmanager
def open_spreadsheets(folder: Path, *, with_workbook: bool) -> Iterator[Spreadsheets]:
    with ExitStack() as files:
        yield Spreadsheets(folder, files, with_workbook)


class _Table:
    """One CSV file, and the sheet that has the same rows."""

    def __init__(
        self, path: Path, headings: list[str], sheet: Sheet | None, files: ExitStack
    ) -> None:
        # With no byte-order mark, Excel shows "ZoÃ«".
        file = files.enter_context(path.open("w", encoding="utf-8-sig", newline=""))
        self._csv = csv.writer(file)
        self._csv.writerow(headings)
        self._sheet = sheet
        self._typed_columns = [
            column for column, heading in enumerate(headings) if heading in _TEXT_THAT_PEOPLE_TYPE
        ]
        self._question_columns = [
            column for column, heading in enumerate(headings) if heading == "question"
        ]

    def add(self, row: Sequence[Cell]) -> None:
        guarded = list(row)
        for column in self._typed_columns:
            guarded[column] = _as_text(str(row[column]))
        for column in self._question_columns:
            guarded[column] = _not_a_formula(str(row[column]))
        self._csv.writerow(guarded)
        if self._sheet:
            self._sheet.add(row)


def _not_a_formula(question: str) -> str:
    """Write `-4 + 9 = ?` with a true minus, since a cell that starts with a hyphen is a formula."""
    return "\N{MINUS SIGN}" + question[1:] if question.startswith("-") else question


def _pupil_row(summary: Summary) -> list[Cell]:
    standing = summary.standing
    return [
        summary.player.name,
        summary.player.class_name,
        int(standing.needs_help),
        " ".join(flag.code for flag in standing.flags),
        standing.recent.percent if standing.recent.asked else None,
        " / ".join(topic.named() for topic in standing.weak_topics),
        summary.played.total(),
        summary.unfinished,
        summary.map_stars,
        _wall_clock(summary.last_played) if summary.last_played else None,
    ]


def _result_row(name: str, result: Result) -> list[Cell]:
    search = result.search
    return [
        name,
        result.activity,
        result.level,
        _wall_clock(result.finished),
        result.score,
        len(result.answers) if result.game is GameName.QUIZ else None,
        result.stars,
        None if result.won is None else int(result.won),
        result.seconds,
        search.guesses if search else None,
        search.minimum if search else None,
        search.maximum if search else None,
        _id(result),
    ]


def _answer_rows(name: str, result: Result) -> Iterator[list[Cell]]:
    finished = _wall_clock(result.finished)
    result_id = _id(result)
    for number, answer in enumerate(result.answers, start=1):
        question, operation, right_answer = _question_cells(answer.fact, answer.hidden)
        yield [
            name,
            result.level,
            finished,
            number,
            question,
            operation,
            right_answer,
            answer.given,
            int(answer.given == right_answer),
            answer.seconds,
            result_id,
        ]


@lru_cache(20_000)
def _question_cells(fact: Fact, hidden: Hidden) -> tuple[str, str, int]:
    question = Question(fact, hidden)  # Its "= ?" keeps Excel from making a date of "12 - 6".
    return str(question), fact.operation.name.lower(), question.answer


def _wall_clock(moment: datetime) -> datetime:
    """Return the time as the classroom's clock showed it, since a spreadsheet has no zones."""
    return moment.replace(microsecond=0, tzinfo=None)


def _id(result: Result) -> str:
    return f"r{result.id}"  # The letter keeps an id such as "12e34" from being a number.
