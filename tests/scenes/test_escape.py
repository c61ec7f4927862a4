"""Escape, played through real events."""

import pygame
import pytest

from game.games.escape import ESCAPE
from game.rules import GameName
from game.rules.duel import Throw
from game.rules.riddles import Clue, Relation
from game.system.language import use_language
from game.system.settings import Settings
from tests.scenes.helpers import sprite_areas
from tests.scenes.test_layout import faults
from tools.player import key_events


def start(player, name="Jo", level="Classic"):
    player.state.set_player(name)
    player.type("2")
    player.click(level)
    player.enter()
    return player.game


@pytest.fixture
def game(player):
    return start(player)


def wrong(game):
    return 1 if game.room.secret != 1 else 2


def win_the_rooms(player, game):
    for door in (2, 3, 1):
        player.enter(door)
        assert "Jo" in player.reads()
        player.enter(game.room.secret)
        player.read_on()


def played(player, name="Jo"):
    return player.state.session.progress.played(GameName.ESCAPE)


def test_the_keyboard_alone_escapes(player, game):
    win_the_rooms(player, game)
    player.enter(4)
    while not game.over:
        player.enter(game.duel.next_throw.beaten_by[0])
    player.wait(5)
    player.enter()
    assert "Jo is free!" in player.reads()
    assert played(player) == 1


def test_the_mouse_alone_reaches_the_boss_and_loses(player, game):
    for door in "123":
        player.click(door)
        player.wait(0.5)
        player.click(f"chest {game.room.secret}")
        player.click("To the hall")
    player.click("4")
    player.wait(0.5)
    while not game.over:
        player.click(game.duel.next_throw.beaten_by.beaten_by.title())
    player.click("Next", pause=2)
    assert "The Baron wins this time, Jo." in player.reads()
    assert "You win a star" in player.reads()
    player.settle()
    assert player.state.progress.stars(GameName.ESCAPE) == 1


def test_the_last_heart_ends_the_game(player, game):
    player.enter(1)
    for _ in range(5):
        for _ in range(3):
            player.enter(wrong(game))
        assert "You lose a heart." in player.reads()
        player.read_on()
    assert "No hearts left, Jo." in player.reads()
    assert played(player) == 1


def test_hard_ends_in_the_middle_of_a_room(player):
    game = start(player, level="Hard")
    player.enter(3)
    for _ in range(5):
        player.enter(wrong(game))
        assert "You lose a heart." in player.reads()
        if game.room.over:
            player.read_on()
    player.click(f"chest {game.room.secret}")
    player.click("Next")
    assert player.screen == "EscapeResult"
    assert game.items == set()


def test_a_double_click_spends_one_try_and_a_later_click_another(player, game):
    player.enter(1)
    player.click(f"chest {wrong(game)}")
    player.click(f"chest {wrong(game)}", pause=0.5)
    assert "2 tries left" in player.reads()
    player.click(f"chest {wrong(game)}", pause=0.5)
    player.wait(0)
    assert "1 try left" in player.reads()
    assert "was open already. That cost a try." in player.reads()


def test_a_double_click_on_a_door_opens_no_chest(player, game):
    spot = (690, 468)
    player.click_at(spot)
    player.click_at(spot, pause=0.2)
    assert player.screen == "Room"
    assert game.room.tries_left == 3
    assert not game.room.found


def test_typing_cuts_the_walk_short_and_is_not_lost(player, game):
    player.click("2")
    assert player.screen == "Lobby"
    player.type("3")
    assert player.screen == "Room"
    assert player.scene.form.field.text == "3"


def test_the_arrows_walk_from_door_to_door(player, game):
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP):
        player.press(key)
    assert game.room.door == 2


def test_the_locked_door_says_what_is_missing(player, game):
    player.enter(2)
    player.enter(game.room.secret)
    player.read_on()
    player.enter(4)
    assert "You still need: rock, scissors." in player.reads()


def test_a_won_room_says_so_first(player, game):
    player.enter(1)
    player.enter(game.room.secret)
    player.click("Play again")
    assert "won this room already" in player.reads()


def test_a_room_left_half_way_is_as_it_was(player, game):
    player.enter(3)
    player.enter(wrong(game))
    player.press(pygame.K_ESCAPE)
    player.enter(3)
    assert "2 tries left" in player.reads()


def test_clever_gives_hints(player):
    game = start(player, level="Clever")
    player.enter(3)
    player.enter(31)
    assert game.room.secret < 31
    assert {"31 is too high!", "Go lower!"} <= set(player.reads().splitlines())


