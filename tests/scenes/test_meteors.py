"""Meteors, played through real events."""

import json

import pygame
import pytest
from pygame import Event

from game.classroom.teacher.class_folder import ClassFolder
from game.cli import main
from game.games.meteors.scenes import sky
from game.levels.sums import QUIZ_LEVELS
from game.system.settings import Settings
from game.wording import sums
from tests.classroom.helpers import page_of, stored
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
    assert (game.bursts, "10" in player.reads().splitlines()) == (1, True)


def test_an_answer_to_the_meteor_that_just_arrived_is_no_second_miss(player, game):
    answer = game.target.question.answer
    player.wait(game.seconds_to_arrival + 0.2)
    player.enter(answer)
    assert (len(game.answers), game.gun_wait) == (1, 0)


def test_a_missed_meteor_shows_its_picture_as_it_gets_near(player, game, monkeypatch):
    pictured = []
    monkeypatch.setattr(sky, "draw_sum_picture", lambda _canvas, fact, _area: pictured.append(fact))
    player.enter(999)
    for share in (0.1, 0.6):
        player.wait(share * game.seconds_to_arrival)
        player.reads()
    assert pictured == [game.target.question.fact]


def test_a_number_sent_while_the_gun_cools_is_fired_when_it_can_be(player, game):
    player.enter(999)
    player.enter(game.target.question.answer)
    player.wait(0.2)
    assert (game.bursts, "Not 999!" in player.reads()) == (0, True)
    player.wait(2)
    assert game.bursts == 1


def test_what_is_no_number_costs_nothing(player, game):
    player.enter("ten")
    assert (game.answers, game.gun_wait, "whole number" in player.reads()) == ([], 0, True)


def test_a_meteor_that_arrives_costs_a_shield_and_shows_its_answer(player, game):
    fact = game.target.question.fact
    player.wait(game.seconds_to_arrival + 1)
    assert (game.shields, sums.solved(fact) in player.reads()) == (2, True)


@pytest.mark.parametrize("by_escape", [True, False])
def test_a_pause_stops_the_meteors_and_hides_the_sums(player, game, monkeypatch, by_escape):
    monkeypatch.setattr("game.ui.canvas.Canvas.dim", lambda _canvas: None)
    player.press(pygame.K_ESCAPE) if by_escape else player.send(Event(pygame.WINDOWFOCUSLOST))
    player.wait(100)
    assert (game.seconds, "Paused" in player.reads()) == (0, True)
    assert game.target.question.short not in player.reads()
    player.enter()
    player.wait(1)
    assert (game.seconds, game.target.question.short in player.reads()) == (pytest.approx(1), True)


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
    assert (player.screen, saved.won, saved.score) == ("MeteorsResult", True, game.score)
    assert player.state.progress.learner.facts[missed.fact].was_missed
    assert "Meteors × 1" in page_of(ClassFolder(player.state.data_dir))
    player.enter()
    assert player.game.pace == pytest.approx(3.9, abs=0.3)  # From the history, not the usual 9.


def test_an_endless_game_has_the_best_score_to_pass(player):
    player.type("4")
    player.click("Endless")
    player.enter("Jo")
    shoot(player)
    while player.screen == "Meteors":
        player.wait(5)
    player.enter()
    shoot(player)
    assert "You passed your best!" not in player.reads()
    shoot(player)
    assert "You passed your best!" in player.reads()


def test_its_sums_can_come_from_any_quiz_level(player):
    player.state.named_sums = QUIZ_LEVELS.find("missing-factors")
    assert "×" in start(player).target.question.short and "?" in player.game.target.question.short


def test_as_text_it_says_that_it_needs_a_window_and_names_the_quiz(capsys):
    assert main(["play", "meteors", "--text"]) == 2
    assert "needs a window; the Quiz" in capsys.readouterr().err


def test_self_play_repeats_from_a_seed(capsys):
    command = "selfplay meteors --games 20 --seconds-per-answer 2,5 --accuracy 1 --seed 3 --json"
    assert main(command.split()) == main(command.split()) == 0
    first, second = (
        json.loads(line) | {"seconds": 0} for line in capsys.readouterr().out.splitlines()
    )
    assert first == second and (first["wins"], first["losses"]) == (20, 0)
    assert first["mean_seconds"] / first["mean_right"] == pytest.approx(2.5, abs=0.1)
    assert first["mean_score"] > 10 * first["mean_right"]
