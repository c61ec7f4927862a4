"""Counts what the class's fight with the Baron asks of the class folder, in a lesson a week."""

import argparse
import io
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any
from unittest import mock

from game.classroom.pupils.names import make_name
from game.classroom.pupils.pupil import Pupil
from game.classroom.pupils.roster import Roster
from game.classroom.setup import Setup
from game.classroom.siege.siege import Siege
from game.classroom.stamps import new_id
from game.classroom.storage import folder_clock
from game.classroom.storage.result_store import ResultStore
from game.learning.results import Result
from game.rules import GameName
from game.rules.facts import all_facts
from game.rules.quiz import Answer
from game.rules.sides import Side
from game.rules.siege import week_of
from tools.lab.machines import SteppedJobs

OPENED = "files opened"
THIS_WEEK = "entries listed, to keep the total fresh"
LAST_WEEK = "entries listed, to build the machine"
TIDYING = "entries listed, to clear old weeks away"
LISTINGS = "listings"
LOOKS = "looks at one name"
MEANINGS = (OPENED, LISTINGS, LOOKS, THIS_WEEK, LAST_WEEK, TIDYING)

_FIRST_LESSON = datetime(2025, 9, 2, 9, tzinfo=UTC)
_TICK_SECONDS = 10
_ROUND_TICKS = range(9, 19)
_ENDING_TICKS = 3
_RIGHT_ANSWERS = range(6, 21)


class _Pc:
    """One child's PC. The fight is on its screen in the hall, and after each round."""

    def __init__(self, home: Path, share: Path, setup: Setup, pupil: Pupil, now: datetime) -> None:
        self._jobs = SteppedJobs()
        self._siege = Siege(self._jobs, home, share, lambda: now)
        self._siege.take_setup(setup, is_up_to_date=True)
        self._pupil = pupil
        self._now = now
        self._rng = Random(pupil.id)  # So a child plays the same lesson every week.
        self._resting = _ENDING_TICKS
        self._playing = self._rng.choice(_ROUND_TICKS)

    def tick(self) -> None:
        self._siege.update(_TICK_SECONDS)
        if self._resting:
            self._resting -= 1
            self._siege.standing(self._pupil.id)
        elif self._playing:
            self._playing -= 1
        else:
            self._siege.add(self._round(), Side.LEFT)
            self._resting = _ENDING_TICKS
            self._playing = self._rng.choice(_ROUND_TICKS)
        self._jobs.finish()

    def _round(self) -> Result:
        facts = all_facts()[: self._rng.choice(_RIGHT_ANSWERS)]
        return Result(
            id=new_id(),
            player=self._pupil.label,
            pupil_id=self._pupil.id,
            finished=self._now,
            game=GameName.QUIZ,
            level="classic",
            seconds=60,
            score=len(facts),
            stars=2,
            answers=tuple(Answer(fact, fact.answer, 4) for fact in facts),
        )


@contextmanager
def _counting(share: Path, now: datetime, may_delete: bool) -> Iterator[Counter[str]]:
    """Count all that is asked of the share, by watching Python's own ways to the disk."""
    counts: Counter[str] = Counter()
    this_week = week_of(now.date())
    purposes = {str(this_week): THIS_WEEK, str(this_week - timedelta(weeks=1)): LAST_WEEK}
    list_folder = os.listdir
    ask_the_time = folder_clock.time_in

    def simulated_time(folder: Path) -> datetime:
        ask_the_time(folder)  # Its cost is counted, but weeks must pass faster than the disk's.
        return now

    def note_listing(path: Path) -> None:
        counts[LISTINGS] += 1
        counts[purposes.get(path.name, TIDYING)] += len(list_folder(path))

    def refuse_deleting(path: Path) -> None:
        if not may_delete:
            raise PermissionError(path)

    def watch(module: Any, name: str, note: Callable[[Path], object]) -> Any:
        real = getattr(module, name)

        def watched(path: Any, *arguments: Any, **options: Any) -> Any:
            if str(path).startswith(str(share)):
                note(Path(path))
            return real(path, *arguments, **options)

        return mock.patch.object(module, name, watched)

    with ExitStack() as watches:
        watches.enter_context(watch(os, "listdir", note_listing))
        watches.enter_context(watch(os, "scandir", note_listing))
        watches.enter_context(watch(os, "stat", lambda _path: counts.update([LOOKS])))
        watches.enter_context(watch(io, "open", lambda _path: counts.update([OPENED])))
        watches.enter_context(watch(os, "rmdir", refuse_deleting))
        watches.enter_context(mock.patch.object(folder_clock, "time_in", simulated_time))
        yield counts


def play_weeks(
    root: Path, weeks: int, pcs: int = 30, minutes: int = 30, *, may_delete: bool = True
) -> list[Counter[str]]:
    """Play the same lesson once a week in `root`, and return the whole lab's counts for each."""
    share = root / "class"
    share.mkdir(parents=True)
    ResultStore(share).create()
    names = {f"pupil-{number}": make_name(f"Child{number}", "Smith") for number in range(pcs)}
    setup = Setup(Roster(names))
    lessons = []
    for week in range(weeks):
        now = _FIRST_LESSON + timedelta(weeks=week)
        with _counting(share, now, may_delete) as counts:
            lab = [_Pc(root / pupil.id, share, setup, pupil, now) for pupil in setup.roster.pupils]
            for _tick in range(60 * minutes // _TICK_SECONDS):
                for pc in lab:
                    pc.tick()
        lessons.append(counts)
    return lessons


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=30)
    parser.add_argument("--no-deleting", action="store_true", help="nobody may clear weeks away")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        lessons = play_weeks(Path(temporary), options.weeks, may_delete=not options.no_deleting)
        left = sum(1 for _path in Path(temporary, "class").rglob("*"))
    shown = sorted({1, min(2, options.weeks), options.weeks})
    print(f"{'30 PCs, 30 minutes':<42}" + "".join(f"{f'week {week}':>10}" for week in shown))
    for meaning in MEANINGS:
        print(f"{meaning:<42}" + "".join(f"{lessons[week - 1][meaning]:>10,}" for week in shown))
    print(f"Empty folders left in the class folder: {left:,}")


if __name__ == "__main__":
    main()
