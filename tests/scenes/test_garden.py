"""The pals' garden, the celebrations and the finale, through real events."""

from datetime import timedelta

import pygame
import pytest

from game.classroom import stamps
from game.classroom.offer import Offer
from game.classroom.storage.result_store import ResultStore
from game.learning.keepers import KEEPER_NAMED, KEEPERS
from game.learning.star_map import PATH
from game.rules import GameName
from game.rules.meteors.pals import PALS
from game.scenes.garden.places import HOMES
from game.system.settings import Settings
from game.ui.canvas import Canvas
from game.wording import sums
from tests.classroom.helpers import answers, fact, result
from tests.classroom.teacher import Teacher
from tests.scenes.helpers import sprite_areas, sprites_in, text_area
from tools.tour import meteors
from tools.tour.fights import open_fight, win
from tools.tour.garden import asked, feed
from tools.tour.quiz import fly

GIRAFFES_MEAL = tuple(answers(map(fact, ("1 + 3", "4 + 1", "6 + 2")), right=True))


def open_garden(player):
    player.click("My pals")
    player.enter("Jo")
    player.settle()


def played_before(player, days_ago, **changes):
    """Put a result of Jo's on the disk, as an earlier day's play would have."""
    earlier = result(finished=stamps.now() - timedelta(days=days_ago), **changes)
    player.state.data_dir.mkdir(exist_ok=True)
    store = ResultStore(player.state.data_dir)
    store.create()
    store.add(earlier)


def fly_to(player, planet_title):
    player.state.set_player("Jo")
    player.settle()
    player.click("Star map")
    player.enter(planet_title)
    player.enter("go")
    fly(player)


def test_every_pal_of_meteors_has_sums_and_a_home():
    names = sorted(pal.name for pal in PALS)
    assert sorted(keeper.name for keeper in KEEPERS) == names
    assert sorted(HOMES) == names


def test_the_mouse_alone_feeds_every_pal(player):
    open_garden(player)
    while "Star map" not in player.reads():
        if question := asked(player):
            for label in (*str(question.answer), "Feed!"):
                player.click(label)
        else:
            player.click("Next pal")
    player.click("Star map")
    assert player.screen == "StarMap"
    assert player.state.progress.meals.days_fed.keys() >= {"giraffe", "elephant", "turtle"}


def test_a_pal_who_has_been_fed_asks_no_more_today(player):
    open_garden(player)
    feed(player)
    player.click("Back")
    player.click("My pals")
    player.click("Giraffe")
    assert "Feed me on 1 more day" in player.reads()


def test_a_pal_asks_the_sum_that_is_due_first(player):
    played_before(player, 3, answers=(*answers([fact("6 + 3")], right=False), *GIRAFFES_MEAL))
    open_garden(player)
    player.click("Giraffe")
    assert "6 + 3 = ?" in player.reads()


def test_a_miss_is_explained_and_another_sum_follows(player):
    open_garden(player)
    missed = asked(player)
    player.enter(missed.answer + 1)
    assert sums.explanation(missed) in player.reads()
    player.read_on()
    assert asked(player).fact != missed.fact


@pytest.mark.parametrize("leaving", ["back", "closing the window"])
def test_a_visit_is_saved_as_answers_that_win_no_stars(new_player, leaving):
    player = new_player()
    open_garden(player)
    feed(player)
    if leaving == "back":
        player.click("Back")
    player.close()
    later = new_player()
    later.state.set_player("Jo")
    later.settle()
    assert later.state.progress.learner.known == 3
    assert later.state.progress.star_total == 0


def test_a_visit_with_no_answer_saves_nothing(player):
    open_garden(player)
    player.click("Back")
    assert player.state.progress.records_added == 0


def test_growing_is_celebrated_at_the_answer_that_does_it(player, monkeypatch):
    for day in range(1, KEEPER_NAMED["giraffe"].days_to_grow):
        played_before(player, day, stars=0, answers=GIRAFFES_MEAL)
    open_garden(player)
    feed(player)
    player.wait(0)
    assert "Giraffe has grown!" in player.reads()
    player.read_on()
    assert "pals/giraffe-baby" not in sprites_in(player, monkeypatch)


