"""Meteors, played through real events."""

import json
from dataclasses import replace

import pygame
import pytest
from pygame import Event

from game.cli import main
from game.games.meteors import METEORS
from game.games.meteors.scenes import flying_meteor
from game.games.meteors.scenes.gains import gain_from, leaver_sprite
from game.games.meteors.scenes.places import GAUGES_END_X
from game.learning.garden import free_pals
from game.levels.sums import QUIZ_LEVELS
from game.play import Origin, Start
from game.rules import GameName
from game.rules.meteors.crew import MOST_HEARTS
from game.rules.meteors.enemies.doughnut import DOUGHNUT
from game.rules.meteors.pals import PALS
from game.rules.meteors.pals.elephant import ELEPHANT
from game.rules.meteors.pals.giraffe import GIRAFFE
from game.rules.meteors.pals.mouse import MOUSE
from game.rules.meteors.pals.octopus import OCTOPUS
from game.rules.questions import read_question
from game.stage.answer_bar import BAR
from game.stage.scene import Push
from game.system.resources import resource
from game.system.settings import Settings
from game.ui.canvas import Canvas
from game.ui.layout import STAGE
from game.wording import sums
from tests.classroom.helpers import stored
from tests.classroom.teacher import Teacher
from tests.scenes.helpers import sprite_areas, sprites_in, text_area
from tools.tour.meteors import fly_to_a_pick, fly_to_wave, pick, shoot, win


def start(player):
    player.type("4")
    player.enter("Jo")
    return player.game.flight


def miss_the_target(player, flight):
    """Make a slip that can only have been meant for the marked sum."""
    for meteor, text in zip(flight.meteors, ("12 + 5", "1 + 1"), strict=True):
        meteor.question = read_question(text)
    player.enter(18)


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
    assert "20" in player.reads().splitlines()


def test_an_answer_to_the_meteor_that_just_arrived_is_no_second_miss(player, game):
    answer = game.target.question.answer
    player.wait(game.seconds_to_arrival + 0.2)
    player.enter(answer)
    assert len(game.logbook.answers) == 1
    assert game.gun_wait == 0


def test_a_missed_meteor_shows_its_picture_on_the_screen_however_far_it_is(
    player, game, monkeypatch
):
    pictured = []
    monkeypatch.setattr(flying_meteor, "draw_hint", lambda _canvas, *drawn: pictured.append(drawn))
    miss_the_target(player, game)
    for share in (0.02, 0.6):
        player.wait(share * game.seconds_to_arrival)
        player.reads()
    assert [question for question, _area in pictured] == [game.target.question] * 2
    assert all(STAGE.contains(area) for _fact, area in pictured)


def test_a_beginner_who_waits_is_shown_the_digits_until_one_is_pressed(player, game, monkeypatch):
    assert "fights/arrow" not in sprites_in(player, monkeypatch)
    player.wait(4.5)
    assert sprites_in(player, monkeypatch).count("fights/arrow") == 10
    player.click("1", pause=0.1)
    player.wait(0.1)
    assert "fights/arrow" not in sprites_in(player, monkeypatch)


@pytest.mark.parametrize("clicks_the_sky", [True, False])
def test_a_shot_with_no_number_points_at_the_digits(player, game, monkeypatch, clicks_the_sky):
    shoot(player)
    player.wait(4.5)
    assert "fights/arrow" not in sprites_in(player, monkeypatch)
    if clicks_the_sky:
        player.click_at(STAGE.center, pause=0)
    else:
        player.click("Fire!", pause=0)
    player.wait(0.1)
    assert "fights/arrow" in sprites_in(player, monkeypatch)


def test_nothing_flies_over_a_solved_sum_while_it_is_read(player, game, monkeypatch):
    for _shot in range(4):
        player.wait(1)
        question = game.target.question
        player.enter(question.answer)
        player.wait(0.6)
        answer = text_area(player, "= ")
        in_the_sky = sprite_areas(player, monkeypatch, ("enemies/", "meteors/nearest"))
        assert answer.collidelist(in_the_sky) == -1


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
    assert game.logbook.answers == []
    assert game.gun_wait == 0
    assert "whole number" in player.reads()


