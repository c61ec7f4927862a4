"""A school where everything goes wrong at random: `python -m tools.lab --steps 100000`.

Two teachers edit two classes while four PCs play, stall, lose the share, restart and have wrong
clocks. Then every game that was reported as saved must be in its class's report exactly once,
under the right child, unless a teacher removed that child after it was played.

The real sessions and desks work on real files. Only the threads are replaced, so that the seed
decides which job runs next.
"""

import argparse
import csv
import io
import tempfile
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from unittest import mock

from game.classroom import stamps
from game.classroom.pupils.names import PupilName
from game.classroom.pupils.roster import Pupil
from game.classroom.sync.session import REFRESH_SECONDS, Session
from game.classroom.sync.status import SaveStatus
from game.classroom.teacher.class_folder import ClassFolder
from game.classroom.teacher.desk import Desk
from game.classroom.teacher.report_files import make_report
from game.learning.results import Outcome
from game.rules import GameName
from game.system.jobs import Jobs, Task

_CHILDREN = ("Zoë", "Sam", "Ana", "Łukasz", "Mei", "Jo")
"""Both classes have children of these names. A teacher may spell a family name in any way."""
_CLOCK_ERRORS = [timedelta(hours=hours) for hours in (0, 0, 0, -0.02, 0.02, -1, 1, 8760, -150_000)]
_WEEK = 500  # Steps. A new school starts after each week, so that the folders stay small.


class SteppedJobs(Jobs):
    """Runs no job until it is told to. A lane that is not told is a stalled one."""

    def __init__(self) -> None:
        super().__init__(_raise)
        self.queues: defaultdict[Hashable, deque[Task]] = defaultdict(deque)

    def _start(self, lane: Hashable, task: Task) -> None:
        self.queues[lane].append(task)

    def step(self, lane: Hashable) -> None:
        if self.queues[lane]:
            self.queues[lane].popleft()()

    def finish(self, stalled: Hashable = "nothing") -> None:
        self.apply_finished()
        while lanes := [lane for lane, queue in self.queues.items() if queue and lane != stalled]:
            self.step(lanes[0])
            self.apply_finished()


def _raise(bug: Exception) -> None:
    raise bug


@dataclass
class Played:
    name: str
    """The game's level is named after it, to find it again in the report."""
    child: str
    class_name: str
    reported_saved: bool = False
    child_removed_since: bool = False


@dataclass
class LabPc:
    home: Path
    class_name: str = "A"
    clock_error: timedelta = timedelta()
    unconfirmed: list[Played] = field(default_factory=list)

    def start(self, class_name: str, now: Callable[[], datetime]) -> None:
        """Start the game. The last run is killed wherever it was."""
        self.class_name, self.unconfirmed, self.jobs = class_name, [], SteppedJobs()
        self.session = Session(self.home, self.share, self.jobs, lambda: now() + self.clock_error)

    @property
    def share(self) -> Path:
        """Each PC reaches a class through a link of its own, which can break."""
        return self.home.with_name(f"{self.home.name}-{self.class_name}")


