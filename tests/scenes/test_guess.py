"""Guess, played through real events."""

import pygame
import pytest
from pygame import Event

from game.games.guess.scenes.places import LANE, LINE
from game.rules import GameName
from game.rules.guess import Limit, halving_guesses, middle
from game.system.settings import Settings
from tests.scenes.test_layout import faults
from tools.player import key_events


@pytest.fixture
def setup(player):
    player.type("1")
    player.enter("Jo")


@pytest.fixture
def game(player, setup):
    player.enter()
    player.enter()
    return player.game


def field(player):
    return player.scene.form.field.text


def hold(player, key, seconds):
    down, up = key_events(key)
    player.send(down)
    player.wait(seconds)
    player.send(up)


def lit_width(player):
    """Count the pixels of the line that are yellow, just under its top edge."""
    player.wait(2)
    picture = player.picture()
    y = player.viewport.to_pixels((0, LINE.top + 14))[1]
    return sum(picture.get_at((x, y)) == pygame.Color("#ffc93c") for x in range(picture.width))


def test_a_win_shows_the_points_beside_halving_and_is_kept(player, game):
    player.wait(14)
    player.enter(game.secret + 1)
    assert f"{game.secret + 1} is too high!" in player.reads()
    player.enter(game.secret - 1)
    assert f"{game.secret - 1} is too low!" in player.reads()
    player.enter(game.secret)
    player.wait(5)
    screen = player.reads()
    assert "You found it, Jo!\n100 numbers\n664\n3 guesses\n+ 778\n14 seconds\n+ 341" in screen
    assert "Points\n1783" in screen
    assert "\n".join(map(str, halving_guesses(1, 100, game.secret))) in screen
    assert player.state.session.progress.best(GameName.GUESS, "classic", (1, 100)) == 1783


def test_a_loss_shows_the_number(player, game):
    for number in range(91, 101):
        player.enter(number)
    assert "100 is too high!\nThat was your last guess." in player.reads()
    player.wait(1)
    assert f"Good try, Jo! I win this time. My number was {game.secret}." in player.reads()


def test_the_mouse_alone_plays_from_the_title_to_a_win(player):
    for label in ("Guess", "Start", "Z", "o", "á à â", "ë", "Done"):
        player.click(label)
    for label in ("−", "5", "Options", "Tight: 7 guesses", "Dive!"):
        player.click(label)
    game = player.game
    assert game.settings.minimum == -5
    assert game.settings.limit == Limit.TIGHT
    for label in ("9", "Backspace", *str(game.secret).replace("-", "−"), "Guess"):
        player.click(label)
    player.wait(1)
    assert "You found it, Zoë!" in player.reads()


def test_one_guess_too_many_does_not_skip_the_result(player, game):
    player.enter(game.secret)
    player.enter(54)
    assert player.screen == "GuessResult"
    assert player.game == game


def test_a_click_on_the_line_fills_in_that_number(player, game):
    player.click_at((645, 430))
    assert player.scene.form.field.text == "51"


@pytest.mark.parametrize(
    ("low", "high", "message"),
    [
        ("9", "9", "must be below"),
        ("1", "1,000,000,001", "to 1,000,000,000."),
        ("1", "ten", "whole number"),
    ],
)
def test_a_bad_range_is_refused(player, setup, low, high, message):
    player.enter(low)
    player.enter(high)
    assert player.screen == "GuessSetup"
    assert message in player.reads()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("101", "Pick a number from 1 to 98"),
        ("99", "have tried 99"),
        ("3.5", "whole number"),
        ("", "too high"),
    ],
)
def test_a_refused_guess_costs_nothing(player, game, entry, message):
    player.enter(99)
    player.enter(entry)
    assert game.guesses_made == 1
    assert message in player.reads()


def test_escape_asks_first_and_stops_the_clock(player, game):
    player.wait(3)
    player.press(pygame.K_ESCAPE)
    player.wait(100)
    player.press(pygame.K_ESCAPE)
    player.wait(2)
    assert "0:05" in player.reads()
    player.press(pygame.K_ESCAPE)
    player.click("Leave")
    assert player.screen == "Title"
    assert player.state.session.progress.played(GameName.GUESS) == 0


def test_the_clock_can_be_hidden(player, setup):
    player.click("Options")
    player.click("Show the clock")
    player.click("Dive!")
    assert "0:00" not in player.reads()


def test_the_screen_does_not_depend_on_the_secret(player, game):
    pictures = set()
    player.enter(10)
    player.enter(11)
    player.wait(0.4)
    for game.secret in (20, 90):
        pictures.add(player.picture().get_buffer().raw)
    assert len(pictures) == 1


def test_playing_again_keeps_the_range_and_notices_a_new_best(player, setup):
    player.click("1 to 20")
    player.click("Dive!")
    for seconds, is_best in ((30, False), (1, True), (20, False)):
        player.wait(seconds)
        player.enter(player.game.secret)
        player.wait(1)
        assert "20 numbers" in player.reads()
        assert ("Your best yet!" in player.reads()) == is_best
        player.read_on()


def test_new_numbers_goes_back_to_the_set_up_with_the_last_range_and_its_best(player, setup):
    player.enter(3)
    player.enter(30)
    player.enter(player.game.secret)
    player.click("New numbers")
    assert "Lowest\nHighest" in player.reads()
    assert {"3", "30", f"Your best: {player.game.score}"} <= set(player.reads().splitlines())


def test_the_limit_is_tucked_away_but_the_keyboard_reaches_it(player, setup):
    assert "Tight" not in player.reads()
    for label in ("Options", "Tight: 7 guesses", "Dive!"):
        for _tab in player.scene.form.widgets:
            if not player.button(label).focused:
                player.press(pygame.K_TAB)
        player.enter()
    assert player.game.guesses_left == 7


