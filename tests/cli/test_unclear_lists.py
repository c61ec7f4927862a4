"""A list that could be misread gives the right names, or says why not and how to choose."""

import pytest

from game.cli import main
from tests.classroom.helpers import FIXTURES

LISTS = FIXTURES / "unclear-rosters"


def dry_run(capsys, path, *flags):
    status = main(["class", "import", str(path), "--dry-run", *flags])
    printed = capsys.readouterr()
    return status, printed.out, printed.err


def expected(name):
    return (LISTS / name).with_suffix(".expected").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name",
    [
        *("ods.ods", "xls.xls", "strict-xlsx.xlsx", "class-column-first.xlsx", "dutch-prefix.csv"),
        *("bracketed-headings.csv", "joined-headings.csv", "dutch-roepnaam.csv"),
        *("hint-row.csv", "web-table.xls", "no-headings.csv"),
    ],
)
def test_these_are_read_with_no_help(capsys, name):
    assert dry_run(capsys, LISTS / name)[:2] == (0, expected(name))


@pytest.mark.parametrize(
    ("name", "cause", "flags"),
    [
        ("cyrillic.csv", "Windows-1252", ["--encoding", "cp1251"]),
        ("wrong-letters.csv", "Windows-1252", ["--encoding", "windows-1250"]),
        ("name-taken-for-password.csv", "Windows-1252", ["--encoding", "1250"]),
        ("login-as-surname.csv", "(longName)", ["--columns", "forename,longName"]),
        ("login-as-surname.csv", "Column 2", ["--columns", "3, 2"]),
        (
            "role-heading.csv",
            "(Primary Role) has Student, Teacher",
            ["--keep", "Primary Role=student"],
        ),
        ("staff-role-word.csv", "Professor, Lecturer", ["--keep", "4=Student"]),
        ("withdrawn.csv", "(empty), Anulada", ["--keep", "Estado Matrícula="]),
    ],
)
def test_these_name_the_doubt_and_the_flag_that_settles_it(capsys, name, cause, flags):
    remarks = dry_run(capsys, LISTS / name)[2]
    assert cause in remarks
    assert flags[0] in remarks
    status, names, remarks = dry_run(capsys, LISTS / name, *flags)
    assert status == 0
    assert names == expected(name)
    assert flags[0] not in remarks


def test_unknown_headings_and_rows_can_be_chosen(capsys, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Sukunimi;Etunimi\nLehto;Aino\nClass;Anna\nVirta;Eino\n")
    status, _names, message = dry_run(capsys, path)
    assert status == 2
    assert "--columns" in message
    status, names, _remarks = dry_run(capsys, path, "--columns", "Etunimi,Sukunimi", "--rows", "3-")
    assert status == 0
    assert names == "Anna Class\nEino Virta\n"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--encoding", "klingon"], "such as cp1250"),
        (["--encoding", "base64"], "such as cp1250"),
        (["--encoding", "ascii"], "is not text in ascii"),
        (["--columns", "Nope"], "no column 'Nope'"),
        (["--columns", "7"], "from 1 to 6"),
        (["--rows", "two"], "such as 2-9"),
        (["--keep", "Unidad"], "such as Role=Pupil"),
        (["--keep", "Unidad=9Z"], "no row has '9Z'"),
    ],
)
def test_a_wrong_choice_is_refused_with_the_cause(capsys, flags, cause):
    status, _names, message = dry_run(capsys, LISTS / "withdrawn.csv", *flags)
    assert status == 2
    assert cause in message


def test_a_row_that_says_child_is_not_taken_for_the_headings(capsys, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("UPN;Chosen;Fam;Kind\nA1;Jo;Lee;Child\nA2;Al;Roy;Child\nA3;Pat;Hill;Adult\n")
    assert dry_run(capsys, path)[0] == 2
    for flags in (["Chosen,Fam", "--keep", "Kind=Child"], ["2,3", "--rows", "2-3"]):
        assert dry_run(capsys, path, "--columns", *flags)[:2] == (0, "Jo Lee\nAl Roy\n")
