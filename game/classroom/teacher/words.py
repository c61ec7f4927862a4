"""What the desk calls a moment and a round, both on its screens and in what it stores."""

from datetime import datetime

from game.classroom import dates
from game.learning.results import GARDEN, Result
from game.message import Message, Wording
from game.rules import GameName


def date_and_time(moment: datetime) -> Message:
    day, time = dates.as_message(moment), f"{moment:%H:%M}"
    # Translators: such as "7 September 2026, 09:15".
    return Message("{date}, {time}", date=day, time=time)


def activity_name(result: Result) -> Message:
    return name_of_activity(result.activity)


def name_of_activity(activity: str) -> Message:
    """Return the name on the game's cabinet. The games themselves are a layer above this one."""
    if activity == GARDEN:
        # Translators: where the child's pals live. It stands in a list in place of a game's name.
        return Message("Garden")
    if activity == GameName.TUG:
        return Message("Tug of war")
    return Message.of(Wording(activity.capitalize(), context="game"))
