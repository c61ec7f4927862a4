"""Writes the details of a bug where a technician can find them."""

import sys
import traceback
from datetime import datetime
from pathlib import Path

LOG_NAME = "errors.log"

_LARGEST_LOG = 1_000_000


def log_bug(data_dir: Path, error: Exception) -> None:
    """Print a bug's traceback, and add it to the log. A full log starts again from empty."""
    path = data_dir / LOG_NAME
    details = "".join(traceback.format_exception(error))
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n"
    print(entry, file=sys.stderr)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        is_full = path.exists() and path.stat().st_size > _LARGEST_LOG
        mode = "w" if is_full else "a"
        with path.open(mode, encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry)
    except OSError as problem:
        print(f"{path}: cannot be written: {problem.strerror}", file=sys.stderr)
