"""`class import` adds a class list's pupils, and `class report` writes the teacher's report."""

import codecs
import re
import sys
from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import Commands
from game.rules.names import name_key
from game.system.errors import InputError

if TYPE_CHECKING:
    from game.classroom.pupils.class_list import ClassList, Sheet
    from game.classroom.teacher.class_folder import ClassFolder


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("class", help="import a class list, or write the report")
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    importer = actions.add_parser("import", help="add the pupils in a text file or a spreadsheet")
    importer.add_argument("file", type=Path, metavar="FILE")
    importer.add_argument("--dry-run", action="store_true", help="only print the names")
    choose = importer.add_argument_group("if the list is read wrongly").add_argument
    choose("--encoding", type=_encoding, default="", metavar="NAME", help="such as cp1250")
    choose("--sheet", default="", metavar="NAME", help="which sheet of a workbook")
    choose("--columns", metavar="A,B", help="the name's columns, given name first: headings or 2,1")
    choose("--rows", type=_lines, metavar="2-9,12", help="take exactly these lines")
    choose("--keep", action="append", metavar="COLUMN=A,B", help="take only rows with these values")
    importer.set_defaults(run=_import)

    reporter = actions.add_parser("report", help="write the report, papers and spreadsheets")
    reporter.add_argument("--out", type=Path, metavar="DIR", required=True, help="where to write")
    reporter.add_argument("--since", metavar="DATE", help="the first day, such as 2026-09-07")
    reporter.add_argument("--until", metavar="DATE", help="the last day")
    reporter.set_defaults(run=_report)

    for action in (importer, reporter):
        action.add_argument("--class", dest="class_name", metavar="NAME", help="one of several")
        action.add_argument(
            "--class-dir",
            type=Path,
            metavar="DIR",
            help="the class folder (default: the one in the settings, or else the data folder)",
        )
        action.add_argument("--data-dir", type=Path, metavar="DIR", help="this PC's data folder")


def _import(options: Namespace) -> int:
    found, folder = _read_list(options), _open_folder(options)
    try:
        folder = _class_to_import_into(folder, options.class_name, make=not options.dry_run)
        remarks = folder.import_remarks(found.names)
    except InputError as error:
        if not options.dry_run:
            raise
        remarks = [str(error)]  # The names can be printed whatever state the class is in.
    for remark in remarks + found.remarks:
        print(remark, file=sys.stderr)
    if options.dry_run:
        for name in found.names:
            print(name.full_name)
        return 0
    added = folder.import_pupils(found.names)
    print(f"Added {added}. The class in {folder.path} now has {len(folder.pupils())}.")
    return 0


def _class_to_import_into(folder: "ClassFolder", name: str | None, make: bool) -> "ClassFolder":
    if name is None:
        if folder.school().has_several:
            raise InputError(f"say which class with --class: {_class_names(folder)}")
        return folder
    if known := folder.school().named(name):
        return folder.for_class(known.id)
    if not make:
        raise InputError(f"{name} would be a new class.")
    return folder.for_class(folder.add_class(name))


def _read_list(options: Namespace) -> "ClassList":
    from game.classroom.pupils.class_list import Choices, collect, load

    choices = Choices(options.encoding, options.sheet, lines=options.rows)
    sheet = load(options.file, choices)
    try:
        columns = [_column(sheet, name) for name in _split(options.columns or "")]
        keep = frozenset(pair for rule in options.keep or () for pair in _kept_values(sheet, rule))
        # A heading that the reader does not know still says where the headings are.
        sheet = sheet.with_headings_on(max((line for line, _index in columns), default=0))
        return collect(sheet, choices._replace(columns=tuple(i for _, i in columns), keep=keep))
    except InputError as error:
        raise InputError(" ".join([f"{options.file}: {error}.", *sheet.remarks])) from error


def _column(sheet: "Sheet", name: str) -> tuple[int, int]:
    """Return the line of a column's heading, or 0 if it is given by number, and its index."""
    widest = max(sheet.rows[:50], key=lambda row: len(row.cells), default=None)
    width = len(widest.cells) if widest else 0
    if name.isdecimal() and len(name) < 5 and 1 <= int(name) <= width:
        return 0, int(name) - 1
    for row in ([sheet.header.row] if sheet.header else []) + sheet.rows[:50]:
        if name_key(name) in (headings := [name_key(cell) for cell in row.cells]):
            return row.line, headings.index(name_key(name))
    raise InputError(f"there is no column {name!r}; give a heading, or a number from 1 to {width}")


def _kept_values(sheet: "Sheet", rule: str) -> list[tuple[int, str]]:
    name, equals, values = rule.partition("=")
    if not equals:
        raise InputError(
            f"--keep: expected a column and values, such as Role=Pupil, found {rule!r}"
        )
    _line, column = _column(sheet, name.strip())
    present = {row.cell(column) for row in sheet.rows}
    kept = []
    for value in [values] if values in present else values.split(","):
        wanted = "" if value.strip() == "(empty)" else name_key(value)
        if not (spellings := [each for each in present if name_key(each) == wanted]):
            raise InputError(f"--keep: no row has {value!r} in column {name}")
        kept += [(column, each) for each in spellings]
    return kept


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _lines(text: str) -> frozenset[int]:
    spans = [re.fullmatch(r"(\d{1,5})(?: *(-) *(\d{0,5}))?", part) for part in _split(text)]
    if not spans or not all(spans):
        raise ArgumentTypeError(f"expected line numbers such as 2-9,12, found {text[:40]!r}")
    ends = [(int(s[1]), int(s[3] or (100_000 if s[2] else s[1]))) for s in spans if s]
    return frozenset(line for first, last in ends for line in range(first, last + 1))


def _encoding(name: str) -> str:
    try:
        "".encode(name or "utf-8")
    except LookupError as error:
        raise ArgumentTypeError(f"expected one such as cp1250, found {name[:40]!r}") from error
    return name and codecs.lookup(name).name


def _report(options: Namespace) -> int:
    from game.classroom.report.records import Period, read_date
    from game.classroom.teacher.report_files import REPORT_PAGE, make_report, save_report

    days = {end: getattr(options, end) for end in ("since", "until")}
    period = Period(**{end: read_date(day) for end, day in days.items() if day is not None})
    folder, name = _open_folder(options), options.class_name
    if name is not None:
        if not (known := folder.school().named(name)):
            raise InputError(f"there is no class {name!r}; there is {_class_names(folder)}")
        folder = folder.for_class(known.id)
    save_report(make_report(folder.records(period, every_class=name is None)), options.out)
    print(options.out / REPORT_PAGE)
    return 0


def _class_names(folder: "ClassFolder") -> str:
    return ", ".join(each.name for each in folder.school().classes)


def _open_folder(options: Namespace) -> "ClassFolder":
    from game.classroom.teacher.class_folder import open_class
    from game.system.settings import default_data_dir, load_settings

    data_dir = options.data_dir or default_data_dir()
    if options.class_dir:
        return open_class(data_dir, options.class_dir)
    settings, problems = load_settings(data_dir)
    for problem in problems:
        print(f"number-arcade: {problem}", file=sys.stderr)
    return open_class(data_dir, settings.class_dir)
