"""Writes the details of a bug where a technician can find them."""

import sys
import traceback
from datetime import datetime
from pathlib import Path

LOG_NAME = "errors.log"

_LARGEST_LOG = 1_000_000


def log_bug(data_dir: Path, error: Exception) -> None:
    path = data_dir / LOG_NAME
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{''.join(traceback.format_exception(error))}\n"
    print(entry, file=sys.stderr)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        full = path.exists() and path.stat().st_size > _LARGEST_LOG
        with path.open("w" if full else "a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(entry)
    except OSError as problem:
        print(f"{path}: cannot be written: {problem.strerror}", file=sys.stderr)
