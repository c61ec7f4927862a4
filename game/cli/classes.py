"""`class import` adds a class list's pupils, and `class report` writes the teacher's report."""

import sys
from argparse import Namespace
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import Commands
from game.cli.list_options import add_list_options, read_list
from game.cli.play import add_language_option
from game.message import Message
from game.system.errors import InputError
from game.system.language import school_language

# The classroom is imported inside each command, so that the other commands start quickly.
if TYPE_CHECKING:
    from game.classroom.pupils.names import PupilName
    from game.classroom.report.records import Period
    from game.classroom.school import School, SchoolClass
    from game.classroom.teacher.changes.draft import Draft
    from game.classroom.teacher.class_folder import ClassFolder


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("class", help="import a class list, or write the report")
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    importer = actions.add_parser("import", help="add the pupils in a text file or a spreadsheet")
    importer.add_argument("file", type=Path, metavar="FILE")
    importer.add_argument("--dry-run", action="store_true", help="only print the names")
    importer.add_argument(
        "--start-afresh", action="store_true", help="the class folder was emptied on purpose"
    )
    add_list_options(importer)
    importer.set_defaults(run=_import)

    reporter = actions.add_parser("report", help="write the report, papers and spreadsheets")
    reporter.add_argument("--out", type=Path, metavar="DIR", required=True, help="where to write")
    reporter.add_argument(
        "--since", metavar="DATE", help="the first day, such as 2026-09-07 or 7/9/26"
    )
    reporter.add_argument("--until", metavar="DATE", help="the last day")
    add_language_option(reporter)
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
    found = read_list(options)
    folder = open_folder(options)
    if options.dry_run:
        _remark(*_dry_run_remarks(folder, options.class_name, found.names), *found.remarks)
        for name in found.names:
            print(name.full_name)
        return 0

    if folder.was_emptied() and not options.start_afresh:
        raise InputError(
            f"{folder.path}: held a class, and is gone or empty now. If the network is down, wait "
            "for it. If you emptied the folder yourself, add --start-afresh"
        )
    folder.set_up(even_if_it_was_emptied=options.start_afresh)
    _remark(*folder.read().warnings)
    _import_names(folder, options.class_name, found.names, found.remarks)
    return 0


def _import_names(
    folder: "ClassFolder", class_name: str | None, names: list["PupilName"], remarks: list[str]
) -> None:
    from game.classroom.pupils.importing import Import
    from game.classroom.stamps import new_id
    from game.classroom.teacher.changes.classes import add_class
    from game.classroom.teacher.changes.pupils import import_pupils

    def change(draft: "Draft") -> str:
        if class_name is not None and not draft.school.named(class_name):
            add_class(new_id(), class_name, draft)
        own = chosen_class(draft.school, class_name)
        before = draft.setup.pupils_of(own.id)
        _remark(*Import(draft.roster, before, names).remarks(), *remarks)
        import_pupils(own, names, draft)
        count = len(draft.setup.pupils_of(own.id))
        added = count - len(before)
        # Translators: both numbers count pupils.
        return Message(
            "Added {added}. The class in {path} now has {count}.",
            added=added,
            path=folder.path,
            count=count,
        )

    print(folder.change(change))


def _dry_run_remarks(
    folder: "ClassFolder", class_name: str | None, names: list["PupilName"]
) -> list[str]:
    from game.classroom.pupils.importing import Import

    try:
        setup = folder.read().setup
        if class_name is not None and not setup.school.named(class_name):
            return [f"{class_name} would be a new class."]
        own = chosen_class(setup.school, class_name)
    except InputError as error:
        return [str(error)]  # The names can be printed whatever state the class is in.
    return Import(setup.roster, setup.pupils_of(own.id), names).remarks()


def _report(options: Namespace) -> int:
    from game.classroom.storage.report_folder import REPORT_PAGE
    from game.classroom.teacher.report_files import Order, write_report
    from game.classroom.teacher.results import FolderResults

    period = _read_period(options.since, options.until)
    folder = open_folder(options)
    snapshot = folder.read_despite_damage()
    _remark(*snapshot.warnings)
    results = FolderResults(folder)
    if options.class_name is None:
        records = results.of_every_class(snapshot, period)
    else:
        own = chosen_class(folder.read().setup.school, options.class_name)
        records = results.of_class(snapshot, own, period)
    write_report(records, options.out, Order(with_workbook=True, language=_language(options)))
    print(options.out / REPORT_PAGE)
    return 0


def _language(options: Namespace) -> str:
    """Return the language of the pages. The command's own words stay in English."""
    from game.system.settings import default_data_dir, load_settings

    settings, _problems = load_settings(options.data_dir or default_data_dir())
    return school_language(options.lang or settings.language)


def _read_period(since: str | None, until: str | None) -> "Period":
    from game.classroom.dates import in_words
    from game.classroom.report.records import Period
    from game.classroom.teacher.typed_dates import read_date

    def read(text: str, first: date | None = None) -> date:
        typed = read_date(text, date.today(), first)
        if typed.other:
            meant, other = in_words(typed.day), in_words(typed.other)
            _remark(f"{text} is taken as {meant}. For {other}, write {typed.other}.")
        return typed.day

    first = date.min if since is None else read(since)
    return Period(first, date.max if until is None else read(until, first))


def chosen_class(school: "School", name: str | None) -> "SchoolClass":
    from game.classroom.pupils.names import unaccented

    choices = ", ".join(each.name for each in school.classes)
    if name is None:
        if school.has_several:
            raise InputError(f"say which class with --class: {choices}")
        return school.classes[0]
    if chosen := school.named(name):
        return chosen
    alike = [each for each in school.classes if unaccented(each.name) == unaccented(name)]
    if len(alike) == 1:
        return alike[0]
    if alike:
        either = " or ".join(each.name for each in alike)
        raise InputError(f"{name!r} could be {either}; type it with its accents")
    known = "the classes are" if school.has_several else "the only class is"
    raise InputError(f"there is no class {name!r}; {known} {choices}")


def open_folder(options: Namespace) -> "ClassFolder":
    from game.classroom.teacher.class_folder import ClassFolder
    from game.system.settings import default_data_dir, load_settings

    data_dir = options.data_dir or default_data_dir()
    if options.class_dir:
        return ClassFolder(data_dir, options.class_dir)
    settings, problems = load_settings(data_dir)
    _remark(*(f"number-arcade: {problem}" for problem in problems))
    return ClassFolder(data_dir, settings.class_dir)


def _remark(*remarks: str) -> None:
    for remark in remarks:
        print(remark, file=sys.stderr)
