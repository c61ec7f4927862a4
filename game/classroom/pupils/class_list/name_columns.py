"""Finds the name in a table with no headings, by looking down each column.

In the row `Ada, Quill, 3, Oak`, three cells could be names. The other rows settle it: everyone is
in Oak, and a column with one value is no name.
"""

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.cells import is_title, looks_like_name
from game.classroom.pupils.class_list.table import Row

_MOST_CLASSES = 12


def guess_name_columns(rows: list[Row]) -> tuple[int, ...]:
    """Return the whole name's column, or the given and the family name's.

    Return none if that is unclear, or if only one column has words, so there is nothing to choose.
    """
    if any(words.has(" ".join(row.cells), words.SECRETS) for row in rows):
        return ()
    people = [row for row in rows if _could_be_a_person(row)]
    if len(people) < 2:
        return ()
    width = max(len(row.cells) for row in people)
    columns = [[row.cell(column) for row in people] for column in range(width)]
    wordy = [column for column, cells in enumerate(columns) if _holds_words(cells)]
    varied = [column for column in wordy if _count_values(columns[column]) > 1]
    # A first row that is all words, and repeats nothing, may be headings in another language.
    may_have_headings = varied == wordy and all(map(looks_like_name, people[0].filled))
    if len(wordy) < 2 or may_have_headings:
        return ()
    if len(varied) == 1:
        return (varied[0],)
    if len(varied) == 2:
        first, second = varied
        if _are_halves_of_names(columns[first], columns[second]):
            # Where just one half is in capitals, as in "QUILL Ada", it is the family name.
            family_first = _in_capitals(columns[first]) and not _in_capitals(columns[second])
            return (second, first) if family_first else (first, second)
    return ()


def _could_be_a_person(row: Row) -> bool:
    """Rule out a title or a total, but not a row that starts with its class: `2B, Ada, Quill`."""
    names = [cell for cell in row.filled if looks_like_name(cell) and not is_title(cell)]
    return len(row.filled) > 1 and len(names) > 0


def _holds_words(cells: list[str]) -> bool:
    """Tell a column that could be names from one of numbers, codes, dates or roles."""
    names = [cell for cell in cells if looks_like_name(cell) and not words.is_role(cell)]
    return len(names) > len(cells) / 2


def _count_values(cells: list[str]) -> int:
    return len({words.plain(cell) for cell in cells if cell})


def _in_capitals(cells: list[str]) -> bool:
    return "".join(cells).isupper()


def _are_halves_of_names(first: list[str], second: list[str]) -> bool:
    """Rule out a whole name beside a parent's, and a given name beside a class or a password."""
    for cells in (first, second):
        if sum(" " in cell for cell in cells) > len(cells) / 2:
            return False
        if _count_values(cells) <= min(len(cells) / 2, _MOST_CLASSES):
            return False
    return "".join(first).islower() == "".join(second).islower()
