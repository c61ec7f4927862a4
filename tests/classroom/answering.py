"""A child's answers, made to order, for the tests of the report."""

import csv
import io
import re
from html import unescape

from game.classroom.report.findings import standing_of, with_speed_judged
from game.classroom.report.records import Player
from game.rules.questions import read_question
from game.rules.quiz import Answer
from tests.classroom.helpers import result

NO_USUAL_SLIP = 999


def said(question, *given, seconds=4.0):
    asked = read_question(question)
    return [Answer(asked.fact, each, seconds, asked.hidden) for each in given]


def marks(question, *, wrong=0, right=0, seconds=4.0):
    """Return answers to one question, the wrong ones first."""
    answer = read_question(question).answer
    return said(question, *[NO_USUAL_SLIP] * wrong, *[answer] * right, seconds=seconds)


def spread(question, *, wrong, right):
    """Return answers to one question, with the wrong ones evenly among the others."""
    miss, hit = marks(question, wrong=1, right=1)
    count = wrong + right
    return [miss if (i + 1) * wrong // count > i * wrong // count else hit for i in range(count)]


def table(number, is_missed=lambda _times: False):
    """Return a whole times table."""
    return [
        answer
        for times in range(1, 13)
        for answer in marks(f"{times} x {number}", **{"wrong" if is_missed(times) else "right": 1})
    ]


def played(answers, day=0, level="classic", name="Jo", **changes):
    return result(name, day=day, level=level, answers=tuple(answers), **changes)


def check(right, wrong=0, **changes):
    """Return a tables check, in which the time ran out on the rest of the 25."""
    late = said("7 x 8", *[None] * (25 - right - wrong), seconds=6.0)
    return played(marks("7 x 8", right=right, wrong=wrong) + late, level="tables-check", **changes)


def player(*rounds, **details):
    """Each round is a result, or a list of answers that is given a day of its own."""
    results = [
        played(each, day) if isinstance(each, list) else each for day, each in enumerate(rounds)
    ]
    return Player("Jo", listed=True, results=results, **details)


def together(*players):
    standings = [standing_of(each) for each in players]
    return [with_speed_judged(each, standings) for each in standings]


def standing(*rounds, **details):
    return together(player(*rounds, **details))[0]


def named(found):
    """Return the code of each flag and the id of each topic that is a concern, in order."""
    abouts = (concern.about for concern in found.concerns)
    return [getattr(about, "code", None) or getattr(about, "id", "low") for about in abouts]


def words(html):
    html = re.sub("<style>.*?</style>", "", html, flags=re.DOTALL)
    return " ".join(unescape(re.sub("<.*?>", "", re.sub("</t[dh]>", " ", html))).split())


def section(page, name):
    return words(re.search(f'<section id="{name}".*?</section>', page, re.DOTALL)[0])


def rows_of(sheet):
    return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"))))
