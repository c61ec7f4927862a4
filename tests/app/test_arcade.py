"""What holds across all scenes: names, seeds, motion, kiosk mode, the safety net and the monkey."""

import subprocess
import sys

import pygame
import pytest
from pygame import Event

from game.app.arcade import LONGEST_FRAME
from game.app.safety_net import SafetyNet
from game.games.quiz.scenes.question import QuestionScene
from game.scenes.title import TitleScene
from game.system.error_log import LOG_NAME
from game.system.settings import Settings, load_settings
from tools.monkey import Monkey, newcomer
from tools.player import key_events


def test_an_empty_name_does_nothing(player):
    player.type("1")
    player.enter(" \u200b ")
    assert player.screen == "Instructions"


def test_a_seed_repeats_the_games_whatever_is_drawn(new_player):
    def facts(player, watching):
        player.type("3")
        player.enter("Jo")
        while player.screen == "Question":
            player.enter(player.game.fact.answer)
            if watching:
                player.state.decoration.random()
                player.picture()
        player.enter()
        return player.game.fact

    assert facts(new_player(seed=4), True) == facts(new_player(seed=4), False)
    assert facts(new_player(seed=4), False) != facts(new_player(seed=5), False)


@pytest.mark.parametrize("reduced", [True, False])
def test_less_movement_stills_the_screen(new_player, reduced):
    player = new_player()
    if reduced:
        for label in ("Options", "Less movement", "Done"):
            player.click(label)
    player.type("2")
    player.enter("Jo")
    player.enter(1)
    player.enter(player.game.room.secret)
    before = player.picture().get_buffer().raw
    player.wait(0.3)
    assert (player.picture().get_buffer().raw == before) == reduced


def test_quit_and_the_close_button_end_the_program(new_player):
    clicking = new_player()
    closing = new_player()
    clicking.click("Quit")
    closing.send(Event(pygame.QUIT))
    assert not clicking.arcade.scenes.running
    assert not closing.arcade.scenes.running


def test_only_the_chord_leaves_a_kiosk(new_player):
    player = new_player(settings=Settings(kiosk=True))
    assert "Quit" not in player.reads()
    player.send(Event(pygame.QUIT))
    player.press(pygame.K_q, pygame.KMOD_CTRL)
    assert player.arcade.scenes.running
    player.press(pygame.K_q, pygame.KMOD_CTRL | pygame.KMOD_SHIFT)
    assert not player.arcade.scenes.running


@pytest.mark.parametrize(
    ("writes", "place", "leaves"),
    [
        ("й", pygame.KSCAN_Q, True),  # Russian.
        (";", pygame.KSCAN_Q, True),  # Greek.
        ("q", pygame.KSCAN_A, True),  # AZERTY.
        ("a", pygame.KSCAN_Q, False),
        ("q", pygame.KSCAN_X, True),  # Dvorak.
        ("'", pygame.KSCAN_Q, False),
    ],
)
def test_the_chord_goes_by_its_letter_or_else_by_its_place(new_player, writes, place, leaves):
    player = new_player(settings=Settings(kiosk=True))
    player.press(ord(writes), pygame.KMOD_CTRL | pygame.KMOD_SHIFT, scancode=place)
    assert player.arcade.scenes.running != leaves


@pytest.mark.parametrize(("kiosk", "after"), [(True, ("Title", "")), (False, ("Question", "Jo"))])
def test_a_kiosk_forgets_an_idle_player(new_player, kiosk, after):
    player = new_player(settings=Settings(kiosk=kiosk))
    player.type("3")
    player.enter("Jo")
    player.wait(170)
    player.type("1")
    player.wait(170)
    assert player.screen == "Question"
    player.wait(11)
    screen, name = after
    assert player.screen == screen
    assert player.state.player == name


def fail(*_arguments):
    raise ZeroDivisionError("a bug")


