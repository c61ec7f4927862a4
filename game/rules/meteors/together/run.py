"""One game of Meteors for two: the flight, and then the raid."""

from collections.abc import Sequence
from random import Random

from game.rules import IllegalMoveError
from game.rules.fights import FIGHTS
from game.rules.meteors.crew import MOST_HEARTS
from game.rules.meteors.plan import FlightPlan
from game.rules.meteors.run import Run
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.together.raid import Challenger, Raid
from game.rules.meteors.together.squadron import Squadron


class TeamRun:
    """The game has one score and one ending. Each child's own answers are in their `runs`."""

    def __init__(self, settings: MeteorsSettings, plans: Sequence[FlightPlan], rng: Random) -> None:
        self.squadron = Squadron(settings, plans, rng)
        self.raid: Raid | None = None
        self.runs = tuple(
            Run(wing, plan.facts, rng)
            for wing, plan in zip(self.squadron.wings, plans, strict=True)
        )
        self._plans = plans
        self._rng = rng

    def begin_fight(self) -> Raid:
        """Give each child the fight that they would have had alone."""
        if not self.is_due_a_fight:
            raise IllegalMoveError("the Baron is not waiting for a fight")
        challengers = [
            Challenger(FIGHTS[plan.course.stretch], plan.facts, run.pace_for_the_fight, plan.timing)
            for plan, run in zip(self._plans, self.runs, strict=True)
        ]
        self.raid = Raid(challengers, self._rng, self.spare_hearts)
        for run, flank in zip(self.runs, self.raid.flanks, strict=True):
            run.fight = flank
        return self.raid

    def wind_up(self) -> None:
        """Leaving is a fair end to an endless flight, once either child has begun it."""
        wings = self.squadron.wings
        if not self.over and any(wing.settings.endless and wing.bursts for wing in wings):
            for wing in wings:
                wing.stop()

    @property
    def spare_hearts(self) -> int:
        return min(sum(wing.crew.hearts for wing in self.squadron.wings), MOST_HEARTS)

    @property
    def is_due_a_fight(self) -> bool:
        return all(run.is_due_a_fight for run in self.runs)

    @property
    def over(self) -> bool:
        return all(run.over for run in self.runs)

    @property
    def won(self) -> bool:
        return all(run.won for run in self.runs)

    @property
    def waited_too_long(self) -> bool:
        """Whether it was lost because one child had no hit for too long."""
        halves = self.raid.flanks if self.raid else self.squadron.wings
        return any(half.patience.has_run_out for half in halves)

    @property
    def score(self) -> int:
        return self.squadron.score + (self.raid.score if self.raid else 0)