def test_a_meteor_that_arrives_costs_a_shield_and_shows_its_answer(player, game):
    fact = game.target.question.fact
    player.wait(game.seconds_to_arrival + 1)
    assert game.shields.left == 2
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
    assert game.shields.left == 3


@pytest.mark.slow
@pytest.mark.parametrize("reduced", [False, True])
def test_a_win_is_saved_explained_and_counts_for_practice_and_the_report(new_player, reduced):
    player = new_player(settings=Settings(reduced_motion=reduced))
    game = start(player)
    miss_the_target(player, game)
    missed = game.target.question
    win(player, 3)
    assert "You beat the Baron, Jo!" in player.reads()
    assert sums.explanation(missed) in player.reads()
    player.enter(7)  # One answer too many must not press "Play again".
    player.settle()
    [saved] = stored(player.state.data_dir)
    assert player.screen == "MeteorsResult"
    assert saved.won
    assert saved.score == game.score + player.game.fight.score
    assert player.state.progress.learner.facts[missed.fact].was_missed
    assert b"Meteors (1)" in Teacher(player.state.data_dir).report()["pupil-notes.html"]
    player.enter()
    assert player.game.flight.pace < 5  # It is from the history, and not the usual 9.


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
    assert "?" in player.game.flight.target.question.short


def start_on(player, planet):
    player.go_to_the_title()
    player.state.library.named_sums[GameName.METEORS] = QUIZ_LEVELS.find(planet)
    return start(player)


@pytest.mark.parametrize(("usual_seconds", "waves"), [(11, 5), (13, 3)])
def test_a_child_who_has_been_slow_gets_a_shorter_run(player, monkeypatch, usual_seconds, waves):
    monkeypatch.setattr("game.learning.learner._FIRST_USUAL_SECONDS", usual_seconds)
    assert len(start_on(player, "within-20").course.lap) == waves


def test_a_planet_that_is_new_and_hard_starts_more_slowly(player):
    assert start_on(player, "mixed-tables").pace > 1.2 * start_on(player, "adding-to-5").pace


def test_as_text_it_says_that_it_needs_a_window_and_names_the_quiz(capsys):
    assert main(["play", "meteors", "--text"]) == 2
    assert "needs a window; the Quiz" in capsys.readouterr().err


@pytest.mark.slow
def test_self_play_repeats_from_a_seed(capsys):
    command = "selfplay meteors --games 20 --seconds-per-answer 2,5 --accuracy 1 --seed 3 --json"
    assert main(command.split()) == main(command.split()) == 0
    first, second = (
        json.loads(line) | {"seconds": 0} for line in capsys.readouterr().out.splitlines()
    )
    assert first == second
    assert first["wins"] == 20
    assert first["losses"] == 0
    assert first["mean_seconds"] / first["mean_right"] == pytest.approx(2.5, abs=0.6)
    assert first["mean_score"] > 10 * first["mean_right"]