def test_a_bug_is_logged_and_the_child_is_back_at_the_title(player, monkeypatch):
    player.type("3")
    player.enter("Jo")
    monkeypatch.setattr(QuestionScene, "draw", fail)
    with SafetyNet(player.arcade):
        player.reads()
    assert "It was not your fault." in player.reads()
    assert "a bug" in (player.state.data_dir / LOG_NAME).read_text(encoding="utf-8")


def test_a_broken_title_is_not_hidden_for_ever(player, monkeypatch):
    monkeypatch.setattr(TitleScene, "draw", fail)
    net = SafetyNet(player.arcade)
    with pytest.raises(ZeroDivisionError):
        for _ in range(3):
            with net:
                player.reads()


@pytest.mark.slow
@pytest.mark.parametrize(("teacher", "events", "scenes"), [(False, 12_000, 18), (True, 2500, 8)])
def test_a_monkey_breaks_nothing(display, tmp_path, teacher, events, scenes):
    monkey = Monkey(newcomer(tmp_path, seed=1, teacher=teacher), seed=1)
    monkey.run(events)
    while len(monkey.visits) < scenes and monkey.sent < 10 * events:  # Threads vary its path.
        monkey.run(1000)
    monkey.close()
    assert len(monkey.visits) >= scenes


def test_a_kiosk_keeps_nothing_of_the_last_child(new_player):
    player = new_player(settings=Settings(kiosk=True))
    for label in ("Options", "Less movement", "Done", "English", "Español"):
        player.click(label)
    player.type("3")
    player.click("Repaso")
    player.wait(181)
    player.settle()
    player.click("Quiz")
    player.enter("Al")
    assert player.state.play.level.name == "classic"
    assert "Hello Al" in player.reads()
    assert player.state.settings == Settings(kiosk=True)
    assert load_settings(player.state.data_dir)[0] == Settings()


@pytest.mark.parametrize("leaving", [pygame.WINDOWMINIMIZED, pygame.WINDOWFOCUSLOST])
@pytest.mark.parametrize("cabinet", ["Guess", "Quiz"])
def test_the_clock_stops_while_the_player_is_in_another_window(player, cabinet, leaving):
    player.click(cabinet)
    player.enter("Jo")
    while not player.game:
        player.enter()
    player.wait(3)
    player.send(Event(leaving))
    player.wait(20)
    player.send(Event(pygame.WINDOWFOCUSGAINED))
    player.wait(2)
    assert player.game.seconds == pytest.approx(5)


def test_a_stall_moves_a_scene_on_by_one_short_frame(player):
    player.step([], 30)
    assert player.scene.motion.now == LONGEST_FRAME


def test_held_keys_can_be_asked_for_until_they_come_up_or_the_focus_goes(player):
    left_down, left_up = key_events(pygame.K_LEFT)
    up_down, _ = key_events(pygame.K_UP)
    player.send(left_down, up_down)
    assert player.state.held_keys == {pygame.K_LEFT, pygame.K_UP}
    player.send(left_up)
    assert player.state.held_keys == {pygame.K_UP}
    player.send(Event(pygame.WINDOWFOCUSLOST))
    assert player.state.held_keys == set()


def test_typing_ends_a_cue_and_not_an_effect(player):
    cue = player.scene.motion.cue(1)
    effect = player.scene.motion.effect(1)
    player.wait(0.5)
    player.type("x")
    assert cue.progress == 1
    assert effect.progress == pytest.approx(0.5)


@pytest.mark.slow
def test_the_title_loads_no_other_screen_until_the_warm_up():
    code = """
import sys
import game.scenes.title
from game.app.warm_up import import_the_screens
names = ["games.meteors.scenes.flight", "scenes.map.star_map", "scenes.teacher.home"]
print([f"game.{name}" in sys.modules for name in names])
import_the_screens()
print([f"game.{name}" in sys.modules for name in names], "numpy" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert printed.splitlines()[-2:] == ["[False, False, False]", "[True, True, False] False"]
