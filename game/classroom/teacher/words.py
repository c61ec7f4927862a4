"""What the desk calls a moment and a round, both on its screens and in what it stores."""

from datetime import datetime

from game.classroom import dates
from game.classroom.report.activities import name_of_activity
from game.learning.results import Result
from game.message import Message


def date_and_time(moment: datetime) -> Message:
    day, time = dates.as_message(moment), f"{moment:%H:%M}"
    # Translators: such as "7 September 2026, 09:15".
    return Message("{date}, {time}", date=day, time=time)


def activity_name(result: Result) -> Message:
    return name_of_activity(result.activity)
