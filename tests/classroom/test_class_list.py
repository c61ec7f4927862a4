"""Class lists, as schools export them and as people type them."""

import csv
import io
import zipfile
from contextlib import suppress
from datetime import date

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.system.errors import InputError
from tests.classroom.helpers import FIXTURES, read_list

ROSTERS = FIXTURES / "rosters"
TWO = [("Zoë", "Marchand"), ("Sam", "O'Neill")]


def parts(class_list):
    return [(name.given, name.family) for name in class_list.names]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("name", sorted(p.name for p in ROSTERS.iterdir()))
def test_every_sample_gives_the_same_five_pupils(name):
    expected = (ROSTERS / "expected.txt").read_text(encoding="utf-8").splitlines()
    names = read_list(ROSTERS / name).names
    assert [name.full_name for name in names] == expected
    assert names[3].given == "Ana Sofía"


@pytest.mark.slow
@given(
    order=st.permutations(range(6)),
    separator=st.sampled_from(",;\t|"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"]),
    case=st.sampled_from([str, str.upper, str.lower]),
    titles=st.sampled_from([[], [["Pupils"], []], [["Name", "Class 2B"], ["Printed, 1/9/26"]]]),
)
def test_an_export_gives_names_only_in_any_shape(
    tmp_path_factory, order, separator, encoding, case, titles
):
    rows = [
        ["Legal Forename", "Surname", "Role", "Password", "Date of birth", "Parent first name"],
        ["Zoë", "Marchand", "Student", "tiger", "01/03/2019", "Eve"],
        ["Pat", "Lee", "Class Teacher", "apple", "02/03/1980", ""],
        ["Sam", "O'Neill", "", "comet", "03/03/2019", "Tom"],
    ]
    text = io.StringIO()
    shaped = [[case(row[column]) for column in order] for row in rows]
    csv.writer(text, delimiter=separator).writerows(titles + shaped)
    path = tmp_path_factory.mktemp("list") / "list.csv"
    path.write_bytes(text.getvalue().encode(encoding))
    class_list = read_list(path)
    assert parts(class_list) == TWO
    *on_encoding, on_staff = class_list.remarks
    assert on_staff == f"Line {len(titles) + 3} is skipped: it is a member of staff."
    assert ["press Letters" in each for each in on_encoding] == [True] * (encoding == "cp1252")


@pytest.mark.parametrize(
    "text",
    [
        "Class 2B\n\n- Zoë Marchand\n• Sam O’Neill\nTotal: 2",
        "Year 2 – Mrs Smith\n1) zoë marchand\n2) SAM O'NEILL\n2 pupils",
        "Oak Class\n2B\nMarchand, Zoë\nO'Neill, Sam\nPage 1 of 1",
        "Zoë Marchand\nSam O'Neill\nzoë  marchand",
        "MARCHAND Zoë\nSam O'NEILL",
        "Zoë Marchand, Sam O'Neill",
        "Zoë Marchand <zoe@example.org>; Sam O'Neill <sam@example.org>",
        "Zoë Marchand 01/03/2019\nSam O'Neill (born 3 March 2019)",
        "Zoë Marchand,zoe@example.org,2B\nSam O'Neill,sam@example.org,2B",
        "1\tZoë Marchand\n2\tSam O'Neill\n3\tMr Lee",
        "Zoë Marchand\nPat Lee (teacher)\nTeacher: Al Roy\nSam O'Neill",
        "Teachers\nPat Lee\nStudents\nZoë Marchand\nSam O'Neill",
        "Name\nMarchand,Zoë\nO'Neill,Sam",
        "Name,Surname\nZoë,Marchand\nName,Surname\nSam,O'Neill",
        "Name;Vorname\nMarchand;Zoë\nO'Neill;Sam",
        "Nom de l'élève;Prénom de l'élève\nMARCHAND;Zoë\nO'NEILL;Sam",
        "Nom Prénom;Classe\nMarchand Zoë;CE1\nO'Neill Sam;CE1",
        "Apellidos;Nombre\nMarchand;Zoë\nO'Neill;Sam",
        "Name,First name\nZoë Marchand,Zoë\nSam O'Neill,Sam",
        "First Name [Required],Last Name [Required]\nZoë,Marchand\nSam,O'Neill",
        "sep=;\ngivenName;familyName\nZoÃ«;Marchand\nSam;O'Neill",
        "Student,ID\n    Points Possible,\nZoë Marchand,1\nSam O'Neill,2\nClass average,",
        "First name   Last name   Password\nZoë          Marchand    tiger\nSam  O'Neill  x",
        "Autumn term\nRed table\nZoë Marchand\nTable 2\nBOYS\nSam O'Neill\nSet B",
        'Student,ID\n"Marchand, Zoë",1\n"O\'Neill, Sam",2\n"Student, Test",3',
        "status,givenName,familyName\nactive,Zoë,Marchand\ntobedeleted,Al,Roy\n,Sam,O'Neill",
        "First,Last,Org Unit Path [Required]\nZoë,Marchand,/Pupils/Tutor\nAl,Roy,/Staff/Office\n"
        "Sam,O'Neill,/",
        "Surname,Legal Forename,Preferred Forename\nMarchand,Zoë,\nO'Neill,Samuel,Sam",
        "Surname,Forename,Preferred name\nMarchand,Zoë,N/A\nO'Neill,Samuel,Sam O'Neill",
        "Legal Surname,Preferred Surname,Forename\nRoy,Marchand,Zoë\nO'Neill,,Sam",
        "Name,Surname,Known as\nZoë,Marchand,\nSamuel,O'Neill,Sam",
        "Name,Known as\nZoë Marchand,Zo\nSam O'Neill,",
        "Zoë Marchand, Oak 2B\nSam O'Neill, Oak 2B",
        "Uczeń\tData\nZoë Marchand\t1.3.2019\nSam O'Neill\t3.3.2019",
    ],
)
def test_typed_and_pasted_shapes(text):
    assert parts(read_list(text)) == TWO


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Theo van Dijk", ("Theo", "van Dijk")),
        ("Ben King Jr.", ("Ben", "King Jr.")),
        ("King, Ben, Jr.", ("Ben", "King Jr.")),
        ("King, Ben III", ("Ben", "King III")),
        ("Ben King, Jr.", ("Ben", "King Jr.")),
        ("Smith, JR", ("JR", "Smith")),
        ("Sam 2", ("Sam", "2")),
        ("AJ McDonald", ("AJ", "McDonald")),
        ("Anna List", ("Anna", "List")),
        ("Mary Jane List", ("Mary Jane", "List")),
        ("Ta Minh", ("Ta", "Minh")),
        ("Page, Lily", ("Lily", "Page")),
        ("李明", ("李明", "")),
        ("=1+1", ("=1+1", "")),
        ("<b>", ("<b>", "")),
    ],
)
def test_unusual_names_are_kept(line, name):
    assert parts(read_list(f"Jo Lee\n{line}"))[1] == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("First name,Last name\n", "no names"),
        ("zoe@example.org\nsam@example.org", "no names"),
        ("Zoë,Marchand\nSam,O'Neill", "line 1 has several columns"),
        ("Zoë Marchand, tiger\nSam O'Neill, comet", "more than a name"),
        ("Name Password\nZoë tiger", "passwords"),
        ("Surname,Class\nMarchand,2B", "no given name"),
        ("Name,Name\nZoë Marchand,Eve Marchand", "columns 1 and 2"),
        ("Student,Class\nMarchand, Zoë,2B", "line 2 has more cells"),
        ('Name,Note\nZoë,"new\nSam,', "line 2 opens a quote"),
        ("<html><table>", "web page"),
        ("x" * 200_000, "too long"),
    ],
    ids=range(12),
)
def test_an_unclear_list_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_list(text)


