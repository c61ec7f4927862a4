"""`python -m tools.windows.check` runs the trials, and stops at the first that fails."""

import shutil
import time
from argparse import ArgumentParser

from tools.player import open_hidden_display
from tools.windows.check.lab_pc import LabPC
from tools.windows.check.screen import desktop
from tools.windows.check.trials import SETTING_UP, TRIALS, Trial
from tools.windows.paths import SCRATCH, ZIP
from tools.windows.wine import LINKER, Wine, require_programs


def main() -> None:
    trials = _chosen_trials()
    require_programs("wine", "Xvfb", "openbox", "xdotool", "import", "unshare", "git", LINKER)
    if not ZIP.exists():
        raise SystemExit("Build the zip first: python -m tools.windows")
    album = SCRATCH / "screenshots"
    if album.exists():
        shutil.rmtree(album)
    album.mkdir(parents=True)
    hidden_display = open_hidden_display()  # The understudy draws here.
    wine = Wine(SCRATCH / "lab-pc")
    with desktop(album) as screen:
        pc = LabPC(wine, screen)
        pc.install()
        for trial in (*SETTING_UP, *trials):
            print(f"{trial.__name__.replace('_', ' '):<44}", end="", flush=True)
            started = time.monotonic()
            remark = trial(pc)
            print(f"passed in {time.monotonic() - started:.0f} s  {remark or ''}".rstrip())
        wine.wait_until_idle()
    hidden_display.destroy()
    print(f"Screenshots are in {album}")


def _chosen_trials() -> list[Trial]:
    parser = ArgumentParser(description="Try out the built zip under Wine.")
    parser.add_argument("words", nargs="*", help="run only the trials with these in their names")
    words = parser.parse_args().words or [""]
    for word in words:
        if not any(word in trial.__name__ for trial in TRIALS):
            parser.error(f"no trial has {word!r} in its name")
    return [trial for trial in TRIALS if any(word in trial.__name__ for word in words)]


if __name__ == "__main__":
    main()
