"""Everything in a class folder, sorted by player."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from pathlib import Path

from game.classroom.class_files import PUPILS_FILE, read_roster
from game.classroom.documents import Flaw, FlawedFileError
from game.classroom.progress import Progress
from game.classroom.results import Result, in_order_played
from game.classroom.roster import Roster, alphabetical
from game.classroom.store import ResultStore
from game.rules.facts import Fact
from game.rules.names import clean_name, name_key
from game.rules.quiz import Answer


@dataclass
class Player:
    name: str
    listed: bool
    """On the class list, as against a name that someone typed."""
    results: list[Result] = field(default_factory=list)
    """The oldest first."""

    @cached_property
    def answers(self) -> list[Answer]:
        return [answer for result in self.results for answer in result.answers]

    @cached_property
    def latest_answers(self) -> dict[Fact, Answer]:
        return {answer.fact: answer for answer in self.answers}

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.results)

    @property
    def last_played(self) -> date:
        return self.results[-1].finished.date()


@dataclass(frozen=True)
class Records:
    folder_name: str
    players: list[Player]
    skipped: dict[str, Flaw]
    """The files that could not be used, by their path within the folder."""


def gather(folder: Path) -> Records:
    reading = ResultStore(folder).read()
    try:
        roster = read_roster(folder)
    except FlawedFileError as error:
        roster = Roster({})
        reading.skipped[folder / PUPILS_FILE] = error.flaw
    pupils = {pupil.id: Player(pupil.full_name, listed=True) for pupil in roster.pupils}
    visitors: dict[str, Player] = {}
    for result in sorted(reading.results.values(), key=in_order_played):
        owner_id = roster.owner_id(result)
        if owner_id in pupils:
            pupils[owner_id].results.append(result)
        elif owner_id not in roster.removed_ids:
            # Another list's pupil goes by their id, apart from any visitor of the same name.
            key = owner_id or name_key(result.player)
            visitors.setdefault(key, Player(result.player, listed=False)).results.append(result)
    players = sorted([*pupils.values(), *visitors.values()], key=lambda p: alphabetical(p.name))
    skipped = {
        clean_name(path.relative_to(folder).as_posix()): flaw
        for path, flaw in sorted(reading.skipped.items())
    }
    return Records(clean_name(folder.absolute().name), players, skipped)
