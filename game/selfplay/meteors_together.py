"""Plays Meteors for two with a bot on each side, each on its own sums and at its own speed.

Both bots think at once, so time jumps to whichever answer or arrival is next.
"""

import math
from collections.abc import Sequence
from random import Random

from game.levels import Level
from game.rules.fights.fight import Move
from game.rules.meteors.meteor import Meteor
from game.rules.meteors.pals import PALS
from game.rules.meteors.settings import MeteorsSettings
from game.rules.meteors.together.events import Report
from game.rules.meteors.together.raid import Raid
from game.rules.meteors.together.run import TeamRun
from game.rules.quiz import QuizSettings
from game.rules.sides import Side
from game.selfplay.baron_run import take_a_turn
from game.selfplay.meteors_players import Bot
from game.selfplay.meteors_run import A_MOMENT, Mind, plan_for

Seat = tuple[Level[QuizSettings], Bot]
"""A bot, with the Quiz level that its sums are from."""


class Pair:
    """Two bots at the controls of one game. `reports` has all that happened in the flight."""

    def __init__(self, settings: MeteorsSettings, seats: Sequence[Seat], rng: Random) -> None:
        plans = [plan_for(settings, sums, PALS, rng) for sums, _bot in seats]
        self.run = TeamRun(settings, plans, rng)
        self.reports: list[Report] = []
        self._minds = [
            Mind(bot, plan.questions, rng) for (_sums, bot), plan in zip(seats, plans, strict=True)
        ]
        self._rng = rng
        self._aims: dict[Side, Meteor] = {}
        self._thinking_left = dict.fromkeys(Side, math.inf)

    def play(self) -> TeamRun:
        while not self.run.squadron.over:
            self.take_a_step()
        if self.run.is_due_a_fight:
            self._fight(self.run.begin_fight())
        return self.run

    def take_a_step(self) -> None:
        """Pick the pals, or else fly on to the next answer or arrival."""
        squadron = self.run.squadron
        if squadron.is_between_waves:
            side = next(side for side in Side if squadron.wings[side].offer)
            number = self._minds[side].bot.pick(squadron.wings[side], self._rng)
            self.reports += squadron.pick(side, number)
            return
        for side in Side:
            self._aim(side)
        arrivals = [wing.seconds_to_arrival for wing in squadron.wings]
        jump = max(0, min(*arrivals, *self._thinking_left.values())) + A_MOMENT
        self.reports += squadron.advance(jump)
        for side in Side:
            self._thinking_left[side] -= jump
            self._fire_if_ready(side)

    def _aim(self, side: Side) -> None:
        """Begin on a meteor, unless the bot is in the middle of one."""
        wing = self.run.squadron.wings[side]
        if self._aims.get(side) not in wing.meteors:
            self._aims[side], self._thinking_left[side] = self._minds[side].take_aim(wing)

    def _fire_if_ready(self, side: Side) -> None:
        squadron = self.run.squadron
        is_still_there = self._aims[side] in squadron.wings[side].meteors
        if self._thinking_left[side] <= 0 and is_still_there and not squadron.over:
            self.reports += squadron.fire(side, self._minds[side].answer(self._aims.pop(side)))

    def _fight(self, raid: Raid) -> None:
        """Each flank has its own clock. The next move is that of whoever should finish first."""
        made: list[list[Move]] = [[], []]

        def finishes_at(side: Side) -> float:
            return raid.flanks[side].seconds + self._minds[side].bot.seconds_per_answer

        while not raid.over:
            side = min(Side, key=finishes_at)
            flank = raid.flanks[side]
            if flank.jam.seconds_left:
                flank.advance(flank.jam.seconds_left)
            else:
                take_a_turn(flank, self._minds[side].fighter, made[side], self._rng)
