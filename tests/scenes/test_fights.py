"""The Baron's fights in the window, played with real keys and clicks."""

import math
from random import Random

import pygame
import pytest

from game.games.meteors.fights.boards import BOARDS, frames
from game.games.meteors.fights.machine import DEFEAT_SECONDS, GETAWAY_SECONDS
from game.games.meteors.fights.scene import FightScene
from game.learning.star_map import BARONS
from game.levels.sums import QUIZ_LEVELS
from game.play import Start
from game.rules import GameName
from game.rules.fights import BALLOONS, FIGHTS, FRAMES, NUMBER_LINE, SHELLS
from game.rules.fights.battle import ENTRANCE_SECONDS, HEARTS, HINT_SECONDS, Battle
from game.rules.fights.fight import LAST_PHASE
from game.rules.fights.frames import Frame, Frames
from game.rules.fights.number_line import NumberLine
from game.scenes.title import TitleScene
from game.stage.scene import Push
from game.system.resources import resource
from game.system.settings import Settings
from game.ui.motion import Motion
from tests.scenes.helpers import sprite_areas, sprites_in, text_area
from tools.tour.fights import battle_of, hit, miss, open_fight, win
from tools.tour.meteors import shoot

every_fight = pytest.mark.parametrize("fight", FIGHTS, ids=lambda fight: fight.name)


def begin(player, fight, pace=None):
    """Hand the scene a battle, as a run of Meteors does. The title comes after it."""
    planet = QUIZ_LEVELS.find(BARONS[FIGHTS.index(fight)])
    battle = Battle(fight, planet.settings.pool, Random(1), pace)
    scene = FightScene(player.state, Start(planet, "Jo"), battle, lambda: TitleScene(player.state))
    player.arcade.scenes.navigate(Push(scene))
    return battle


def on_the_map(player):
    player.state.set_player("Jo")
    player.settle()
    player.click("Star map")


def click_number(player, number):
    for digit in str(number):
        player.click(digit, pause=0.6)
    player.click("Fire!", pause=0.6)


@every_fight
def test_a_fight_has_a_board_and_all_of_its_art(fight):
    name = BOARDS[fight].design.name
    found = {file.stem for file in resource("assets", "art", "fights").glob(f"{name}-*.svg")}
    assert found == {f"{name}-{state}" for state in (1, 2, 3, "beaten")}


@pytest.mark.slow
@every_fight
def test_on_the_map_a_win_gives_the_planet_its_stars(player, fight):
    stretch = FIGHTS.index(fight)
    on_the_map(player)
    open_fight(player, stretch)
    assert not battle_of(player).has_a_clock
    win(player)
    assert "You beat the Baron!" in player.reads()
    assert player.state.progress.planet_stars[BARONS[stretch]] == 3
    assert player.state.progress.best(GameName.METEORS, f"baron/{BARONS[stretch]}") > 0


@pytest.mark.slow
def test_reaching_the_last_phase_gives_a_star_though_no_sum_was_asked(player):
    stretch = FIGHTS.index(NUMBER_LINE)
    on_the_map(player)
    open_fight(player, stretch)
    battle = battle_of(player)
    while battle.phase < LAST_PHASE:
        hit(player)
    while not battle.over:
        miss(player)
        player.enter()
    assert player.state.progress.planet_stars[BARONS[stretch]] == 1


