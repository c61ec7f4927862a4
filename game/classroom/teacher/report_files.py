"""Writes the report's files into a folder."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.classroom.report.certificates import NO_AWARD, Award
from game.classroom.report.records import Records
from game.classroom.storage.report_folder import replacing_report
from game.classroom.teacher.file_errors import writing
from game.system.language import ENGLISH, teachers_language, translated


@dataclass(frozen=True)
class Order:
    """What is wanted of a report."""

    with_workbook: bool = False
    """It takes longer than all the rest, so it is written only when it is wanted."""
    language: str = ENGLISH
    """The school's. A child may have another, and the teacher's pages are not in every one."""
    award: Award = NO_AWARD


def write_report(records: Records, folder: Path, order: Order) -> None:
    """Replace the last report, which stays whole if this fails."""
    # These bring in Jinja2 and XlsxWriter, which are too slow to load when the desk opens.
    from game.classroom.report import page, paper
    from game.classroom.report.spreadsheets import open_spreadsheets
    from game.classroom.report.summary import ClassSummary, summarise
    from game.classroom.report.templates import Voice

    with writing(folder), replacing_report(folder) as draft:
        with open_spreadsheets(draft, with_workbook=order.with_workbook) as spreadsheets:
            summaries = []
            for player in records.players:
                spreadsheets.add_games(player)
                summaries.append(summarise(player, records.now))
            whole_class = ClassSummary(summaries)
            for summary in whole_class.pupils:
                spreadsheets.add_pupil(summary)

        teachers = Voice(teachers_language(order.language), records.setup.signs)
        records = replace(records, title=translated(records.title, teachers.language))
        homes = Voice(order.language, records.setup.signs)
        for name, text in paper.papers(records, whole_class, teachers, homes, order.award):
            _write_page(draft / name, text)
        for name, text in page.teachers_pages(records, whole_class, teachers):
            _write_page(draft / name, text)


def _write_page(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode("utf-8"))
