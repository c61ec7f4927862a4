"""The date and the id that a new result or pupil gets."""

import os
from collections.abc import Callable
from datetime import datetime

Calendar = Callable[[], datetime]
"""Returns the date and time, as `now` does. Tests pass one that is wrong on purpose."""


def now() -> datetime:
    """Return the time as files hold it: local, with its offset from UTC."""
    return datetime.now().astimezone()


def new_id() -> str:
    """Return an id that no other PC will make, whatever `--seed` says."""
    return os.urandom(16).hex()
