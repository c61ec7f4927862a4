"""The results of one class in one period, sorted by player."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from datetime import date, datetime
from functools import cached_property

from game.classroom.dates import in_words
from game.classroom.pupils.names import name_tag
from game.classroom.pupils.roster import alphabetical
from game.classroom.setup import Setup
from game.classroom.storage.json_files import Flaw
from game.learning.progress import Progress
from game.learning.results import TABLES_CHECK, Outfit, Record, Result, by_date, in_order_played
from game.levels.class_levels import LevelFile, every_level, levels_in
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.system.errors import InputError
from game.system.language import _


@dataclass(frozen=True)
class Period:
    """The days that a report covers. Both ends are included."""

    since: date = date.min
    until: date = date.max

    def __post_init__(self) -> None:
        if self.since > self.until:
            trouble = _("the first day, {first}, is after the last, {last}")
            raise InputError(trouble.format(first=in_words(self.since), last=in_words(self.until)))


@dataclass(eq=False)
class Identity:
    """Who a player is, without their results."""

    name: str
    listed: bool
    """On the class list, as against a visitor."""
    key: str = ""
    """What `Roster.owner` gives for their results."""
    timed: bool = True
    """Whether the teacher lets speed count."""
    class_name: str = ""
    given_name: str = ""
    language: str | None = None
    """Their own, if they or the teacher chose one."""


@dataclass(eq=False, kw_only=True)
class Player(Identity):
    """A pupil or a visitor, with all that they have played."""

    results: list[Result]
    """Those of the period, finished or not. The oldest is first."""
    earlier: list[Result] = field(default_factory=list)
    """Those from before the period. They still count for stars and facts known."""
    outfits: list[Outfit] = field(default_factory=list)
    level_files: tuple[LevelFile, ...] = ()
    """The class's own levels."""

    @cached_property
    def identity(self) -> Identity:
        return Identity(**{each.name: getattr(self, each.name) for each in fields(Identity)})

    @cached_property
    def rounds(self) -> list[Result]:
        """Those in which they answered sums off the clock. These show what they can do."""
        return self.untimed(self.results)

    @cached_property
    def timed_rounds(self) -> list[Result]:
        return [result for result in self.results if self._is_timed(result)]

    def untimed(self, results: Iterable[Result]) -> list[Result]:
        return [each for each in results if each.was_attempted and not self._is_timed(each)]

    def _is_timed(self, result: Result) -> bool:
        """Tell whether it is a Quiz on a level that has a clock, such as the tables check."""
        if result.game is not GameName.QUIZ:
            return False
        # A level's file may have been deleted since, but a sum that ran out of time still shows.
        ran_out = any(answer.given is None for answer in result.answers)
        return ran_out or result.level in self._timed_levels

    @cached_property
    def _timed_levels(self) -> set[str]:
        levels, _problems = levels_in(self.level_files, QUIZ_LEVELS)
        return {TABLES_CHECK, *(level.name for level in levels if level.settings.time_limit)}

    @cached_property
    def finished(self) -> list[Result]:
        return [result for result in self.results if not result.given_up]

    @cached_property
    def played(self) -> Counter[GameName]:
        return Counter(result.game for result in self.finished if not result.is_a_garden_visit)

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.earlier + self.results, self.timed)

    @property
    def last_played(self) -> date:
        return self.results[-1].finished.date()

    @property
    def tags(self) -> tuple[str, ...]:
        """The tags of the names that they played under."""
        return tuple(sorted({name_tag(each.player) for each in (*self.results, *self.outfits)}))


@dataclass(frozen=True)
class Records:
    """The players of one class or of a whole folder, and what else a report must say."""

    title: str
    now: datetime
    period: Period
    setup: Setup
    players: Iterable[Player]
    """In the order of their names. A whole school's come one at a time, and only once."""
    skipped: dict[str, Flaw]
    """The files that could not be used, by their path within the folder."""
    warnings: tuple[str, ...] = ()

    @property
    def last_day(self) -> date:
        return min(self.now.date(), self.period.until)

    @cached_property
    def pupils(self) -> list[Player]:
        """With a class list, a visitor counts in none of the class's figures."""
        everyone = list(self.players)
        return [player for player in everyone if player.listed] or everyone

    @cached_property
    def levels(self) -> tuple[dict[str, str], list[str]]:
        """The title of each Quiz level, and what is wrong with the level files."""
        levels, problems = every_level(self.setup.levels, QUIZ_LEVELS)
        return {level.name: level.title for level in levels}, problems


def make_player(
    key: str, records: Iterable[Record], setup: Setup, period: Period, now: datetime
) -> Player | None:
    """Return the pupil or visitor whose records these are. A visitor needs a game in the period."""
    in_order = in_order_played(records, now)
    games = [record for record in in_order if isinstance(record, Result)]
    in_period = [game for game in games if period.since <= game.finished.date() <= period.until]
    pupil = setup.roster.by_id(key)
    if pupil is None and not in_period:
        return None
    school = setup.school
    pupil_id = pupil.id if pupil else None
    name = pupil.full_name if pupil else min(games, key=by_date).player
    outfits = [record for record in in_order if isinstance(record, Outfit)]
    return Player(
        name=name,
        listed=pupil is not None,
        key=key,
        timed=setup.counts_speed_of(pupil_id),
        class_name=school.class_of(key).name if pupil and school.is_named else "",
        given_name=pupil.name.given if pupil else name,
        language=setup.language_of(pupil_id, outfits),
        results=in_period,
        earlier=[game for game in games if game.finished.date() < period.since],
        outfits=outfits,
        level_files=setup.levels,
    )


def by_name(player: Identity) -> tuple[tuple[str, str], str]:
    """A sort key that gives the same order on every PC."""
    return alphabetical(player.name), player.key