def test_a_cage_says_how_to_open_it_and_leads_there(player):
    open_garden(player)
    player.click("Penguin")
    assert "Win two stars on Crossing ten" in player.reads()
    player.click("Fly there!")
    assert player.scene.planet.name == "crossing-ten"
    assert "Win two stars here to free Penguin!" in player.reads()


def test_nobody_asks_while_the_teacher_has_put_the_sums_away(new_player, tmp_path):
    closed = Offer(frozenset({GameName.QUIZ, GameName.METEORS}))
    Teacher.of_new_folder(tmp_path / "class").change_offer(lambda _: closed)
    player = new_player(settings=Settings(tmp_path / "class"))
    open_garden(player)
    assert asked(player) is None


def test_what_a_round_wins_is_shown_on_its_ending_and_then_on_the_map(player, monkeypatch):
    fly_to(player, "adding to 10")
    assert "Bunny is free!" in player.reads()
    player.wait(3)
    assert "hats/party" in sprites_in(player, monkeypatch)
    player.enter()
    player.wait(0)
    assert player.screen == "NewPal"
    player.close_prizes()
    assert "pals/bunny-caged" not in sprites_in(player, monkeypatch)


def test_the_last_baron_alone_shows_what_is_left_and_the_glow_leads_there(player, monkeypatch):
    player.state.set_player("Jo")
    player.click("Star map")
    open_fight(player, 4)
    win(player)
    assert "See the ending" not in player.reads()
    player.read_on()
    player.wait(0)
    while player.screen in ("NewPal", "NewPrize"):
        player.press(pygame.K_ESCAPE)
        player.wait(0)
    assert player.screen == "NotYet"
    sprites = sprites_in(player, monkeypatch)
    assert {"fights/cake-1", "fights/teapot-1", "pals/owl-caged"} <= set(sprites)
    assert not {"fights/walrus-1", "pals/bunny-caged"} & set(sprites)
    player.read_on()
    assert player.scene.planet.name == "mixed-tables"
    assert "Beat every Baron" in player.reads()
    open_fight(player, 4)
    win(player)
    player.read_on()
    player.close_prizes()
    assert player.scene.planet.name == "mixed-tables"


def beat_all_but(player, *left):
    for planet in PATH:
        if planet not in left:
            played_before(player, 1, level=planet)


def test_an_earlier_baron_who_is_beaten_last_leads_to_the_finale(player):
    beat_all_but(player, "within-10")
    player.state.set_player("Jo")
    player.settle()
    player.click("Star map")
    player.click("Fight him!")
    win(player)
    assert "See the ending" in player.reads()


def test_a_child_who_beat_the_last_baron_in_an_earlier_release_needs_no_other(player):
    played_before(player, 1, level="all-four", prize_rules=1)
    fly_to(player, "all four")
    assert "See the ending" in player.reads()


def test_the_tables_baron_does_not_play_the_finale_a_second_time(player):
    beat_all_but(player)
    fly_to(player, "all the tables")
    assert "See the ending" not in player.reads()


def test_the_last_baron_leads_to_the_finale_and_then_to_a_hard_planet(player):
    beat_all_but(player, "times-3", "all-four")
    fly_to(player, "all four")
    player.click("See the ending")
    player.wait(0)
    for _act in range(3):
        player.read_on()
    player.wait(1)
    assert "7 × 8 = 56" in player.reads()
    player.read_on()
    assert "The End" in player.reads()
    player.read_on()
    player.close_prizes()
    assert player.scene.planet.name == "times-3"


def test_show_me_on_every_sum_does_not_beat_the_last_baron(player):
    player.state.set_player("Jo")
    player.click("Star map")
    player.enter("all four")
    player.enter()
    while not player.game.over:
        player.type("?")
        player.enter(player.game.question.answer)
    player.read_on()
    assert "See the ending" not in player.reads()
    assert not player.state.progress.has_finished("all-four")


def test_the_best_score_is_shown_after_a_worse_round(player):
    fly_to(player, "doubles")
    player.click("Play again")
    fly(player, misses=2)
    assert "Your best: 10" in player.reads()


def test_a_new_child_takes_the_first_flight_at_the_meteors_cabinet(player):
    player.click("Meteors")
    player.type("Jo")
    player.click("First flight")
    fly(player, misses=2)
    assert "Your first planet" in player.reads()
    player.read_on()
    assert player.state.play.level.game is GameName.METEORS
    player.go_to_the_title()
    player.click("Meteors")
    assert "First flight" not in player.reads()


