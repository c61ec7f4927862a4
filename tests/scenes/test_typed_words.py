"""What a child types means what they meant, on every screen."""

import pygame
import pytest
from pygame import Event

from game.rules.duel import Throw
from game.system.language import use_language
from game.system.settings import Settings
from tests.classroom.helpers import stored
from tools.player import key_events
from tools.tour.meteors import win

ADVICE = "Click a button, or type the words on it."


def start(player, cabinet):
    player.state.set_player("Jo")
    player.click(cabinet)
    while not player.game:
        player.enter()
    return player.game


def meet_the_baron(player):
    game = start(player, "Escape")
    player.enter("foxtrot")
    player.enter(4)
    return game.duel


def finish_guess(player):
    player.enter(start(player, "Guess").secret)


def finish_escape(player):
    duel = meet_the_baron(player)
    while not duel.over:
        player.enter(duel.next_throw.beaten_by)
    player.wait(2)
    player.read_on()


def finish_quiz(player):
    game = start(player, "Quiz")
    while not game.over:
        player.enter(game.question.answer)
    player.read_on()


def finish_meteors(player):
    start(player, "Meteors")
    win(player, 5)


ENDINGS = [finish_guess, finish_escape, finish_quiz, finish_meteors]


@pytest.mark.parametrize(
    ("language", "typed", "throw"),
    [
        ("en", "scissors", Throw.SCISSORS),
        ("en", "paper", Throw.PAPER),
        ("en", " Rock! ", Throw.ROCK),
        ("en", "s", Throw.SCISSORS),
        ("fr", "feuille", Throw.PAPER),
        ("fr", "p", Throw.ROCK),
        ("fr", "paper", Throw.PAPER),
        ("es", "tijeras", Throw.SCISSORS),
        ("es", "r", Throw.ROCK),
    ],
)
def test_a_throws_name_and_enter_is_one_throw(player, language, typed, throw):
    duel = meet_the_baron(player)
    use_language(language)
    player.type(typed)
    assert duel.rounds == []
    player.enter()
    player.enter()
    assert [played.player for played in duel.rounds] == [throw]


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["yes", "play again", "door 2", "seven", "7", "?", "asdfjkl" * 5])
def test_anything_else_in_the_duel_is_refused(player, typed):
    duel = meet_the_baron(player)
    player.enter(typed)
    assert duel.rounds == []
    assert "Type rock, paper or scissors." in player.reads()


def test_a_letter_that_starts_two_throws_is_neither(player):
    duel = meet_the_baron(player)
    use_language("es")
    player.enter("p")
    assert duel.rounds == []


@pytest.mark.parametrize("cabinet", ["Guess", "Escape", "Quiz", "Meteors"])
def test_a_letter_starts_another_name(player, cabinet):
    player.state.set_player("Jo")
    player.click(cabinet)
    player.enter("Ana Sofía")
    assert player.state.player == "Ana Sofía"
    assert player.screen != "Instructions"


def test_cheat_can_be_typed_after_someone_has_played(player):
    player.state.set_player("Jo")
    player.click("Escape")
    player.enter("Cheat")
    assert "cheat code" in player.reads()


def test_a_game_is_saved_under_the_name_that_was_typed_over_another(player):
    player.state.set_player("Jo")
    player.click("Guess")
    for entry in ("Sam", "", ""):
        player.enter(entry)
    player.enter(player.game.secret)
    player.settle()
    assert [result.player for result in stored(player.state.data_dir)] == ["Sam"]


@pytest.mark.parametrize("typed", ["yes", "Play", "start", "play again", "3+4=7"])
def test_a_word_for_starting_is_no_name(player, typed):
    player.state.set_player("Jo")
    player.click("Quiz")
    player.enter(typed)
    assert "Hello Jo" in player.reads()


def test_with_nobody_playing_a_word_for_starting_asks_for_the_name(player):
    player.click("Quiz")
    player.enter("play")
    assert "Type your name first." in player.reads()


@pytest.mark.parametrize("key", [pygame.K_BACKSPACE, pygame.K_ESCAPE])
def test_a_stray_letter_can_be_taken_back(player, key):
    player.state.set_player("Jo")
    player.click("Quiz")
    player.type("x")
    player.press(key)
    assert "Jo" in player.reads().splitlines()


def test_back_is_no_name(player):
    player.click("Quiz")
    player.enter("back")
    assert player.screen == "Title"
    assert player.state.player == ""


@pytest.mark.slow
@pytest.mark.parametrize("finish", ENDINGS)
@pytest.mark.parametrize("less_movement", [False, True])
def test_the_first_enter_at_an_ending_shows_the_result(new_player, finish, less_movement):
    player = new_player(settings=Settings(reduced_motion=less_movement))
    finish(player)
    ending = player.scene
    player.enter()
    assert player.scene is ending
    assert "Jo" in player.reads()
    player.enter()
    assert not player.game.over


@pytest.mark.parametrize(("key", "text"), [(pygame.K_ESCAPE, ""), (pygame.K_SPACE, " ")])
def test_so_do_the_first_escape_and_space(player, key, text):
    finish_guess(player)
    player.press(key, text=text)
    assert "You found it, Jo!" in player.reads()


