"""The folder that a report is written to, in which a teacher may keep other things too."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.classroom.stamps import new_id
from game.message import plural_message
from game.system.disk import make_folder
from game.system.errors import InputError

REPORT_PAGE = "report.html"
NOTES_PAGE = "pupil-notes.html"
CHECKS_PAGE = "tables-check.html"
HOME_PAGES = "pupil-pages.html"
WORKSHEETS_PAGE = "worksheets.html"
ANSWERS_PAGE = "worksheet-answers.html"
CERTIFICATES_PAGE = "certificates.html"
AWARDS_PAGE = "chosen-certificates.html"
WORKBOOK = "results.xlsx"

_OUR_FILES = (
    REPORT_PAGE,
    NOTES_PAGE,
    CHECKS_PAGE,
    HOME_PAGES,
    WORKSHEETS_PAGE,
    ANSWERS_PAGE,
    CERTIFICATES_PAGE,
    AWARDS_PAGE,
    "pupils/*-" + "[0-9a-f]" * 8 + ".html",
    "pupils.csv",
    "results.csv",
    "answers.csv",
    WORKBOOK,
)


@contextmanager
def replacing_report(folder: Path) -> Iterator[Path]:
    """Give a folder to write a new report in, and then put its files in the old one's place.

    If the writing fails, the last report stays whole. If a program has one of the old files open,
    the rest are replaced, and `FilesInUseError` names that one.
    """
    draft = folder / f"draft-{new_id()[:8]}"
    make_folder(draft)
    try:
        yield draft
        _move_in(draft, folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def delete_report(folder: Path) -> None:
    """Delete every file of a report that can be, and raise `OSError` if one is left."""
    for draft in folder.glob("draft-*"):  # The desk was closed while it was writing.
        shutil.rmtree(draft)
    for path in _report_files(folder):
        with suppress(PermissionError):  # One that is open in Excel must not save the others.
            path.unlink()
    for path in _report_files(folder):
        path.unlink()


class FilesInUseError(InputError):
    """A report was written but for some files, which Windows will not replace while open."""

    def __init__(self, paths: list[Path]) -> None:
        message = plural_message(
            "The report is written, but {files} could not be replaced. "
            "Close it in Excel or whichever program has it open, and try again.",
            "The report is written, but {files} could not be replaced. "
            "Close them in Excel or whichever program has them open, and try again.",
            len(paths),
            files=", ".join(path.name for path in paths),
        )
        super().__init__(message)


def _move_in(draft: Path, folder: Path) -> None:
    new_files = {folder / path.relative_to(draft): path for path in _report_files(draft)}
    in_use = []
    for path in sorted({*new_files, *_report_files(folder)}):
        make_folder(path.parent)
        try:
            if path in new_files:
                new_files[path].replace(path)
            else:
                path.unlink()  # It would be out of date, or about a pupil who has left.
        except PermissionError:
            in_use.append(path)
    if in_use:
        raise FilesInUseError(in_use)


def _report_files(folder: Path) -> list[Path]:
    return [path for pattern in _OUR_FILES for path in folder.glob(pattern)]
