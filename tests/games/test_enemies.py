"""What every enemy in `ENEMIES` must do. A new one is held to this without a test of its own."""

import importlib
import pkgutil
from dataclasses import replace
from random import Random

import pytest

from game.games.meteors import METEORS
from game.rules.facts import all_facts
from game.rules.meteors import enemies, waves
from game.rules.meteors.enemies import ENEMIES
from game.rules.meteors.enemies.comet import COMET
from game.rules.meteors.enemies.enemy import Enemy
from game.rules.meteors.flight import MeteorsGame
from game.rules.meteors.meteor import LANES
from game.rules.meteors.waves import LAP, Fight
from game.rules.questions import Question
from game.system.resources import resource
from tests.scenes.helpers import sprites_in
from tests.scenes.test_layout import faults

each_enemy = pytest.mark.parametrize("enemy", ENEMIES, ids=lambda enemy: enemy.name)


def in_the_sky(game, enemy):
    return [meteor for meteor in game.meteors if meteor.enemy is enemy]


def fly_to_wave(player, number):
    player.type("4")
    player.enter("Jo")
    game = player.game
    game.settings = replace(game.settings, wave_seconds=1, wave_sums=4)
    while game.wave_number < number:
        player.wait(0.5)
        player.enter(game.target.question.answer)
    return game


def test_every_enemy_that_has_a_module_is_in_the_list_once():
    written = set()
    for found in pkgutil.iter_modules(enemies.__path__, f"{enemies.__name__}."):
        module = importlib.import_module(found.name)
        written |= {value for value in vars(module).values() if isinstance(value, Enemy)}
    assert sorted(enemy.name for enemy in written) == sorted(enemy.name for enemy in ENEMIES)


@pytest.mark.parametrize("wave", LAP, ids=lambda wave: wave.number)
def test_every_wave_has_enemies_that_can_end_it(wave):
    assert any(wave.counts(enemy) for enemy in wave.raffle)


@each_enemy
def test_its_name_is_its_own(enemy):
    assert [each.name for each in ENEMIES].count(enemy.name) == 1


@each_enemy
def test_its_art_is_there(enemy):
    assert enemy.sprites
    for sprite in enemy.sprites:
        assert resource("assets", "art", f"{sprite}.svg").is_file(), sprite


@each_enemy
def test_it_has_tickets_only_for_waves_that_exist(enemy):
    assert set(enemy.tickets) <= {wave.number for wave in LAP}
    assert min(enemy.tickets.values()) >= 1


@each_enemy
def test_if_it_is_thrown_the_baron_is_there_to_throw_it(enemy):
    without_the_baron = {wave.number for wave in LAP if not isinstance(wave, Fight)}
    assert not (enemy.is_thrown and without_the_baron & set(enemy.tickets))


@each_enemy
def test_it_comes_in_its_first_wave_and_flies_at_the_rocket(enemy):
    questions = [Question(fact) for fact in all_facts()]
    game = MeteorsGame(METEORS.levels.find().settings, questions, Random(1))
    while not in_the_sky(game, enemy):
        game.advance(2)
        game.fire(game.target.question.answer)
    assert game.wave_number == enemy.first_wave
    meteor = in_the_sky(game, enemy)[0]
    distance = meteor.distance
    game.advance(0.5)
    assert 0 < meteor.distance < distance


@each_enemy
def test_with_any_sum_it_bursts_for_points_and_leaves_a_lane_for_each_meteor(enemy):
    settings = METEORS.levels.find().settings
    for fact in all_facts()[::7]:
        game = MeteorsGame(settings, [Question(fact)], Random(1), pace=2)
        game.target.enemy = enemy
        burst = game.fire(fact.answer)[0]
        assert burst.points > 0
        lanes = [meteor.lane for meteor in game.meteors]
        assert len(set(lanes)) == len(lanes)
        assert set(lanes) <= set(LANES)


@each_enemy
def test_in_the_window_it_is_announced_shown_and_burst(player, monkeypatch, enemy):
    game = fly_to_wave(player, enemy.first_wave)
    newcomers = [each for each in game.wave.newcomers if each.news]
    if enemy.news:
        player.wait(3 * newcomers.index(enemy))
        assert enemy.news.format(name="Jo") in player.reads()
    while not in_the_sky(game, enemy):
        player.enter(game.target.question.answer)
    meteor = in_the_sky(game, enemy)[0]
    player.wait(1.1)
    assert set(enemy.sprites) & set(sprites_in(player, monkeypatch))
    assert meteor.question.short in player.reads().splitlines()
    assert list(faults(player)) == []
    player.enter(meteor.question.answer)
    assert meteor not in game.meteors


def test_two_newcomers_in_one_wave_both_come_and_are_announced_in_turn(player, monkeypatch):
    twin = replace(COMET, name="twin", news="A twin!")
    monkeypatch.setattr(waves, "ENEMIES", (*ENEMIES, twin))
    # New records, since each wave remembers its enemies once it has looked them up.
    monkeypatch.setattr(waves, "LAP", tuple(replace(wave) for wave in LAP))
    game = fly_to_wave(player, COMET.first_wave)
    assert in_the_sky(game, COMET)
    assert COMET.news in player.reads()
    player.wait(3.1)
    assert "A twin!" in player.reads()
    player.enter(game.target.question.answer)
    assert in_the_sky(game, twin)