@pytest.mark.slow
def test_a_list_with_too_many_pupils_is_refused():
    text = "\n".join(f"Jo {chr(0x4E00 + number)}" for number in range(5001))
    with pytest.raises(InputError, match="5,000"):
        read_list(text)


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Marchand tiger12\nSam 4tiger! O'Neill",
        "Zoë Marchand 4821\nSam O'Neill CE1",
        "Marchand, Zoë tiger12\nO'Neill, Sam tiger34",
        "1\tZoë Marchand tiger12\n2\tSam O'Neill tiger34",
        "Zoë Marchand tiger12, Sam O'Neill tiger34",
        "First name,Last name\nZoë,Marchand tiger12\nSam tiger34,O'Neill",
    ],
)
def test_a_word_with_a_digit_is_dropped_and_not_repeated(text):
    class_list = read_list(text)
    assert parts(class_list) == TWO
    assert ["may be a password" in remark for remark in class_list.remarks] == [True, True]
    assert "tiger" not in str(class_list)


def test_a_line_that_is_only_a_password_is_skipped():
    assert read_list("Jo Lee\ntiger12").remarks == ["Line 2 is skipped: it has no name."]


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Hedgehog table", "may be a heading"),
        ("Summer House", "may be a heading"),
        ("Name,Status\nJo Lee,Inactive", "may have left"),
        ("Name,Org Unit\nJo Lee,/Teacher Hill", "may be a member of staff"),
    ],
)
def test_a_row_in_doubt_is_kept_with_a_remark(text, doubt):
    class_list = read_list(text)
    (name,) = class_list.names
    (remark,) = class_list.remarks
    assert remark.endswith(f"{name.full_name} is kept, but {doubt}.")


