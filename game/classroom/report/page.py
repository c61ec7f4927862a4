"""The report's page about the whole class."""

from collections.abc import Mapping

from markupsafe import Markup

from game.classroom.report import findings
from game.classroom.report.findings import Standing
from game.classroom.report.heat_maps import class_charts
from game.classroom.report.records import Player, Records
from game.classroom.report.templates import template

_AWAY_DAYS = 14


def render_page(
    records: Records, standings: Mapping[Player, Standing], cards: Mapping[Player, Markup]
) -> str:
    """`cards` has what is shown of each player, here and on their own page."""
    pupils = records.pupils
    active = [player for player in pupils if player.results]
    judged = [standings[player] for player in active]
    needing_help = (standing for standing in judged if standing.needs_help)
    level_titles, level_problems = records.levels
    return template("page.html").render(
        records=records,
        has_list=any(player.listed for player in pupils),
        game_count=sum(len(player.finished) for player in active),
        recent=findings.total(standing.recent for standing in judged),
        standings=judged,
        cards=cards,
        visitors=[standings[player] for player in records.players if player not in pupils],
        needing_help=sorted(needing_help, key=lambda standing: standing.recent.percent),
        only_slow=[each.player for each in judged if each.flags and not each.needs_help],
        topics=findings.class_topics(judged),
        level_titles=level_titles,
        level_problems=level_problems,
        class_charts=class_charts(active),
        timeline=records.timeline,
        misdated=records.misdated,
        active=active,
        results=[result for player in active for result in player.results],
        never_played=[player for player in pupils if not player.results],
        away=[
            player
            for player in active
            if (records.last_day - player.last_played).days >= _AWAY_DAYS
        ],
        away_days=_AWAY_DAYS,
    )
