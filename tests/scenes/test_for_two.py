"""The way in to a game for two, its ending, and handing a game for one to a friend."""

import pytest

from game.classroom.offer import Offer
from game.games import GAMES_FOR_TWO, game_named
from game.learning.prizes import prizes_won
from game.learning.results import Outcome
from game.rules import GameName
from game.rules.sides import Side
from game.scenes import doors
from game.stage.scene import Push
from game.system.settings import Settings
from game.ui.shared_keyboard import GO
from tests.classroom.helpers import stored
from tests.classroom.teacher import Teacher
from tests.scenes.helpers import sprites_in
from tools.tour.tug import get_ready

TUG = game_named("tug")


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher.of_new_folder(tmp_path / "class")
    for name in ("Mia Jones", "Sam Okafor", "Sam Reed"):
        teacher.add_pupil(name)
    return teacher


@pytest.fixture
def in_class(new_player, teacher):
    return new_player(settings=Settings(teacher.folder.path))


def sit_down(player, left="Mia", right="Omar"):
    player.click("2 players")
    player.enter(left)
    player.enter(right)


def start_the_tug(player):
    player.click(TUG.title())
    player.click("Start")


def run_out_the_clock(player):
    get_ready(player)
    while not player.game.over or player.screen == "Tug":
        player.wait(0.1)


def saved(player):
    player.settle()
    return sorted((each.player, each.game) for each in stored(player.state.data_dir))


def test_two_names_lead_to_a_cabinet_for_each_game(player):
    sit_down(player)
    assert player.state.names == ("Mia", "Omar")
    assert all(player.button(game.title()) for game in GAMES_FOR_TWO)


def test_a_mouse_alone_picks_both_names_from_the_class(in_class):
    for label in ("2 players", "Mia", "Sam R.", TUG.title(), "Start"):
        in_class.click(label)
    assert in_class.state.play.start.names == ("Mia", "Sam R.")


@pytest.mark.parametrize("again", ["Mia", " mia", "Mia Jones"])
def test_the_same_child_twice_is_refused_kindly(in_class, again):
    sit_down(in_class, right=again)
    assert "Mia is already playing" in in_class.reads()
    in_class.enter("A visitor")
    assert in_class.state.names == ("Mia", "A visitor")


def test_a_friend_with_a_namesake_is_asked_which_one(in_class):
    sit_down(in_class, "Sam Okafor", right="")
    in_class.type("Sam")
    in_class.wait(0)
    assert "Which one" in in_class.reads()
    in_class.click("Sam R.")
    assert in_class.state.names == ("Sam Okafor", "Sam R.")


@pytest.mark.parametrize("side", Side)
def test_enter_does_not_go_past_which_one(in_class, side):
    in_class.click("2 players")
    for name in ("Mia", "Sam") if side is Side.RIGHT else ("Sam",):
        in_class.enter(name)
    in_class.enter()
    assert "Which one" in in_class.reads()
    in_class.click("Sam R.")
    assert in_class.state.names[side] == "Sam R."


@pytest.mark.parametrize("names", [("Sam", "Mia"), ("Mia", "Sam")])
def test_a_name_from_the_command_line_is_asked_about_too(in_class, names):
    state = in_class.state
    state.set_player(names[0])
    state.set_friend(names[1])
    in_class.arcade.scenes.navigate(Push(doors.game_for_two(state, TUG)))
    in_class.wait(0)
    assert "Which one" in in_class.reads()
    in_class.click("Sam O.")
    in_class.click("Start")
    assert set(state.play.start.names) == {"Mia", "Sam O."}


def test_both_wear_a_prize_that_they_have_just_won(player, monkeypatch):
    player.start_for_two(TUG)
    for side in Side:
        won = Outcome(seconds=9, score=1, stars=3, won=True)
        player.state.session.save(GameName.QUIZ, "adding-to-5", won, side)
    player.state.news += prizes_won(player.state.progress)
    hats = [name for name in sprites_in(player, monkeypatch) if name.startswith("hats/")]
    assert len(hats) == 2