def test_escape_leaves_the_garden_for_the_map_that_opened_it(player):
    player.state.set_player("Jo")
    player.click("Star map")
    player.click("My pals")
    player.press(pygame.K_ESCAPE)
    assert player.screen == "StarMap"


def test_a_child_with_no_history_begins_meteors_with_the_smallest_sums(player):
    player.type("4")
    player.enter("Jo")
    for _sum in range(6):
        meteors.shoot(player)
    assert max(answer.fact.whole for answer in player.game.answers) <= 6


def play_meteors(player):
    player.type("4")
    player.enter("Jo")
    meteors.win(player, 0)
    player.wait(2)


@pytest.mark.slow
def test_the_end_of_meteors_leads_to_the_hungry_pals_and_back_to_the_title(player):
    play_meteors(player)
    player.click("Feed my pals")
    player.wait(0)
    player.close_prizes()
    assert player.screen == "Garden"
    player.press(pygame.K_ESCAPE)
    player.wait(0)
    assert player.screen == "Title"


@pytest.mark.slow
def test_meteors_from_the_map_leads_to_the_hungry_pals_and_back_to_the_map(player):
    played_before(player, 1, level="adding-to-5")
    player.state.set_player("Jo")
    player.settle()
    player.click("Star map")
    player.click("Meteors")
    meteors.win(player, 0)
    player.wait(2)
    player.click("Feed my pals")
    player.wait(0)
    player.close_prizes()
    assert player.screen == "Garden"
    player.press(pygame.K_ESCAPE)
    player.wait(0)
    assert player.screen == "StarMap"


@pytest.mark.slow
def test_the_end_of_meteors_does_not_lead_to_pals_who_are_fed(player):
    open_garden(player)
    for pal in ("giraffe", "elephant", "turtle"):
        player.click(pal.title())
        feed(player)
        player.wait(2)
    player.go_to_the_title()
    play_meteors(player)
    assert "Feed my pals" not in player.reads()


def test_a_cages_sum_is_written_clear_of_its_small_planet(player, monkeypatch):
    open_garden(player)
    planets = []
    monkeypatch.setattr(Canvas, "icon", lambda _canvas, _name, centre, *_: planets.append(centre))
    label = text_area(player, "38+27")
    assert planets
    assert not any(label.collidepoint(centre) for centre in planets)


def test_two_cages_on_one_planet_do_not_hide_each_other(player, monkeypatch):
    played_before(player, 1, level="times-7")
    player.state.set_player("Jo")
    player.settle()
    player.click("Star map")
    assert player.scene.planet.name == "times-9"
    [mouse] = sprite_areas(player, monkeypatch, "pals/mouse-caged")
    [parrot] = sprite_areas(player, monkeypatch, "pals/parrot-caged")
    assert not mouse.inflate(-2, -2).colliderect(parrot)
    assert "Win two stars here to free Mouse and Parrot!" in player.reads()


def feed_the_first_pal(player):
    open_garden(player)
    feed(player)
    player.wait(1)
    assert not asked(player)


def test_after_a_meal_the_next_hungry_pal_comes_by_itself_until_all_are_fed(player):
    feed_the_first_pal(player)
    for _pal in ("elephant", "turtle"):
        player.wait(3.5)
        assert asked(player)
        feed(player)
    player.wait(5)
    assert player.screen == "Garden"
    assert "Star map" in player.reads()


def test_the_next_pal_comes_by_itself_after_a_celebration_too(player):
    played_before(player, 1, answers=GIRAFFES_MEAL, stars=0)
    open_garden(player)
    feed(player)
    player.wait(5)
    assert player.screen == "NewPal"
    player.close_prizes()
    player.wait(3.5)
    assert asked(player)


def test_a_pal_who_was_called_is_not_sent_away(player):
    feed_the_first_pal(player)
    player.enter("Giraffe")
    player.wait(5)
    assert not asked(player)


def test_a_child_at_the_end_of_the_map_is_first_asked_to_divide(player):
    for planet in PATH:
        played_before(player, 1, level=planet)
    open_garden(player)
    player.close_prizes()
    assert "÷" in str(asked(player))
