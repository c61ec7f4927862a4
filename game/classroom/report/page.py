"""The teacher's pages: the class on two sides, and the detail apart."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from statistics import median
from typing import NamedTuple

from game.classroom.report.advice import ADVICE
from game.classroom.report.checks import Attempt
from game.classroom.report.findings import Concern, Standing
from game.classroom.report.flags import Flag
from game.classroom.report.home import home_page
from game.classroom.report.records import Identity, Records
from game.classroom.report.summary import ClassSummary, Summary
from game.classroom.report.templates import Voice
from game.classroom.report.whole_class import WholeClass, groups_of
from game.classroom.storage import report_folder
from game.learning.results import TABLES_CHECK
from game.rules.families.family import Topic

_AWAY_DAYS = 14
_LOW_IN_THE_CHECK_PERCENT = 70
_FALL_IN_THE_CHECK = 8
"""Marks out of 25. A steady child seldom loses so many by luck."""
_OLD_AFTER = timedelta(weeks=3)
"""A trouble that was last seen longer ago than this is shown with its date."""
_SLIPS_IN_ANY_TOPIC = (
    Flag.REVERSES_DIGITS,
    Flag.WRONG_OPERATION,
    Flag.OFF_BY_ONE,
    Flag.OFF_BY_TEN,
    Flag.NEXT_IN_TABLE,
)


class CheckTable(NamedTuple):
    """Every attempt at one timed level."""

    level: str
    rows: dict[Summary, list[Attempt]]


def teachers_pages(
    records: Records, summaries: ClassSummary, voice: Voice
) -> Iterator[tuple[str, str]]:
    """Yield the name and the text of each."""
    titles, _problems = records.levels
    shared = {
        "records": records,
        "summaries": summaries,
        "titles": titles,
        "files": report_folder,
        "advice": ADVICE,
        "old_before": records.last_day - _OLD_AFTER,
        "Flag": Flag,
        "next_step": lambda summary: home_page(summary).next_step,
    }
    class_values = _class_values(records, summaries)
    yield report_folder.REPORT_PAGE, voice.render("class.html", **shared, **class_values)
    yield report_folder.NOTES_PAGE, voice.render("notes.html", **shared)
    tables = _check_tables(summaries.pupils)
    yield report_folder.CHECKS_PAGE, voice.render("checks.html", **shared, tables=tables)
    yield report_folder.ANSWERS_PAGE, voice.render("answers.html", **shared)


def _class_values(records: Records, summaries: ClassSummary) -> dict[str, object]:
    pupils = summaries.pupils
    standings = [each.standing for each in pupils]
    figures = WholeClass(pupils)
    lesson = figures.lesson
    lesson_topic = lesson.topic if lesson else None
    needing_help = sorted((each for each in standings if each.needs_help), key=_urgency)
    unlisted = [each for each in standings if not each.needs_help]
    return {
        "figures": figures,
        "has_sums": any(each.recent.asked or each.attempts for each in standings),
        "active": [each for each in pupils if each.last_played],
        "needing_help": {
            standing: concerns
            for standing in needing_help
            if (concerns := _concerns_besides(standing, lesson_topic))
        },
        "groups": [
            group
            for group in groups_of(standings)
            if len(group.pupils) > 1 and group.topic is not lesson_topic
        ],
        "habit_groups": _habit_groups(standings),
        "need_speed": [each for each in unlisted if each.needs_speed],
        "slow": [each.player for each in unlisted if each.is_slow and not each.needs_speed],
        "low_in_check": [each.standing for each in pupils if _is_low_in_the_check(each)],
        "fell_in_check": [each for each in unlisted if _fell_in_the_check(each)],
        "level_problems": records.levels[1],
        "misdated": [each for each in summaries.everyone if each.impossible_dates],
        "never_played": [each for each in pupils if not each.last_played],
        "away": [
            each
            for each in pupils
            if each.last_played and (records.last_day - each.last_played.date()).days >= _AWAY_DAYS
        ],
    }


def _concerns_besides(standing: Standing, lesson: Topic | None) -> list[Concern]:
    """A child whom the whole class's lesson will help is named there, and needs no row."""
    return [each for each in standing.concerns if lesson is None or each.about is not lesson]


def _habit_groups(standings: Sequence[Standing]) -> dict[Flag, list[Identity]]:
    """Return the children who share a slip that no one topic's group would mend."""
    firsts = {each.player: each.concerns[0].about for each in standings if each.concerns}
    groups = {flag: [who for who in firsts if firsts[who] is flag] for flag in _SLIPS_IN_ANY_TOPIC}
    return {flag: pupils for flag, pupils in groups.items() if len(pupils) > 1}


def _urgency(standing: Standing) -> int:
    return standing.concerns[0].marks.percent


def _is_low_in_the_check(pupil: Summary) -> bool:
    """With no table tried off the clock, only the check itself can show a trouble."""
    standing = pupil.standing
    if standing.needs_help or standing.needs_speed or any(topic.table for topic in pupil.topics):
        return False
    checks = standing.tables_checks
    return bool(checks) and checks[-1].marks.percent < _LOW_IN_THE_CHECK_PERCENT


def _fell_in_the_check(standing: Standing) -> bool:
    marks = [each.marks.right for each in standing.tables_checks]
    if standing.needs_speed or len(marks) < 2:
        return False
    return median(marks[:-1]) - marks[-1] >= _FALL_IN_THE_CHECK


def _check_tables(pupils: Sequence[Summary]) -> list[CheckTable]:
    levels = {attempt.level for each in pupils for attempt in each.standing.attempts}
    tables = []
    for level in sorted(levels, key=lambda name: (name != TABLES_CHECK, name)):
        rows = {
            pupil: [attempt for attempt in pupil.standing.attempts if attempt.level == level]
            for pupil in pupils
        }
        tables.append(CheckTable(level, rows))
    return tables
