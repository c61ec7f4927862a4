"""Writes files so that a power cut, a full disk or another PC cannot leave half of one."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_RETRY_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8)


def make_folder(path: Path, *, parents: bool = True) -> bool:
    """Make a folder unless it is there, and tell whether it is new."""
    # Some servers answer "access denied" to making a folder that exists, and so does a drive.
    if os.path.isdir(path):  # noqa: PTH112 (`Path.is_dir` can raise)
        return False
    path.mkdir(parents=parents, exist_ok=True)
    return True


def write_through(path: Path, mode: str, content: bytes) -> None:
    """Write a file, and return only once the bytes are on the disk."""
    with path.open(mode) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def replace_file(
    path: Path,
    content: bytes,
    draft_folder: Path | None = None,
    prepare: Callable[[Path], object] = lambda _draft: None,
) -> None:
    """Write a draft, `prepare` it, and then rename it over the old file.

    A rename happens all at once, so a reader sees either the whole old file or the whole new one.
    With a `draft_folder`, which must exist, no folder is made.
    """
    if draft_folder is None:
        draft_folder = path.parent
        make_folder(draft_folder)
    # Not `tempfile`, which can hang in a Windows folder that denies writing.
    draft = draft_folder / f"{path.name}.{os.urandom(4).hex()}.tmp"
    try:
        write_through(draft, "xb", content)
        prepare(draft)
        _rename(draft, path)
    except OSError:
        with suppress(OSError):  # The first error is the one worth telling.
            draft.unlink()
        raise


def _rename(draft: Path, path: Path) -> None:
    """Keep trying for a moment, since Windows refuses while another PC is reading the file."""
    for pause in _RETRY_PAUSES:
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(path)
