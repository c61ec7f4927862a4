"""One school's week: a seeded run of random steps, with the inspector watching."""

import shutil
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from unittest import mock

from game.classroom import stamps
from game.classroom.storage.class_files import FILE_NAMES
from game.classroom.storage.result_store import RESULTS_FOLDER
from game.classroom.sync.session import REFRESH_SECONDS
from game.classroom.sync.status import SaveStatus
from game.classroom.teacher.class_folder import ClassFolder
from game.learning.results import Outcome
from game.rules import GameName
from game.rules.sides import Side
from tools.lab.inspector import Inspector
from tools.lab.machines import Link, Pc, Played
from tools.lab.mishaps import Tripwire, conflict_copy_of, seem_missing
from tools.lab.teacher import CHILDREN, Decisions, Intent, Teacher

_CLOCK_ERRORS = [timedelta(hours=hours) for hours in (*[0] * 8, -0.02, 0.02, -1, 1, 8760, -150_000)]
_CHANCE_OF_A_MISHAP = 0.4
_OPERATIONS_IN_A_CHANGE = 70
_OPERATIONS_IN_A_SAVE = 25


class Week:
    """A class folder, four PCs and two teachers."""

    def __init__(self, root: Path, seed: int) -> None:
        self._root = root
        self._folder = root / "class"
        self._rng = Random(seed)
        self._time = stamps.now() - timedelta(days=1)
        self._games: dict[str, Played] = {}
        self._tally: Counter[str] = Counter()
        self._tripwire = Tripwire()
        ClassFolder(root / "technician", self._folder).set_up()

        decisions = Decisions()
        self._inspector = Inspector(self._folder, self._games, decisions)
        self._links = [Link(root / f"link{number}", self._folder) for number in range(6)]
        self._pcs = [
            Pc(root / f"pc{number}", link, self._now) for number, link in enumerate(self._links[:4])
        ]
        self._teachers = [
            Teacher(root / f"teacher{number}", link, self._now, self._rng, decisions)
            for number, link in enumerate(self._links[4:])
        ]

    def run(self, steps: int) -> Counter[str]:
        """Raise `AssertionError` at the first fault, or else return a count of what happened."""
        moves: dict[Callable[[], None], int] = {
            self._play: 16,
            self._play_with_a_friend: 4,
            self._run_one_job: 6,
            self._catch_up: 14,
            self._refresh: 6,
            self._restart_a_pc: 2,
            self._set_a_clock: 2,
            self._click: 30,
            self._let_a_desk_work: 20,
            self._restart_a_desk: 1,
            self._lose_a_link: 3,
            self._regain_the_links: 5,
            self._double_a_result: 1,
            self._mend_conflicts: 8,
        }
        with self._tripwire.installed(), self._seeded_ids():
            # Each computer has seen the class folder once, as in a real lab.
            for pc in self._pcs:
                pc.jobs.finish()
            for teacher in self._teachers:
                teacher.jobs.finish()
            for move in self._rng.choices(list(moves), list(moves.values()), k=steps):
                self._time += timedelta(seconds=self._rng.uniform(1, 60))
                move()
                self._note_saved_games()
            self._end_the_week()
        return self._tally

    def _now(self) -> datetime:
        self._time += timedelta(milliseconds=1)
        return self._time

    @contextmanager
    def _seeded_ids(self) -> Iterator[None]:
        """Ids decide the order of files, so a seed repeats a week only if it decides them too."""
        with mock.patch("os.urandom", Random(self._rng.random()).randbytes):
            yield

    def _note_saved_games(self) -> None:
        for pc in self._pcs:
            if pc.session.status in (SaveStatus.SAVED, SaveStatus.QUEUED):
                while pc.unconfirmed:
                    pc.unconfirmed.pop().was_reported_saved = True

    def _end_the_week(self) -> None:
        self._regain_the_links()
        self._mend_conflicts()
        for teacher in self._teachers:
            self._finish_jobs(teacher)
        for pc in self._pcs:
            pc.restart()
            pc.jobs.finish()
        self._inspector.check(Intent())
        found = self._inspector.check_reports(self._root / "technician", self._now)
        self._tally["saved games, each in its report once"] = found

    # The children and their PCs.

    def _play(self) -> None:
        pc = self._rng.choice(self._pcs)
        name = self._any_name(pc)
        pc.session.follow(name)
        self._finish(pc, name, Side.LEFT, Outcome(seconds=9, score=7, stars=2))

    def _play_with_a_friend(self) -> None:
        """Both sit down before either's part is saved, so a mix-up between them would show."""
        pc = self._rng.choice(self._pcs)
        names = self._any_name(pc), self._any_name(pc)
        if pc.session.is_one_child(*names):
            return
        for side in Side:
            pc.session.follow(names[side], side)
        for side in Side:
            self._finish(pc, names[side], side, Outcome(seconds=9, score=7, stars=0, for_two=True))
        self._tally["games for two"] += 1

    def _any_name(self, pc: Pc) -> str:
        labels = [pupil.label for pupil in pc.session.pupils]
        return self._rng.choice(labels if labels and self._rng.random() < 0.5 else CHILDREN)

    def _finish(self, pc: Pc, name: str, side: Side, outcome: Outcome) -> None:
        pupil = pc.session.setup.roster.find(name)
        game = Played(
            level=f"game{len(self._games)}",
            typed_name=name,
            owner=pupil.id if pupil else None,
            goes_by_name=pupil is None,
            has_true_date=not pc.clock_error,
            for_two=outcome.for_two,
        )
        kind = GameName.METEORS if outcome.for_two else GameName.QUIZ
        pc.session.save(kind, game.level, outcome, side)
        self._games[game.level] = game
        pc.unconfirmed.append(game)

    def _run_one_job(self) -> None:
        pc = self._rng.choice(self._pcs)
        pc.jobs.step(self._rng.choice((pc.home, pc.link.path)))
        if self._rng.random() < 0.5:
            pc.jobs.apply_finished()

    def _catch_up(self) -> None:
        pc = self._rng.choice(self._pcs)
        stalled = self._rng.choice((pc.home, pc.link.path, "nothing", "nothing"))
        with self._mishap_at_any_operation(pc.link, _OPERATIONS_IN_A_SAVE):
            pc.jobs.finish(stalled)

    def _refresh(self) -> None:
        self._rng.choice(self._pcs).session.update(REFRESH_SECONDS)

    def _restart_a_pc(self) -> None:
        self._rng.choice(self._pcs).restart()

    def _set_a_clock(self) -> None:
        self._rng.choice(self._pcs).clock_error = self._rng.choice(_CLOCK_ERRORS)

    # The teachers.

    def _click(self) -> None:
        clicks = self._rng.choice(self._teachers).clicks()
        (click,) = self._rng.choices(list(clicks), list(clicks.values()))
        self._tally[f"clicks to {click.__name__.replace('_', ' ')}"] += 1
        click()

    def _let_a_desk_work(self) -> None:
        teacher, other = self._rng.sample(self._teachers, 2)
        get_in_first = partial(self._let_the_other_desk_in, teacher, other)
        with self._mishap_at_any_operation(teacher.link, _OPERATIONS_IN_A_CHANGE, get_in_first):
            self._finish_jobs(teacher)

    def _finish_jobs(self, teacher: Teacher) -> None:
        self._inspector.check(Intent())
        teacher.jobs.finish()
        self._inspector.check(teacher.intent)
        teacher.intent = Intent()

    def _let_the_other_desk_in(self, teacher: Teacher, other: Teacher) -> None:
        if not self._tripwire.is_lock_held:  # If it is, the other desk only waits its turn.
            self._tally["times that one desk got in during the other's job"] += 1
            self._inspector.check(teacher.intent)
            self._finish_jobs(other)

    def _restart_a_desk(self) -> None:
        self._rng.choice(self._teachers).restart()

    # The network, and the program that syncs the folder.

    @contextmanager
    def _mishap_at_any_operation(
        self, link: Link, operations: int, *others: Callable[[], None]
    ) -> Iterator[None]:
        mishaps: list[Callable[[], None]] = [
            partial(self._drop, link),
            self._seem_missing,
            self._make_a_conflict,
            *others * 2,
        ]
        mishap = self._rng.choice(mishaps) if self._rng.random() < _CHANCE_OF_A_MISHAP else None
        with self._tripwire.set(link.path, self._rng.randrange(operations), mishap):
            yield
        link.check_nothing_took_its_place()

    def _lose_a_link(self) -> None:
        self._drop(self._rng.choice(self._links))

    def _drop(self, link: Link) -> None:
        self._tally["outages"] += 1
        link.drop(leaving_an_empty_folder=self._rng.random() < 0.5)

    def _regain_the_links(self) -> None:
        for link in self._links:
            link.connect()

    def _seem_missing(self) -> None:
        self._tally['operations that failed as "not found"'] += 1
        seem_missing()

    def _make_a_conflict(self) -> None:
        path = self._folder / self._rng.choice(FILE_NAMES)
        if path.exists():
            self._tally["conflict copies"] += 1
            copy_or_rename = self._rng.choice((shutil.copyfile, Path.replace))
            copy_or_rename(path, conflict_copy_of(path))

    def _double_a_result(self) -> None:
        paths = sorted((self._folder / RESULTS_FOLDER).glob("*/*.0.json"))
        if paths:
            path = self._rng.choice(paths)
            shutil.copyfile(path, conflict_copy_of(path))

    def _mend_conflicts(self) -> None:
        """Do as the desk advises: rename a copy whose file is missing, and move any other away."""
        for name in FILE_NAMES:
            path = self._folder / name
            if path.exists():
                conflict_copy_of(path).unlink(missing_ok=True)
            elif conflict_copy_of(path).exists():
                conflict_copy_of(path).rename(path)