def test_cheat_sees_everything_and_never_counts(player):
    game = start(player, "cHEAT")
    assert {"cheat code", "FOXTROT"} <= set(player.reads().splitlines())
    player.enter(3)
    assert f"It is {game.room.secret}." in player.reads()
    player.press(pygame.K_ESCAPE)
    player.enter("foxtrot")
    player.enter(4)
    while not game.over:
        assert f"Next: {game.duel.next_throw}." in player.reads()
        player.click(game.duel.next_throw.beaten_by.title())
        player.wait(2)
    assert game.won
    assert played(player, "Cheat") == 0


def test_nobody_else_sees_a_secret(player, game):
    assert "FOXTROT" not in player.reads()
    player.enter(3)
    player.enter(1 if game.room.secret == 5 else 5)
    player.wait(0.2)
    pictures = set()
    for game.room.secret in (2, 3):
        pictures.add(player.picture().get_buffer().raw)
    assert len(pictures) == 1


def opened(game):
    return [*game.room.misses, *([game.room.secret] if game.room.found else [])]


@pytest.mark.parametrize("key", [pygame.K_UP, pygame.K_RETURN])
@pytest.mark.parametrize("less_movement", [False, True])
def test_right_right_up_opens_the_second_chest(new_player, key, less_movement):
    player = new_player(settings=Settings(reduced_motion=less_movement))
    game = start(player)
    player.enter(3)
    for each in (key, pygame.K_RIGHT, pygame.K_RIGHT, key):
        player.press(each)
    assert opened(game) == [2]


def test_a_second_enter_costs_no_try(player, game):
    player.enter(3)
    player.enter(wrong(game))
    player.enter()
    assert game.room.tries_left == 2


def test_a_held_arrow_walks_to_the_last_of_many_chests_and_a_held_up_opens_it_once(player):
    game = start(player, level="Clever")
    player.enter(3)
    for key in (pygame.K_RIGHT, pygame.K_UP):
        down, up = key_events(key)
        player.send(down)
        player.wait(5)
        player.send(up)
    assert opened(game) == [31]


def test_the_arrows_walk_on_from_a_typed_number(player):
    game = start(player, level="Clever")
    player.enter(3)
    player.type(20)
    player.press(pygame.K_LEFT)
    player.enter()
    assert opened(game) == [19]


def test_a_click_on_the_floor_walks_and_opens_nothing(player, game):
    player.enter(3)
    player.click_at((1000, 440))
    player.wait(1)
    assert opened(game) == []
    player.click("Open")
    assert opened(game) == [5]


@pytest.mark.slow
@pytest.mark.parametrize("count", [2, 6, 7, 16, 17, 32])
def test_a_teachers_room_of_any_size_fits(new_player, tmp_path, count):
    path = tmp_path / "mine.toml"
    riddle = "hard" if count > 2 else "none"
    room = f'minimum = {100 - count}\nmaximum = 99\ntries = 9\nriddle = "{riddle}"'
    path.write_text(f'game = "escape"\nhints = true\n[room.1]\n{room}', encoding="utf-8")
    player = new_player(size=(800, 600))
    player.state.library.named_level = ESCAPE.levels.load(path)
    game = start(player, level="mine")
    player.enter(1)
    player.enter(99 if game.room.secret != 99 else 98)
    player.wait(2)
    assert list(faults(player)) == []


@pytest.fixture
def duel(player, game):
    player.enter("foxtrot")
    player.enter(4)
    return game.duel


def winning_digit(duel):
    return ["scissors", "rock", "paper"].index(duel.next_throw) + 1


def test_the_verdict_comes_only_after_the_throws_have_landed(player, duel):
    player.type(winning_digit(duel))
    player.wait(1.2)
    assert "You win the round!" not in player.reads()
    assert "He threw:" not in player.reads()
    player.wait(0.5)
    assert "You win the round!" in player.reads()
    assert "He threw:" in player.reads()


def test_the_chant_looks_the_same_whatever_he_throws(new_player):
    pictures = set()
    for his_throw in Throw:
        player = new_player()
        game = start(player)
        player.enter("foxtrot")
        player.enter(4)
        game.duel.next_throw = his_throw
        player.type(1)
        player.wait(1)
        pictures.add(player.picture().get_buffer().raw)
    assert len(pictures) == 1


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_SPACE])
def test_a_focused_throw_is_made_by_one_key_and_cut_short_by_the_next(player, duel, key):
    player.press(pygame.K_TAB)
    for _ in range(2):
        player.press(key, text=" " if key == pygame.K_SPACE else "")
    assert len(duel.rounds) == 1
    assert "He threw:" in player.reads()