def test_several_classes_get_a_remark_and_one_does_not():
    text = "Name,Class\nJo Lee,2B\nMrs Hill,Office\nAl Roy,2b"
    assert len(read_list(text).remarks) == 1
    assert read_list(f"{text}\nBo Li,3A").remarks[0].startswith("Column 2 (Class) has 2B, 2b, 3A")


def test_a_workbooks_hidden_rows_are_skipped_with_a_remark(tmp_path):
    rows = [["First", "Last", "Class"], ["Al", "Roy", "3A"], *([*name, "2B"] for name in TWO)]
    path = workbook(tmp_path / "list.xlsx", Pupils=rows)
    book = openpyxl.load_workbook(path)
    book["Pupils"].row_dimensions[2].hidden = True
    book.save(path)
    class_list = read_list(path)
    (remark,) = class_list.remarks
    assert parts(class_list) == TWO
    assert "filtered out are skipped: 1." in remark


def test_a_doubtful_name_gets_a_remark():
    assert "check that Zo? Marchand is a name" in read_list("Zo? Marchand").remarks[0]


@pytest.mark.slow
@given(st.lists(st.sampled_from([*',;\t\n" :(@1é\0', "Name", "Surname", "Mr", "Jo", "Students"])))
def test_any_text_gives_clean_names_or_a_message(pieces):
    with suppress(InputError):
        for name in read_list("".join(pieces)).names:
            assert name.given
            assert name.full_name.isprintable()


def test_stray_zero_bytes_are_not_taken_for_utf_16(tmp_path):
    (tmp_path / "list").write_bytes(("Zoë Marchand\0\nSam O'Neill" + "\n" * 200).encode())
    assert parts(read_list(tmp_path / "list")) == TWO


def test_a_workbook_is_read_from_the_sheet_that_has_headings(tmp_path):
    rows = [["2B"], [], [None, "Born", "Last name", "First name"]]
    rows += [[None, date(2019, 3, 1), family, given] for given, family in TWO]
    path = workbook(tmp_path / "list.xlsx", About=[["Exported today"]], Pupils=rows)
    assert parts(read_list(path)) == TWO


def test_a_workbook_of_two_classes_is_refused(tmp_path):
    path = workbook(tmp_path / "list.xlsx", Oak=[["Name"], ["Jo"]], Elm=[["Name"], ["Al"]])
    with pytest.raises(InputError, match="Oak, Elm"):
        read_list(path)


@pytest.mark.slow
def test_a_workbook_that_unpacks_too_large_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "big.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        for number in range(101):
            book.writestr(str(number), bytes(1_000_000))
    with pytest.raises(InputError, match="100 MB"):
        read_list(tmp_path / "big.xlsx")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0", "password"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02", "not a class list"),
    ],
)
def test_other_kinds_of_file_are_refused(tmp_path, content, cause):
    (tmp_path / "list").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_list(tmp_path / "list")
