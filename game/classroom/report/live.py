"""What the teacher's screen shows as it happens: this lesson, and who has done the set work."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from game.classroom.report.evidence import Marks, total
from game.classroom.report.records import Player, Records
from game.classroom.school import Work

_LATEST_ANSWERS = 8
_MISSES_WHEN_STUCK = 5


class Activity(NamedTuple):
    """What one player has done in this lesson."""

    player: Player
    finished: int
    given_up: int
    marks: Marks
    stuck_on: str | None
    """The level, if most of their latest answers were wrong."""

    @property
    def has_played(self) -> bool:
        return self.finished + self.given_up + self.marks.asked > 0


def activity_since(records: Records, since: datetime) -> list[Activity]:
    """Return those who are stuck, then the others who have played, then the rest of the class."""
    everyone = (_activity_of(player, since, records.now) for player in records.players)
    shown = (each for each in everyone if each.has_played or each.player.listed)
    return sorted(shown, key=lambda each: (each.stuck_on is None, not each.has_played))


def _activity_of(player: Player, since: datetime, now: datetime) -> Activity:
    games = [
        game for game in player.results if game.finished >= since and game.has_possible_date(now)
    ]
    rounds = [game for game in games if game.answers]
    marks = total(map(Marks.of_round, rounds))
    stuck = Marks.of_latest(rounds, _LATEST_ANSWERS).missed >= _MISSES_WHEN_STUCK
    given_up = sum(game.given_up for game in games)
    finished = sum(not game.given_up and not game.is_a_garden_visit for game in games)
    stuck_on = (rounds[-1].sums or "practice") if stuck else None
    return Activity(player, finished, given_up, marks, stuck_on)


class Attempt(NamedTuple):
    """How one pupil has done at a piece of set work."""

    player: Player
    best: Marks | None
    """Of the rounds that they finished."""
    has_tried: bool


def attempts_at(work: Work, pupils: Sequence[Player]) -> list[Attempt]:
    attempts = []
    for player in (each for each in pupils if work.is_for(each.key)):
        tries = [
            result for result in player.results if work.id in result.work and result.was_attempted
        ]
        marks = [Marks.of_round(result) for result in tries if not result.given_up]
        best = max(marks, key=lambda each: each.percent, default=None)
        attempts.append(Attempt(player, best, bool(tries)))
    return attempts