@pytest.mark.parametrize("pause", [0, 10])
def test_a_digit_and_then_enter_throws_once(player, duel, pause):
    player.type(1)
    player.wait(pause)
    player.enter()
    assert len(duel.rounds) == 1
    assert ("He threw:" in player.reads()) == (pause > 0)


def test_a_double_click_throws_once_and_leaves_the_showdown_running(player, duel):
    player.click("Rock")
    player.click("Rock", pause=0.2)
    assert len(duel.rounds) == 1
    assert "He threw:" not in player.reads()


@pytest.mark.parametrize("less_movement", [False, True])
def test_a_digit_and_then_enter_does_not_skip_the_last_verdict(new_player, less_movement):
    player = new_player(settings=Settings(reduced_motion=less_movement))
    game = start(player)
    player.enter("foxtrot")
    player.enter(4)
    while not game.over:
        player.enter(winning_digit(game.duel))
    player.wait(3)
    assert "Oh, my poor moustache!" in player.reads()
    player.enter()
    assert player.screen == "EscapeResult"


def test_a_miss_in_a_riddle_is_explained(player):
    game = start(player, level="Riddles")
    player.enter(1)
    game.room.secret = 4
    game.room.clues = (Clue(Relation.NEXT_TO, 5), Clue(Relation.EVEN))
    assert {"It is next to 5.", "It is even."} <= set(player.reads().splitlines())
    player.enter(1)
    assert "It is not 1, Jo. Next to 5 means one more or one less." in player.reads()


def test_the_mouse_alone_solves_the_barons_sums_and_escapes(player):
    game = start(player, level="Riddles")
    win_the_rooms(player, game)
    player.enter(4)
    while not game.over:
        [question] = [line for line in player.reads().splitlines() if line.endswith("= ?")]
        left, sign, right = question.split()[:3]
        for digit in str(int(left) + int(sign + right)):
            player.click(digit)
        player.click("Check")
        [never] = [throw for throw in Throw if f"NOT throw {throw}" in player.reads()]
        player.click(never.beats.title())
        player.wait(2)
    assert game.stars == 3


def test_a_sum_gets_one_try_and_what_is_no_number_costs_nothing(player):
    game = start(player, level="Riddles")
    player.enter("foxtrot")
    player.enter(4)
    player.enter("r")
    assert "whole number" in player.reads()
    player.enter(99)
    assert "lips are sealed" in player.reads()
    assert game.duel.rounds == []
    assert game.duel.ruled_out is None


def test_a_win_on_the_third_try_leaves_none(player, game):
    player.enter(3)
    for number in (wrong(game), wrong(game), game.room.secret):
        player.enter(number)
    assert "0 tries left" in player.reads()


def test_a_crowded_room_leaves_space_between_its_chests(player, monkeypatch):
    start(player, level="Clever")
    player.enter(3)
    chests = sprite_areas(player, monkeypatch, "chests/")
    assert len(chests) == 31
    for chest in chests:
        beside = [other for other in chests if other.y == chest.y and other is not chest]
        assert chest.inflate(20, 0).collidelist(beside) == -1


@pytest.mark.parametrize(
    ("level", "breaks"), [("Classic", [False, False, True]), ("Hard", [True, True, True])]
)
def test_a_heart_is_seen_to_break_at_each_miss_that_costs_one(player, monkeypatch, level, breaks):
    start(player, level=level)
    player.enter(3)
    seen = []
    for _miss in breaks:
        player.wait(2)
        player.enter(wrong(player.game))
        seen.append(bool(sprite_areas(player, monkeypatch, "icons/heart-left")))
    assert seen == breaks


@pytest.mark.parametrize(("language", "is_on_the_right"), [("en", False), ("ar", True)])
def test_the_chart_has_the_winner_where_reading_starts(
    player, duel, monkeypatch, language, is_on_the_right
):
    use_language(language)
    rock, scissors = (
        min(sprite_areas(player, monkeypatch, f"items/{throw}"), key=lambda area: area.y)
        for throw in ("rock", "scissors")
    )
    assert (rock.x > scissors.x) == is_on_the_right
