"""Guess for two, played through real events."""

import json

import pygame
import pytest

from game.games.guess import GUESS_FOR_TWO
from game.games.guess.for_two.pictures import DEPTHS
from game.rules.sides import Side
from game.ui.layout import cells
from game.ui.shared_keyboard import GO

LEFT, RIGHT = Side


@pytest.fixture
def pair(player):
    player.start_for_two(GUESS_FOR_TWO)
    player.click("1 to 100")
    return player


def test_the_seeker_can_neither_see_nor_touch_the_secret(pair):
    pair.type_as(LEFT, 6)
    pair.enter_as(RIGHT, 4)
    pair.type_as(LEFT, 7)
    assert "Shut your eyes, Omar!" in pair.reads()
    assert "67" not in pair.reads()
    pair.press_as(LEFT, GO)
    assert pair.game.search.secret == 67
    assert "67" not in pair.reads()


def test_a_secret_outside_the_range_is_refused(pair):
    pair.enter_as(LEFT, 101)
    assert "from 1 to 100" in pair.scene.refusal
    assert not pair.game.searches


def test_only_the_hider_can_call_and_a_wrong_call_is_put_right(pair):
    pair.enter_as(LEFT, 67)
    pair.enter_as(RIGHT, 50)
    pair.type_as(RIGHT, 2)
    assert "Lower or higher than 50?" in pair.reads()
    pair.type_as(LEFT, 2)
    assert "Try from 51 to 100." in pair.reads()
    pair.enter_as(RIGHT, 75)
    pair.type_as(LEFT, 2)
    assert "75 is too high!\nOops! The sonar" in pair.reads()


def test_the_arrows_steer_and_a_digit_starts_afresh(pair):
    pair.enter_as(LEFT, 7)
    pair.press(pygame.K_RIGHT)
    assert pair.scene.console[RIGHT].text == "51"
    pair.enter_as(RIGHT, 7)
    assert pair.game.search.won


def test_a_mouse_alone_is_enough(pair):
    def click_keys(side, *keys):
        for key in keys:
            pair.click_at(pair.scene.console[side].keys[key].area.center)

    click_keys(LEFT, "9", GO)
    pair.click_at(DEPTHS.line.move(3, 0).center)
    click_keys(RIGHT, GO)
    lower, _higher = cells(pair.scene.console[LEFT].area, 2)
    pair.click_at(lower.center)
    assert "Try from 1 to 50." in pair.reads()
    click_keys(RIGHT, "9", GO)
    pair.click("Swap!")
    assert "Hide a number, Omar!" in pair.reads()


def test_each_childs_own_search_is_saved_and_the_other_hides_first_in_a_rematch(pair):
    pair.enter_as(LEFT, 67)
    pair.enter_as(RIGHT, 67)
    pair.press_as(RIGHT, GO)
    assert "67 is right!" in pair.reads(), "a double press must not skip the treasure"
    pair.wait(2)
    pair.press_as(LEFT, GO)
    pair.enter_as(RIGHT, 5)
    pair.enter_as(LEFT, 4)
    pair.type_as(RIGHT, 2)
    pair.enter_as(LEFT, 5)
    pair.press(pygame.K_ESCAPE)
    assert "Omar wins!" in pair.reads()
    pair.settle()
    files = pair.state.data_dir.glob("results/**/*.json")
    saved = [json.loads(path.read_bytes()) for path in files]
    assert {each["player"]: each["guesses"] for each in saved} == {"Mia": 2, "Omar": 1}
    pair.click("Rematch", pause=3)
    assert "Hide a number, Omar!" in pair.reads()


def test_the_robot_can_be_the_seeker(player):
    player.start_for_two(GUESS_FOR_TWO)
    for label in ("Hide it from the robot", "I have one!"):
        player.click(label)
    assert "Is it 50?" in player.reads()


@pytest.mark.parametrize(("arrow", "is_right"), [(pygame.K_RIGHT, True), (pygame.K_LEFT, False)])
def test_an_arrow_points_at_a_call_and_only_the_hiders_go_makes_it(pair, arrow, is_right):
    pair.enter_as(LEFT, 67)
    pair.enter_as(RIGHT, 50)
    pair.press_as(LEFT, GO)
    pair.press(arrow)
    pair.enter_as(RIGHT, 4)
    assert "Lower or higher than 50?" in pair.reads()
    pair.press_as(LEFT, GO)
    assert "50 is too low!" in pair.reads()
    assert ("Oops!" not in pair.reads()) is is_right


def test_the_limit_is_shown_from_the_start(pair):
    limit = f"{pair.game.settings.allowed_guesses} guesses left"
    assert limit in pair.reads()
    pair.enter_as(LEFT, 67)
    assert limit in pair.reads()
