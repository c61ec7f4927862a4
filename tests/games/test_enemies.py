"""What every enemy in `ENEMIES` must do. A new one is held to this without a test of its own."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.games.meteors import words
from game.games.meteors.scenes.dials import NEWS_SECONDS
from game.games.meteors.scenes.scenery import LANDSCAPES
from game.learning.star_map import STRETCHES
from game.rules.facts import all_facts
from game.rules.fights import FIGHTS
from game.rules.meteors import enemies, waves
from game.rules.meteors.course import Course
from game.rules.meteors.enemies import ENEMIES
from game.rules.meteors.enemies.doughnut import DOUGHNUT
from game.rules.meteors.enemies.enemy import Enemy
from game.rules.meteors.enemies.gumdrop import GUMDROP
from game.rules.meteors.meteor import LANES
from game.rules.meteors.waves import PIES, WAVES
from game.rules.meteors.worlds import WORLDS
from tests.games import contracts
from tests.rules.test_meteors import hit, new_flight
from tests.scenes.helpers import sprites_in
from tests.scenes.test_layout import faults
from tools.tour.meteors import fly_to_wave, shoot

EVERY_WAVE = (*WAVES, PIES)

each_enemy = pytest.mark.parametrize("enemy", ENEMIES, ids=lambda enemy: enemy.name)
each_world = pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)


def in_the_sky(flight, enemy):
    return [meteor for meteor in flight.meteors if meteor.enemy is enemy]


def fly_to_the_first_wave_of(enemy, player, monkeypatch):
    course = Course(WORLDS.index(enemy.world) if enemy.world else 0, EVERY_WAVE)
    monkeypatch.setattr("game.games.meteors.begin.plan_course", lambda *_, **__: course)
    player.type("4")
    player.enter("Jo")
    flight = player.game.flight
    flight.settings = replace(flight.settings, wave_seconds=1, wave_sums=4)
    return fly_to_wave(player, enemy.first_wave, seconds=0)


def test_every_enemy_that_has_a_module_is_in_the_list():
    missing = contracts.records_written_in(enemies, Enemy) - set(ENEMIES)
    assert [enemy.name for enemy in missing] == [], "put it in ENEMIES"


def test_each_stretch_has_a_world_and_a_fight():
    assert len(WORLDS) == len(STRETCHES) == len(FIGHTS)


@each_world
def test_a_world_has_scenery_and_at_least_two_enemies_that_move_differently(world):
    assert world.name in LANDSCAPES
    assert len({enemy.moves for enemy in ENEMIES if enemy.world is world}) >= 2


@each_world
def test_in_a_world_every_wave_has_enemies(world):
    assert all(wave.raffle(world) for wave in EVERY_WAVE)


@each_enemy
def test_its_name_is_its_own(enemy):
    assert [each.name for each in ENEMIES].count(enemy.name) == 1


@each_enemy
def test_its_art_is_there(enemy):
    assert enemy.frames
    assert [frame for frame in enemy.frames if not contracts.has_art(frame)] == []


def test_the_news_of_every_enemy_can_be_translated():
    news = {enemy.news for enemy in ENEMIES if enemy.news}
    assert news - contracts.messages_in_the_catalogues() == set(), contracts.HOW_TO_CATALOGUE


@each_enemy
def test_it_has_tickets_only_for_waves_that_exist(enemy):
    assert set(enemy.tickets) <= {wave.number for wave in EVERY_WAVE}
    assert min(enemy.tickets.values()) >= 1


@each_enemy
def test_it_comes_in_the_barons_wave_only_if_he_throws_it(enemy):
    assert {number == PIES.number for number in enemy.tickets} == {enemy.is_thrown}


@each_enemy
def test_it_keeps_to_its_lane_never_turns_back_and_is_seen_to_arrive(enemy):
    poses = [enemy.moves(step / 200, step / 10) for step in range(200)]
    assert max(abs(pose.up) for pose in poses) <= 1
    assert all(before.flown <= after.flown for before, after in pairwise(poses))
    assert poses[-1].flown == pytest.approx(1, abs=0.02)


@each_enemy
def test_with_any_sum_it_bursts_for_points_and_leaves_a_lane_for_each_meteor(enemy):
    for fact in all_facts()[::23]:
        flight = new_flight(facts=[fact])
        flight.target.enemy = enemy
        assert hit(flight).points > 0
        lanes = [meteor.lane for meteor in flight.meteors]
        assert len(set(lanes)) == len(lanes)
        assert set(lanes) <= set(LANES)


@pytest.mark.slow
@each_enemy
def test_in_the_window_it_is_announced_shown_and_burst(player, monkeypatch, enemy):
    flight = fly_to_the_first_wave_of(enemy, player, monkeypatch)
    if enemy.news:
        player.wait(NEWS_SECONDS * words.news(flight).index(enemy.news) + 0.1)
        assert enemy.news in player.reads()
    while not in_the_sky(flight, enemy):
        shoot(player, 0)
    meteor = in_the_sky(flight, enemy)[0]
    player.wait(1.2)
    assert set(enemy.frames) & set(sprites_in(player, monkeypatch))
    assert meteor.question.short in player.reads().splitlines()
    assert list(faults(player)) == []
    player.enter(meteor.question.answer)
    assert meteor not in flight.meteors


def test_two_newcomers_in_one_wave_both_come_and_are_announced_in_turn(player, monkeypatch):
    twin = replace(DOUGHNUT, name="twin", news="A twin!")
    monkeypatch.setattr(waves, "ENEMIES", (GUMDROP, DOUGHNUT, twin))
    flight = fly_to_the_first_wave_of(DOUGHNUT, player, monkeypatch)
    assert in_the_sky(flight, DOUGHNUT)
    assert in_the_sky(flight, twin)
    assert DOUGHNUT.news in player.reads()
    player.wait(NEWS_SECONDS + 0.1)
    assert "A twin!" in player.reads()