def test_a_tap_is_one_number_and_enter_pings_there(player, game):
    for key in (pygame.K_RIGHT, pygame.K_UP, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
        hold(player, key, 0.25)
    assert field(player) == "52"
    player.enter()
    player.press(pygame.K_LEFT)
    assert list(game.replies) == [52]
    assert field(player) == "51"


def test_typing_replaces_a_steered_number_and_steering_goes_on_from_a_typed_one(player, game):
    player.press(pygame.K_RIGHT)
    player.type(17)
    assert field(player) == "17"
    assert player.scene.sea.submarine.number == 17
    player.press(pygame.K_LEFT)
    assert field(player) == "16"


@pytest.mark.parametrize("top", [2, 100, 1_000_000_000])
def test_a_held_arrow_crosses_any_range_in_a_few_seconds(player, setup, top):
    player.enter(1)
    player.enter(top)
    hold(player, pygame.K_RIGHT, 3)
    assert field(player) == str(top)
    player.press(pygame.K_RIGHT)
    assert field(player) == str(top)


def test_a_held_arrow_stops_when_it_is_let_go_and_at_the_dark(player, game):
    game.secret = 42
    player.enter(20)
    hold(player, pygame.K_RIGHT, 0.8)
    stopped = field(player)
    player.wait(1)
    assert 22 < int(stopped) == int(field(player)) < 40
    hold(player, pygame.K_LEFT, 3)
    assert field(player) == "21"


def test_a_drag_steers_until_the_button_comes_up(player, game):
    def mouse(kind, share):
        spot = LINE.left + share * LINE.width, LANE.centery
        player.send(Event(kind, pos=player.viewport.to_pixels(spot), button=pygame.BUTTON_LEFT))
        return field(player)

    assert mouse(pygame.MOUSEBUTTONDOWN, 0.095) == "10"
    assert mouse(pygame.MOUSEMOTION, 1.05) == "100"
    assert mouse(pygame.MOUSEMOTION, 0.295) == "30"
    mouse(pygame.MOUSEBUTTONUP, 0.295)
    assert mouse(pygame.MOUSEMOTION, 0.8) == "30"
    player.click("Guess")
    assert list(game.replies) == [30]


@pytest.mark.parametrize(("guess", "faces_left"), [(10, False), (90, True)])
def test_the_submarine_faces_the_way_that_the_hint_points(
    player, game, monkeypatch, guess, faces_left
):
    drawn = {}
    monkeypatch.setattr(
        player.arcade.canvas, "sprite", lambda name, *_, **how: drawn.update({name: how})
    )
    player.enter(guess)
    player.reads()
    assert drawn["sea/submarine"]["flip"] is faces_left


def test_a_number_out_of_range_does_not_strand_the_submarine(player, game):
    player.enter(20)
    player.enter(1000)
    player.press(pygame.K_RIGHT)
    assert field(player) == "21"


def test_halving_looks_like_halving_until_the_view_must_zoom(player, game):
    game.secret = 42
    widths = []
    for number in (50, 25, 37, 43):
        player.enter(number)
        widths.append(lit_width(player))
    assert widths[0] / widths[1] == pytest.approx(2, abs=0.2)
    assert widths[1] / widths[2] == pytest.approx(2, abs=0.2)
    assert widths[3] > widths[1]
    assert "38\n39\n40\n41\n42" in player.reads()


def test_ruled_out_water_goes_dark_without_seams(new_player):
    player = new_player(size=(803, 601), settings=Settings(reduced_motion=True))
    player.type("1")
    for entry in ("Jo", "", ""):
        player.enter(entry)
    before = player.picture()
    player.enter(50)
    after = player.picture()
    darker = [after.get_at((x, 5)).g < 0.6 * before.get_at((x, 5)).g for x in range(803)]
    assert not any(darker[:390])
    assert all(darker[400:])


def test_a_child_who_counts_is_shown_the_middle_and_can_click_it(player, game):
    player.enter(1)
    assert "middle" not in player.reads()
    player.enter(2)
    assert "Try the middle: 51." in player.reads()
    player.click_at((LINE.centerx + 20, LINE.top - 40))
    assert field(player) == "51"


@pytest.mark.slow
@pytest.mark.parametrize("less_movement", [False, True])
@pytest.mark.parametrize(
    ("low", "high", "secret"),
    [(-(10**9), 10**9, -(10**9) + 1), (1, 10**9, 10**9), (-5, 5, 0), (10**9 - 1, 10**9, 10**9)],
)
def test_clicks_alone_find_the_number_and_nothing_overlaps(
    new_player, low, high, secret, less_movement
):
    player = new_player(size=(800, 600), settings=Settings(reduced_motion=less_movement))
    player.type("1")
    for entry in ("Jo", low, high):
        player.enter(entry)
    game = player.game
    view = player.scene.sea.view
    game.secret = secret
    while not game.over:
        player.wait(1.4)
        player.click_at((view.x(middle(game.low, game.high) + 0.5), LANE.centery), 0)
        assert game.low <= int(field(player)) <= game.high
        assert list(faults(player)) == []
        player.click("Guess", 0)
    assert game.won


def test_the_instructions_and_the_set_up_say_that_the_guesses_can_run_out(player):
    player.type("1")
    assert "If your guesses run out, I win." in player.reads()
    player.enter("Jo")
    assert "You have 10 guesses. If they run out, I win!" in player.reads()
    player.click("Options")
    player.click("No limit")
    assert "You can guess as often as you like." in player.reads()
