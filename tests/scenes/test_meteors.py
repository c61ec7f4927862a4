"""Meteors, played through real events."""

import json
from dataclasses import replace

import pygame
import pytest
from pygame import Event

from game.cli import main
from game.games.meteors.scenes import flying_meteor
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.questions import read_question
from game.system.settings import Settings
from game.wording import sums
from tests.classroom.helpers import stored
from tests.classroom.teacher import Teacher
from tests.scenes.helpers import sprite_areas, sprites_in, text_area
from tools.tour.meteors import shoot


def start(player):
    player.type("4")
    player.enter("Jo")
    return player.game


@pytest.fixture
def game(player):
    return start(player)


def test_the_mouse_alone_bursts_a_meteor_and_the_key_shows_at_once(player, game):
    question = game.target.question
    assert question.short in player.reads().splitlines()
    for digit in str(question.answer):
        player.click(digit, pause=0)
    assert player.scene.form.field.text == str(question.answer)
    player.click("Fire!", pause=0)
    assert game.bursts == 1
    assert "10" in player.reads().splitlines()


def test_an_answer_to_the_meteor_that_just_arrived_is_no_second_miss(player, game):
    answer = game.target.question.answer
    player.wait(game.seconds_to_arrival + 0.2)
    player.enter(answer)
    assert len(game.answers) == 1
    assert game.gun_wait == 0


def test_a_missed_meteor_shows_its_picture_as_it_gets_near(player, game, monkeypatch):
    pictured = []
    monkeypatch.setattr(
        flying_meteor, "draw_sum_picture", lambda _canvas, fact, _area: pictured.append(fact)
    )
    player.enter(999)
    for share in (0.1, 0.6):
        player.wait(share * game.seconds_to_arrival)
        player.reads()
    assert pictured == [game.target.question.fact]


def test_a_number_sent_while_the_gun_cools_is_fired_when_it_can_be(player, game):
    player.enter(999)
    player.enter(game.target.question.answer)
    player.wait(0.2)
    assert game.bursts == 0
    assert "Not 999!" in player.reads()
    player.wait(2)
    assert game.bursts == 1


def test_what_is_no_number_costs_nothing(player, game):
    player.enter("ten")
    assert game.answers == []
    assert game.gun_wait == 0
    assert "whole number" in player.reads()


def test_a_meteor_that_arrives_costs_a_shield_and_shows_its_answer(player, game):
    fact = game.target.question.fact
    player.wait(game.seconds_to_arrival + 1)
    assert game.shields == 2
    assert sums.solved(fact) in player.reads()


@pytest.mark.parametrize("by_escape", [True, False])
def test_a_pause_stops_the_meteors_and_hides_the_sums(player, game, monkeypatch, by_escape):
    monkeypatch.setattr("game.ui.canvas.Canvas.dim", lambda _canvas: None)
    player.press(pygame.K_ESCAPE) if by_escape else player.send(Event(pygame.WINDOWFOCUSLOST))
    player.wait(100)
    assert game.seconds == 0
    assert "Paused" in player.reads()
    assert game.target.question.short not in player.reads()
    player.enter()
    player.wait(1)
    assert game.seconds == pytest.approx(1)
    assert game.target.question.short in player.reads()


def test_a_stall_costs_no_shield(player, game):
    player.step([], 600)
    assert game.shields == 3


@pytest.mark.parametrize("reduced", [False, True])
def test_a_win_is_saved_explained_and_counts_for_practice_and_the_report(new_player, reduced):
    player = new_player(settings=Settings(reduced_motion=reduced))
    game = start(player)
    missed = game.target.question
    player.enter(999)
    while not game.over:
        shoot(player, 3)
    player.wait(2)
    assert "You chased off the Baron, Jo!" in player.reads()
    assert sums.explanation(missed) in player.reads()
    player.enter(7)  # One answer too many must not press "Play again".
    player.settle()
    [saved] = stored(player.state.data_dir)
    assert player.screen == "MeteorsResult"
    assert saved.won
    assert saved.score == game.score
    assert player.state.progress.learner.facts[missed.fact].was_missed
    assert "Meteors × 1" in Teacher(player.state.data_dir).page()
    player.enter()
    assert player.game.pace == pytest.approx(3.9, abs=0.3)  # From the history, not the usual 9.


def test_an_endless_game_has_the_best_score_to_pass(player):
    player.type("4")
    player.click("Endless")
    player.enter("Jo")
    shoot(player)
    while player.screen == "Meteors":
        player.wait(5)
    player.read_on()
    shoot(player)
    assert "You passed your best!" not in player.reads()
    shoot(player)
    assert "You passed your best!" in player.reads()


def test_its_sums_can_come_from_any_quiz_level(player):
    player.state.library.named_sums[GameName.METEORS] = QUIZ_LEVELS.find("missing-factors")
    assert "×" in start(player).target.question.short
    assert "?" in player.game.target.question.short


