"""What the teacher's screen shows as it happens: this lesson, and who has done the set work."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from game.classroom.report.evidence import Marks, total
from game.classroom.report.records import Player, Records
from game.classroom.school import Work
from game.classroom.storage.flare_store import Flare
from game.classroom.storage.marked_folders import mark_of
from game.learning.results import Result, is_possible_date
from game.learning.stuck import is_stuck, misses_in
from game.rules.quiz import Answer
from game.rules.timing import Timing


class Activity(NamedTuple):
    """What one player has done in this lesson."""

    player: Player
    finished: int
    given_up: int
    rounds: list[Result]
    """Those that are saved, and in which sums were tried."""
    stuck_on: str | None
    """The Quiz level, if most of their latest answers were wrong, or "" if the game chose sums."""
    latest_game: str
    """The name of the game that they are in or played last, or of the garden. It may be empty."""
    misses: list[Answer]
    """The latest first."""
    wrong_shots: int
    """In Meteors. Many of them cannot be put down to any one sum, so are not among the misses."""
    is_in_a_round: bool
    """A flare has come from a round that has not been saved."""

    @property
    def marks(self) -> Marks:
        return total(map(Marks.of_round, self.rounds))

    @property
    def has_played(self) -> bool:
        return self.is_in_a_round or self.finished + self.given_up + self.marks.asked > 0


def activity_since(
    records: Records, since: datetime, flares: Iterable[Flare] = ()
) -> list[Activity]:
    """Return those who are stuck, then the others who have played, then the rest of the class."""
    latest_flares = _latest_by_child(flares, records, since)
    everyone = (
        _activity_of(player, records, since, latest_flares.get(mark_of(player.key)))
        for player in records.players
    )
    shown = (each for each in everyone if each.has_played or each.player.listed)
    return sorted(shown, key=lambda each: (each.stuck_on is None, not each.has_played))


def _latest_by_child(
    flares: Iterable[Flare], records: Records, since: datetime
) -> dict[str, Flare]:
    """Leave out the flares of rounds that the teacher has moved or removed."""
    roster = records.setup.roster
    corrected = (*roster.moved, *records.setup.bin.by_result, *roster.corrections.deleted_results)
    ended = set(map(mark_of, corrected))
    return {
        flare.child: flare
        for flare in sorted(flares, key=lambda flare: flare.sent)
        if since <= flare.sent
        and is_possible_date(flare.sent, records.now)
        and flare.round not in ended
    }


def _activity_of(
    player: Player, records: Records, since: datetime, flare: Flare | None
) -> Activity:
    games = [
        game
        for game in player.results
        if game.finished >= since and game.has_possible_date(records.now)
    ]
    rounds = [game for game in games if game.has_tries]
    misses = [miss for result in rounds for miss in misses_in(result)]
    wrong_shots = sum(result.wrong_shots for result in rounds)
    latest_game = rounds[-1].activity if rounds else ""
    if flare and _is_outdated(flare, games, player):
        flare = None
    if flare:
        misses += flare.misses
        wrong_shots += flare.wrong_shots
        latest_game = flare.activity
        stuck_on = _level_of(flare, records) if flare.is_stuck else None
    else:
        stuck_on = rounds[-1].sums if is_stuck(rounds) else None
    return Activity(
        player,
        finished=sum(not game.given_up and not game.is_a_garden_visit for game in games),
        given_up=sum(game.given_up for game in games),
        rounds=rounds,
        stuck_on=stuck_on,
        latest_game=latest_game,
        misses=misses[::-1],
        wrong_shots=wrong_shots,
        is_in_a_round=flare is not None,
    )


def _is_outdated(flare: Flare, games: Sequence[Result], player: Player) -> bool:
    """Tell whether its round has been saved or, if its PC was switched off, a later one has."""
    is_saved = any(mark_of(result.id) == flare.round for result in player.results)
    return is_saved or any(game.finished > flare.sent for game in games)


def _level_of(flare: Flare, records: Records) -> str:
    titles, _problems = records.levels
    return next((name for name in titles if mark_of(name) == flare.level), "")


class Attempt(NamedTuple):
    """How one pupil has done at a piece of set work."""

    player: Player
    best: Result | None
    """Of the rounds that they finished. Of equals, it is the one that had least help with time."""
    has_tried: bool
    rounds: list[Result]
    """Every round of its sums that they have played alone, even before it was set."""


def attempts_at(work: Work, pupils: Sequence[Player]) -> list[Attempt]:
    attempts = []
    for player in (each for each in pupils if work.is_for(each.key)):
        tries = [
            result for result in player.results if work.id in result.work and result.was_attempted
        ]
        finished = (result for result in tries if not result.given_up)
        best = max(finished, key=_merit, default=None)
        rounds = [
            result
            for result in player.results
            if result.sums == work.level and result.answers and not result.for_two
        ]
        attempts.append(Attempt(player, best, bool(tries), rounds))
    return attempts


def _merit(result: Result) -> tuple[float, bool, int]:
    return Marks.of_round(result).percent, result.timing is Timing.USUAL, -result.pauses
