"""Puts meteors into the sky: how many, which enemies, and what they carry."""

from random import Random

from game.rules.meteors.crew import Crew
from game.rules.meteors.dealer import Dealer, Going
from game.rules.meteors.enemies.enemy import Enemy
from game.rules.meteors.enemies.rock import ROCK
from game.rules.meteors.meteor import Meteor, PowerUp
from game.rules.meteors.shields import Shields
from game.rules.meteors.sky import NEARER_START, Sky
from game.rules.meteors.waves import Wave
from game.rules.meteors.worlds import World
from game.rules.questions import Question

_STAGGER = 0.1  # The share of the sky between meteors that appear together.


class Launcher:
    """The source of one wave's meteors. Those that are new in the wave come first."""

    def __init__(self, wave: Wave, world: World, sky: Sky, dealer: Dealer, rng: Random) -> None:
        self._wave = wave
        self._world = world
        self._sky = sky
        self._dealer = dealer
        self._rng = rng
        self._newcomers = wave.newcomers(world)

    def fill(self, going: Going, crew: Crew, shields: Shields, last_number: int | None) -> None:
        """Replace each meteor at once, so that a quick player never waits.

        One who is struggling gets a sum at a time. That is easier, and it shows which are missed.
        """
        crowd = 1 if going is Going.HARD else min(self._wave.crowd, self._sky.largest_crowd)
        wanted = crowd - len(self._sky.meteors)
        for place in reversed(range(wanted)):
            enemy = self._next_enemy()
            question, with_picture = self._next_sum(going, crew.twins, last_number)
            start = NEARER_START if with_picture or enemy.is_thrown else 1
            distance = start - place * _STAGGER
            meteor = self._sky.add(question, enemy, distance, self._wave.spare_answers, lane=None)
            meteor.with_picture = with_picture
            if enemy.holds_a_power_up:
                meteor.power_up = self._choose_power_up(shields)

    def split(self, whole: Meteor) -> tuple[Meteor, ...]:
        """Put a meteor's pieces in the nearest free lanes, for as long as there are any."""
        if whole.enemy.splits_into is None:
            return ()
        facts = whole.enemy.splits_into(whole.question.fact)
        facts = [fact for fact in facts if fact.answer not in self._sky.answers]
        lanes = sorted(self._sky.free_lanes, key=lambda lane: abs(lane - whole.lane))
        distance = max(whole.distance, NEARER_START)
        return tuple(
            self._sky.add(Question(fact), ROCK, distance, self._wave.spare_answers, lane)
            for fact, lane in zip(facts, lanes, strict=False)
        )

    def _next_enemy(self) -> Enemy:
        if self._newcomers:
            return self._newcomers.pop(0)
        return self._rng.choice(self._wave.raffle(self._world))

    def _next_sum(
        self, going: Going, twins: float, last_number: int | None
    ) -> tuple[Question, bool]:
        taken = self._sky.answers
        if taken and self._rng.random() < twins:
            twin = self._dealer.twin_of(self._sky.meteors[-1].question)
            if twin and taken.count(twin.answer) == 1:
                return twin, False
        # The number that was just sent is left out, in case it is sent again by mistake.
        if last_number is not None:
            taken.append(last_number)
        return self._dealer.deal(taken, going)

    def _choose_power_up(self, shields: Shields) -> PowerUp:
        if not shields.are_full:
            return PowerUp.SHIELD
        return self._rng.choice((PowerUp.FREEZE, PowerUp.BLAST))
