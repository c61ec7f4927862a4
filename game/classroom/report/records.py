"""The results of one class in one period, sorted by player."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import TypeVar

from game.classroom.offer import Offer
from game.classroom.pupils.roster import Roster, alphabetical
from game.classroom.report.trend import Timeline
from game.classroom.school import School
from game.classroom.storage.class_files import read_offer, read_roster, read_school
from game.classroom.storage.json_files import Flaw, FlawedFileError
from game.classroom.storage.result_store import Reading
from game.learning.progress import Progress
from game.learning.results import Result, by_date, in_order_played
from game.levels.class_levels import LevelFile, every_level, read_level_files
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.facts import Fact
from game.rules.names import clean_name
from game.rules.quiz import Answer
from game.system.errors import InputError

Content = TypeVar("Content")


@dataclass(frozen=True)
class Period:
    """Both days are included."""

    since: date = date.min
    until: date = date.max

    def __post_init__(self) -> None:
        if self.since > self.until:
            raise InputError(f"the first day, {self.since}, is after the last, {self.until}")


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError as error:
        raise InputError(
            f"expected a date as year-month-day, such as 2026-09-07, found {text[:40]!r}"
        ) from error


@dataclass(eq=False)
class Player:
    name: str
    listed: bool
    """On the class list, as against a visitor."""
    results: list[Result]
    """Those of the period, finished or not. The oldest is first."""
    key: str = ""
    """What `Roster.owner` gives for their results."""
    timed: bool = True
    """Whether the teacher lets speed count."""
    class_name: str = ""
    earlier: list[Result] = field(default_factory=list)
    """Those from before the period. They still count for stars and facts known."""

    @cached_property
    def finished(self) -> list[Result]:
        return [result for result in self.results if not result.given_up]

    @cached_property
    def played(self) -> Counter[GameName]:
        return Counter(result.game for result in self.finished)

    @cached_property
    def answers(self) -> list[Answer]:
        return [answer for result in self.results for answer in result.answers]

    @cached_property
    def latest_answers(self) -> dict[Fact, Answer]:
        return {answer.fact: answer for answer in self.answers}

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.earlier + self.results, self.timed)

    @property
    def last_played(self) -> date:
        return self.results[-1].finished.date()


@dataclass(frozen=True)
class Records:
    title: str
    now: datetime
    period: Period
    players: list[Player]
    skipped: dict[str, Flaw]
    """The files that could not be used, by their path within the folder."""
    level_files: tuple[LevelFile, ...]

    @property
    def last_day(self) -> date:
        return min(self.now.date(), self.period.until)

    @cached_property
    def pupils(self) -> list[Player]:
        """With a class list, a visitor counts in none of the class's figures."""
        return [player for player in self.players if player.listed] or self.players

    @cached_property
    def misdated(self) -> dict[Player, list[Result]]:
        """Results with impossible dates. They are always a player's first."""
        wrong = {
            player: list(
                takewhile(lambda each: not each.has_possible_date(self.now), player.results)
            )
            for player in self.players
        }
        return {player: results for player, results in wrong.items() if results}

    @cached_property
    def timeline(self) -> Timeline:
        dated = (p.results[len(self.misdated.get(p, ())) :] for p in self.players)
        return Timeline([result for results in dated for result in results])

    @cached_property
    def levels(self) -> tuple[dict[str, str], list[str]]:
        """The title of each Quiz level, and what is wrong with the level files."""
        levels, problems = every_level(self.level_files, QUIZ_LEVELS)
        return {level.name: level.title for level in levels}, problems


def gather(
    folder: Path, reading: Reading, now: datetime, class_id: str | None, period: Period
) -> Records:
    """With no `class_id`, take every class. Visitors are taken either way."""

    def read(reader: Callable[[Path], Content], empty: Content) -> Content:
        try:
            return reader(folder)
        except FlawedFileError as error:
            reading.skipped[error.path] = error.flaw
            return empty

    roster, offer = read(read_roster, Roster({})), read(read_offer, Offer())
    school = read(read_school, School())
    wanted = school.by_id(class_id) if class_id is not None else None
    owned: defaultdict[str, list[Result]] = defaultdict(list)
    for result in in_order_played(reading.results.values(), now):
        if isinstance(result, Result) and not roster.is_deleted(result):
            owned[roster.owner(result)].append(result)
    players = []
    for key in {*roster.names, *owned}:
        pupil, its_class = roster.by_id(key), school.class_of(key)
        days = [(result.finished.date(), result) for result in owned[key]]
        player = Player(
            name=pupil.full_name if pupil else min(owned[key], key=by_date).player,
            listed=pupil is not None,
            results=[result for day, result in days if period.since <= day <= period.until],
            key=key,
            timed=school.offer_for(pupil.id if pupil else None, offer).counts_speed,
            class_name=its_class.name if pupil and school.is_named else "",
            earlier=[result for day, result in days if day < period.since],
        )
        if wanted in (None, its_class) if pupil else player.results:
            players.append(player)
    players.sort(key=lambda player: (alphabetical(player.name), player.key))
    skipped = {
        clean_name(path.relative_to(folder).as_posix()): flaw
        for path, flaw in sorted(reading.skipped.items())
    }
    shown = wanted or (None if school.has_several else school.classes[0])
    title = shown.name if shown and school.is_named else clean_name(folder.absolute().name)
    return Records(title, now, period, players, skipped, read_level_files(folder))
