"""Finds the `assets` and `levels` folders, in a checkout and in an installed copy alike."""

from functools import cache
from pathlib import Path


def resource(*parts: str) -> Path:
    """Return the path of a bundled file, such as `resource("levels", "quiz")`."""
    return _top_folder().joinpath(*parts)


@cache
def _top_folder() -> Path:
    package = Path(__file__).resolve().parents[1]
    # Installing copies both folders into the package. In a checkout they stand beside it.
    installed = package / "_data"
    return installed if installed.is_dir() else package.parent
