"""What is printed for one pupil, and the workbook."""

import io
import re
from datetime import date, datetime

import openpyxl
import pytest
from openpyxl.utils.escape import unescape

from tests.classroom.helpers import answers, fact, put_in, result

ODD_NAMES = ["=1+1", "<b>Bo</b> & co", "../../up", "12/3", "_x0041_", "CON", "李明"]


def own_file(files, stem):
    (name,) = (name for name in files if name.startswith(f"pupils/{stem}-"))
    return files[name].decode()


@pytest.fixture
def two_pupils(share, teacher):
    for name, missed in (("Jo Lee", "8 + 5"), ("Almira Roy", "7 × 8")):
        teacher.add_pupil(name)
        put_in(share, result(name, answers=tuple(answers([fact(missed)], right=False))))
    return teacher


def test_a_pupils_papers_show_no_other_child_and_ask_their_own_weak_sums(two_pupils):
    papers = own_file(two_pupils.report(), "jo-lee")
    assert "Jo Lee" in papers
    assert "Almira" not in papers
    assert "7 × 8" not in papers
    assert re.findall(r"<li>8 \+ 5 = <b>(\d*)</b>", papers) == ["", "13"]


def test_a_certificate_is_for_a_baron_first_beaten_in_the_dates(share, two_pupils):
    for name, day, stars in (("Jo", 1, 2), ("Jo", 9, 3), ("Almira", 1, 1)):
        put_in(share, result(name, day=day, level="mixed-tables", stars=stars))
    every = two_pupils.report()["certificates.html"].decode()
    assert every.count("the times tables") == 1
    assert "Jo Lee" in every
    assert "Almira" not in every
    assert "Jo Lee" not in two_pupils.report(since=date(2020, 9, 10))["certificates.html"].decode()


def test_a_removed_pupils_papers_go_with_the_next_report(two_pupils, tmp_path):
    two_pupils.write_report(tmp_path / "out")
    (tmp_path / "out/pupils/notes.html").touch()
    two_pupils.remove_pupil(two_pupils.pupils()[0])
    two_pupils.write_report(tmp_path / "out")
    left = sorted(path.name[:5] for path in (tmp_path / "out/pupils").iterdir())
    assert left == ["jo-le", "notes"]


def test_names_stay_text_in_the_workbook_the_papers_and_their_paths(share, teacher):
    for name in ODD_NAMES:
        put_in(share, result(name, seconds=12.5, level="classic"))
    files = teacher.report()
    own = [name for name in files if name.startswith("pupils/")]
    assert len(own) == len(ODD_NAMES)
    assert all(re.fullmatch(r"pupils/[a-z0-9-]+\.html", name) for name in own)
    assert not any(b"<b>Bo" in content for name, content in files.items() if name.endswith("html"))
    book = openpyxl.load_workbook(io.BytesIO(files["results.xlsx"]))
    assert book.sheetnames == ["Pupils", "Results", "Answers"]
    for sheet in book:
        names = sheet["A"][1:]
        assert {cell.data_type for cell in names} == {"s"}
        # A workbook escapes "_x0041_", or Excel would show "A". openpyxl leaves that to us.
        assert {unescape(cell.value) for cell in names} == {*ODD_NAMES}
    first = dict(zip(*list(book["Results"].values)[:2], strict=True))
    assert first["seconds"] == 12.5
    assert first["won"] is None
    assert first["finished"] == datetime(2020, 9, 7, 9)
