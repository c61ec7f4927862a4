"""`python -m tools.windows.check` runs the trials, and stops at the first that fails."""

import shutil
import time

from tools.windows.check.lab_pc import LabPC
from tools.windows.check.screen import desktop
from tools.windows.check.trials import TRIALS
from tools.windows.paths import SCRATCH, ZIP
from tools.windows.wine import LINKER, Wine, require_programs


def main() -> None:
    require_programs("wine", "Xvfb", "openbox", "xdotool", "import", "unshare", LINKER)
    if not ZIP.exists():
        raise SystemExit("Build the zip first: python -m tools.windows")
    album = SCRATCH / "screenshots"
    if album.exists():
        shutil.rmtree(album)
    album.mkdir(parents=True)
    wine = Wine(SCRATCH / "lab-pc")
    with desktop(album) as screen:
        pc = LabPC(wine, screen)
        pc.install()
        for trial in TRIALS:
            print(f"{trial.__name__.replace('_', ' '):<44}", end="", flush=True)
            started = time.monotonic()
            trial(pc)
            print(f"passed in {time.monotonic() - started:.0f} s")
        wine.wait_until_idle()
    print(f"Screenshots are in {album}")


if __name__ == "__main__":
    main()