def test_self_play_has_a_copier_who_does_not_win(capsys):
    assert main(["selfplay", "meteors", "--games", "5", "--player", "copier", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["losses"] == 5


def test_a_right_number_left_in_the_field_fires_at_the_last_moment(player, game):
    answer = game.target.question.answer
    player.type(answer)
    player.wait(game.seconds_to_arrival + 0.2)
    assert game.shields.left == 3
    next_answer = game.target.question.answer
    player.enter(next_answer)
    assert [each.given for each in game.logbook.answers] == [answer, next_answer]


def test_wrong_digits_go_with_their_meteor(player, game):
    player.type(99)
    player.wait(game.seconds_to_arrival + 0.2)
    next_answer = game.target.question.answer
    player.enter(next_answer)
    assert [each.given for each in game.logbook.answers] == [None, next_answer]


def test_the_rest_of_a_number_whose_meteor_has_arrived_is_no_miss(player, game):
    game.target.question = read_question("50 + 49")
    player.type(9)
    player.wait(game.seconds_to_arrival + 0.2)
    for meteor in game.meteors:
        meteor.question = read_question("4 + 4")
    player.enter(9)
    assert [each.given for each in game.logbook.answers] == [None]
    assert game.gun_wait == 0


def test_digits_for_another_meteor_stay_when_one_arrives(player, game):
    [far] = [meteor for meteor in game.meteors if meteor is not game.target]
    player.type(far.question.answer)
    player.wait(game.seconds_to_arrival + 0.2)
    player.enter()
    assert game.logbook.answers[-1].question == far.question
    assert game.logbook.answers[-1].right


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
    answers = list(game.logbook.answers)
    player.enter(999)
    assert "Not 999!" in player.reads()
    assert game.logbook.answers == answers


def test_a_pause_brings_new_sums_and_the_time_to_read_them(player, game):
    paused = game.target.question
    player.wait(game.seconds_to_arrival / 2)
    player.type(1)
    player.press(pygame.K_ESCAPE)
    player.enter()
    assert game.target.question != paused
    assert game.target.distance > 0.6
    player.wait(3)
    player.enter(game.target.question.answer)
    assert game.logbook.answers[0].right
    assert game.logbook.answers[0].seconds == pytest.approx(3)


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


def test_in_endless_the_baron_throws_pies_and_flees_and_the_world_changes(player, monkeypatch):
    player.type("4")
    player.click("Endless")
    player.enter("Jo")
    game = player.game.flight
    game.settings = replace(game.settings, wave_seconds=1, wave_sums=1, baron_hits=1)
    first_world = player.scene.backdrop
    has_the_baron = []
    for wave in range(len(game.course.lap) - 1, len(game.course.lap) + 2):
        fly_to_wave(player, wave, seconds=0)
        has_the_baron.append("meteors/saucer" in sprites_in(player, monkeypatch))
    assert has_the_baron == [False, True, False]
    assert player.scene.backdrop != first_world


def test_a_right_answer_that_is_sent_twice_costs_nothing(player, game):
    answer = game.target.question.answer
    player.enter(answer)
    player.wait(1)
    player.enter(answer)
    assert game.streak == 1
    assert game.logbook.tries == 1
    assert game.gun_wait == 0


def test_a_game_that_nobody_plays_ends_by_saying_how_to(player, game):
    while player.screen == "Meteors":
        player.wait(5)
    assert "Type an answer, Jo, and then press Fire!" in player.reads()


def test_a_meteor_that_is_about_to_arrive_has_a_warning(player, game, monkeypatch):
    assert "meteors/warning" not in sprites_in(player, monkeypatch)
    player.wait(game.seconds_to_arrival - 2 * game.pace)
    assert "meteors/warning" in sprites_in(player, monkeypatch)


def test_each_miss_cracks_a_shield_until_it_breaks(player, game, monkeypatch):
    cracks = []
    for _ in range(3):
        player.enter(999)
        cracks += [name for name in sprites_in(player, monkeypatch) if "crack" in name]
        player.wait(2.1)
    assert cracks == ["meteors/crack-1", "meteors/crack-2"]
    assert "Three misses cost a shield." in player.reads()


@pytest.fixture
def offered(player, game):
    """The flight, at the moment when its first pals are offered."""
    return fly_to_a_pick(player, seconds=0)


def test_the_three_free_pals_are_offered_with_their_words(player, offered):
    player.wait(1.1)
    assert {pal.name for pal in offered.offer} == set(free_pals(player.state.progress))
    assert {pal.says for pal in offered.offer} <= set(player.reads().splitlines())


def test_one_click_picks_a_pal_and_leaves_no_digits_behind(player, offered):
    pal = offered.offer[2]
    player.wait(1.1)
    player.type(1)
    player.click(pal.title)
    assert list(offered.crew.powers) == [pal]
    assert player.scene.form.field.text == ""
    shoot(player)
    assert offered.wave_bursts == 1


def test_a_typed_pick_is_no_answer_even_if_it_is_sent_twice(player, offered):
    pal = offered.offer[1]
    tries = offered.logbook.tries
    pick(player, 2)
    player.enter(2)
    assert list(offered.crew.powers) == [pal]
    assert offered.logbook.tries == tries
    assert offered.gun_wait == 0


def test_the_time_spent_on_a_pick_is_in_no_answer(player, offered):
    player.wait(30)
    pick(player)
    shoot(player, 2)
    assert offered.logbook.answers[-1].seconds == pytest.approx(2)


def test_a_number_that_was_begun_before_the_pals_came_picks_none(player, offered):
    player.type(1)
    player.wait(5)
    player.enter()
    assert offered.offer


def test_a_click_before_the_pals_have_come_picks_none(player, offered):
    player.click_at((800, 300), pause=0.6)
    assert offered.offer


def test_the_answer_to_a_sum_that_was_swept_away_picks_none_for_a_while(player, game):
    while not game.offer:
        game.meteors[0].question = read_question("9 + 9")
        game.meteors[1].question = read_question("1 + 1")
        player.enter(18)
    player.wait(2)
    player.enter(2)
    assert game.offer
    pick(player, 2)
    assert not game.offer


@pytest.mark.parametrize(("seconds", "picks"), [(1.5, False), (3.1, True)])
def test_after_a_stray_number_a_pick_has_to_wait_again(player, offered, seconds, picks):
    player.wait(4)
    player.enter(24)
    player.wait(seconds)
    player.enter(2)
    assert bool(offered.crew.powers) == picks


def test_a_number_that_is_no_pal_is_refused_and_costs_nothing(player, offered):
    pick(player, 7)
    assert "Click a pal, or type its number." in player.reads()
    assert offered.shields.cracks == 0


def test_a_child_who_waits_at_a_pick_has_the_pals_pointed_at(player, offered, monkeypatch):
    player.wait(2)
    assert "meteors/target" not in sprites_in(player, monkeypatch)
    player.wait(3)
    assert "meteors/target" in sprites_in(player, monkeypatch)


def test_a_pick_shows_what_keeping_and_swapping_would_gain(player, offered):
    pick(player, offered.offer.index(GIRAFFE) + 1)
    fly_to_a_pick(player)
    offered.shields.left -= 1
    player.wait(1.1)
    assert player.reads().splitlines().count("+1") == 2
    assert "x2" in player.reads().splitlines()
    pick(player, offered.offer.index(GIRAFFE) + 1)
    assert "x2" in player.reads().splitlines()


def test_a_pick_outlasts_a_pause(player, offered):
    player.press(pygame.K_ESCAPE)
    player.enter()
    pick(player)
    assert offered.wave_number == 2


def test_a_pal_shows_what_it_wants_and_attacks_when_it_gets_it(player, offered, monkeypatch):
    pick(player, offered.offer.index(GIRAFFE) + 1)
    offered.meteors[0].question = read_question("20 + 21")
    offered.meteors[1].question = read_question("30 + 31")
    shoot(player)
    player.wait(1.5)
    assert "more than 41" in player.reads().splitlines()
    assert "meteors/hit-star" not in sprites_in(player, monkeypatch)
    player.enter(61)
    player.wait(0.4)
    assert GIRAFFE.throws in sprites_in(player, monkeypatch)
    assert "meteors/hit-star" in sprites_in(player, monkeypatch)
    assert f"+{2 * 20 * offered.multiplier}" in player.reads().splitlines()


def test_with_less_movement_a_meteor_keeps_to_its_lane(new_player):
    player = new_player(settings=Settings(reduced_motion=True))
    sum_shown = start(player).target.question.short
    heights = set()
    for _ in range(6):
        player.wait(0.3)
        heights.add(text_area(player, sum_shown).centery)
    assert len(heights) == 1


def test_leaving_the_fight_keeps_the_one_star_that_losing_it_would(player, game):
    while player.screen != "Fight":
        shoot(player, 0)
    leave(player)
    [saved] = stored(player.state.data_dir)
    assert player.screen == "MeteorsResult"
    assert (saved.given_up, saved.won, saved.stars) == (False, False, 1)
    assert len(saved.answers) == game.bursts


def test_closing_the_window_on_the_way_to_the_fight_keeps_the_flights_star(player, game):
    while not game.over:
        shoot(player, 0)
    player.send(Event(pygame.QUIT))
    player.restart()
    [saved] = stored(player.state.data_dir)
    assert (saved.given_up, saved.won, saved.stars) == (False, False, 1)


def test_a_miss_that_is_tied_to_no_sum_is_saved_as_a_count(player, game):
    shoot(player)
    player.wait(3)
    player.enter(999)
    shoot(player, 3)
    leave(player)
    [saved] = stored(player.state.data_dir)
    assert (saved.right, len(saved.answers), saved.unplaced_misses) == (1, 1, 1)


def test_leaving_among_the_waves_is_an_unfinished_game(player, game):
    fly_to_a_pick(player, seconds=0)
    leave(player)
    [saved] = stored(player.state.data_dir)
    assert player.screen == "Title"
    assert (saved.given_up, saved.stars) == (True, 0)


def test_a_teachers_own_sums_end_with_pies(player, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('game = "quiz"\nsums = ["2 + 2", "3 + 4", "1 + 8"]', encoding="utf-8")
    player.state.library.named_sums[GameName.METEORS] = QUIZ_LEVELS.load(file)
    start(player)
    win(player, 0)
    assert player.game.won
    assert player.game.fight is None


def start_endless(player):
    player.type("4")
    player.click("Endless")
    player.enter("Jo")
    return player.game.flight


def leave(player):
    player.press(pygame.K_ESCAPE)
    player.click("Leave")
    player.settle()


def test_leaving_endless_keeps_the_stars_and_shows_the_result(player):
    flight = start_endless(player)
    flight.waves_done = 2
    fly_to_a_pick(player, seconds=0)
    leave(player)
    [saved] = stored(player.state.data_dir)
    assert player.screen == "MeteorsResult"
    assert not saved.given_up
    assert saved.stars == 1
    assert saved.score == flight.score


def test_closing_the_window_in_endless_keeps_the_stars(player):
    start_endless(player).waves_done = 2
    fly_to_a_pick(player, seconds=0)
    player.send(Event(pygame.QUIT))
    player.restart()
    [saved] = stored(player.state.data_dir)
    assert (saved.given_up, saved.stars) == (False, 1)


def test_leaving_endless_before_any_hit_keeps_nothing(player):
    start_endless(player)
    leave(player)
    assert player.screen == "Title"
    assert not stored(player.state.data_dir)


def test_a_burst_shows_its_whole_sum(player, game):
    game.target.question = read_question("7 x 10")
    player.enter(70)
    player.wait(0.4)
    assert "7 × 10\n= 70" in player.reads()


@pytest.mark.parametrize("pal", PALS, ids=lambda pal: pal.name)
def test_what_a_pal_throws_has_a_picture(pal):
    assert resource("assets", "art", f"{pal.throws}.svg").is_file()


def test_the_octopus_sends_lightning_to_the_burst_and_on_to_what_it_pops(
    player, offered, monkeypatch
):
    offered.offer = (OCTOPUS, *offered.offer[1:])
    pick(player)
    offered.crew.powers[OCTOPUS].wound = 4
    for meteor, text in zip(offered.meteors, ("9 + 9", "1 + 1", "20 + 20"), strict=True):
        meteor.question = read_question(text)
    player.enter(18)
    drawn = []
    monkeypatch.setattr("game.ui.canvas.Canvas.particles", lambda _, name, *how: drawn.append(name))
    player.reads()
    assert drawn.count("shots/lightning") == 2


def test_the_result_shows_each_pal_with_what_it_earned(player, offered, monkeypatch):
    pick(player, offered.offer.index(GIRAFFE) + 1)
    offered.crew.earned[GIRAFFE] = 1240
    while player.screen == "Meteors":
        player.wait(5)
    assert "+1240" in player.reads().splitlines()
    assert sprite_areas(player, monkeypatch, "pals/giraffe")


def test_the_nearest_sum_has_its_own_arrow_and_not_the_gold_one(player, game, monkeypatch):
    shown = sprites_in(player, monkeypatch)
    assert shown.count("meteors/nearest") == 1
    assert "meteors/target" not in shown


@pytest.mark.parametrize(("won", "shown"), [(0, 1), (1, 2), (3, 3)])
def test_only_the_hearts_that_are_won_and_the_next_are_shown(
    player, offered, monkeypatch, won, shown
):
    pick(player)
    offered.crew.hearts = won
    assert len(sprite_areas(player, monkeypatch, "icons/heart")) == shown


def test_a_doughnut_in_the_bottom_lane_keeps_off_the_keypad(player, game, monkeypatch):
    game.target.enemy = DOUGHNUT
    game.target.lane = 3
    player.wait(1.3)  # It is now at the bottom of its roll.
    doughnuts = sprite_areas(player, monkeypatch, "enemies/doughnut")
    assert max(area.bottom for area in doughnuts) < BAR.top


@pytest.mark.parametrize("reduced", [False, True])
def test_a_card_shows_its_hits_in_turn_unless_there_is_less_movement(
    new_player, monkeypatch, reduced
):
    player = new_player(settings=Settings(reduced_motion=reduced))
    start(player)
    fly_to_a_pick(player, seconds=0)
    player.wait(1.1)
    shows_a_hit = set()
    for _ in range(6):
        player.wait(0.2)
        shows_a_hit.add("meteors/hit-star" in sprites_in(player, monkeypatch))
    assert shows_a_hit == {False, not reduced}


def test_a_card_shows_whom_it_would_send_home_and_what_they_leave(player, offered, monkeypatch):
    offered.crew.welcome(ELEPHANT)
    offered.crew.hearts = MOST_HEARTS
    offered.crew.earned[ELEPHANT] += 450
    assert gain_from(offered, MOUSE).sign == "+900"
    assert leaver_sprite(offered, MOUSE, player.state.progress) == "pals/elephant-baby"
    assert leaver_sprite(offered, ELEPHANT, player.state.progress) is None
    player.wait(1.1)
    assert "icons/swap" in sprites_in(player, monkeypatch)


@pytest.mark.parametrize(("pauses", "is_told"), [(1, False), (2, True)])
def test_a_hit_that_a_second_pause_has_spoilt_is_explained(player, game, pauses, is_told):
    for _pause in range(pauses):
        player.press(pygame.K_ESCAPE)
        player.press(pygame.K_ESCAPE)
    shoot(player, 0)
    assert ("Right! We paused, so it comes again." in player.reads()) is is_told


def test_a_hint_has_a_tail_and_the_other_meteors_fade(player, game, monkeypatch):
    def opacities():
        drawn = []

        def note(_canvas, name, _centre, *_size, opacity=1, **_how):
            if name.startswith("enemies/"):
                drawn.append(opacity)

        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "sprite", note)
            player.reads()
        return drawn

    assert opacities() == [1, 1]
    miss_the_target(player, game)
    player.wait(1)
    own, other = opacities()
    assert other < own == 1
    [tail] = sprite_areas(player, monkeypatch, "meteors/hint-tail")
    assert tail.centerx == pytest.approx(text_area(player, "12 + 5").centerx, abs=4)


def test_a_pals_shots_keep_clear_of_the_gauges(player, game, monkeypatch):
    fly_to_wave(player, 2)
    [pal] = game.crew.powers
    monkeypatch.setattr(game.crew.powers[pal], "bonus", lambda _shot: 1)
    player.wait(1)
    player.enter(game.target.question.answer)
    shots = []
    for _frame in range(12):
        player.wait(0.05)
        shots += sprite_areas(player, monkeypatch, pal.throws)
    assert shots
    assert min(shot.left for shot in shots) >= GAUGES_END_X


@pytest.mark.slow
def test_the_result_says_and_shows_that_the_baron_got_away(player, game, monkeypatch):
    while not player.game.fight:
        shoot(player)
    player.wait(1)
    player.press(pygame.K_ESCAPE)
    player.click("Leave")
    player.wait(3)
    assert "He got away!" in player.reads().splitlines()
    assert "Good flying" not in player.reads()
    assert "fights/splat" in sprites_in(player, monkeypatch)


@pytest.mark.parametrize(
    ("planet", "stars_before", "is_told"),
    [("within-10", 0, True), ("within-10", 2, False), ("adding-to-5", 0, False)],
)
def test_endless_says_when_the_planet_still_needs_a_fight(player, planet, stars_before, is_told):
    sums = QUIZ_LEVELS.find(planet)
    start = Start(METEORS.levels.find("endless"), "Jo", sums, Origin.STAR_MAP)
    player.state.set_player("Jo")
    player.settle()
    player.state.progress.planet_stars[planet] = stars_before
    player.arcade.scenes.navigate(Push(METEORS.first_scene(player.state, start)))
    fly_to_wave(player, 2)
    player.game.flight.waves_done = 9
    player.press(pygame.K_ESCAPE)
    player.click("Leave")
    player.wait(2)
    assert ("To finish this planet" in player.reads()) == is_told
