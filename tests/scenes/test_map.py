"""The star map, its prizes and its facts, through real events."""

import shutil

import pygame
import pytest

from game.classroom.offer import Offer
from game.learning.results import Outcome
from game.rules import GameName
from game.system.language import _, use_language
from game.system.settings import Settings
from tests.classroom.helpers import FIXTURES
from tests.classroom.teacher import Teacher
from tests.scenes.helpers import sprite_areas, sprites_in, text_area
from tools.tour.meteors import win
from tools.tour.quiz import fly


def open_map(player, name="Jo"):
    player.click("Star map")
    player.enter(name)
    player.settle()
    return player.scene


def test_a_new_child_is_placed_and_flies_to_the_first_baron(player):
    star_map = open_map(player)
    assert "A few sums, to find where you start." in player.reads()
    player.enter()
    fly(player, misses=2)
    assert "Adding to 5" in player.reads()
    assert player.state.wearing == {}
    player.read_on()
    player.close_prizes()
    assert player.state.wearing == {"hats": "hats/party"}
    flown = []
    while star_map.planet.name != "teens":
        player.wait(0)
        flown.append(star_map.planet.name)
        player.enter()
        fly(player, misses=1)
        player.read_on()
        player.close_prizes()
    assert flown[0] == "adding-to-5"
    assert flown[-1] == "within-10"
    assert len(flown) == 7
    assert player.state.progress.map_stars == 14
    assert player.state.wearing["rockets"] == "rockets/shark"


def test_leaving_a_planet_goes_back_to_the_map(player):
    open_map(player)
    player.press(pygame.K_RIGHT)
    for way in ("Fly there!", "Meteors"):
        player.click(way)
        player.press(pygame.K_ESCAPE)
        player.click("Leave")
        assert player.screen == "StarMap"


def test_a_child_who_knows_the_small_sums_starts_at_the_tables(player):
    star_map = open_map(player)
    player.enter()
    while player.screen == "Question":
        question = player.game.question
        if player.game.answered:
            player.enter()
        else:
            player.enter(0 if "×" in question.question else question.answer)
    player.read_on()
    player.wait(0)
    assert star_map.planet.name == "times-2"
    assert len(player.game.answers) == 14


def test_the_mouse_alone_picks_any_planet_and_flies_it_as_meteors(player):
    star_map = open_map(player)
    player.click("×")
    player.wait(1)
    player.click_at(star_map.place_of(27))
    player.click("Meteors")
    assert "5" in player.game.flight.target.question.short
    win(player, 5)
    player.click("Star map")
    assert player.state.progress.planet_stars == {"times-5": 3}


@pytest.mark.slow
def test_what_is_worn_shows_in_every_game_and_follows_the_child(new_player, tmp_path, monkeypatch):
    (tmp_path / "class").mkdir()
    here, there = (
        new_player(data_dir=tmp_path / name, settings=Settings(tmp_path / "class")) for name in "ab"
    )
    open_map(here)
    for _planet in range(4):
        here.click("10")
        here.enter()
        fly(here)
        here.read_on()
        here.close_prizes()
    here.click("My prizes")
    for label in ("hats/party", "hats/crown", "rockets/plain"):
        here.click(label)
    here.close()
    there.state.set_player("jo")
    there.settle()
    assert there.state.wearing == {"hats": "hats/party", "trails": "trails/stars"}
    for number in range(1, 5):
        there.type(number)
        earlier = there.state.play
        while there.state.play is earlier:
            there.enter()
        assert "hats/party" in sprites_in(there, monkeypatch), there.screen
        there.go_to_the_title()
    assert b"outfit" not in Teacher(tmp_path / "class").report()["results.csv"]


def test_a_locked_prize_says_how_to_win_it(player):
    open_map(player)
    assert "Take the first flight, or win a star on the map." in player.reads()
    player.click("My prizes")
    player.click("hats/wizard")
    assert "Escape by solving the riddles." in player.reads()
    assert player.state.wearing == {}


def test_stars_and_facts_from_release_1_are_on_the_map(new_player, tmp_path, monkeypatch):
    player = new_player(settings=Settings(shutil.copytree(FIXTURES / "format-1", tmp_path / "old")))
    star_map = open_map(player, "Zoé")
    assert player.state.progress.planet_stars == {"within-20": 1}
    while star_map.planet.name != "over-ten":
        player.press(pygame.K_RIGHT)
    player.click("My sums")
    assert {"8 + 5 = 13", "8 + 4"} <= set(player.reads().splitlines())
    assert sprites_in(player, monkeypatch).count("quiz/slow") == 2  # The fact, and the key.


@pytest.mark.parametrize("hidden", ["quiz", "quiz/tens"])
def test_a_planet_that_the_teacher_has_put_away_cannot_be_flown(new_player, tmp_path, hidden):
    Teacher.of_new_folder(tmp_path / "class").change_offer(lambda _: Offer(frozenset({hidden})))
    player = new_player(settings=Settings(tmp_path / "class"))
    open_map(player)
    player.click("100")
    player.enter()
    assert player.screen == "StarMap"
    assert "put this game away" in player.reads()
    assert player.state.progress.played(GameName.QUIZ) == 0


def test_the_saucer_keeps_clear_of_the_best_scores(player, monkeypatch):
    open_map(player)
    player.click("0")
    [saucer] = sprite_areas(player, monkeypatch, "meteors/saucer")
    assert saucer.right < text_area(player, "Meteors").left


def test_a_stretch_can_be_chosen_by_typing_its_sign(player):
    star_map = open_map(player)
    player.enter("×")
    assert star_map.planet.name == "times-2"


def test_the_titles_star_total_gives_up_the_focus_when_it_goes(player):
    player.state.set_player("Jo")
    player.state.session.save(GameName.QUIZ, "classic", Outcome(seconds=9, score=7, stars=2))
    player.settle()
    player.click("2")
    player.press(pygame.K_ESCAPE)
    player.state.forget_player()
    player.settle()
    assert player.screen == "Title"
    assert player.scene.form.focused.visible


def test_in_arabic_each_word_of_the_key_stands_by_its_own_mark(player, monkeypatch):
    open_map(player)
    player.press(pygame.K_RIGHT)
    player.click("My sums")
    use_language("ar")
    [mark] = sprite_areas(player, monkeypatch, "quiz/tricky")
    assert 0 < mark.left - text_area(player, _("Tricky")).right < 30
