"""Programs for developers. Run each from the top folder, as `python -m tools.NAME`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # It would spoil a tool's JSON.
