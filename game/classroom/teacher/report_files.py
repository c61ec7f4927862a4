"""Makes the report's files, and puts them in a folder."""

from pathlib import Path

from game.classroom.report import findings
from game.classroom.report.records import Records
from game.classroom.teacher.file_errors import writing
from game.system.disk import replace_files

REPORT_PAGE = "report.html"

_ONE_PUPILS_FILE = "pupils/*-" + "[0-9a-f]" * 8 + ".html"


def make_report(records: Records) -> dict[str, bytes]:
    """Return each file by its path within the report's folder."""
    from game.classroom.report import page, paper, spreadsheets  # Jinja2 is slow to import.

    standings = findings.standings_of(records.players)
    cards = paper.cards_of(records, standings)
    pages = paper.papers(records, standings, cards)
    pages[REPORT_PAGE] = page.render_page(records, standings, cards)
    sheets = spreadsheets.files(records, standings)
    return sheets | {name: html.encode("utf-8") for name, html in pages.items()}


def save_report(files: dict[str, bytes], out_dir: Path) -> None:
    """Replace the last report, which stays whole if this fails."""
    with writing(out_dir):
        paths = {out_dir / name: content for name, content in files.items()}
        replace_files(paths)
        for left_over in {*out_dir.glob(_ONE_PUPILS_FILE)} - paths.keys():
            left_over.unlink()
