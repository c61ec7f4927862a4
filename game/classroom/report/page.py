"""The report's page about the whole class."""

from collections.abc import Mapping

from markupsafe import Markup

from game.classroom.report import findings
from game.classroom.report.evidence import total
from game.classroom.report.heat_maps import class_charts
from game.classroom.report.records import Records
from game.classroom.report.summary import ClassSummary, Summary
from game.classroom.report.templates import template

_AWAY_DAYS = 14


def render_page(
    records: Records, whole_class: ClassSummary, cards: Mapping[Summary, Markup]
) -> str:
    """Return the page. `cards` has what is shown of each player, here and on their own page."""
    pupils = whole_class.pupils
    active = [each for each in pupils if each.last_played]
    standings = [each.standing for each in active]
    needing_help = [standing for standing in standings if standing.needs_help]
    needing_help.sort(key=lambda standing: standing.recent.percent)
    away = [
        each
        for each in pupils
        if each.last_played and (records.last_day - each.last_played.date()).days >= _AWAY_DAYS
    ]
    level_titles, level_problems = records.levels
    return template("page.html").render(
        records=records,
        has_list=whole_class.has_list,
        pupil_count=len(pupils),
        game_count=sum(each.played.total() for each in active),
        recent=total(standing.recent for standing in standings),
        active=active,
        cards=cards,
        visitors=whole_class.visitors,
        needing_help=needing_help,
        only_slow=[each.player for each in standings if each.flags and not each.needs_help],
        topics=findings.class_topics(standings),
        level_titles=level_titles,
        level_problems=level_problems,
        class_charts=class_charts([answer for each in active for answer in each.latest_answers]),
        timeline=whole_class.timeline,
        misdated=[each for each in whole_class.everyone if each.impossible_dates],
        never_played=[each for each in pupils if not each.last_played],
        away=away,
        away_days=_AWAY_DAYS,
    )
