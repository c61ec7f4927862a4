"""Meteors for two, played through real events."""

from dataclasses import replace

import pygame
import pytest

from game.games.meteors import METEORS_TOGETHER
from game.games.meteors.together.panels import Panel
from game.games.meteors.together.places import BANDS
from game.games.meteors.together.shelf import card_places
from game.learning.results import Outcome
from game.learning.star_map import PATH, STRETCHES
from game.levels.sums import QUIZ_LEVELS
from game.rules import GameName
from game.rules.fights import FIGHTS, SHELLS
from game.rules.fights.battle import ENTRANCE_SECONDS
from game.rules.questions import read_question
from game.rules.quiz import Answer
from game.rules.sides import Side
from game.stage.for_two.badges import EMBLEMS
from game.ui.shared_keyboard import GO
from tests.classroom.helpers import stored
from tests.scenes.helpers import sprite_areas, sprites_in, text_area
from tools.tour.meteors_together import (
    fly_to_a_chain,
    fly_to_a_pick,
    fly_to_the_fight,
    move,
    take_turns,
)

MIA, OMAR = Side


def start(player, sums=None, level="classic"):
    if sums:
        player.state.library.named_sums[GameName.METEORS] = sums
    player.start_for_two(replace(METEORS_TOGETHER, suits=lambda each: each.name == level))
    player.wait(1)
    return player.game.squadron


def start_the_fight(player, planet):
    start(player, QUIZ_LEVELS.find(planet))
    while not player.game.squadron.over:
        take_turns(player, 0.2)
    player.press(pygame.K_ESCAPE)
    player.wait(ENTRANCE_SECONDS + 0.1)
    return player.game.raid


@pytest.fixture
def squadron(player):
    return start(player)


def set_the_sums(squadron):
    for wing, sums in zip(squadron.wings, (("7 + 5", "1 + 1"), ("7 × 8", "3 × 3")), strict=True):
        for meteor, text in zip(wing.meteors, sums, strict=True):
            meteor.question = read_question(text)


def leave(player):
    player.press(pygame.K_ESCAPE)
    player.click("Leave")
    player.settle()


def test_interleaved_keys_burst_each_childs_own_sum_and_go_to_their_own_record(player, squadron):
    set_the_sums(squadron)
    for side, key in ((MIA, "1"), (OMAR, "5"), (MIA, "2"), (OMAR, "6"), (OMAR, GO), (MIA, GO)):
        player.press_as(side, key)
    leave(player)
    kept = {
        each.player: [answer.given for answer in each.answers]
        for each in stored(player.state.data_dir)
    }
    assert kept == {"Mia": [12], "Omar": [56]}


@pytest.mark.slow
def test_each_childs_sums_pace_and_fight_come_from_their_own_record(player):
    player.state.set_player("Omar")
    player.settle()
    for planet in PATH:
        facts = QUIZ_LEVELS.find(planet).settings.pool[:40]
        answers = tuple(Answer(fact, fact.answer, seconds=2) for fact in facts)
        known = Outcome(seconds=80, score=len(facts), stars=3, won=None, answers=answers)
        player.state.session.save(GameName.QUIZ, planet, known)
    mias, omars = start(player).wings
    assert mias.pace > 2 * omars.pace
    while player.screen == "Squadron":
        take_turns(player, 6)  # A quicker child would soon be dealt harder sums.
    assert max(answer.fact.whole for answer in mias.logbook.answers) <= 20
    assert max(answer.fact.whole for answer in omars.logbook.answers) > 20
    assert [flank.fight is FIGHTS[0] for flank in player.game.raid.flanks] == [True, False]


def test_each_sum_is_in_its_childs_half_and_wears_their_emblem(player, squadron, monkeypatch):
    set_the_sums(squadron)
    for side in Side:
        emblems = sprite_areas(player, monkeypatch, EMBLEMS[side])
        for meteor in squadron.wings[side].meteors:
            written = text_area(player, meteor.question.short)
            assert BANDS[side].contains(written)
            assert written.inflate(140, 0).collidelistall(emblems)


