"""The hall and the instructions: names, tiles and the way to a first sum."""

import pytest

from game.learning.results import Outcome
from game.rules import GameName
from game.system.settings import Settings
from game.ui.buttons import Choice
from tests.classroom.helpers import PERFECT, play
from tests.classroom.teacher import Teacher


def test_a_returning_child_is_three_clicks_from_a_sum(new_player, tmp_path):
    for name in ("Al", "Zoë"):
        play(tmp_path / "data", None, name)
    player = new_player()
    for label in ("Quiz", "Zoë", "Start"):
        player.click(label)
    assert "Hello Zoë" in player.reads()


def test_so_is_a_child_on_the_class_list_at_a_new_pc(new_player, tmp_path):
    Teacher.of_new_folder(tmp_path / "class").add_pupil("Zoë Marchand")
    player = new_player(settings=Settings(tmp_path / "class"))
    for label in ("Quiz", "Find my name", "Zoë"):
        player.click(label)
    assert "Hello Zoë" in player.reads()


def test_a_removed_pupil_and_another_classs_have_no_tile(new_player, tmp_path):
    ours = Teacher.of_new_folder(tmp_path / "ours")
    theirs = Teacher.of_new_folder(tmp_path / "theirs")
    for folder, name in ((ours, "Gone"), (ours, "Zeo"), (theirs, "Other")):
        folder.add_pupil(name)
        play(tmp_path / "data", folder.path, name)
    ours.remove_pupil(ours.pupils()[0])
    ours.rename_pupil(ours.pupils()[0], "Zoë")
    assert new_player(settings=Settings(ours.path)).state.session.recent_names() == ["Zoë"]


@pytest.mark.parametrize(("not_me", "name"), [(False, "Jo"), (True, "5")])
def test_once_there_is_a_player_stray_typing_never_changes_the_name(player, not_me, name):
    player.state.set_player("Jo")
    player.type("3")
    if not_me:
        player.click("Not me")
    player.enter("5")
    assert f"Hello {name}" in player.reads()


def test_only_the_cabinet_in_focus_plays(player):
    def screens():
        picture = player.picture()
        return [picture.subsurface((25 + 156 * n, 130, 120, 90)).copy() for n in range(4)]

    player.wait(0.3)
    before = screens()
    player.wait(0.5)
    moved = [
        a.get_buffer().raw != b.get_buffer().raw for a, b in zip(before, screens(), strict=True)
    ]
    assert moved == [True, False, False, False]


def test_the_quizs_cabinet_leaves_the_planets_to_the_map(player):
    player.click("Quiz")
    levels = [widget.label for widget in player.scene.form.widgets if isinstance(widget, Choice)]
    assert levels == ["Classic", "Practice", "Tables check"]


def test_the_hall_and_the_map_show_the_same_star_total(player):
    player.state.set_player("Jo")
    for game, level in ((GameName.ESCAPE, "classic"), (GameName.QUIZ, "doubles")):
        player.state.session.save(game, level, Outcome(**PERFECT))
    player.wait(0)
    assert player.button("6").icon == "icons/star"
    player.click("Star map")
    assert player.button("6").icon == "icons/star"
