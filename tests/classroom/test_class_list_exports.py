"""Class lists that school systems make: templates, web tables, and columns with no headings."""

import pytest

from game.system.errors import InputError
from tests.classroom.helpers import read_list

TWO = ["Zoë Quill", "Ben Marsh"]
FOUR = ["Ada Quill", "Ben Marsh", "Cleo Vane", "Dev Rao"]


def names(source, **choices):
    return [name.full_name for name in read_list(source, **choices).names]


def four_rows(pattern):
    return "\n".join(pattern.format(*name.split()) for name in FOUR)


@pytest.mark.parametrize(
    "hints",
    [
        "Required: any text,Required: any text",
        "(required),(optional)",
        "Obligatoire,Obligatoire",
        "e.g. John,e.g. Smith",
        "Example: John,Smith",
        "Max 50 characters,Max 50 characters",
        "Text,Text",
        "Enter the name that the child is known by in school,As on the register",
        "Forename,Surname",
        "As on the register,Required",
    ],
)
def test_a_templates_row_of_hints_is_skipped_with_a_remark(hints):
    text = f"first_name,last_name\n{hints}\nZoë,Quill\nBen,Marsh"
    assert names(text) == TWO
    assert read_list(text).remarks == ["Line 2 is skipped: it says how to fill in the list."]


@pytest.mark.parametrize("row", ["Zoë (glasses required),Quill,", "Zoë,Quill,Optional"])
def test_a_hints_word_beside_a_name_is_no_hint(row):
    assert names(f"First,Last,Music\n{row}\nBen,Marsh,") == TWO


WEB_TABLES = {
    "a whole page": """<!DOCTYPE html><html><head><title>Oak</title><style>td {}</style></head>
        <body><h1>Hill Street</h1><table><thead><tr><th>First<br>name</th><th>Last name</th></tr>
        </thead><tr><td><a href="1">Zo&euml;</a></td><td>Quill&nbsp;</td></tr>
        <tr><td>Ben<script>show()</script></td><td>
        Marsh</td></tr></table><p>Log out</p></body></html>""",
    "no closing tags": "<TABLE><TR><TD>Name<TR><TD>Zoë Quill<TR><TD>Ben Marsh</TABLE>Log out",
    "a table for each page": """<meta charset="utf-8">
        <table><tr><td>Name</td></tr><tr><td>Zoë Quill</td></tr></table>
        <table><tr><td>Name</td></tr><tr><td>Ben Marsh</td></tr></table>""",
    "merged cells": """<table><tr><td colspan="2">Class<td>First<td>Last<td>Home
        <tr><td rowspan="2">3<td rowspan="2">Oak<td>Zoë<td>Quill<td>Hull
        <tr><td>Ben<td>Marsh<td>York</table>""",
    "a hidden row": """<table><tr><td>Name<tr style="display: none"><td>Al Roy
        <tr><td>Zoë Quill<tr><td>Ben Marsh</table>""",
    "Excel's XML": """<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?>
        <Workbook><Worksheet ss:Name="Oak"><Table>
        <Row><Cell><Data>ID</Data></Cell><Cell><Data>Name</Data></Cell></Row>
        <Row><Cell ss:Index="2"><Data>Zoë Quill</Data><Comment>New</Comment></Cell></Row>
        <Row ss:Hidden="1"><Cell/><Cell><Data>Al Roy</Data></Cell></Row>
        <Row><Cell/><Cell><Data>Ben Marsh</Data></Cell></Row></Table></Worksheet></Workbook>""",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("kind", WEB_TABLES)
def test_a_web_table_named_xls_is_read(tmp_path, kind, encoding):
    path = tmp_path / "export.xls"
    path.write_text(WEB_TABLES[kind], encoding=encoding)
    assert names(path) == TWO


def test_excels_xml_with_two_classes_asks_which():
    sheet = '<Worksheet ss:Name="{}"><Row><Cell>Name</Cell></Row><Row><Cell>{}</Cell></Row>'
    text = sheet.format("Oak", "Zoë Quill") + sheet.format("Elm", "Ben Marsh")
    with pytest.raises(InputError, match="Oak, Elm"):
        read_list(text)
    assert names(text, sheet="Elm") == ["Ben Marsh"]


@pytest.mark.parametrize(
    "pattern",
    [
        "{},{},3,Oak",
        "Oak;{};{}",
        "2B\t{}\t{}",
        "{},{},2018-03-04",
        "{},{},Student,Oak",
        "{} {},Oak",
        "{} {}, Oak",
        '"{1}, {0}",Oak',
    ],
)
def test_with_no_headings_a_column_with_one_value_is_no_name(pattern):
    text = four_rows(pattern)
    assert names(text) == FOUR
    assert read_list(text).remarks[0].startswith("There are no headings, so column")


def test_with_no_headings_titles_totals_and_staff_are_still_skipped():
    text = f"Class list\nPat,Lee,Teacher,Oak\n{four_rows('{},{},Student,Oak')}\nTotal,4"
    assert names(text) == FOUR


def test_with_no_headings_a_line_with_one_cell_may_be_a_title():
    found = read_list(f"Hill Street,,,\n{four_rows('{},{},3,Oak')}")
    assert "Line 1: Hill Street is kept, but may be a heading." in found.remarks


def test_one_value_is_one_value_however_it_is_typed():
    assert names("Zoë,Quill,3,Oak.\nBen,Marsh,3,oak") == TWO


def test_the_fence_round_a_list_from_a_chat_is_no_pupil():
    assert names("```text\nZoë Quill\nBen Marsh\n```") == TWO


def test_with_no_headings_the_half_in_capitals_is_the_family_name():
    assert names("QUILL;Zoë;Oak\nMARSH;Ben;Oak") == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Ada Quill,Eve Quill,3\nBen Marsh,Tom Marsh,3",
        "Ada,tiger,3\nBen,comet,3",
        "Ada,Oak,3\nBen,Oak,3\nCleo,Elm,3\nDev,Elm,3",
        "Ada,Mary,Quill,3\nBen,John,Marsh,3",
        "Sukunimi;Etunimi;Luokka\nLehto;Aino;3\nVirta;Eino;3",
    ],
    ids=["parents", "passwords", "classes", "three names", "unknown headings"],
)
def test_with_no_headings_unclear_columns_are_left_to_the_teacher(text):
    with pytest.raises(InputError, match="several columns of names"):
        read_list(text)