def test_a_bump_rubs_out_only_that_childs_digits(player, squadron):
    for side in Side:
        player.type_as(side, 999)
    squadron.wings[OMAR].target.distance = 0
    player.wait(0.1)
    assert [player.scene.console[side].text for side in Side] == ["999", ""]


def test_a_number_sent_while_the_gun_cools_is_fired_afterwards(player, squadron):
    player.enter_as(MIA, 999)
    move(player, MIA)
    move(player, OMAR)
    assert [wing.bursts for wing in squadron.wings] == [0, 1]
    player.wait(2.1)
    assert squadron.wings[MIA].bursts == 1


def test_the_chain_says_whose_answer_it_waits_for(player, squadron, monkeypatch):
    fly_to_a_chain(player)
    assert {"together/lock-star", "together/lock-diamond"} <= set(sprites_in(player, monkeypatch))
    player.enter_as(OMAR, squadron.chain.rocks[OMAR].question.answer)
    assert "Mia, break the chain!" in player.reads()
    assert "together/lock-diamond" not in sprites_in(player, monkeypatch)


def test_a_rescue_names_the_rescuer(player, squadron):
    while not squadron.wings[MIA].rescue.is_ready:
        move(player, MIA)
    squadron.wings[OMAR].target.distance = 0
    player.wait(0.1)
    assert "Mia rescued Omar!" in player.reads()
    assert squadron.shields.are_full


def test_two_fingers_pick_both_pals_at_once(player, squadron):
    fly_to_a_pick(player)
    player.wait(1.1)
    wanted = squadron.wings[MIA].offer[2], squadron.wings[OMAR].offer[0]
    player.touch(card_places(MIA, 3)[2].center, card_places(OMAR, 3)[0].center)
    assert tuple(next(iter(wing.crew.powers)) for wing in squadron.wings) == wanted
    assert not squadron.is_between_waves


def test_keys_pick_only_their_own_pal_and_a_late_answer_picks_none(player, squadron):
    fly_to_a_pick(player)
    player.enter_as(OMAR, 2)
    assert all(wing.offer for wing in squadron.wings)
    player.wait(3.1)
    player.enter_as(OMAR, 2)
    player.enter_as(OMAR, 1)  # He has his pal, and this is no shot either.
    assert [bool(wing.offer) for wing in squadron.wings] == [True, False]
    player.click_at(card_places(MIA, 3)[0].center)
    assert [wing.wave_number for wing in squadron.wings] == [2, 2]
    assert squadron.wings[OMAR].logbook.strays == 0


def test_a_pause_hides_both_childrens_sums(player, squadron):
    set_the_sums(squadron)
    player.press(pygame.K_ESCAPE)
    drawn = []
    player.arcade.canvas.dim = lambda: drawn.extend(player.arcade.canvas.captions)
    player.reads()
    assert drawn
    assert not {"7 + 5", "7 × 8"} & {caption.text for caption in drawn}


def test_a_whole_game_is_one_result_each_with_the_same_score(player, squadron):
    fly_to_the_fight(player)
    while player.screen == "Raid":
        take_turns(player)
    player.settle()
    assert "You beat the Baron together!" in player.reads()
    assert player.reads().count("You broke your locks.") == 2
    results = {each.player: each for each in stored(player.state.data_dir)}
    for name, run in zip(("Mia", "Omar"), player.game.runs, strict=True):
        result = results[name]
        assert (result.won, result.score) == (True, player.game.score)
        assert [each.fact for each in result.answers] == [each.fact for each in run.answers]


def test_with_nobody_playing_the_game_is_lost_and_can_be_played_again(player, squadron):
    while player.screen == "Squadron":
        player.wait(1)
    assert "Good flying, team!" in player.reads()
    player.click("Play again", pause=2.1)
    assert player.game.squadron.shields.are_full


@pytest.mark.parametrize("stretch", range(len(FIGHTS)))
@pytest.mark.slow
def test_in_each_fight_one_childs_miss_is_shown_while_the_other_hits(player, stretch):
    raid = start_the_fight(player, STRETCHES[stretch].planets[-1].level)
    mias, omars = raid.flanks
    assert mias.fight is FIGHTS[stretch]
    while not mias.correction:
        choices = mias.puzzle.choices(mias.loaded)
        player.enter_as(MIA, next(n for n in choices if not mias.puzzle.can_hit((*mias.loaded, n))))
    move(player, OMAR)
    why_not = Panel(player.scene.motion, mias.fight, MIA).why_not(mias.puzzle, mias.loaded)
    assert why_not in player.reads()
    assert omars.damage
    player.enter_as(MIA)
    assert not mias.correction


