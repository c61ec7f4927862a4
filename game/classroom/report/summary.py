"""The little that the report's pages need to know of each player.

A year of one school's results fills a gigabyte of memory. Each player's are summed up here as soon
as they are read, and can then be let go.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import islice

from game.classroom.report.evidence import Marks
from game.classroom.report.findings import Standing, standing_of, with_speed_judged
from game.classroom.report.heat_maps import Chart, pupil_charts
from game.classroom.report.records import Identity, Player
from game.classroom.report.trend import Timeline
from game.learning.learner import Mastery
from game.learning.results import Result
from game.learning.star_map import BARONS, STARS_TO_MOVE_ON
from game.rules import GameName
from game.rules.families import topic_of
from game.rules.questions import Question
from game.rules.quiz import Answer

_MOST_SUMS = 20


@dataclass(frozen=True, eq=False)
class Summary:
    """One player's period, in figures."""

    standing: Standing
    played: Counter[GameName]
    """How many games of each kind they finished."""
    unfinished: int
    garden_visits: int
    last_played: datetime | None
    has_played_earlier: bool
    impossible_dates: list[datetime]
    days_with_sums: set[date]
    """Those with a possible date."""
    marks_by_day: dict[date, Marks]
    known_by_day: dict[date, int]
    facts_known: int
    facts_met: int
    map_stars: int
    next_planet: str | None
    latest_answers: list[Answer]
    charts: list[Chart]
    weak_sums: list[Question]
    stretches: list[int]

    @property
    def player(self) -> Identity:
        return self.standing.player


def summarise(player: Player, now: datetime) -> Summary:
    standing = standing_of(player)
    progress = player.progress
    rounds = [result for result in player.results if result.answers]
    marks_by_day: defaultdict[date, Marks] = defaultdict(Marks)
    for result in rounds:
        marks_by_day[result.finished.date()] += Marks.of_round(result)
    return Summary(
        standing=standing,
        played=player.played,
        unfinished=len(player.results) - len(player.finished),
        garden_visits=sum(result.is_a_garden_visit for result in player.results),
        last_played=player.results[-1].finished if player.results else None,
        has_played_earlier=bool(player.earlier),
        impossible_dates=[
            each.finished for each in player.results if not each.has_possible_date(now)
        ],
        days_with_sums={each.finished.date() for each in rounds if each.has_possible_date(now)},
        marks_by_day=dict(marks_by_day),
        known_by_day=progress.known_by_day,
        facts_known=progress.learner.known,
        facts_met=len(progress.learner.facts),
        map_stars=progress.map_stars,
        next_planet=progress.next_planet(),
        latest_answers=list(player.latest_answers.values()),
        charts=pupil_charts(player),
        weak_sums=weak_sums(player, standing),
        stretches=finished_stretches(player),
    )


class ClassSummary:
    """Everyone's summaries, and what can be worked out only from them all."""

    def __init__(self, summaries: Sequence[Summary]) -> None:
        standings = [each.standing for each in summaries]
        self.everyone = [
            replace(each, standing=with_speed_judged(each.standing, standings))
            for each in summaries
        ]
        listed = [each for each in self.everyone if each.player.listed]
        self.has_list = bool(listed)
        self.pupils = listed or self.everyone
        """With a class list, a visitor counts in none of the class's figures."""
        self.visitors = [each for each in self.everyone if listed and not each.player.listed]
        self.timeline = Timeline({day for each in summaries for day in each.days_with_sums})


def weak_sums(player: Player, standing: Standing) -> list[Question]:
    """Return the sums that are still wrong, and then those once missed and not yet fluent."""
    learner = player.progress.learner
    shaky = [
        fact
        for fact, history in learner.facts.items()
        if history.was_missed and learner.mastery(fact) is not Mastery.FLUENT
        if topic_of(fact).id in standing.taught
    ]
    shaky.sort(key=lambda fact: learner.facts[fact].last_round, reverse=True)
    wrong = {answer.fact: answer.question for answer in standing.to_go_over}
    others = (Question(fact) for fact in shaky if fact not in wrong)
    return [*wrong.values(), *islice(others, _MOST_SUMS)][:_MOST_SUMS]


def finished_stretches(player: Player) -> list[int]:
    """Return the place on the map of each stretch whose Baron was first beaten in the period."""

    def beaten(results: list[Result]) -> set[str]:
        return {result.sums for result in results if result.planet_stars >= STARS_TO_MOVE_ON}

    new = beaten(player.results) - beaten(player.earlier)
    return [place for place, baron in enumerate(BARONS) if baron in new]