@pytest.mark.slow
def test_the_map_offers_the_fight_when_meteors_is_hidden(new_player, tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    offer = '{"format": "number-arcade/offer", "version": 1, "hidden": ["meteors"], '
    (folder / "offer.json").write_text(offer + '"hide_clock": false}')
    player = new_player(settings=Settings(folder))
    on_the_map(player)
    assert not player.state.session.offer.allows_game(GameName.METEORS)
    open_fight(player, 0)
    assert player.screen == "Fight"


@pytest.mark.slow
def test_a_lost_fight_finishes_no_planet_and_can_be_tried_again(player):
    on_the_map(player)
    open_fight(player, 0)
    for _ in range(HEARTS):
        miss(player)
        player.enter()
    assert player.screen == "Fight", "a quick Enter must not skip the last correction"
    player.wait(DEFEAT_SECONDS + 0.1)
    player.wait(GETAWAY_SECONDS + 0.1)
    assert "He got away!" in player.reads()
    assert player.state.progress.planet_stars[BARONS[0]] == 0
    player.click("Play again")
    assert battle_of(player).hearts == HEARTS


@pytest.mark.slow
@every_fight
def test_a_hit_and_a_miss_can_be_played_with_the_mouse_alone(player, fight):
    battle = begin(player, fight)
    for number in battle.puzzle.right_moves[0]:
        click_number(player, number)
    assert battle.damage > 0
    miss(player)
    player.click("Next")
    assert battle.correction is None


def test_a_shell_is_loaded_by_a_click_and_taken_back_by_another(player):
    battle = begin(player, SHELLS)
    player.wait(ENTRANCE_SECONDS + 0.1)
    place = BOARDS[SHELLS].things_to_click[0].center
    player.click_at(place)
    assert f"{battle.puzzle.shells[0]} + ? = {battle.puzzle.hull}" in player.reads()
    player.click_at(place)
    assert battle.loaded == ()


def test_a_miss_shows_a_right_move_and_copying_it_is_free_but_no_hit(player):
    battle = begin(player, BALLOONS, pace=2)
    miss(player)
    (factor,) = battle.correction
    table = battle.puzzle.table
    assert f"{table} × {factor} = {table * factor}" in player.reads()
    player.enter(factor)
    assert battle.hearts == HEARTS - 1
    assert battle.damage == 0
    assert battle.correction is None


@pytest.mark.parametrize(
    ("entry", "words"), [("42", "Type 1 to 12."), ("-3", "Type 1 to 12."), ("3.5", "whole number")]
)
def test_a_refused_entry_says_what_is_wanted_and_costs_nothing(player, entry, words):
    battle = begin(player, BALLOONS)
    player.enter(entry)
    assert words in player.reads()
    assert battle.hearts == HEARTS


def test_a_child_who_waits_is_shown_the_first_move(player):
    battle = begin(player, NUMBER_LINE)
    player.wait(HINT_SECONDS + 0.1)
    assert f"Try {battle.puzzle.place}." in player.reads()


def test_a_pause_hides_the_puzzle_and_stops_the_clock(player):
    battle = begin(player, FRAMES, pace=1)
    hit(player)
    seconds = battle.seconds
    player.press(pygame.K_ESCAPE)
    player.wait(2)
    player.arcade.canvas.dim = lambda: None  # Read what is under the dialog too.
    assert "= 10" not in player.reads()
    assert battle.seconds == seconds


def test_the_pie_comes_if_no_move_does(player):
    battle = begin(player, FRAMES, pace=1)
    hit(player)
    player.wait(battle.seconds_allowed + 1)
    assert "The pie got you!" in player.reads()


@pytest.mark.slow
@pytest.mark.parametrize("less_movement", [False, True])
def test_the_defeat_is_seen_and_then_the_next_scene_opens(new_player, less_movement):
    player = new_player(settings=Settings(reduced_motion=less_movement))
    battle = begin(player, FRAMES)
    while not battle.over:
        hit(player)
    player.enter(5)  # One answer too many.
    player.wait(3)
    assert "My beautiful cake!" in player.reads()
    player.wait(DEFEAT_SECONDS - 2.9)
    assert player.screen == "Title"


def pause_and_come_back(player):
    player.press(pygame.K_ESCAPE)
    player.press(pygame.K_ESCAPE)


def test_no_puzzle_stays_through_a_pause(player):
    battle = begin(player, SHELLS, pace=4)
    for _move in range(2):
        hit(player)
        first = battle.puzzle
        pause_and_come_back(player)
        second = battle.puzzle
        assert second != first
        pause_and_come_back(player)
        assert battle.puzzle != second


def test_the_puzzle_appears_once_the_machine_has_come_in(player):
    begin(player, FRAMES)
    assert "Here comes the Baron!" in player.reads()
    assert "= 10" not in player.reads()
    player.wait(1)
    assert "= 10" in player.reads()


def test_a_late_answer_to_a_meteor_costs_nothing_and_a_right_move_counts_at_once(player):
    battle = begin(player, NUMBER_LINE, pace=2)
    player.enter(50)
    assert battle.hearts == HEARTS
    hit(player)
    assert battle.damage > 0


@pytest.mark.slow
@every_fight
def test_the_barons_last_words_stay_beside_him_and_on_the_screen(player, monkeypatch, fight):
    design = BOARDS[fight].design
    battle = begin(player, fight)
    while not battle.over:
        hit(player)
    player.wait(2)
    for _look in range(7):
        player.wait(0.4)
        [baron] = sprite_areas(player, monkeypatch, f"fights/{design.name}-beaten")
        [tail] = sprite_areas(player, monkeypatch, "fights/speech-tail")
        assert 150 < baron.centerx - tail.right < 200
        assert text_area(player, design.last_words).left > 0


@pytest.mark.slow
def test_the_runs_pals_fly_in_the_fight_and_leap_at_a_hit(player, monkeypatch):
    player.type("4")
    player.enter("Jo")
    while player.screen != "Fight":
        shoot(player, 0)
    before = sprite_areas(player, monkeypatch, "pals/")
    assert len(before) == len(player.game.flight.crew.powers) > 0
    hit(player)
    player.wait(0.25)
    after = sprite_areas(player, monkeypatch, "pals/")
    assert all(now.top < then.top - 15 for now, then in zip(after, before, strict=True))


@pytest.mark.parametrize(("size", "given"), [(10, 3), (10, 5), (10, 8), (5, 1)])
def test_the_result_pictures_a_missed_frame_as_the_fight_did(player, monkeypatch, size, given):
    on_the_map(player)
    open_fight(player, 0)
    player.wait(ENTRANCE_SECONDS + 1)
    battle_of(player).puzzle = Frames((Frame(size, frozenset(range(given))),))
    miss(player)
    assert len(sprite_areas(player, monkeypatch, "fights/sweet")) == given
    win(player)
    player.wait(3)
    player.close_prizes()
    assert len(sprite_areas(player, monkeypatch, "icons/counter")) == given
    assert f"Start with {given}. It takes {size - given} more to make {size}." in player.reads()


def test_on_the_ice_the_pals_fly_by_the_rocket_and_clear_of_the_line():
    board = BOARDS[NUMBER_LINE](Motion(reduced=True, lively_seconds=0))
    zero_x, _y = board.machine_place(NumberLine(0, tick_step=10))
    assert all(math.dist(place, board.rocket_place) < 150 for place in board.pal_places)
    assert all(x + 120 < zero_x for x, _y in (board.rocket_place, *board.pal_places))


def test_the_baron_is_seen_to_get_away_from_a_lost_fight(player, monkeypatch):
    on_the_map(player)
    open_fight(player, 0)
    battle = battle_of(player)
    while not battle.over:
        if battle.correction:
            player.enter()
        miss(player)
    player.wait(2)
    player.enter()
    player.wait(0.6)
    assert "Catch me next time!" in player.reads()
    player.wait(4)
    assert player.screen == "FightResult"
    assert sprite_areas(player, monkeypatch, "boss/laugh")
    assert not sprite_areas(player, monkeypatch, "fox/cheer")


def test_a_click_on_any_balloon_says_what_to_type_and_is_no_move(player):
    battle = begin(player, BALLOONS)
    player.wait(ENTRANCE_SECONDS)
    hit(player)
    player.wait(1)
    puzzle = battle.puzzle
    for number, area in zip(puzzle.balloons, BOARDS[BALLOONS].things_to_ask_about, strict=True):
        player.click_at(area.center)
        assert f"{puzzle.table} × ? = {number}. If a number fits" in player.reads()
    player.wait(3.5)
    assert "If a number fits" in player.reads()
    assert battle.moves == 1


def test_a_click_on_a_balloon_does_not_muddle_the_first_hint(player, monkeypatch):
    begin(player, BALLOONS)
    player.wait(ENTRANCE_SECONDS + 5)
    player.click_at(BOARDS[BALLOONS].things_to_ask_about[0].center)
    assert "Like this!" in player.reads()
    assert "fights/ring" not in sprites_in(player, monkeypatch)


def test_a_clicked_balloon_is_ringed_and_in_the_sum_until_the_next_puzzle(player, monkeypatch):
    battle = begin(player, BALLOONS)
    player.wait(ENTRANCE_SECONDS)
    puzzle = battle.puzzle
    balloon = BOARDS[BALLOONS].things_to_ask_about[4]
    player.click_at(balloon.center)
    [ring] = sprite_areas(player, monkeypatch, "fights/ring")
    assert ring.contains(balloon)
    assert f"{puzzle.table} × ? = {puzzle.balloons[4]}" in player.reads().splitlines()
    hit(player)
    player.wait(1)
    assert "fights/ring" not in sprites_in(player, monkeypatch)


def test_the_cakes_hint_shades_the_frame_that_it_is_not_about(player, monkeypatch):
    shaded = []
    monkeypatch.setattr(frames, "shade", lambda _canvas, area: shaded.append(area))
    battle = begin(player, FRAMES)
    player.wait(ENTRANCE_SECONDS)
    player.reads()
    assert not shaded
    player.wait(HINT_SECONDS + 1)
    [other] = [frame for frame in battle.puzzle.frames if (frame.gap,) != battle.hint]
    open_sum = text_area(player, str(other.question))
    assert shaded
    assert all(area.contains(open_sum) for area in shaded)


def test_the_result_of_a_win_shows_the_baron_beaten(player, monkeypatch):
    on_the_map(player)
    open_fight(player, 0)
    win(player)
    player.wait(2)
    assert player.screen == "FightResult"
    assert "fights/cake-beaten" in sprites_in(player, monkeypatch)
    assert "fights/splat" not in sprites_in(player, monkeypatch)
