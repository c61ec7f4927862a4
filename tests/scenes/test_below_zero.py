"""Negative answers can be typed and clicked in each game, and only then is there a minus key."""

import io

import pygame
import pytest

from game.cli import main
from game.games.meteors import METEORS, METEORS_TOGETHER
from game.games.quiz import QUIZ
from game.games.tug import TUG
from game.levels.sums import QUIZ_LEVELS
from game.play import Start
from game.rules.families.beyond import BELOW_ZERO
from game.rules.sides import Side
from game.stage.scene import Push
from game.ui.shared_keyboard import GO, MINUS
from tests.classroom.helpers import answers
from tests.scenes.test_garden import open_garden, played_before
from tools.player import key_events
from tools.tour import tug
from tools.tour.garden import asked

pytestmark = pytest.mark.slow


@pytest.fixture
def frost(tmp_path):
    path = tmp_path / "frost.toml"
    path.write_text('questions = 3\nsums = ["3 - 5", "-4 - 9", "-9 + 1"]')
    return QUIZ_LEVELS.find(str(path))


def start(player, record, sums):
    player.state.set_player("Jo")
    player.settle()
    level = sums if record is QUIZ else record.levels.find()
    player.arcade.scenes.navigate(Push(record.first_scene(player.state, Start(level, "Jo", sums))))
    player.wait(1)


def start_for_two(player, record, sums):
    player.state.library.named_sums[record.name] = sums
    player.start_for_two(record)
    if record is TUG:
        tug.get_ready(player)
    player.wait(1)


def click_number(player, number, button):
    for label in (*str(number).replace("-", "−"), button):
        player.click(label, pause=0.1)


def has_a_minus_key(player):
    return "−" in player.reads().splitlines()


def test_the_quiz_takes_one_by_keys_and_by_mouse(player, frost):
    start(player, QUIZ, frost)
    player.enter(player.game.question.answer)
    player.wait(3)
    click_number(player, player.game.question.answer, "Check")
    assert [answer.right for answer in player.game.answers] == [True, True]


def test_meteors_takes_one_by_keys_and_by_mouse(player, frost):
    start(player, METEORS, frost)
    flight = player.game.flight
    player.enter(flight.target.question.answer)
    player.wait(1)
    click_number(player, flight.target.question.answer, "Fire!")
    assert flight.bursts == 2


@pytest.mark.parametrize("record", [QUIZ, METEORS], ids=["quiz", "meteors"])
@pytest.mark.parametrize(
    ("level", "has_one"), [("beyond-all", True), ("halving", False), ("practice", False)]
)
def test_the_minus_key_goes_by_the_level_and_not_by_the_sum(player, record, level, has_one):
    start(player, record, QUIZ_LEVELS.find(level))
    assert has_a_minus_key(player) == has_one


def wanted(player, side):
    if player.screen == "Tug":
        return player.game.pullers[side].question.answer
    return player.game.squadron.wings[side].target.question.answer


def right_so_far(player, side):
    if player.screen == "Tug":
        return player.game.pullers[side].right
    return player.game.squadron.wings[side].bursts


@pytest.mark.parametrize("record", [TUG, METEORS_TOGETHER], ids=["tug", "meteors"])
def test_each_of_two_children_has_a_minus_to_press_and_one_to_touch(player, frost, record):
    start_for_two(player, record, frost)
    for side in Side:
        player.enter_as(side, wanted(player, side))
        player.wait(1)
        for key in (*str(wanted(player, side)), GO):
            player.touch(player.scene.console[side].keys[key].area.center)
        assert right_so_far(player, side) == 2


def test_a_minus_may_follow_the_digits_and_is_no_answer_by_itself(player, frost):
    start_for_two(player, TUG, frost)
    desk = player.scene.console[Side.LEFT]
    player.enter_as(Side.LEFT, MINUS)
    assert not player.game.pullers[Side.LEFT].pulls
    player.type_as(Side.LEFT, "-12")
    assert desk.text == "12"
    player.send(*key_events(pygame.K_MINUS, scancode=pygame.KSCAN_SLASH))
    assert desk.text == "-12"
    assert player.scene.console[Side.RIGHT].text == ""


def test_with_no_sum_below_zero_the_number_pads_minus_rubs_out(player):
    start_for_two(player, TUG, QUIZ_LEVELS.find("doubles"))
    for side in Side:
        player.type_as(side, "12-")
    assert [player.scene.console[side].text for side in Side] == ["12", "1"]
    assert not has_a_minus_key(player)


@pytest.mark.parametrize(("right", "has_met_them"), [(5, True), (1, False)])
def test_the_penguin_asks_below_zero_only_once_that_is_met(player, right, has_met_them):
    facts = [fact for fact in BELOW_ZERO.facts if fact.answer < 0]
    given = (*answers(facts[:right], right=True), *answers(facts[-2:], right=False))
    played_before(player, 3, level="crossing-ten", answers=given)
    open_garden(player)
    player.click("Penguin")
    assert has_a_minus_key(player) == has_met_them
    assert asked(player).fact.is_below_zero == has_met_them
    click_number(player, asked(player).answer, "Feed!")
    assert player.game.answers[-1].right


def test_text_mode_takes_any_kind_of_minus(tmp_path, monkeypatch, capsys):
    path = tmp_path / "frost.toml"
    path.write_text('questions = 3\nsums = ["3 - 5"]')
    monkeypatch.setattr("sys.stdin", io.StringIO("2-\n-2\n−2\n–2\n"))
    main(["play", "quiz", "--text", "--name", "Jo", "--level", str(path)])
    said = capsys.readouterr().out
    assert "Put the minus first" in said
    assert "3 out of 3" in said


@pytest.mark.parametrize("record", [QUIZ, METEORS])
def test_alone_too_a_minus_may_follow_the_digits_and_a_second_takes_it_off(player, frost, record):
    start(player, record, frost)
    field = player.scene.form.field
    player.type("1-")
    assert field.text == "-1"
    player.type("3-")
    assert field.text == "13"
    player.click("−", pause=0.1)
    assert field.text == "-13"
