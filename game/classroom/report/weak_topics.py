"""Finds the fewest topics that explain a child's misses.

A child who cannot do the 7s misses 7 × 8, so their 8s look bad too. The cure is to blame the weak
topic that holds the most misses, set all of its sums aside, and then judge what is left. This is
the greedy way to solve the puzzle that is called "set cover".
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.classroom.report.evidence import Try, marks_of, still_standing
from game.rules.families import topics_of
from game.rules.families.family import Topic

LATEST_IN_A_TOPIC = 30

_WEAK_BELOW_PERCENT = 60
_TOO_LOW_FOR_CHANCE = 3.0
"""Standard errors. That is 4 misses in 4 tries, 6 in 10, or 13 in 30."""


class WeakTopic(NamedTuple):
    """A topic, and the tries that show it to be weak."""

    topic: Topic
    tries: Sequence[Try]


def by_topic(tries: Iterable[Try]) -> dict[Topic, list[Try]]:
    """Sort tries into their topics. A product goes into both of its tables."""
    sorted_out: defaultdict[Topic, list[Try]] = defaultdict(list)
    for each in tries:
        for topic in topics_of(each.answer.fact):
            sorted_out[topic].append(each)
    return dict(sorted_out)


def weak_topics_in(tries: Sequence[Try]) -> list[WeakTopic]:
    """Return the weak topics. The one that explains the most misses is first."""
    found: list[WeakTopic] = []
    left = by_topic(tries)
    while suspects := _suspects(left):
        # By `id`, since the same wrong answer in the same round is two misses and not one.
        misses = {id(each): each for one in suspects for each in one.tries if not each.right}
        explained = by_topic(misses.values())
        worst = max(suspects, key=lambda suspect: len(explained[suspect.topic]))
        found.append(worst)
        left = {topic: outside([worst.topic], own) for topic, own in left.items()}
    return found


def outside(topics: Iterable[Topic], tries: Iterable[Try]) -> list[Try]:
    """Return the tries that are in none of these topics."""
    unwanted = set(topics)
    return [each for each in tries if unwanted.isdisjoint(topics_of(each.answer.fact))]


def _suspects(topics: dict[Topic, list[Try]]) -> list[WeakTopic]:
    latest = (
        WeakTopic(topic, still_standing(own, LATEST_IN_A_TOPIC)) for topic, own in topics.items()
    )
    return [each for each in latest if _is_weak(each)]


def _is_weak(suspect: WeakTopic) -> bool:
    marks = marks_of(suspect.tries)
    if not marks.is_below(_WEAK_BELOW_PERCENT) or marks.shortfall < _TOO_LOW_FOR_CHANCE:
        return False
    # Missing only 7 × 8, however often, does not say which of its two tables is weak.
    missed_answers = {each.answer.fact.answer for each in suspect.tries if not each.right}
    return suspect.topic.table is None or len(missed_answers) > 1
