"""What the window and text mode say when they ask for a child's secret pictures."""

from game.rules.meteors.pals import PALS
from game.system.language import _


def picture_name(picture: str) -> str:
    return _(next(pal.title for pal in PALS if pal.name == picture))


def ask_for_pictures(name: str) -> str:
    return _("{name}, pick your two secret pictures.").format(name=name)


def wrong_pictures() -> str:
    return _("Not those two. Have another go!")


def ask_the_teacher() -> str:
    return _("Ask your teacher for your pictures. Your stars are safe.")