@pytest.mark.slow
@pytest.mark.parametrize("finish", ENDINGS)
def test_an_ending_does_what_is_typed_or_else_nothing(player, finish):
    finish(player)
    ending = player.scene
    for typed in ("no", "I won", "54", "3 + 4 = 7"):
        player.enter(typed)
        assert player.scene is ending
        assert ADVICE in player.reads()
    player.enter("again")
    assert not player.game.over


def test_a_double_enter_does_not_skip_what_a_room_gave(player):
    game = start(player, "Escape")
    player.enter(1)
    player.enter(game.room.secret)
    player.enter()
    assert "You win the rock!" in player.reads()


def test_a_double_enter_does_not_skip_why_a_sum_was_missed(player):
    start(player, "Quiz")
    player.enter(99)
    player.enter()
    assert "The correct answer is" in player.reads()


@pytest.mark.parametrize(
    ("typed", "screen"),
    [
        ("quiz", "Instructions"),
        ("robot", "RobotSetup"),
        ("Star Map", "StarMap"),
        ("door 2", "Title"),
        ("Ana Sofía", "Title"),
        ("yes", "Title"),
    ],
)
def test_the_hall_opens_only_what_is_named(player, typed, screen):
    player.state.set_player("Jo")
    player.enter(typed)
    assert player.screen == screen


@pytest.mark.parametrize(
    ("typed", "screen"),
    [("yes", "Title"), ("leave", "Title"), ("no", "Question"), ("7", "Leave")],
)
def test_the_question_before_leaving_can_be_answered_in_words(player, typed, screen):
    start(player, "Quiz")
    player.press(pygame.K_ESCAPE)
    player.enter(typed)
    assert player.screen == screen


@pytest.mark.parametrize(
    ("typed", "screen"), [("back", "Title"), ("play", "Question"), ("seven", "StarMap")]
)
def test_the_map_flies_only_when_it_is_asked_to(player, typed, screen):
    player.state.set_player("Jo")
    player.click("Star map")
    player.enter(typed)
    assert player.screen == screen


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("too low", "Is it 75?"),
        ("higher", "Is it 75?"),
        ("lower", "Is it 25?"),
        ("yes", "It is 50!"),
        ("no", "Is it 50?"),
        ("", "Is it 50?"),
    ],
)
def test_the_robot_understands_a_typed_reply(player, typed, shown):
    player.state.set_player("Jo")
    for label in ("Guess", "Start", "You hide it", "I have one!"):
        player.click(label)
    player.enter(typed)
    assert shown in player.reads()


@pytest.mark.parametrize("typed", ["door 2", "Room 2", "door2"])
def test_a_door_can_be_called_a_door(player, typed):
    game = start(player, "Escape")
    player.enter(typed)
    assert game.room.door == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "advice"),
    [("seven", "whole number"), ("3+4=7", "no = sign"), ("1234567890" * 3, "too long")],
)
def test_what_is_no_answer_costs_no_mark(player, typed, advice):
    game = start(player, "Quiz")
    player.enter(typed)
    assert game.answers == []
    assert advice in player.reads()


def test_alt_with_a_code_on_the_keypad_writes_only_its_letter(player):
    player.click("Quiz")
    player.type("Zo")
    alt_down, alt_up = key_events(pygame.K_LALT, pygame.KMOD_LALT)
    player.send(alt_down)
    for key in (pygame.K_KP_0, pygame.K_KP_2, pygame.K_KP_3, pygame.K_KP_3):
        player.press(key, pygame.KMOD_LALT | pygame.KMOD_NUM)
    player.send(alt_up, Event(pygame.TEXTINPUT, text="é"))
    assert player.scene.form.field.text == "Zoé"


def test_a_levels_title_chooses_the_level_and_is_no_name(player):
    player.state.set_player("Jo")
    player.click("Quiz")
    player.enter("help")
    player.enter("practice")
    assert player.state.player == "Jo"
    player.enter()
    assert player.game.settings.practice


def test_a_buttons_words_press_it_from_a_field_for_numbers(player):
    player.state.set_player("Jo")
    player.click("Guess")
    player.enter()
    player.enter("1 to 10")
    while not player.game:
        player.enter()
    assert player.game.settings.maximum == 10


def test_a_word_that_presses_a_button_leaves_the_number_that_it_was_typed_over(player):
    player.state.set_player("Jo")
    for label in ("Guess", "Start"):
        player.click(label)
    player.enter("you hide it")
    assert "from 1 to 100" in player.reads()


def test_a_refusal_goes_when_the_child_types_again(player):
    start(player, "Quiz")
    player.enter("ten")
    assert "whole number" in player.reads()
    player.type("1")
    assert "whole number" not in player.reads()


@pytest.mark.parametrize(("typed", "throw"), [("sissors", Throw.SCISSORS), ("papier", Throw.PAPER)])
def test_a_misspelt_throw_is_understood(player, typed, throw):
    duel = meet_the_baron(player)
    player.enter(typed)
    assert [each.player for each in duel.rounds] == [throw]


def test_up_does_not_open_a_missed_chest_again(player):
    game = start(player, "Escape")
    player.enter(3)
    player.enter(game.room.secret % 5 + 1)
    player.press(pygame.K_UP)
    assert len(game.room.misses) == 1
