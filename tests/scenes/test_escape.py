"""Escape, played through real events."""

import pygame
import pytest

from game.rules import GameName


def start(player, name="Jo", level="Classic"):
    player.type("2")
    player.click(level)
    player.enter(name)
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
        player.enter()


def played(player, name="Jo"):
    return player.state.session.progress(name).played(GameName.ESCAPE)


def test_the_keyboard_alone_escapes(player, game):
    win_the_rooms(player, game)
    player.enter(4)
    while not game.over:
        player.type(game.duel.next_throw.beaten_by[0])
    player.enter()
    assert "Jo is free!" in player.reads()
    assert played(player) == 1


def test_the_mouse_alone_reaches_the_boss_and_loses(player, game):
    for door in "123":
        player.click(door)
        player.wait(0.5)
        player.click(str(game.room.secret))
        player.click("To the hall")
    player.click("4")
    player.wait(0.5)
    while not game.over:
        player.click(game.duel.next_throw.beaten_by.beaten_by.title())
    player.click("Next")
    assert "The Baron wins this time, Jo." in player.reads()


def test_the_last_heart_ends_the_game(player, game):
    player.enter(1)
    for _ in range(5):
        for _ in range(3):
            player.enter(wrong(game))
        assert "You lose a heart." in player.reads()
        player.enter()
    assert "No hearts left, Jo." in player.reads()
    assert played(player) == 1


def test_hard_ends_in_the_middle_of_a_room(player):
    game = start(player, level="Hard")
    player.enter(3)
    for _ in range(5):
        player.enter(wrong(game))
        if game.room.over:
            player.enter()
    player.click(str(game.room.secret))
    player.click("Next")
    assert (player.screen, game.items) == ("Ending", set())


def test_a_double_click_spends_one_try_and_a_later_click_another(player, game):
    player.enter(1)
    player.click(str(wrong(game)))
    player.click(str(wrong(game)), pause=0.5)
    assert "2 tries left" in player.reads()
    player.click(str(wrong(game)), pause=0.5)
    assert "1 try left" in player.reads()


def test_a_double_click_on_a_door_opens_no_chest(player, game):
    spot = (690, 430)
    player.click_at(spot)
    player.click_at(spot, pause=0.2)
    assert (player.screen, game.room.tries_left, game.room.found) == ("Room", 3, False)


def test_typing_cuts_the_walk_short_and_is_not_lost(player, game):
    player.click("2")
    assert player.screen == "Lobby"
    player.type("3")
    assert (player.screen, player.scene.form.field.text) == ("Room", "3")


def test_the_arrows_walk_from_door_to_door(player, game):
    for key in (pygame.K_LEFT, pygame.K_LEFT, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP):
        player.press(key)
    assert game.room.door == 2


def test_the_locked_door_says_what_is_missing(player, game):
    player.enter(2)
    player.enter(game.room.secret)
    player.enter()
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
    assert "31 is too high!\nPick a number from 1 to 30." in player.reads()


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
    assert (game.won, played(player, "Cheat")) == (True, 0)


def test_nobody_else_sees_a_secret(player, game):
    assert "FOXTROT" not in player.reads()
    player.enter(3)
    player.enter(1 if game.room.secret == 5 else 5)
    player.wait(0.2)
    pictures = set()
    for game.room.secret in (2, 3):
        pictures.add(player.picture().get_buffer().raw)
    assert len(pictures) == 1
