"""Tells the teacher what is in doubt, so that nothing is guessed in silence."""

from collections import Counter
from collections.abc import Iterator

from game.classroom.pupils.class_list import words
from game.classroom.pupils.class_list.advice import KEEP_VALUES, PICK_COLUMNS
from game.classroom.pupils.class_list.cells import is_odd, without_codes
from game.classroom.pupils.class_list.person import Person
from game.classroom.pupils.class_list.table import Choices, Sheet
from game.classroom.pupils.names import STARTS_A_FAMILY_NAME, PupilName
from game.message import Message, items, sentences

_MOST_VALUES_NAMED = 8

# A column is mostly one value if it has this few values, and one fills this much of it.
_MOST_KINDS = 3
_FEWEST_OF_THE_USUAL_KIND = 4
_SHARE_OF_THE_USUAL_KIND = 0.75


def remark_on_guess(columns: tuple[int, ...]) -> str:
    """Say which columns were taken for the name, in a table with no headings."""
    if len(columns) == 1:
        guess = Message(
            "There are no headings, so column {column} is read as the name.", column=columns[0] + 1
        )
    else:
        given, family = columns
        guess = Message(
            "There are no headings, so column {given} is read as the given name and {family} as "
            "the family name.",
            given=given + 1,
            family=family + 1,
        )
    return sentences(guess, Message("If that is wrong, {advice}.", advice=PICK_COLUMNS))


def remarks_on_pupil(person: Person, name: PupilName, *, repeated: bool) -> Iterator[str]:
    """Say what is doubtful about a person who was taken as a pupil."""
    line = person.line
    if any(without_codes(part) != part for part in person.parts):
        yield Message(
            "Line {line}: a word with a digit is left out, as it may be a password.", line=str(line)
        )
    if repeated:
        yield Message(
            "Line {line} repeats {name}. For a second child, add an initial to one.",
            line=str(line),
            name=name.full_name,
        )
    elif _may_be_a_heading(person):
        yield Message(
            "Line {line}: {name} is kept, but may be a heading.",
            line=str(line),
            name=name.full_name,
        )
    elif any(words.plain(role) in words.GONE for role in person.roles):
        yield Message(
            "Line {line}: {name} is kept, but may have left.", line=str(line), name=name.full_name
        )
    elif words.has(person.unit, words.STAFF) and not words.has(person.unit, words.PUPILS):
        yield Message(
            "Line {line}: {name} is kept, but may be a member of staff.",
            line=str(line),
            name=name.full_name,
        )
    elif is_odd(name):
        yield Message(
            "Line {line}: check that {name} is a name. It may have lost an accent.",
            line=str(line),
            name=name.full_name,
        )


def _may_be_a_heading(person: Person) -> bool:
    if person.alone_in_row:
        return True
    name, _family = person.parts
    return person.family is None and words.has(name, words.GROUPS | words.GROUPS_OR_NAMES)


def remarks_on_columns(
    sheet: Sheet, by_line: dict[int, PupilName], choices: Choices
) -> Iterator[str]:
    """Name each unused column that may be part of the name, or that sorts people into kinds."""
    header = sheet.header
    if header is None:
        return
    rows = [row for row in sheet.rows if row.line in by_line]
    names = [by_line[row.line] for row in rows]
    for column, heading in enumerate(header.row.cells):
        cells = [row.cell(column) for row in rows]
        if column in choices.filtered_columns or _is_in_the_names(cells, names):
            continue
        if words.has(heading, words.SECRETS):
            continue  # A remark must never repeat a password.

        is_some_name = not header.knows(column) and words.PART_OF_A_NAME.search(
            words.plain(heading)
        )
        has_prefixes = any(cell.casefold() in STARTS_A_FAMILY_NAME for cell in cells)
        if (is_some_name or has_prefixes) and not choices.columns:
            yield Message(
                "Column {column} ({heading}) may be part of the name; {advice}.",
                column=column + 1,
                heading=heading,
                advice=PICK_COLUMNS,
            )
        elif _sorts_into_kinds(heading, cells):
            values = [cell or Message("(empty)") for cell in dict.fromkeys(cells)]
            listed = items(*values[:_MOST_VALUES_NAMED])
            yield Message(
                "Column {column} ({heading}) has {list}; {advice}.",
                column=column + 1,
                heading=heading,
                list=listed,
                advice=KEEP_VALUES,
            )


def _is_in_the_names(cells: list[str], names: list[PupilName]) -> bool:
    """Tell whether a column has no word that its pupils' names lack."""
    return all(
        set(words.split(cell)).issubset(words.split(name.full_name))
        for cell, name in zip(cells, names, strict=True)
    )


def _sorts_into_kinds(heading: str, cells: list[str]) -> bool:
    """Tell whether a column may set some people apart, such as leavers or another class."""
    counts = Counter(cell.casefold() for cell in cells)
    all_pupils = all(value in words.PUPILS or value == "" for value in counts)
    if len(counts) == 1 or all_pupils:
        return False
    if words.has(heading, words.KINDS) or any(value in words.PUPILS for value in counts):
        return True
    # Under an unknown heading, the sign is one usual value with a few exceptions.
    enough = max(_FEWEST_OF_THE_USUAL_KIND, _SHARE_OF_THE_USUAL_KIND * len(cells))
    return len(counts) <= _MOST_KINDS and max(counts.values()) >= enough
