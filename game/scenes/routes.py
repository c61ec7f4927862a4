"""The names of the scenes, and how one scene asks for another."""

from dataclasses import dataclass
from enum import Enum, auto


class Route(Enum):
    TITLE = auto()
    OPTIONS = auto()
    NAME = auto()
    STARS = auto()
    INSTRUCTIONS = auto()
    LEAVE = auto()

    GUESS_SETUP = auto()
    GUESS_PLAY = auto()
    GUESS_RESULT = auto()

    LOBBY = auto()
    ROOM = auto()
    DUEL = auto()
    ENDING = auto()

    QUESTION = auto()
    QUIZ_RESULT = auto()

    ROBOT_SETUP = auto()
    ROBOT_WATCH = auto()
    ROBOT_RESULTS = auto()

    TEACHER = auto()
    CLASS_FOLDER = auto()
    PUPILS = auto()
    LIST_FILE = auto()
    PREVIEW = auto()
    PUPIL = auto()
    REMOVE_PUPIL = auto()
    OFFER = auto()
    LAB_SETTINGS = auto()


@dataclass(frozen=True)
class Push:
    """Open a scene on top of this one."""

    route: Route


@dataclass(frozen=True)
class Replace:
    """Close this scene and open another in its place."""

    route: Route


@dataclass(frozen=True)
class Pop:
    """Close this scene and return to the one beneath."""


@dataclass(frozen=True)
class Home:
    """Close every scene and open the first one afresh."""


@dataclass(frozen=True)
class Quit:
    """Close the window."""


Request = Push | Replace | Pop | Home | Quit
