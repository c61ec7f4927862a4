"""The little that the report's pages need to know of each player.

A year of one school's results fills a gigabyte of memory. Each player's are summed up here as soon
as they are read, and can then be let go.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice

from game.classroom.report.certificates import Feats, feats_of
from game.classroom.report.evidence import Try
from game.classroom.report.findings import Standing, fair_tries, standing_of, with_speed_judged
from game.classroom.report.growth import Growth, TopicProgress, growth_of, last_marks, topics_met
from game.classroom.report.heat_maps import Chart, pupil_charts
from game.classroom.report.records import Identity, Player
from game.learning.learner import Mastery
from game.rules import GameName
from game.rules.families.family import Topic
from game.rules.questions import Question

_MOST_SUMS = 20


@dataclass(frozen=True, eq=False)
class Summary:
    """One player's period, in figures."""

    standing: Standing
    growth: Growth | None
    topics: dict[Topic, TopicProgress]
    played: Counter[GameName]
    """How many games of each kind they finished."""
    unfinished: int
    garden_visits: int
    last_played: datetime | None
    has_played_earlier: bool
    impossible_dates: list[datetime]
    facts_known: int
    map_stars: int
    next_planet: str | None
    charts: list[Chart]
    weak_sums: list[Question]
    right_answers: list[Question]
    """A few of the latest that they got right."""
    feats: Feats

    @property
    def player(self) -> Identity:
        return self.standing.player


def summarise(player: Player, now: datetime) -> Summary:
    tries = fair_tries(player)
    standing = standing_of(player, tries)
    progress = player.progress
    last = last_marks(player, player.earlier + player.results)
    known = sum(last.values())
    return Summary(
        standing=standing,
        growth=growth_of(player, known),
        topics=topics_met(player, tries),
        played=player.played,
        unfinished=len(player.results) - len(player.finished),
        garden_visits=sum(result.is_a_garden_visit for result in player.results),
        last_played=player.results[-1].finished if player.results else None,
        has_played_earlier=bool(player.earlier),
        impossible_dates=[
            each.finished for each in player.results if not each.has_possible_date(now)
        ],
        facts_known=known,
        map_stars=progress.map_stars,
        next_planet=progress.next_planet(),
        charts=pupil_charts(last, progress.learner),
        weak_sums=_weak_sums(player, standing, tries),
        right_answers=[*dict.fromkeys(each.answer.question for each in tries if each.right)][-3:],
        feats=feats_of(player),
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


def _weak_sums(player: Player, standing: Standing, tries: Sequence[Try]) -> list[Question]:
    """Return the sums that are still wrong, and then those once missed and not yet fluent."""
    wrong = {answer.fact: answer.question for answer in standing.to_go_over}
    once_missed = dict.fromkeys(each.answer.fact for each in reversed(tries) if not each.right)
    mastery = player.progress.learner.mastery
    shaky = (
        Question(fact)
        for fact in once_missed
        if fact not in wrong and mastery(fact) is not Mastery.FLUENT
    )
    return [*wrong.values(), *islice(shaky, _MOST_SUMS)][:_MOST_SUMS]
