"""The stretch beyond the ending: its map, its soap and its mixed fight, through real events."""

from random import Random

import pytest

from game.games.meteors.fights.boards.board import View
from game.games.meteors.fights.boards.frames import FramesBoard
from game.games.meteors.fights.boards.mixed import MixedBoard
from game.games.meteors.together.panels import Panel
from game.rules.fights import MIXED
from game.rules.fights.battle import ENTRANCE_SECONDS
from game.rules.fights.frames import deal_frames
from game.rules.fights.number_line import NumberLine
from game.rules.fights.rock import Rock
from game.rules.meteors.enemies.soap import SOAP
from game.rules.sides import Side
from game.ui.motion import Motion
from tests.rules.test_meteors import fire, hit, new_flight
from tests.scenes.test_fights import begin, on_the_map
from tests.scenes.test_meteors_together import start_the_fight
from tools.tour import fights
from tools.tour.meteors_together import move


@pytest.mark.parametrize(("others_first", "worth"), [(0, 4), (1, 3), (2, 2), (3, 1), (5, 1)])
def test_soap_wears_away_with_each_other_hit(others_first, worth):
    flight = new_flight()
    soap = flight.meteors[-1]
    soap.enemy = SOAP
    for _hit in range(others_first):
        fire(flight, next(each for each in flight.meteors if each is not soap).question.answer)
    assert soap.worth == worth
    burst = fire(flight, soap.question.answer)[0]
    assert burst.points == worth * flight.multiplier * hit(new_flight()).points


@pytest.mark.slow
def test_the_baron_says_why_he_is_back_until_he_is_beaten(player):
    on_the_map(player)
    assert "Rematch?" not in player.reads()
    player.click("1000")
    assert "Rematch?" in player.reads()
    fights.open_fight(player, 5)
    fights.win(player)
    player.go_to_the_title()
    player.click("Star map")
    player.click("1000")
    assert "Rematch?" not in player.reads()


@pytest.mark.slow
def test_the_mixed_fight_is_won_with_the_mouse_and_each_change_is_announced(player):
    battle = begin(player, MIXED)
    while not battle.over:
        puzzle = battle.puzzle
        for key in (key for number in puzzle.right_moves[0] for key in (*str(number), "Fire!")):
            player.click(key.replace("-", "−"), pause=0.6)
        player.wait(0.7)
        if not battle.over and type(puzzle) is not type(battle.puzzle):
            assert "New puzzle!" in player.reads()
    assert battle.stars == 3


def test_the_coconuts_and_the_balloons_take_clicks_only_in_their_turn(player):
    battle = begin(player, MIXED)
    player.wait(ENTRANCE_SECONDS + 0.1)
    for area in (*MixedBoard.things_to_click, *MixedBoard.things_to_ask_about):
        player.click_at(area.center, pause=0.6)
    assert (battle.moves, battle.loaded) == (0, ())
    fights.hit(player)
    fights.hit(player)
    shell = battle.puzzle.right_moves[0][0]
    player.click_at(MixedBoard.things_to_click[battle.puzzle.shells.index(shell)].center)
    assert battle.loaded == (shell,)


@pytest.mark.slow
def test_two_who_flew_with_no_negative_sums_can_aim_below_zero(player):
    flank = start_the_fight(player, "doubling").flanks[Side.RIGHT]
    player.touch(Panel(player.scene.motion, MIXED, Side.RIGHT).things_to_click[0].center)
    assert flank.loaded == ()
    while not isinstance(flank.puzzle, NumberLine):
        move(player, Side.RIGHT)
    damage = flank.damage
    move(player, Side.RIGHT)
    assert flank.damage == damage + 2


@pytest.mark.parametrize(
    ("size", "barred", "can"), [(65, None, False), (42, None, True), (35, 7, False)]
)
def test_a_rock_promises_a_double_hit_only_if_it_has_one(size, barred, can):
    assert Rock(size, (), barred).can_be_hit_twice == can


def test_the_washing_machine_asks_for_an_amount_and_not_for_squares():
    puzzle = deal_frames(0, (), Random(1), worth=50)
    board = FramesBoard(Motion(reduced=True, lively_seconds=0))
    assert board.instruction(View(puzzle, (), None)) == "How much more makes 500?"
