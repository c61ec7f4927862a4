"""Fills in the report's template, which is in assets/report."""

import base64
from datetime import date, datetime

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.classroom.report import findings
from game.classroom.report.heat_maps import class_charts, pupil_charts
from game.classroom.report.records import Records
from game.classroom.report.trend import Timeline
from game.levels.sums import QUIZ_LEVELS
from game.resources import resource
from game.rules import GameName
from game.rules.facts import Fact

_AWAY_DAYS = 14


def render_page(records: Records, now: datetime) -> str:
    today = now.date()
    has_list = any(player.listed for player in records.players)
    # With a class list, a visitor counts in none of the class's figures.
    pupils = [player for player in records.players if player.listed or not has_list]
    visitors = [player for player in records.players if has_list and not player.listed]
    active = [player for player in pupils if player.results]
    results = [result for player in active for result in player.results]
    standings = [findings.standing_of(player) for player in active]
    needing_help = (standing for standing in standings if standing.needs_help)
    levels, level_problems = QUIZ_LEVELS.read_all()
    all_results = [result for player in records.players for result in player.results]
    misdated = [
        (player, wrong)
        for player in records.players
        if (wrong := [each for each in player.results if not each.has_possible_date(now)])
    ]
    template = _environment().get_template("page.html")
    return template.render(
        records=records,
        today=today,
        has_list=has_list,
        pupil_count=len(pupils),
        game_count=len(results),
        recent=findings.total(standing.recent for standing in standings),
        standings=standings,
        visitors=[findings.standing_of(player) for player in visitors],
        needing_help=sorted(needing_help, key=lambda standing: standing.recent.percent),
        topics=findings.class_topics(standings),
        level_titles={level.name: level.title for level in levels},
        level_problems=level_problems,
        class_charts=class_charts(active),
        timeline=Timeline([result for result in all_results if result.has_possible_date(now)]),
        misdated=misdated,
        active=active,
        results=results,
        never_played=[player for player in pupils if not player.results],
        away=[player for player in active if (today - player.last_played).days >= _AWAY_DAYS],
        logo=base64.b64encode(resource("assets", "art", "fox", "head.svg").read_bytes()).decode(),
    )


def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(resource("assets", "report"), encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"day": _day, "question": _question, "pupil_charts": pupil_charts}
    environment.globals |= {
        "AWAY_DAYS": _AWAY_DAYS,
        "GameName": GameName,
        "findings": findings,
    }
    return environment


def _day(day: date, *, year: bool = True) -> str:
    return f"{day.day} {day:%b %Y}" if year else f"{day.day} {day:%b}"


def _question(asked: Fact | str) -> str:
    return str(asked).replace("-", "−")
