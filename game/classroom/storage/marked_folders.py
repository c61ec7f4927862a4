"""What dents and flares share: both are empty folders, named with marks in place of ids."""

import hashlib
import os
from pathlib import Path

from game.classroom.storage.permissions import inherit_permissions
from game.system.disk import make_folder

MARK_LENGTH = 12
MARK = f"([0-9a-f]{{{MARK_LENGTH}}})"
"""The pattern of one mark in a folder's name, as a group."""


def mark_of(key: str) -> str:
    """Return what stands for an id or a name's tag. Unlike an id, it is safe in a path."""
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:MARK_LENGTH]


def make_inside(results: Path, folder: Path, *, shared: bool) -> None:
    """Make a folder and those above it, but never `results`: its share may have dropped."""
    path = results
    for name in folder.relative_to(results).parts:
        path /= name
        if make_folder(path, parents=False) and shared:
            inherit_permissions(path)


def names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 (only the names are wanted)
    except (FileNotFoundError, NotADirectoryError):
        return []
