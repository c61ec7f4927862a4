"""The words by which a class list's headings, titles and staff are known.

All are written as `plain` returns them.
"""

import re
from enum import Enum

from game.system.plain_text import plain as plain


def split(text: str) -> list[str]:
    """Return the plain words of a text."""
    return plain(text).split()


def has(text: str, known: frozenset[str]) -> bool:
    """Tell whether any word of a text is a known one."""
    return not known.isdisjoint(split(text))


def is_role(text: str) -> bool:
    """Tell whether this is just a word such as "Student" or "Teacher"."""
    word = plain(text)
    return word in STAFF or word in PUPILS


def heads_the_staff(text: str) -> bool:
    """Tell "Teachers" and "Staff", which head a section, from "Teacher" and "Pupils"."""
    word = plain(text)
    return word in STAFF and word.endswith(("s", "staff"))


def _any_of(choices: str) -> frozenset[str]:
    return frozenset(choice.strip() for choice in choices.split(","))


class Holds(Enum):
    """What a column holds, and its headings. They have no spaces, so "firstName" fits too."""

    GIVEN = """first, firstname, firstnames, fname, given, givenname, givennames, forename, imie,
        forenames, christianname, prenom, prenoms, nombredepila, vorname, voornaam, fornamn,
        fornavn"""
    PREFERRED = """preferredname, preferredfirstname, preferredforename, preferredgivenname,
        knownas, prenomusuel, prenomusage, rufname, roepnaam"""
    PREFERRED_FAMILY = "preferredsurname, preferredlastname, preferredfamilyname, nomusage"
    PREFIX = "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels"
    FAMILY = """last, lastname, lastnames, lname, family, familyname, surname, surnames, apellido,
        nomdefamille, apellidos, primerapellido, apellido1, apellidopaterno, nachname, familienname,
        achternaam, cognome, sobrenome, apelido, nazwisko, efternamn, etternavn, efternavn"""
    SECOND_FAMILY = "segundoapellido, apellido2, apellidomaterno"
    NAME = "name, names, nom, noms, nombre, nombres, nome, naam"  # Half, or all, of the name.
    FULL = """fullname, displayname, nomcomplet, nombrecompleto, firstlast, firstandlastname,
        firstnamelastname, nameandsurname, prenomnom, prenometnom, nombreyapellidos,
        nombreyapellido"""
    FAMILY_FIRST = """lastfirst, lastnamefirstname, namelastfirst, surnameforename, sortablename,
        surnamefirstname, nomprenom, nometprenom, apellidosnombre, apellidosynombre,
        apellidosynombres, namevorname"""
    ROLE = """role, roles, role1, rolename, type, usertype, accounttype, membertype, persontype,
        category, status, position, title, jobtitle, fonction, profil, statut, rol, tipo, perfil,
        cargo, rolle"""
    UNIT = "orgunit, orgunitpath, organizationalunit, organisationalunit, ou"
    CLASS = """class, classname, reg, reggroup, registrationgroup, form, homeroom, section, classe,
        division, clase, grupo, unidad, klasse, klas"""


HEADINGS = {holds: _any_of(holds.value) for holds in Holds}
KINDS = (
    HEADINGS[Holds.ROLE]
    | HEADINGS[Holds.CLASS]
    | _any_of("estado, state, etat, leaving, left, exit, sortie, baja")
)
"""Headings of a column that may set some people apart, such as leavers."""
PART_OF_A_NAME = re.compile(r"^(?!.*(user|login|parent|guardian|contact|[ck]lass)).*(name|naam)")
"""Finds a heading with "name" in it, unless that is a login's, a parent's or a class's."""

PUPILS = _any_of(
    """student, students, pupil, pupils, child, children, learner, learners, classmates, eleve,
    eleves, enfant, enfants, alumno, alumna, alumnos, estudiante, estudiantes, schuler"""
)
HEADING_FILLERS = PUPILS | _any_of("s, legal, official, required, of, the, l, d, del, du, a")
"""These add nothing to a heading."""
STAFF = _any_of(
    """teacher, teachers, editingteacher, staff, faculty, instructor, tutor, aide, assistant, ta,
    admin, administrator, manager, principal, headteacher, proctor, observer, parent, guardian,
    enseignant, enseignante, enseignants, professeur, professeure, directeur, directrice, atsem,
    aesh, profesor, profesora, profesores, maestro, maestra, docente, lehrer, lehrerin, lehrkraft"""
)
DELETED = _any_of("tobedeleted, deleted")
GONE = _any_of("inactive, withdrawn, left, leaver, suspended, archived, transferred")
TEST_ACCOUNTS = _any_of("test student, student test")
HINTS = _any_of(
    """required, optional, mandatory, compulsory, example, characters, name, surname, forename,
    firstname, lastname, obligatoire, facultatif, exemple, caracteres, prenom, obligatorio,
    opcional, ejemplo, apellido, apellidos, pflichtfeld, beispiel, vorname, nachname"""
)
"""A template uses these to say what belongs in a column. No child is called any of them."""
DATA_TYPES = _any_of("text, string, texte, texto")
NO_VALUE = _any_of("n a, none, null")
HONORIFICS = _any_of("mr, mrs, ms, miss, mx, dr, mme, mlle, monsieur, madame, sr, sra, srta, frau")
SECRETS = _any_of("password, passwords, passe, contrasena, passwort, kennwort")
TITLE_WORDS = _any_of(
    """class, classe, clase, klasse, year, room, group, groupe, grupo, curso, school, ecole,
    escuela, colegio, roster, total, totals, average, effectif, export, exported, printed,
    generated, ce1, ce2, cm1, cm2"""
)
TITLE_OPENERS = _any_of(
    "grade, list, liste, lista, register, report, term, date, points, count, source, note, notes"
)
"""These are also family names, so they mark a title only at its start."""
GROUPS = _any_of(
    """term, semester, trimester, week, table, tables, team, set, boys, girls, trimestre, semestre,
    periode, equipe, garcons, filles, equipo, ninos, ninas"""
)
GROUP_LABELS = _any_of(
    """autumn, fall, winter, spring, summer, half, first, second, third, top, middle, bottom, one,
    two, three, four, five, six, red, orange, yellow, green, blue, purple, pink, gold, silver,
    premier, deuxieme, troisieme, rouge, jaune, verte, bleue, primer, segundo, tercer, rojo, azul"""
)
"""With one of `GROUPS` and nothing else, these make a heading: "Red table"."""
GROUPS_OR_NAMES = _any_of("house, row, mesa")
"""Summer House may be a child, so these earn a remark and no more."""