def test_each_child_loads_their_own_coconuts_with_a_finger(player):
    raid = start_the_fight(player, "within-20")
    taps = []
    for side, flank in zip(Side, raid.flanks, strict=True):
        places = Panel(player.scene.motion, SHELLS, side).things_to_click
        shells = flank.puzzle.shells
        taps.append([places[shells.index(shell)].center for shell in flank.puzzle.right_moves[0]])
    for both in zip(*taps, strict=True):
        player.touch(*both)
    assert [flank.damage for flank in raid.flanks] == [1, 1]


def test_a_finger_on_a_balloon_says_what_to_type(player):
    flank = start_the_fight(player, "mixed-tables").flanks[MIA]
    player.touch(Panel(player.scene.motion, flank.fight, MIA).things_to_ask_about[2].center)
    assert f"× ? = {flank.puzzle.balloons[2]}." in player.reads()
    assert f"{flank.puzzle.table} × ? = {flank.puzzle.balloons[2]}" in player.reads().splitlines()
    assert flank.moves == 0


def test_a_teachers_own_sums_end_with_pies(player, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('game = "quiz"\nsums = ["2 + 2", "3 + 4", "1 + 8"]', encoding="utf-8")
    start(player, QUIZ_LEVELS.load(file))
    fly_to_the_fight(player)
    assert player.game.won
    assert player.game.raid is None


def test_leaving_an_endless_game_ends_it_for_both(player):
    start(player, level="endless")
    move(player, OMAR)
    leave(player)
    assert player.screen == "TeamEnding"
    assert [each.given_up for each in stored(player.state.data_dir)] == [False, False]


def test_wild_shots_jam_that_childs_desk_for_a_while(player, squadron):
    for _second in range(6):
        player.enter_as(MIA, 99)
        player.wait(1)
    assert "Jammed!" in player.reads()
    player.type_as(MIA, 1)
    assert player.scene.console[MIA].text == ""
    assert squadron.shields.are_full
    player.wait(4)
    assert "Jammed!" not in player.reads()


def test_a_jam_in_the_fight_keeps_the_right_move_in_view(player):
    mias = start_the_fight(player, "within-10").flanks[MIA]
    for _miss in range(2):
        player.enter_as(MIA)
        player.enter_as(MIA, next(n for n in range(1, 11) if not mias.puzzle.can_hit((n,))))
    player.enter_as(MIA)
    player.enter_as(MIA, 1)
    assert "Jammed!" in player.reads()
    assert mias.correction
    player.wait(4.2)
    player.enter_as(MIA)
    assert not mias.correction


def test_a_long_name_keeps_its_initial_on_the_plate(player):
    player.start_for_two(METEORS_TOGETHER, "Sam Greenwood", "Maximiliana-Josephine")
    assert "Sam G." in player.reads().splitlines()


def test_a_child_who_does_nothing_is_counted_down_and_the_ending_says_why(player, squadron):
    squadron.shields.most = squadron.shields.left = 99
    squadron.wings[OMAR].patience.seconds_left = 8
    player.wait(6.5)
    assert "Omar, we need you! 2 s" in player.reads()
    player.wait(8)
    assert "You both need to hit." in player.reads()


def test_the_last_to_pick_a_pal_is_called_by_name(player, squadron):
    fly_to_a_pick(player)
    player.wait(5)
    assert "Pick a pal!" in player.reads()
    player.enter_as(MIA, 1)
    player.wait(7)
    assert "Omar, pick a pal!" in player.reads()


@pytest.mark.slow
def test_the_ending_says_why_when_a_child_does_nothing_in_the_fight(player):
    raid = start_the_fight(player, "within-10")
    raid.flanks[OMAR].patience.seconds_left = 3
    player.wait(1.5)
    assert "Omar, we need you! 2 s" in player.reads()
    player.wait(15)
    assert "You both need to hit." in player.reads()
