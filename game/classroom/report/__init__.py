"""The teacher's report: one printable page, and two files for a spreadsheet."""

from datetime import date
from pathlib import Path

from game.classroom.report.page import render_page
from game.classroom.report.records import gather
from game.classroom.report.spreadsheets import write_answers, write_results


def write_report(class_dir: Path, out_dir: Path, today: date) -> Path:
    """Write the three files and return the page's path, or raise `OSError`."""
    out_dir.mkdir(parents=True, exist_ok=True)
    records = gather(class_dir)
    write_results(out_dir / "results.csv", records.players)
    write_answers(out_dir / "answers.csv", records.players)
    page = out_dir / "report.html"
    page.write_text(render_page(records, today), encoding="utf-8")
    return page
