"""Opens a file or a folder in the program that the desktop has for it."""

import os
import subprocess
import sys
import webbrowser
from pathlib import Path


def open_with_desktop(path: Path) -> bool:
    """Open it, and tell whether that worked. It can be slow, so call it from a job."""
    path = path.absolute()
    if sys.platform == "win32":
        # Windows does not decode a file: URL, so one with an accent or a space would fail.
        try:
            os.startfile(path)
        except OSError:
            return False  # It is gone, or no program opens its kind.
        return True
    if sys.platform == "darwin":
        # A folder's URL would open in the browser, not in Finder.
        return subprocess.run(["open", path]).returncode == 0
    return webbrowser.open(path.as_uri())
