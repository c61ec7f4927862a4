"""The lab's computers: their jobs, which run one at a time, and their links to the share."""

from collections import defaultdict, deque
from collections.abc import Hashable
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from game.classroom.stamps import Calendar
from game.classroom.sync.session import Session
from game.system.jobs import Jobs, Task


class SteppedJobs(Jobs):
    """Jobs that run only when they are told to. A lane that is not told is a stalled one."""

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


class Link:
    """One computer's way to the class folder. It is a symbolic link, so it can break alone."""

    def __init__(self, path: Path, class_folder: Path) -> None:
        self.path = path
        self._class_folder = class_folder
        self._empty_folder = path.with_name(f"{path.name}-mount-point")
        self._empty_folder.mkdir()
        self.connect()

    def connect(self) -> None:
        self._point_at(self._class_folder)

    def drop(self, *, leaving_an_empty_folder: bool) -> None:
        """A lost drive is gone on Windows. On Linux, its mount point is left behind."""
        self._point_at(self._empty_folder if leaving_an_empty_folder else None)

    def check_nothing_took_its_place(self) -> None:
        is_real_folder = self.path.exists() and not self.path.is_symlink()
        assert not is_real_folder, f"a false class folder was made at {self.path.name}"
        # Between a look and a `mkdir` the share can always go, but no file may follow.
        files = [path for path in self._empty_folder.rglob("*") if path.is_file()]
        assert not files, f"a false class folder was given {files}"

    def _point_at(self, target: Path | None) -> None:
        self.check_nothing_took_its_place()
        self.path.unlink(missing_ok=True)
        if target:
            self.path.symlink_to(target, target_is_directory=True)


@dataclass
class Played:
    """One game, and what the lab knows of it that the class folder may not."""

    level: str
    """Each game has a level of its own, to find it by in the report."""
    typed_name: str
    owner: str | None
    """The pupil whom the PC knew, or else the first whom the folder gave the game to."""
    goes_by_name: bool
    has_true_date: bool
    for_two: bool
    was_reported_saved: bool = False


class Pc:
    """A child's PC."""

    def __init__(self, home: Path, link: Link, now: Calendar) -> None:
        self.home = home
        self.link = link
        self.clock_error = timedelta()
        self._now = now
        self.restart()

    def restart(self) -> None:
        """Start the game. The last run is killed wherever it was."""
        self.unconfirmed: list[Played] = []
        self.jobs = SteppedJobs()
        self.session = Session(
            self.home, self.link.path, self.jobs, lambda: self._now() + self.clock_error
        )
