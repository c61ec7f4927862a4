"""The errors that are a person's to fix."""

from game.message import Message

_USUAL_REASONS = (
    # Translators: this and the next few are why a file cannot be used. They follow a colon.
    Message("Permission denied"),
    Message("No such file or directory"),
    Message("No space left on device"),
    Message("Read-only file system"),
    Message("Is a directory"),
    Message("Not a directory"),
)


class InputError(Exception):
    """A bad file, folder or flag. The message names the cause and is shown as it is."""


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def reason_for(error: OSError) -> str:
    """Return the system's words for an error. The usual ones can be translated."""
    return next((each for each in _USUAL_REASONS if each == error.strerror), str(error.strerror))
