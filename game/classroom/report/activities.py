"""What a teacher's screens and pages call each game."""

from game.learning.results import GARDEN
from game.message import Message, Wording
from game.rules import GameName


def name_of_activity(activity: str) -> Message:
    """Return the name on the game's cabinet. The games themselves are a layer above this one."""
    if activity == GARDEN:
        # Translators: where the child's pals live. It stands in a list in place of a game's name.
        return Message("Garden")
    if activity == GameName.TUG:
        return Message("Tug of war")
    return Message.of(Wording(activity.capitalize(), context="game"))
