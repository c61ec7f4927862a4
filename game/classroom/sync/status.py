"""Where the finished games are."""

from enum import Enum, auto


class SaveStatus(Enum):
    """How safe the least safe result is."""

    SAVED = auto()
    SAVING = auto()
    """A result is being written, and is on no disk yet."""
    QUEUED = auto()
    """Some results are waiting on this PC for the class folder."""
    UNSAVED = auto()
    """Some results could be written nowhere, and last only while the game stays open."""
