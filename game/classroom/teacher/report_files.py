"""Writes the report's files into a folder."""

from pathlib import Path

from game.classroom.report.records import Records
from game.classroom.storage.report_folder import REPORT_PAGE, replacing_report
from game.classroom.teacher.file_errors import writing


def write_report(records: Records, folder: Path, *, with_workbook: bool) -> None:
    """Replace the last report, which stays whole if this fails.

    The workbook takes longer than all the rest, so it is written only when it is wanted.
    """
    # These bring in Jinja2 and XlsxWriter, which are too slow to load when the desk opens.
    from game.classroom.report import page, paper
    from game.classroom.report.spreadsheets import open_spreadsheets
    from game.classroom.report.summary import ClassSummary, summarise

    with writing(folder), replacing_report(folder) as draft:
        with open_spreadsheets(draft, with_workbook=with_workbook) as spreadsheets:
            summaries = []
            for player in records.players:
                spreadsheets.add_games(player)
                summaries.append(summarise(player, records.now))
            whole_class = ClassSummary(summaries)
            for summary in whole_class.pupils:
                spreadsheets.add_pupil(summary)

        cards = paper.cards_of(records, whole_class)
        for name, text in paper.papers(records, whole_class, cards):
            _write_page(draft / name, text)
        _write_page(draft / REPORT_PAGE, page.render_page(records, whole_class, cards))


def _write_page(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode("utf-8"))
