"""The errors that are a person's to fix."""


class InputError(Exception):
    """A bad file, folder or flag. The message names the cause and is shown as it is."""


class NoDisplayError(Exception):
    """There is no screen to open a window on."""
