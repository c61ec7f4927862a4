"""The Quiz, played through real events."""

import pygame
import pytest
from pygame import Event

from game.classroom.storage.result_store import ResultStore
from game.games.quiz import QUIZ
from game.games.quiz import words as quiz
from game.rules.hardness import hardness
from game.wording import sums
from tools.tour.quiz import fly


def start(player, level="Classic"):
    player.type("3")
    player.click(level)
    player.type("Jo")
    player.wait(0)
    player.settle()
    player.enter()
    return player.game


def start_the_check(player):
    warm_up = start(player, "Tables check")
    while player.game is warm_up:
        player.enter("" if warm_up.answered else warm_up.fact.answer)
    return player.game


def test_ten_right_answers_by_mouse(player):
    game = start(player)
    assert "Hello Jo" in player.reads()
    for number in range(1, 11):
        assert {f"Question {number}", f"{game.fact} = ?"} <= set(player.reads().splitlines())
        for label in (*str(game.fact.answer), "Check"):
            player.click(label)
        assert quiz.praise(game, "Jo") in player.reads()
    player.click("Next")
    assert "You scored 10 out of 10.\nPerfect, Jo!" in player.reads()


def test_each_miss_is_explained_and_listed(player):
    game = start(player)
    for _ in range(10):
        player.enter(21)
        assert f"The correct answer is {game.fact.answer}." in player.reads()
        assert sums.explanation(game.question.asked) in player.reads()
        player.enter(game.fact.answer)  # Too late to count: it only presses Next.
    assert "You scored 0 out of 10." in player.reads()
    for number, answer in enumerate(game.answers):
        if number and number % 3 == 0:
            player.click("Next page")
        player.click(sums.solved(answer.fact))
        assert sums.explanation(answer.question) in player.reads()


def test_after_a_poor_round_the_main_button_asks_the_missed_sums(player):
    player.state.library.named_level = QUIZ.levels.find("doubles")
    game = start(player, "Doubles")
    fly(player, misses=5)
    player.read_on()
    fly(player)
    assert {answer.fact for answer in player.game.answers} == set(game.missed)
    assert player.state.progress.planet_stars == {"doubles": 1}
    player.read_on()
    assert player.state.play.level.name == "doubles"


@pytest.mark.parametrize(("level", "offered"), [("Classic", False), ("Practice", True)])
def test_the_picture_can_be_asked_for_first_in_every_level_but_classic(player, level, offered):
    game = start(player, level)
    assert ("Show me" in player.reads()) == offered
    player.type("?")
    assert game.helped == offered
    assert sums.solved(game.fact) not in player.reads()
    player.press(pygame.K_BACKSPACE)
    fly(player)
    assert game.score == 10
    assert game.stars == (2 if offered else 3)


def test_the_tables_check_takes_what_is_typed_at_six_seconds_and_gives_no_help(player):
    game = start_the_check(player)
    player.type(game.fact.answer)
    player.wait(6 + 3 + 6.6)
    player.enter(99)  # Just too late for the second sum, and not meant for the third.
    assert "Time is up." in player.reads()
    player.wait(2.8)
    assert game.seconds_left > 5
    player.enter(1)
    assert [answer.given for answer in game.answers] == [game.answers[0].fact.answer, None, 1]
    assert not any(word in player.reads() for word in ("correct", "Show me", "Well done"))


def test_the_checks_warm_up_is_three_sums_that_are_neither_marked_nor_kept(player):
    warm_up = start(player, "Tables check")
    for number in (1, 2, 3):
        assert f"Warm-up {number}" in player.reads()
        player.enter(0)
        assert "correct" not in player.reads()
        player.wait(3.1)
    player.wait(30)
    assert player.game is warm_up
    player.click("Next")
    assert "Question 1" in player.reads()
    fly(player)
    player.settle()
    [saved] = ResultStore(player.state.data_dir).read()
    assert saved.right == 25
    assert saved.tries == 25


@pytest.mark.parametrize(
    "end_the_gap",
    [
        lambda player: player.wait(0.3),
        lambda player: player.type("7"),
        lambda player: player.enter(),
        lambda player: player.click_at((900, 200), 0),
    ],
    ids=["three seconds", "a digit", "Enter", "a click"],
)
def test_the_gap_hides_the_next_sum_and_takes_none_of_its_time(player, end_the_gap):
    game = start_the_check(player)
    player.enter(1)
    player.wait(2.8)
    assert "×" not in player.reads()
    end_the_gap(player)
    assert f"{game.fact} = ?" in player.reads()
    assert game.seconds_left > 5.7
    player.enter(5)
    assert [answer.given for answer in game.answers] == [1, 5]


def test_practice_wants_the_answer_typed_and_asks_again_on_another_day(new_player):
    monday = new_player()
    game = start(monday, "Practice")
    missed = game.fact
    for entry in (999, "", 998):
        monday.enter(entry)
        assert f"Type {missed.answer} to go on." in monday.reads()
    fly(monday)
    assert game.score == 9
    monday.close()

    tuesday = new_player(seed=2)
    game = start(tuesday, "Practice")
    while not game.over:
        tuesday.enter(game.fact.answer)
    assert missed in [answer.fact for answer in game.answers]


@pytest.mark.parametrize(
    "pause",
    [Event(pygame.WINDOWFOCUSLOST), Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0, scancode=0)],
    ids=["another window", "Esc"],
)
def test_a_timed_sum_that_was_paused_is_replaced(player, pause):
    game = start_the_check(player)
    paused = []
    while not game.over:
        paused.append(game.fact)
        player.wait(2)
        player.type("1")
        player.send(pause)
        player.wait(1)
        player.click("Keep playing")
        assert game.fact != paused[-1]
        if game.fact in paused:  # One that was seen comes back only in place of an easier one.
            assert game.number > 3
            assert hardness(game.fact) >= hardness(paused[-1])
        assert game.seconds_left == 6
        player.enter(game.fact.answer)
        player.enter()
    assert game.score == 25
    assert game.pauses == 25


def test_a_sum_with_no_clock_stays_through_a_pause(player):
    game = start(player)
    fact = game.fact
    player.press(pygame.K_ESCAPE)
    player.enter()
    assert game.fact == fact


def test_no_score_message_names_a_place_that_the_picture_does_not_show():
    for score in range(11):
        message = quiz.score_message(score, "Jo")
        assert not any(
            place in message for place in ("moon", "ground", "trees", "clouds", "engine")
        )


def test_the_check_does_not_say_keep_going_after_its_last_sum(player):
    game = start_the_check(player)
    for _sum in range(24):
        player.enter(game.fact.answer)
        player.enter()
    player.enter(game.fact.answer)
    assert "That was the last sum" in player.reads()
