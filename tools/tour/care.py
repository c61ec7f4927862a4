"""A child's own settings, the signs, and both kinds of password."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.classroom.teacher.changes.care import use_picture_passwords
from game.classroom.teacher.class_folder import ClassFolder
from game.system.language import _
from game.wording.pictures import picture_name
from tools.player import Player


def _click(player: Player, *labels: str) -> None:
    for label in labels:
        player.click(_(label))
        player.settle()


def desks_tour(player: Player) -> Iterator[str]:
    """Start at the desk's first screen, and end there with the signs as they were."""
    _click(player, "Class list", "Łukasz Wójcik", "Own settings…", "No clocks", "Less movement")
    _click(player, "Another…", "Français")
    yield "teacher-own-settings"
    _click(player, "Back", "Picture passwords")
    yield "teacher-pictures"
    _click(player, "Łukasz Wójcik", "Owl")
    yield "teacher-new-pictures"
    _click(player, "Zebra", "Back", "Back", "Lab settings", "Signs…", "A dot")
    yield "teacher-signs"
    _click(player, "A cross", "Back", "Desk PIN…", *"246")
    yield "teacher-new-pin"
    _click(player, "8", "Done", *"2468", "Done")
    assert player.desk
    shown = player.desk.view.own
    player.state.settings = replace(player.state.settings, class_dir=player.desk.class_dir)
    player.desk = player.make_desk()
    player.restart()
    _click(player, "Forgotten it?")
    yield "teacher-pin"
    _click(player, *"2468", "Done")
    player.desk.show_class(shown.id)


def childs_tour(player: Player) -> Iterator[str]:
    """Nearly give a pupil's name. Then turn her class's pictures on, and get them wrong."""
    state = player.state
    player.go_to_the_title()
    state.set_player("")
    player.scene.on_return()
    _click(player, "Who are you?")
    player.enter("Zoë M")
    yield "name-are-you"
    setup = state.session.setup
    pupil = setup.roster.find("Zoë")
    assert pupil
    folder = ClassFolder(state.data_dir, state.settings.class_dir)
    folder.change(partial(use_picture_passwords, setup.school.class_of(pupil.id), True))
    player.go_to_the_title()
    player.settle()
    state.set_player(pupil.label)
    player.wait(0)
    backwards = [picture_name(picture) for picture in reversed(setup.pictures_of(pupil.id))]
    _click(player, *backwards)
    yield "pictures"
    _click(player, *backwards, *backwards)
    yield "pictures-rest"
