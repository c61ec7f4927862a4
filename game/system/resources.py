"""Finds the `assets` and `levels` folders, in a checkout and in an installed copy alike."""

from pathlib import Path


def resource(*parts: str) -> Path:
    """Return the path of a bundled file, such as `resource("levels", "quiz")`."""
    package = Path(__file__).resolve().parents[1]
    # Installing copies both folders into the package. In a checkout they stand beside it.
    installed = package / "_data"
    top = installed if installed.is_dir() else package.parent
    return top.joinpath(*parts)
