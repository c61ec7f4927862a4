"""A Wine installation of our own, so that the user's is left alone."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools.windows.paths import PYTHON_HOME

LINKER = "x86_64-w64-mingw32-ld"

_OVERRIDES = (
    "mscoree=",  # This and the next would each open a dialog that offers a download.
    "mshtml=",
    "winemenubuilder.exe=d",
    "winedbg.exe=d",  # A crash must end the program, and not wait for a click.
    "ucrtbase=n,b",
)


class Wine:
    """One Wine prefix: a folder that holds a pretend Windows, with its own drive C."""

    def __init__(self, prefix: Path) -> None:
        self.prefix = prefix
        self.drive_c = prefix / "drive_c"
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(prefix),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
        }

    def install(self) -> None:
        """Make the prefix, with Microsoft's C runtime: NumPy aborts in Wine's own."""
        if not self.drive_c.exists():
            self.prefix.mkdir(parents=True, exist_ok=True)
            self.run(["wineboot", "--init"])
            self.wait_until_idle()
        shutil.copy(PYTHON_HOME / "ucrtbase.dll", self.drive_c / "windows" / "system32")

    def add_random_numbers(self) -> None:
        """Add a stand-in for a DLL that Rust libraries need. Wine 8 lacks it, unlike Windows."""
        recipe = self.prefix / "random.def"
        recipe.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="ascii")
        dll = self.drive_c / "windows" / "system32" / "bcryptprimitives.dll"
        subprocess.run([LINKER, "--shared", "--entry=0", "-o", dll, recipe], check=True)

    def run(self, command: Sequence[str | Path]) -> None:
        """Run a Windows program, and print what it said."""
        # Python under Wine cannot write to a redirected file, so it always gets a pipe.
        finished = subprocess.run(
            ["wine", *command],
            env=self.environment,
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        print(finished.stdout.decode("utf-8", errors="replace"), end="")
        finished.check_returncode()

    def wait_until_idle(self) -> None:
        subprocess.run(["wineserver", "--wait"], env=self.environment, check=True)


def require_programs(*names: str) -> None:
    if missing := [name for name in names if not shutil.which(name)]:
        raise SystemExit(f"Install these first: {', '.join(missing)}. See docs/windows.md.")
