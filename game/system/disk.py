"""Writes files so that a power cut, a full disk or another PC cannot leave half of one."""

import os
import time
from collections.abc import Callable, Mapping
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


def replace_files(
    contents: Mapping[Path, bytes], prepare: Callable[[Path], object] = lambda _draft: None
) -> None:
    """Write a draft of every file and `prepare` it. Only then do they replace the old files."""
    # Not `tempfile`, which can hang in a Windows folder that denies writing.
    drafts = {path: path.with_name(f"{path.name}.{os.urandom(4).hex()}.tmp") for path in contents}
    try:
        for path, draft in drafts.items():
            make_folder(path.parent)
            write_through(draft, "xb", contents[path])
            prepare(draft)
        for path, draft in drafts.items():
            _replace(path, draft)
    except OSError:
        for draft in drafts.values():
            with suppress(OSError):  # The first error is the one worth telling.
                draft.unlink()
        raise


def _replace(path: Path, draft: Path) -> None:
    """Windows refuses while another PC is reading the file, which is over in a moment."""
    for pause in _RETRY_PAUSES:
        try:
            draft.replace(path)
            return
        except PermissionError:
            time.sleep(pause)
    draft.replace(path)