def test_as_text_it_says_that_it_needs_a_window_and_names_the_quiz(capsys):
    assert main(["play", "meteors", "--text"]) == 2
    assert "needs a window; the Quiz" in capsys.readouterr().err


def test_self_play_repeats_from_a_seed(capsys):
    command = "selfplay meteors --games 20 --seconds-per-answer 2,5 --accuracy 1 --seed 3 --json"
    assert main(command.split()) == main(command.split()) == 0
    first, second = (
        json.loads(line) | {"seconds": 0} for line in capsys.readouterr().out.splitlines()
    )
    assert first == second
    assert first["wins"] == 20
    assert first["losses"] == 0
    assert first["mean_seconds"] / first["mean_right"] == pytest.approx(2.5, abs=0.1)
    assert first["mean_score"] > 10 * first["mean_right"]


def test_a_right_number_left_in_the_field_fires_at_the_last_moment(player, game):
    answer = game.target.question.answer
    player.type(answer)
    player.wait(game.seconds_to_arrival + 0.2)
    assert game.shields == 3
    next_answer = game.target.question.answer
    player.enter(next_answer)
    assert [each.given for each in game.answers] == [answer, next_answer]


def test_wrong_digits_go_with_their_meteor(player, game):
    player.type(99)
    player.wait(game.seconds_to_arrival + 0.2)
    next_answer = game.target.question.answer
    player.enter(next_answer)
    assert [each.given for each in game.answers] == [None, next_answer]


def test_the_rest_of_a_number_whose_meteor_has_arrived_is_no_miss(player, game):
    game.target.question = read_question("50 + 49")
    player.type(9)
    player.wait(game.seconds_to_arrival + 0.2)
    game.target.question = read_question("4 + 4")
    player.enter(9)
    assert [each.given for each in game.answers] == [None]
    assert game.gun_wait == 0


def test_digits_for_another_meteor_stay_when_one_arrives(player, game):
    while len(game.meteors) < 2:
        shoot(player)
    [far] = [meteor for meteor in game.meteors if meteor is not game.target]
    player.type(far.question.answer)
    player.wait(game.seconds_to_arrival + 0.2)
    player.enter()
    assert game.answers[-1].question == far.question
    assert game.answers[-1].right


def test_fire_is_pointed_at_once_a_number_has_been_left_waiting(player, game, monkeypatch):
    def is_pointed_at():
        arrows = sprite_areas(player, monkeypatch, "meteors/target")
        return player.button("Fire!").area.inflate(0, 80).collidelist(arrows) >= 0

    player.type(1)
    player.wait(1)
    assert not is_pointed_at()
    player.wait(1)
    assert is_pointed_at()
    player.enter()
    player.wait(0)
    assert not is_pointed_at()


def test_a_miss_that_could_be_for_either_sum_is_saved_against_neither(player, game):
    while len(game.meteors) < 2:
        shoot(player)
    answers = list(game.answers)
    player.enter(999)
    assert "Not 999!" in player.reads()
    assert game.answers == answers


def test_a_pause_brings_new_sums_and_the_time_to_read_them(player, game):
    paused = game.target.question
    player.wait(game.seconds_to_arrival - 0.5)
    player.type(1)
    player.press(pygame.K_ESCAPE)
    player.enter()
    assert game.target.question != paused
    player.wait(3)
    player.enter(game.target.question.answer)
    assert game.answers[0].right
    assert game.answers[0].seconds == pytest.approx(3)


def test_a_miss_at_close_range_does_not_cover_the_pilot(player, game, monkeypatch):
    player.wait(game.seconds_to_arrival - 1)
    player.enter(99)
    player.wait(0.3)
    [pilot] = sprite_areas(player, monkeypatch, "space/pilot")
    assert not text_area(player, "Not 99!").inflate(30, 30).colliderect(pilot)


def test_the_dial_shows_the_shields_that_are_left(player, game, monkeypatch):
    player.wait(game.seconds_to_arrival + 0.2)
    shown = sprites_in(player, monkeypatch)
    assert shown.count("meteors/shield") == 2
    assert shown.count("meteors/shield-empty") == 1


def test_the_baron_comes_for_his_fight_and_flees_when_it_is_over(player, monkeypatch):
    player.type("4")
    player.click("Endless")
    player.enter("Jo")
    game = player.game
    game.settings = replace(game.settings, wave_seconds=1, wave_sums=1)
    has_the_baron = {}
    while game.wave_number < 7:
        player.wait(1)
        has_the_baron[game.wave_number] = "meteors/saucer" in sprites_in(player, monkeypatch)
        shoot(player, 0)
    assert [wave for wave, is_there in has_the_baron.items() if is_there] == [5]
