"""One child, then against now."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple

from game.classroom.report.evidence import Marks, Try, marks_of, still_standing, tries_in
from game.classroom.report.records import Player
from game.classroom.report.weak_topics import LATEST_IN_A_TOPIC, by_topic
from game.learning.results import Result
from game.learning.star_map import STARS_TO_MOVE_ON
from game.rules.facts import Fact
from game.rules.families.family import Topic
from game.rules.questions import Question
from game.rules.quiz import Answer

TRIES_COMPARED = 10
"""A topic's first so many tries are set against its latest."""

_FEWEST_TRIES = 5
_MOST_OF_A_TABLE = 8
"""Of its twelve answers."""
_FIRST_WEEK = timedelta(days=6)


class Change(NamedTuple):
    """A figure as it was, and as it is."""

    then: int
    now: int

    @property
    def gain(self) -> int:
        return self.now - self.then


class Growth(NamedTuple):
    """How far a child has come since their first week, or since the report's first day."""

    sums_known: Change
    planets: Change


class TopicProgress(NamedTuple):
    """How one topic began, and how it is going."""

    first: Marks
    latest: Marks
    standing: Marks
    """Of all the tries that still count. Ten are too few to say what a child can do."""
    tries: int
    example: Question | None
    """The hardest sum that they got right when it was last asked."""


def growth_of(player: Player, known_now: int) -> Growth | None:
    """Return `None` if they have not played for long enough to have a "then"."""
    if not player.rounds:
        return None
    if player.earlier:
        then = player.earlier[-1].finished.date()
    else:
        then = player.rounds[0].finished.date() + _FIRST_WEEK
    if player.last_played <= then:
        return None
    everything = player.earlier + player.results
    by_then = [result for result in everything if result.finished.date() <= then]
    return Growth(
        sums_known=Change(sum(last_marks(player, by_then).values()), known_now),
        planets=Change(len(finished_planets(by_then)), len(finished_planets(everything))),
    )


def last_marks(player: Player, results: Sequence[Result]) -> dict[Fact, bool]:
    """Return whether each sum was right the last time that it was asked off the clock."""
    return {each.answer.fact: each.right for each in tries_in(player.untimed(results))}


def finished_planets(results: Sequence[Result]) -> set[str]:
    """The classic Quiz wins a planet's stars too, but it is no visit to that planet."""
    visits = (result for result in results if result.sums == result.planet)
    return {visit.sums for visit in visits if visit.planet_stars >= STARS_TO_MOVE_ON}


def topics_met(player: Player, tries: Sequence[Try]) -> dict[Topic, TopicProgress]:
    """Return how each topic has gone, if the child has had a real go at it."""
    levels = {result.sums for result in player.rounds}
    return {
        topic: _progress(own)
        for topic, own in by_topic(tries).items()
        if len(own) >= _FEWEST_TRIES and (topic.level in levels or _covers(topic, own))
    }


def _covers(topic: Topic, tries: Sequence[Try]) -> bool:
    """Meeting 2 × 7, 5 × 7 and 10 × 7 is no go at the 7 times table."""
    answers = {each.answer.fact.answer for each in tries}
    return topic.table is None or len(answers) >= _MOST_OF_A_TABLE


def _progress(tries: Sequence[Try]) -> TopicProgress:
    latest = tries[-TRIES_COMPARED:]
    last_tries = {each.answer.fact: each for each in latest}
    rights = (each.answer for each in last_tries.values() if each.right)
    standing = marks_of(still_standing(tries, LATEST_IN_A_TOPIC))
    first = marks_of(tries[:TRIES_COMPARED])
    return TopicProgress(first, marks_of(latest), standing, len(tries), hardest(rights))


def hardest(answers: Iterable[Answer]) -> Question | None:
    """Choose a sum to stand for its topic. 11 × 1 and 20 − 10 would not."""

    def hardness(question: Question) -> tuple[bool, list[int]]:
        parts = question.fact.parts
        return all(part % 10 for part in parts), sorted(parts)

    return max((answer.question for answer in answers), key=hardness, default=None)
