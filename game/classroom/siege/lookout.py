"""Works out how one class's fight stands, from its dents. It waits for the disk."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.classroom.setup import Setup
from game.classroom.siege.members import Members
from game.classroom.storage.dent_store import Dent, DentStore, Week
from game.rules.siege import MOST_NOTED, ONE_WEEK, Plan, Standing, plan_after

_SEVERAL_CHILDREN = 3
_LEAST_LAB = 5
"""A lab with no class list has at least this many, or the first to finish would win alone."""


class Sighting(NamedTuple):
    """What one look found."""

    standing: Standing
    dents: tuple[Dent, ...]
    members: Members
    machines_beaten: frozenset[str]
    """In this week or any other."""


class Lookout:
    """The watcher of one class. One thread at a time may use it, and it can raise `OSError`."""

    def __init__(self, root: Path, class_id: str, *, shared: bool) -> None:
        self.store = DentStore(root, class_id, shared=shared)
        self._class_id = class_id
        self._least_size = _LEAST_LAB if shared else 1
        self._members = Members(Setup(), class_id)
        self._weeks_gone_by: dict[date, Week] = {}
        self._last_seen: dict[date, Week] = {}
        self._machines_beaten: dict[date, set[str]] = {}

    def members(self, setup: Setup) -> Members:
        if setup.roster is not self._members.setup.roster:
            self._members = Members(setup, self._class_id)
        return self._members

    def week_before(self, week: date) -> Week:
        """Return last week's dents. They are read only once, as no more are expected."""
        if week not in self._weeks_gone_by:
            self._weeks_gone_by[week] = self.store.read(week - ONE_WEEK)
        return self._weeks_gone_by[week]

    def deliver(self, dents: list[Dent], week: date, setup: Setup) -> Sighting:
        """Put some of this class's dents in a week's folder, and look at how it then stands."""
        members = self.members(setup)
        noted = list((self._last_seen.get(week) or self.store.read(week)).dents)
        for dent in dents:
            if members.right_answers(noted).get(members.child_of(dent) or "", 0) < MOST_NOTED:
                self.store.add(week, dent)
                noted.append(dent)
        return self.look(week, setup)

    def look(self, week: date, setup: Setup) -> Sighting:
        members = self.members(setup)
        found = self.store.read(week)
        self._last_seen = {week: found}
        right_answers = members.right_answers(found.dents)
        plan = self._plan(week, found, members, right_answers)
        standing = Standing(week, plan, right_answers, self.store.has_cup(week))
        if week not in self._machines_beaten:
            self._machines_beaten[week] = self.store.machines_beaten()
        if standing.is_beaten:
            self._machines_beaten[week].add(standing.machine)
            if not standing.was_beaten:
                with suppress(OSError):  # The next PC to look will do it.
                    self.store.add_cup(week)
        return Sighting(standing, found.dents, members, frozenset(self._machines_beaten[week]))

    def _plan(self, week: date, found: Week, members: Members, played: dict[str, int]) -> Plan:
        size = len(members.labels)
        if size and found.plan:
            return found.plan.for_a_class_of(size)
        last_week = members.right_answers(self.week_before(week).dents)
        if not size:
            # With no list, the class is as large as it has shown itself to be.
            aim = plan_after(last_week.values(), max(len(last_week), self._least_size)).aim
            return Plan(aim, max(len(last_week) or self._least_size, len(played)))
        plan = plan_after(last_week.values(), size)
        # Once the week is well under way the plan is fixed, and nothing that happens to last week
        # can move it. Any sooner, and a PC that is a week ahead in a synced folder could fix it.
        has_many = len(played) >= max(_SEVERAL_CHILDREN, size / 4)
        if has_many or Standing(week, plan, played).health <= 0.5:
            with suppress(OSError):  # The next PC to look will do it.
                self.store.fix_plan(week, plan)
        return plan
