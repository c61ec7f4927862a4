"""Meteors on the screen keep clear of each other, in the order in which they will arrive."""

from itertools import combinations, permutations
from random import Random

import pytest

from game.games.meteors.scenes.flying_meteor import FlyingMeteor
from game.games.meteors.scenes.places import ARRIVAL_X, BODY_HEIGHT, BODY_WIDTH
from game.rules.meteors.enemies import ENEMIES
from game.rules.meteors.enemies.rock import ROCK
from game.rules.meteors.meteor import LANES, Meteor
from game.rules.questions import read_question
from game.stage.answer_bar import WORLD
from game.ui.layout import around
from game.ui.motion import Motion
from tests.scenes.helpers import sprite_areas
from tests.scenes.test_meteors import start
from tools.tour.meteors import fly_to_wave, shoot

SUM = read_question("45 + 36")


def bodies_of(meteors, seconds):
    """Return the area of each, after it has been in the sky for so long."""
    motion = Motion(reduced=False, lively_seconds=60)
    flock = [FlyingMeteor(motion, meteor, (0, 0)) for meteor in meteors]
    motion.update(seconds)
    for flying in flock:
        flying.update(seconds)
    FlyingMeteor.keep_apart(flock)
    return [around(flying.centre, BODY_WIDTH, BODY_HEIGHT) for flying in flock]


@pytest.mark.parametrize("lanes", list(permutations(LANES)))
def test_four_are_on_the_screen_in_order_and_never_touch_or_line_up(lanes):
    rng = Random(1)
    for _ in range(40):
        meteors = [Meteor(SUM, rng.choice(ENEMIES), lane, rng.random(), 1) for lane in lanes]
        bodies = bodies_of(meteors, rng.uniform(1, 9))
        assert all(WORLD.contains(body) for body in bodies)
        for ahead, behind in combinations(bodies, 2):
            assert not ahead.colliderect(behind)
            assert behind.x - ahead.x > 99


@pytest.mark.parametrize("lanes", list(permutations(LANES)))
def test_the_first_is_seen_to_arrive_when_the_rules_say(lanes):
    def first_x(distance):
        followers = [Meteor(SUM, ROCK, lane, 1, 1) for lane in lanes[1:]]
        return bodies_of([Meteor(SUM, ROCK, lanes[0], distance, 1), *followers], 1)[0].centerx

    assert first_x(1) > first_x(0.5) > first_x(0.1) > first_x(0) == ARRIVAL_X


@pytest.mark.parametrize("enemy", ENEMIES, ids=lambda enemy: enemy.name)
def test_no_enemy_dips_into_the_answer_bar(enemy):
    for tenths in range(10, 50):
        (body,) = bodies_of([Meteor(SUM, enemy, max(LANES), tenths / 50, 1)], tenths / 10)
        assert WORLD.contains(body)


def test_in_a_flight_no_two_touch(player, monkeypatch):
    start(player)
    flight = fly_to_wave(player, 2, seconds=0)
    for _ in range(4):
        player.wait(1)
        bodies = sprite_areas(player, monkeypatch, "enemies/")
        assert len(bodies) == len(flight.meteors) > 1
        assert not any(one.colliderect(other) for one, other in combinations(bodies, 2))
        shoot(player, 0)
