"""Tug of war, played through real events."""

import json
import re

import pygame
import pytest

from game.games.tug import TUG
from game.rules.sides import Side
from game.ui.shared_keyboard import GO, RUB_OUT
from game.wording import sums
from tools.tour.tug import answer, finish, get_ready

LEFT, RIGHT = Side


@pytest.fixture
def pair(player):
    player.start_for_two(TUG)
    get_ready(player)
    return player


def test_overlapping_keys_go_each_to_their_own_sum(pair):
    left, right = (puller.question.answer for puller in pair.game.pullers)
    pair.wait(3)
    pair.type_as(LEFT, 9)
    pair.type_as(RIGHT, right)
    pair.press_as(LEFT, RUB_OUT)
    pair.type_as(LEFT, left)
    pair.press_as(RIGHT, GO)
    pair.press_as(LEFT, GO)
    given = [[each.given for each in puller.answers] for puller in pair.game.pullers]
    assert given == [[left], [right]]


def test_what_is_typed_shows_in_the_sum_over_the_rocket(pair):
    pair.type_as(RIGHT, 77)
    assert str(pair.game.pullers[RIGHT].question).replace("?", "77") in pair.reads()


def test_a_mistake_is_explained_for_long_enough_to_read(pair):
    missed = pair.game.pullers[LEFT].question
    answer(pair, LEFT, right=False)
    assert "Take your time!" in pair.reads()
    answer(pair, LEFT)
    assert sums.explanation(missed) in pair.reads()
    pair.wait(6)
    assert sums.explanation(missed) not in pair.reads()


def test_nothing_winds_up_while_it_is_paused(pair):
    pair.wait(2)
    pair.press(pygame.K_ESCAPE)
    pair.wait(10)
    pair.click("Keep playing", pause=0)
    assert pair.game.wound_up(LEFT) == pytest.approx(2, abs=0.2)


def test_the_first_to_finish_waits_for_the_friend(pair):
    pair.wait(91)
    assert "Last pull!" in pair.reads()
    answer(pair, LEFT)
    pair.enter_as(LEFT, 5)
    assert len(pair.game.pullers[LEFT].pulls) == 1
    assert "Hold on tight!" in pair.reads()
    pair.wait(20)
    assert "Mia wins the pie!" in pair.reads()


def test_rematches_keep_the_score_and_each_bout_is_saved_for_both(pair):
    for winner, score in ((RIGHT, "0 - 1"), (LEFT, "1 - 1"), (LEFT, "2 - 1")):
        finish(pair, winner)
        pair.wait(3)
        assert score in pair.reads()
        pair.click("Rematch")
        assert score in pair.reads()
        pair.wait(1)
        assert pair.game.seconds == 0
        get_ready(pair)
    pair.settle()
    files = pair.state.data_dir.glob("results/**/*.json")
    saved = [json.loads(path.read_bytes()) for path in files]
    wins = sorted((result["player"], result["won"]) for result in saved)
    assert wins == [("Mia", won) for won in (False, True, True)] + [
        ("Omar", won) for won in (False, False, True)
    ]


def test_a_bout_that_is_left_keeps_the_answers_and_has_no_winner(pair):
    for side in Side:
        answer(pair, side)
    pair.press(pygame.K_ESCAPE)
    pair.click("Leave")
    pair.settle()
    files = pair.state.data_dir.glob("results/**/*.json")
    saved = [json.loads(path.read_bytes()) for path in files]
    assert [(len(result["answers"]), result["won"]) for result in saved] == [(1, None)] * 2


@pytest.mark.parametrize("first", Side)
def test_it_starts_as_soon_as_both_have_pressed_their_own_go(player, first):
    player.start_for_two(TUG)
    for _press in range(2):
        player.press_as(first, GO)
    player.press(pygame.K_RETURN, scancode=pygame.KSCAN_RETURN)
    player.wait(5)
    assert player.game.seconds == 0
    assert "=" not in player.reads()
    player.enter_as(first.other, 7)
    player.wait(1)
    assert player.game.seconds == pytest.approx(1)
    assert not any(puller.pulls for puller in player.game.pullers)


def test_the_big_enter_only_says_which_keys_go(pair):
    pair.type_as(LEFT, 1)
    pair.click_at(pair.scene.console[RIGHT].keys["7"].area.center)
    pair.press(pygame.K_RETURN, scancode=pygame.KSCAN_RETURN)
    assert [pair.scene.console[side].text for side in Side] == ["1", "7"]
    assert "Press Space!" in pair.reads()
    assert "Click Go" in pair.reads()


@pytest.mark.parametrize("by_escape", [True, False])
def test_a_pause_hides_both_sums_until_it_ends(pair, by_escape):
    drawn = []
    pair.arcade.canvas.dim = lambda: drawn.extend(pair.arcade.canvas.captions)
    if by_escape:
        pair.press(pygame.K_ESCAPE)
    else:
        pair.arcade.scenes.set_away(True)
    pair.reads()
    assert drawn
    assert not any("=" in caption.text for caption in drawn)
    pair.click("Keep playing")
    assert all(str(puller.question) in pair.reads() for puller in pair.game.pullers)


def test_a_mistakes_card_goes_even_with_no_next_answer(pair):
    missed = pair.game.pullers[LEFT].question
    answer(pair, LEFT, right=False)
    pair.wait(7)
    assert sums.explanation(missed) in pair.reads()
    pair.wait(2)
    assert sums.explanation(missed) not in pair.reads()


def test_the_ending_shows_why_one_of_two_perfect_children_won(pair):
    while not pair.game.over:
        pair.wait(4)
        for side in Side:
            answer(pair, side)
    shown = re.findall(r"Pulled (\d+) cm, with (\d+) Turbo", pair.reads())
    turbos = [sum(pull.turbo for pull in puller.pulls) for puller in pair.game.pullers]
    assert [int(count) for _distance, count in shown] == turbos
    assert int(shown[pair.game.winner][0]) > int(shown[pair.game.winner.other][0])


def test_the_ending_says_how_far_a_child_slipped(pair):
    while not pair.game.over:
        if pair.game.pullers[Side.LEFT].question:
            answer(pair, Side.LEFT, right=False)
        pair.wait(10)
    pair.wait(5)
    assert re.search(r"Slipped back [1-9]\d* cm", pair.reads())


def test_a_winner_who_only_slipped_less_is_not_told_that_they_pulled_well(pair):
    for turn in range(100):
        for side in Side:
            if not pair.game.over and pair.game.pullers[side].question:
                answer(pair, side, right=side is Side.LEFT and turn % 4 == 0)
        pair.wait(0 if pair.game.over else 6)
    pair.wait(5)
    assert pair.game.winner is Side.LEFT
    assert "You hung on!" in pair.reads()
    assert "Well pulled!" not in pair.reads()