class Lab:
    def __init__(self, root: Path, seed: int) -> None:
        self._root, self._rng = root, Random(seed)
        self._time = stamps.now() - timedelta(days=1)
        self._games: list[Played] = []
        self._spellings = 0
        for class_name in "AB":
            ClassFolder(root / class_name).check_writable()
        self._pcs = [LabPc(root / f"pc{number}") for number in range(4)]
        for pc in self._pcs:
            self._connect(pc)
            pc.start(self._rng.choice("AB"), self._now)
        self._desks: list[tuple[Desk, SteppedJobs]] = []
        for number in range(2):
            jobs = SteppedJobs()
            self._desks.append((Desk(root / f"teacher{number}", root / "A", jobs), jobs))
        self._edited: defaultdict[str, set[str]] = defaultdict(set)
        """The family names that a teacher typed while each class was on the screen."""

    def run(self, steps: int) -> None:
        moves = {
            **{self._play: 20, self._run_one_job: 15, self._catch_up: 12, self._refresh: 6},
            **{self._lose_share: 4, self._regain_share: 4, self._restart: 3, self._set_clock: 3},
            **{self._add: 7, self._rename: 3, self._remove: 4, self._import: 2},
            **{self._change_folder: 4, self._desk_works: 10},
        }
        with mock.patch("os.fsync"), self._watching_removals():  # No power cut needs fsync here.
            for move in self._rng.choices(list(moves), list(moves.values()), k=steps):
                self._time += timedelta(seconds=self._rng.uniform(1, 60))
                move()
                for pc in self._pcs:
                    if pc.session.status in (SaveStatus.SAVED, SaveStatus.QUEUED):
                        while pc.unconfirmed:
                            pc.unconfirmed.pop().reported_saved = True
            self._end_the_week()

    def check(self) -> int:
        """Compare both reports with what was played, and return how many games had to be there."""
        found = defaultdict(list)
        listed = {}
        for class_name in "AB":
            folder = ClassFolder(self._root / class_name)
            sheet = make_report(folder.records())["results.csv"].decode("utf-8-sig")
            for row in csv.DictReader(io.StringIO(sheet)):
                found[row["level"]].append((class_name, row["player"]))
            for pupil in folder.pupils():
                assert pupil.name.family in self._edited[class_name], f"{pupil} is in {class_name}"
                listed[class_name, pupil.name.given] = pupil.full_name
        owed = [
            game for game in self._games if game.reported_saved and not game.child_removed_since
        ]
        for game in self._games:
            # A child who is not on the list at the end is a visitor, under the name they typed.
            right = game.class_name, listed.get((game.class_name, game.child), game.child)
            assert found[game.name] in ([right], []), f"{game} is under {found[game.name]}"
        for game in owed:
            assert found[game.name], f"{game} is lost"
        return len(owed)

    def _now(self) -> datetime:
        return self._time

    def _watching_removals(self) -> "mock._patch[Callable[[ClassFolder, Pupil], None]]":
        """A removal happens when its job runs, which may be long after the teacher's click."""
        remove = ClassFolder.remove_pupil

        def watched(folder: ClassFolder, pupil: Pupil) -> None:
            remove(folder, pupil)
            for game in self._games:
                if (game.class_name, game.child) == (folder.path.name, pupil.name.given):
                    game.child_removed_since = True

        return mock.patch.object(ClassFolder, "remove_pupil", watched)

    def _end_the_week(self) -> None:
        for _desk, jobs in self._desks:
            jobs.finish()
        for pc in self._pcs:
            self._connect(pc)
            for class_name in "AB":
                pc.start(class_name, self._now)
                pc.jobs.finish()

    # What the children and their PCs do.

    def _play(self) -> None:
        pc = self._rng.choice(self._pcs)
        game = Played(f"game{len(self._games)}", self._rng.choice(_CHILDREN), pc.class_name)
        pc.session.follow(game.child)
        pc.session.save(GameName.QUIZ, game.name, Outcome(seconds=9, score=7, stars=2))
        self._games.append(game)
        pc.unconfirmed.append(game)

    def _run_one_job(self) -> None:
        pc = self._rng.choice(self._pcs)
        pc.jobs.step(self._rng.choice((pc.home, pc.share)))
        if self._rng.random() < 0.5:
            pc.jobs.apply_finished()

    def _catch_up(self) -> None:
        pc = self._rng.choice(self._pcs)
        pc.jobs.finish(stalled=self._rng.choice((pc.home, pc.share, pc.share, "nothing")))

    def _refresh(self) -> None:
        self._rng.choice(self._pcs).session.update(REFRESH_SECONDS)

    def _lose_share(self) -> None:
        self._rng.choice(self._pcs).share.unlink(missing_ok=True)

    def _regain_share(self) -> None:
        self._connect(self._rng.choice(self._pcs))

    def _connect(self, pc: LabPc) -> None:
        for class_name in "AB":
            link = pc.home.with_name(f"{pc.home.name}-{class_name}")
            if not link.exists():
                link.symlink_to(self._root / class_name, target_is_directory=True)

    def _restart(self) -> None:
        self._rng.choice(self._pcs).start(self._rng.choice("AB"), self._now)

    def _set_clock(self) -> None:
        self._rng.choice(self._pcs).clock_error = self._rng.choice(_CLOCK_ERRORS)

    # What the teachers do.

    def _add(self) -> None:
        desk, _jobs = self._rng.choice(self._desks)
        for name in self._missing_children(desk)[:1]:
            desk.add_pupil(name.full_name)

    def _import(self) -> None:
        desk, _jobs = self._rng.choice(self._desks)
        desk.import_list(self._missing_children(desk)[:3])

    def _rename(self) -> None:
        desk, _jobs = self._rng.choice(self._desks)
        if desk.pupils:
            pupil = self._rng.choice(desk.pupils)
            desk.rename(pupil, self._respelt(desk, pupil.name.given).full_name)

    def _remove(self) -> None:
        desk, _jobs = self._rng.choice(self._desks)
        if desk.pupils:
            desk.remove(self._rng.choice(desk.pupils))

    def _change_folder(self) -> None:
        desk, jobs = self._rng.choice(self._desks)
        chosen = self._root / self._rng.choice("AB")
        desk.use_class_folder(chosen, done=lambda: None)
        jobs.finish(stalled=desk.class_dir if desk.class_dir != chosen else "nothing")
        assert desk.class_dir == chosen

    def _desk_works(self) -> None:
        desk, jobs = self._rng.choice(self._desks)
        shown = desk.class_dir
        jobs.finish()
        assert desk.class_dir == shown

    def _missing_children(self, desk: Desk) -> list[PupilName]:
        """Return the children who are not listed, unless a teacher may be adding them already."""
        assert desk.class_dir
        if any(jobs.queues[desk.class_dir] for _desk, jobs in self._desks):
            return []
        listed = {pupil.name.given for pupil in ClassFolder(desk.class_dir).pupils()}
        missing = [child for child in _CHILDREN if child not in listed]
        return [self._respelt(desk, child) for child in self._rng.sample(missing, len(missing))]

    def _respelt(self, desk: Desk, child: str) -> PupilName:
        assert desk.class_dir
        self._spellings += 1
        name = PupilName(child, f"Family{self._spellings}")
        self._edited[desk.class_dir.name].add(name.family)
        return name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=100)
    options = parser.parse_args()
    weeks, games = -(-options.steps // _WEEK), 0
    for seed in range(options.seed, options.seed + weeks):
        with tempfile.TemporaryDirectory() as root:
            print(f"Seed {seed}", end="\r", flush=True)
            lab = Lab(Path(root), seed)
            lab.run(_WEEK)
            games += lab.check()
    print(
        f"{weeks * _WEEK:,} steps. All {games:,} games that had to be in a report were there once."
    )


if __name__ == "__main__":
    main()