def test_the_last_friend_is_offered_but_not_taken_for_granted(player):
    sit_down(player)
    player.click("Back")
    player.click("2 players")
    assert "Who is playing with Mia?" in player.reads()
    assert player.scene.form.field.text == "Omar"


def test_taking_the_friends_name_on_the_left_asks_for_another_friend(player):
    sit_down(player)
    player.click("Mia")
    player.enter("Omar")
    player.enter()
    assert "Who is playing with Omar?" in player.reads()


def test_they_can_swap_sides(player):
    sit_down(player)
    player.click("Swap sides")
    start_the_tug(player)
    assert player.state.play.start.names == ("Omar", "Mia")


@pytest.mark.parametrize("side", Side)
def test_trying_a_key_starts_nothing_but_either_go_does(player, side):
    sit_down(player)
    player.click(TUG.title())
    player.type_as(side, 123)
    assert player.state.play is None
    player.press_as(side, GO)
    assert player.state.play
    assert player.scene.console[side].text == ""


def test_teams_pick_their_sums_and_save_nothing(player):
    for label in ("2 players", "Teams", TUG.title(), "Harder sums", "Start"):
        player.click(label)
    assert player.state.play.start.sums.name == "taking-from-5"
    get_ready(player)
    player.wait(5)
    player.enter_as(Side.LEFT, 1)
    run_out_the_clock(player)
    player.wait(3)
    assert "Star team" in player.reads()
    assert saved(player) == []


def test_the_teacher_can_close_the_tug(new_player, teacher):
    settings = Settings(teacher.folder.path)
    desk = new_player(settings=settings, teacher=True)
    desk.click("Choose games")
    desk.click(TUG.title())
    desk.settle()
    assert teacher.offer() == Offer(frozenset({"tug"}))
    player = new_player(settings=settings)
    sit_down(player)
    player.click(TUG.title())
    assert player.screen == "HallForTwo"


def test_a_kiosk_forgets_both_and_keeps_their_answers(new_player):
    player = new_player(settings=Settings(kiosk=True, idle_minutes=1))
    player.start_for_two(TUG)
    get_ready(player)
    player.wait(5)
    for side in Side:
        player.enter_as(side, 1)
    player.wait(61)
    assert (player.screen, player.state.names) == ("Title", ("", ""))
    assert saved(player) == [("Mia", "tug"), ("Omar", "tug")]


def test_an_answer_that_comes_too_late_does_not_start_the_rematch(player):
    player.start_for_two(TUG)
    run_out_the_clock(player)
    ending = player.scene
    player.press_as(Side.LEFT, GO)
    player.click_at(ending.form.focused.area.center, 0)
    player.enter()
    player.wait(3)
    player.type_as(Side.RIGHT, 12)
    player.enter()
    player.enter_as(Side.RIGHT, 12)
    assert player.scene is ending
    player.press_as(Side.RIGHT, GO)
    assert not player.game.over


def win_at_guess(player):
    while player.screen != "GuessPlay":
        player.enter()
    player.enter(player.game.secret)
    player.wait(3)


def test_play_again_says_whose_go_it_is_and_a_friend_can_take_over(player):
    player.type("1")
    player.enter("Mia")
    win_at_guess(player)
    assert "Play again\nMia" in player.reads()
    player.click("Friend's turn")
    player.wait(0)
    player.enter("Omar")
    win_at_guess(player)
    assert saved(player) == [("Mia", "guess"), ("Omar", "guess")]


def test_a_friends_turn_on_the_map_opens_their_own_map(player):
    player.click("Star map")
    player.enter("Mia")
    player.enter("doubles")
    player.enter()
    while not player.game.over:
        player.enter(player.game.question.answer)
        player.wait(2)
    player.enter()
    player.click("Friend's turn")
    player.wait(0)
    player.enter("Omar")
    player.settle()
    assert (player.screen, player.state.player) == ("StarMap", "Omar")
    assert player.state.progress.map_stars == 0
