"""The board, and the class's fight as the hall and an ending show it."""

import itertools
from collections import Counter

import pygame
import pytest
from pygame import FRect

from game.classroom.stamps import new_id, now
from game.classroom.storage.dent_store import Dent, DentStore
from game.classroom.storage.marked_folders import mark_of
from game.games.tug import TUG
from game.learning.prizes import Prize, Slot
from game.learning.results import Outcome
from game.rules import GameName
from game.rules.facts import all_facts
from game.rules.sides import Side
from game.rules.siege import MACHINES, ONE_WEEK, STAGES, machine_of, week_of
from game.scenes.board.board import LOOK_SECONDS
from game.scenes.board.fleet import TURN_SECONDS, Fleet
from game.scenes.board.formation import MOST_AT_ONCE, Formation, shortened
from game.scenes.board.liveries import liveries
from game.stage.news_card import headline
from game.system.language import _, language_in_use
from game.system.resources import resource
from game.system.settings import Settings
from tests.classroom.helpers import answers, drop, play, read_list
from tests.classroom.teacher import Teacher
from tests.scenes.test_layout import faults
from tools.player import Player
from tools.tour import tug
from tools.tour.meteors import shoot
from tools.tour.quiz import fly

AREA = FRect(0, 0, 790, 532)


@pytest.fixture
def share(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


@pytest.fixture
def oak(share):
    teacher = Teacher(share).add_class("Oak")
    teacher.import_pupils(read_list("Ada Quill\nBen Marsh\nCleo Park\nDev Rao").names)
    return teacher


@pytest.fixture
def open_game(display, tmp_path, share):
    players = []

    def open_one(teacher=False, **settings):
        home = tmp_path / f"pc{len(players)}"
        players.append(Player(home, settings=Settings(share, **settings), teacher=teacher))
        wait(players[-1], 1.5)
        return players[-1]

    yield open_one
    for player in players:
        player.close()


@pytest.fixture
def board(oak, open_game):
    desk = open_game(teacher=True)
    desk.click("Class board")
    desk.settle()
    return desk


def wait(player, seconds):
    for _half in range(round(2 * seconds)):
        player.wait(0.5)
        player.settle()


def dent(teacher, right, week, children=slice(None)):
    store = DentStore(teacher.path, teacher.own().id, shared=True)
    for pupil in teacher.pupils()[children]:
        store.add(week, Dent(mark_of(pupil.id), mark_of(new_id()), right))


def this_week(player):
    return week_of(player.state.session.today)


def test_the_board_has_every_name_and_one_number(board):
    assert sorted(board.reads().splitlines()) == sorted(
        ["Oak against the Baron", "120 to go", "Ada", "Ben", "Cleo", "Dev"]
    )


def test_a_finished_round_shows_within_five_seconds(board, tmp_path, share):
    play(tmp_path / "child", share, "Ada")
    wait(board, 5)
    assert "110 to go" in board.reads()


@pytest.mark.parametrize("less_movement", [False, True])
@pytest.mark.slow
def test_the_class_beats_each_machine(oak, open_game, less_movement, monkeypatch):
    monkeypatch.setattr("game.classroom.storage.folder_clock.time_in", lambda _folder: None)
    desk = open_game(teacher=True, reduced_motion=less_movement)
    today = desk.state.session.now()
    last_words = set()
    for number in range(len(MACHINES)):
        then = today + 2 * number * ONE_WEEK
        desk.state.session.now = lambda then=then: then
        desk.click("Class board")
        desk.settle()
        assert "120 to go" in desk.reads()
        dent(oak, 30, week_of(then.date()))
        wait(desk, LOOK_SECONDS + 6)
        assert "Oak beat the Baron!" in desk.reads()
        last_words.add(desk.reads().splitlines()[1])
        desk.press(pygame.K_ESCAPE)
    assert len(last_words) == len(MACHINES)


def test_the_board_outlasts_an_outage(board, share):
    away = drop(share)
    wait(board, 3)
    assert "120 to go" in board.reads()
    assert "Waiting for the class folder" in board.reads()
    share.rmdir()
    away.rename(share)
    wait(board, 3)
    assert "Waiting" not in board.reads()


def test_a_stray_key_does_not_close_the_board_and_the_desk_keeps_its_language(oak, open_game):
    desk = open_game(teacher=True, language="fr")
    desk.click(_("Class board"))
    desk.settle()
    desk.enter()
    assert "Oak contre le Baron" in desk.reads()
    desk.press(pygame.K_ESCAPE)
    assert desk.screen == "Teacher"
    assert language_in_use() == "fr"


def test_the_teachers_tick_turns_it_off_everywhere(oak, open_game):
    child = open_game()
    assert "120 to go" in child.reads()
    desk = open_game(teacher=True)
    for label in ("Choose games", "The class against the Baron", "Back", "Class board"):
        desk.click(label)
        desk.settle()
    assert "on holiday. To call him back, tick" in desk.reads()
    wait(child, 22)
    assert "to go" not in child.reads()


def test_a_child_sees_their_dents_after_a_round_and_can_open_the_board(oak, open_game):
    child = open_game()
    child.state.set_player("Ada")
    child.state.session.save(
        GameName.QUIZ, "adding-to-5", Outcome(seconds=9, score=1, stars=1, answers=one_right())
    )
    child.settle()
    child.click("Quiz")
    child.enter()
    fly(child)
    child.settle()
    right = sum(answer.right for answer in child.game.answers)
    assert f"+{right}" in child.reads().splitlines()
    assert f"{119 - right} to go" in child.reads()
    assert list(faults(child)) == []
    child.go_to_the_title()
    wait(child, 1)
    child.click("Our class")
    child.settle()
    assert "Oak against the Baron" in child.reads()


def test_the_ending_of_a_game_for_two_shows_the_dents_of_both(oak, open_game):
    pair = open_game()
    pair.start_for_two(TUG, "Ada", "Ben")
    tug.get_ready(pair)
    pair.settle()
    for side in Side:
        tug.answer(pair, side)
    tug.finish(pair, Side.LEFT)
    pair.settle()
    assert {"Our class", "+3", "117 to go"} <= set(pair.reads().splitlines())


def one_right():
    return tuple(answers(all_facts()[:1], right=True))


def test_the_hat_comes_as_news_with_the_next_round(oak, open_game):
    child = open_game()
    child.state.set_player("Ada")
    child.click("Quiz")
    dent(oak, 30, this_week(child))
    wait(child, 22)
    child.enter()
    child.settle()
    fly(child)
    won = [getattr(news, "sprite", "") for news in child.state.play.news]
    assert f"hats/{machine_of(this_week(child))}" in won
    assert "We beat him!" in child.reads()
    assert headline(Prize(f"hats/{machine_of(this_week(child))}")) == "Your class beat the Baron!"
    child.go_to_the_title()
    wait(child, 1)
    child.click("Our class")
    child.settle()
    assert "The hat is yours!" in child.reads()


def quiz_as_ada(child):
    child.state.set_player("Ada")
    child.click("Quiz")
    child.enter()
    child.settle()
    fly(child)
    child.settle()


@pytest.mark.parametrize("less_movement", [False, True])
def test_the_round_that_wins_is_cheered_for_a_while(oak, open_game, less_movement):
    dent(oak, 39, week_of(now().date()), slice(1, None))
    child = open_game(reduced_motion=less_movement)
    quiz_as_ada(child)
    wait(child, 2.5)
    assert "Your class beat the Baron!" in child.reads()
    wait(child, 5)
    assert "Your class beat the Baron!" not in child.reads()


@pytest.mark.slow
def test_the_win_of_the_class_is_not_cheered_over_a_lost_fight(oak, open_game):
    dent(oak, 39, week_of(now().date()), slice(1, None))
    child = open_game()
    child.state.set_player("Ada")
    child.click("Meteors")
    child.enter()
    child.settle()
    while child.screen != "Fight":
        shoot(child)
    child.press(pygame.K_ESCAPE)
    child.click("Leave")
    wait(child, 2.5)
    assert "He got away!" in child.reads()
    assert "We beat him!" in child.reads()
    assert "Your class beat the Baron!" not in child.reads()


def test_a_child_is_told_when_their_share_is_done(oak, open_game):
    dent(oak, 39, week_of(now().date()), slice(1))
    child = open_game()
    quiz_as_ada(child)
    assert {"+1", "Your share is done!"} <= set(child.reads().splitlines())
    assert list(faults(child)) == []


def test_a_full_share_asks_for_more_pilots_and_fires_no_more(oak, board, monkeypatch):
    fired = []
    monkeypatch.setattr(Fleet, "fire", lambda _fleet, mark: fired.append(mark))
    for _round in range(2):
        dent(oak, 40, this_week(board), slice(1))
        wait(board, LOOK_SECONDS + 2)
    assert len(fired) == 1
    assert "We need 2 more pilots" in board.reads()


def test_with_no_class_folder_the_board_says_so(display, tmp_path):
    desk = Player(tmp_path / "desk", teacher=True)
    desk.click("Class board")
    desk.settle()
    assert "shows only this PC" in desk.reads()
    desk.close()


def test_the_rockets_are_dealt_evenly_and_afresh_each_week():
    week = week_of(now().date())
    dealt = liveries(36, week)
    for slot in (Slot.ROCKET, Slot.HAT):
        counts = Counter(each[slot] for each in dealt)
        assert len(counts) >= 6
        assert len(set(counts.values())) == 1
        assert all(resource("assets", "art", f"{sprite}.svg").exists() for sprite in counts)
    assert dealt == liveries(36, week) != liveries(36, week + ONE_WEEK)


@pytest.mark.parametrize("count", range(1, MOST_AT_ONCE + 1))
def test_every_row_is_centred_and_has_no_gap(count):
    formation = Formation.of(count, AREA)
    places = [formation.place(index, turn=0) for index in range(count)]
    for _top, (first, *others) in itertools.groupby(places, lambda place: place.top):
        whole = first.unionall(others)
        assert whole.centerx == pytest.approx(AREA.centerx, abs=0.1)
        assert whole.width == pytest.approx(first.width * (1 + len(others)), abs=0.1)


@pytest.mark.parametrize("size", [(1280, 720), (800, 600)])
@pytest.mark.slow
def test_thirty_five_long_names_do_not_collide(share, display, tmp_path, size):
    teacher = Teacher(share).add_class("W" * 24)
    letters = itertools.islice(itertools.product("WMOA", repeat=3), 35)
    for number, start in enumerate(map("".join, letters)):
        teacher.add_pupil(f"{start}{'w' * number} Smith")
    desk = Player(tmp_path / "desk", size=size, settings=Settings(share), teacher=True)
    desk.click("Class board")
    desk.settle()
    assert len(set(desk.reads().splitlines())) == 35 + 2
    assert list(faults(desk)) == []
    desk.close()


def test_the_rockets_change_places_by_themselves(board):
    def places():
        board.reads()
        return {each.text: each.stamp.rect.center for each in board.arcade.canvas.captions}

    before = places()
    wait(board, TURN_SECONDS + 2)
    assert all(places()[name] != before[name] for name in ("Ada", "Ben", "Cleo", "Dev"))


@pytest.mark.parametrize("count", [1, 2, 7, 30, 35, MOST_AT_ONCE, 60])
def test_everyone_takes_every_place_in_turn_and_no_two_share_one(count):
    formation = Formation.of(count, AREA)
    turns = range(count)
    for turn in turns:
        places = list(filter(None, (formation.place(index, turn) for index in range(count))))
        assert len(places) >= min(count, MOST_AT_ONCE)
        assert all(AREA.inflate(1, 1).contains(place) for place in places)
        pairs = itertools.combinations(places, 2)
        assert not any(one.inflate(-1, -1).colliderect(other) for one, other in pairs)
    visited = {tuple(place) for turn in turns if (place := formation.place(0, turn))}
    assert len(visited) == min(count, MOST_AT_ONCE)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Sam Ok.", "Sam Ok."),
        ("Ana Fernández", "Ana F."),
        ("Maximiliana Woods", "Maxim…W."),
        ("Mohammed Alam", "Moh…Alam"),
    ],
)
def test_a_long_name_is_shortened(name, shown):
    assert shortened(name, lambda text: len(text) <= 8) == shown


@pytest.mark.parametrize("machine", MACHINES)
def test_each_machine_has_all_its_pictures(machine):
    looks = [*range(1, STAGES + 1), "beaten"]
    assert all(resource("assets", "art", f"fights/{machine}-{look}.svg").exists() for look in looks)
