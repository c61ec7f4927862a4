"""Everything in a class folder, sorted by player."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from pathlib import Path

from game.classroom.pupils.roster import Roster, alphabetical
from game.classroom.storage.class_files import read_offer, read_roster
from game.classroom.storage.json_files import Flaw, FlawedFileError
from game.classroom.storage.result_store import ResultStore
from game.learning.progress import Progress
from game.learning.results import Result, by_date, in_order_played
from game.rules.facts import Fact
from game.rules.names import clean_name
from game.rules.quiz import Answer


@dataclass
class Player:
    name: str
    listed: bool
    """On the class list, as against a visitor."""
    results: list[Result]
    """The oldest first."""
    key: str = ""
    """What `Roster.owner` gives for their results."""
    timed: bool = True
    """Whether the teacher lets speed count."""

    @cached_property
    def answers(self) -> list[Answer]:
        return [answer for result in self.results for answer in result.answers]

    @cached_property
    def latest_answers(self) -> dict[Fact, Answer]:
        return {answer.fact: answer for answer in self.answers}

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.results, self.timed)

    @property
    def last_played(self) -> date:
        return self.results[-1].finished.date()


@dataclass(frozen=True)
class Records:
    folder_name: str
    players: list[Player]
    skipped: dict[str, Flaw]
    """The files that could not be used, by their path within the folder."""


def gather(folder: Path, now: datetime) -> Records:
    reading = ResultStore(folder).read()
    try:
        roster = read_roster(folder)
    except FlawedFileError as error:
        roster = Roster({})
        reading.skipped[error.path] = error.flaw
    try:
        timed = read_offer(folder).counts_speed
    except FlawedFileError as error:
        timed = True
        reading.skipped[error.path] = error.flaw
    owned: defaultdict[str, list[Result]] = defaultdict(list)
    for result in in_order_played(reading.results.values(), now):
        if isinstance(result, Result) and not roster.is_deleted(result):
            owned[roster.owner(result)].append(result)
    players = [Player(p.full_name, True, owned.pop(p.id, []), p.id, timed) for p in roster.pupils]
    players += [
        Player(min(its, key=by_date).player, False, its, key, timed) for key, its in owned.items()
    ]
    players.sort(key=lambda player: alphabetical(player.name))
    skipped = {
        clean_name(path.relative_to(folder).as_posix()): flaw
        for path, flaw in sorted(reading.skipped.items())
    }
    return Records(clean_name(folder.absolute().name), players, skipped)
