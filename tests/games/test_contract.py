"""What every game in `GAMES` must do. A new game is held to this without a test of its own."""

import io
import json
from random import Random

import pygame
import pytest

from game.cli import main
from game.games import GAMES, QUIZ
from game.system.resources import resource
from tests.scenes.test_layout import faults
from tools.tour.any_game import play_blindly
from tools.tour.quiz import fly

pytestmark = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def saved(folder):
    return [json.loads(path.read_bytes()) for path in folder.glob("results/**/*.json")]


def test_it_has_a_name_of_its_own(game):
    assert [each.name for each in GAMES].count(game.name) == 1
    assert [each.title() for each in GAMES].count(game.title()) == 1


def test_its_levels_load_and_classic_is_the_default(game):
    levels, problems = game.levels.read_all()
    assert problems == []
    assert tuple(level.name for level in levels) == game.levels.own_names
    assert levels[0] == game.levels.find() == game.levels.find("Classic")


def test_its_art_is_there(game):
    levels = game.levels.read_all()[0]
    steps = [step.picture for level in levels for step in game.instructions(level.settings)]
    cabinet = f"hall/cabinet-{game.name}"
    backdrop = f"backdrops/{game.backdrop}"
    for pattern in (
        cabinet,
        backdrop,
        game.mascot,
        *steps,
        *game.sprites,
        *(actor.sprite for actor in game.cabinet),
    ):
        assert list(resource("assets", "art").glob(f"{pattern}.svg")), pattern


def test_in_the_window_it_is_saved_once_under_its_own_name(player, game):
    player.click(game.title())
    assert game.instructions(game.levels.find().settings)[0].sentence in player.reads()
    player.enter("Jo")
    assert [fault for _scene in play_blindly(player) for fault in faults(player)] == []
    player.wait(3)
    player.settle()
    [result] = saved(player.state.data_dir)
    assert result["game"] == game.name
    assert result["level"] == "classic"
    assert result["player"] == "Jo"
    assert 0 <= result["stars"] == player.state.progress.stars(game.name) <= 3


def test_it_asks_before_it_is_left_and_is_then_not_saved_as_finished(player, game):
    player.click(game.title())
    player.enter("Jo")
    while not player.state.play:
        player.enter()
    player.press(pygame.K_ESCAPE)
    player.click("Leave")
    player.settle()
    assert player.screen == "Title"
    assert saved(player.state.data_dir) == []


def test_as_text_it_is_saved_once_under_its_own_name(game, tmp_path, monkeypatch):
    if not game.play_text:
        assert main(["play", game.name, "--text"]) == 2
        return
    rng = Random(1)
    lines = ["", "", "", *(rng.randint(1, rng.choice((4, 100))) for _ in range(2000))]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(map(str, lines))))
    assert main(["play", game.name, "--text", "--name", "Jo", "--data-dir", str(tmp_path)]) == 0
    assert [result["game"] for result in saved(tmp_path)] == [game.name]


def test_the_stars_and_the_teachers_ticks_show_it(new_player, game):
    child = new_player()
    teacher = new_player(teacher=True)
    child.state.set_player("Jo")
    child.click("Star map")
    child.click("0")
    assert game.title() in child.reads().splitlines()
    teacher.click("Choose games")
    teacher.click(game.title())
    teacher.settle()
    assert teacher.desk.offer.hidden == {game.name}


def test_the_map_flies_it_on_a_planets_sums_if_it_asks_sums(player, game):
    player.state.set_player("Jo")
    player.click("Star map")
    player.click("×")
    player.wait(1)
    button = "Fly there!" if game is QUIZ else game.title()
    assert (button in player.reads().splitlines()) == game.asks_sums
    if game.asks_sums:
        assert list(faults(player)) == []
        player.click(button)
        assert_it_is_saved_with_the_two_times_table(player)
        fly(player)  # The Quiz may still want its last answer typed again.
        player.wait(3)
        player.click("Star map")
        player.close_prizes()
        assert player.screen == "StarMap"


def test_the_command_line_gives_it_sums_if_it_asks_sums(player, game, monkeypatch, capsys):
    def run(state, *_scenes):
        player.state.library = state.library

    monkeypatch.setattr("game.app.window.run", run)
    status = main(["play", game.name, "--sums", "times-2"])
    if not game.asks_sums:
        assert status == 2
        assert f"{game.name} asks no sums" in capsys.readouterr().err
        return
    player.click(game.title())
    player.enter("Jo")
    assert_it_is_saved_with_the_two_times_table(player)


def assert_it_is_saved_with_the_two_times_table(player):
    list(play_blindly(player))
    player.settle()
    [result] = saved(player.state.data_dir)
    assert result["level"] in ("times-2", "classic/times-2")
    asked = {answer.fact for answer in player.state.play.outcome(player.game).answers}
    assert asked
    assert asked <= set(QUIZ.levels.find("times-2").settings.facts)
