"""`class import` adds a class list's pupils, and `class report` writes the teacher's report."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.arguments import Commands
from game.errors import InputError

if TYPE_CHECKING:
    from game.classroom.teacher.class_folder import ClassFolder


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("class", help="import a class list, or write the report")
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    importer = actions.add_parser("import", help="add the pupils in a text, CSV or .xlsx file")
    importer.add_argument("file", type=Path, metavar="FILE")
    importer.add_argument("--dry-run", action="store_true", help="only print the names")
    importer.set_defaults(run=_import)

    reporter = actions.add_parser("report", help="write report.html and two CSV files")
    reporter.add_argument("--out", type=Path, metavar="DIR", required=True, help="where to write")
    reporter.set_defaults(run=_report)

    for action in (importer, reporter):
        action.add_argument(
            "--class-dir",
            type=Path,
            metavar="DIR",
            help="the class folder (default: the one in the settings, or else the data folder)",
        )
        action.add_argument("--data-dir", type=Path, metavar="DIR", help="this PC's data folder")


def _import(options: Namespace) -> int:
    from game.classroom.pupils.class_list import read_file

    class_list = read_file(options.file)
    folder = _open_class(options)
    try:
        remarks = folder.import_remarks(class_list.names)
    except InputError as error:
        if not options.dry_run:
            raise
        remarks = [str(error)]  # The names can be printed whatever state the class is in.
    for remark in remarks + class_list.remarks:
        print(remark, file=sys.stderr)
    if options.dry_run:
        for name in class_list.names:
            print(name.full_name)
        return 0
    added = folder.import_pupils(class_list.names)
    print(f"Added {added}. The class in {folder.path} now has {len(folder.pupils())}.")
    return 0


def _report(options: Namespace) -> int:
    from game.classroom.teacher.class_folder import save_report

    print(save_report(_open_class(options).make_report(), options.out))
    return 0


def _open_class(options: Namespace) -> "ClassFolder":
    from game.classroom.teacher.class_folder import open_class
    from game.settings import default_data_dir, load_settings

    data_dir = options.data_dir or default_data_dir()
    if options.class_dir:
        return open_class(data_dir, options.class_dir)
    settings, problems = load_settings(data_dir)
    for problem in problems:
        print(f"number-arcade: {problem}", file=sys.stderr)
    return open_class(data_dir, settings.class_dir)
