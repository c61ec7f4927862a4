"""A Windows PC as Wine plays it: the unpacked zip on drive C, no other drive, and no Python."""

import os
import re
import select
import shutil
import subprocess
import termios
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from tools.windows.check.screen import PATIENCE_SECONDS, Screen
from tools.windows.paths import FOLDER, ZIP
from tools.windows.wine import Wine

_CONSOLE_SIZE = (200, 120)
"""Rows and columns: enough that nothing scrolls or wraps."""
_CURSOR_RIGHT = re.compile(r"\x1b\[(\d*)C")
_OTHER_CODES = re.compile(r"\x1b\[[\d;?]*[A-Za-z]|\r")
# A mount of its own needs no root, and binds even root, which permissions would not.
_READ_ONLY = (
    *("unshare", "--map-current-user", "--keep-caps", "--mount", "sh", "-c"),
    'mount --bind -o ro "$0" "$0" && cd "$0" && test ! -w . && exec "$@"',
)


class LabPC:
    """The PC that the trials share. It starts the three programs, and returns what they show."""

    def __init__(self, wine: Wine, screen: Screen) -> None:
        self.screen = screen
        self.school = wine.drive_c / "Collège Sainte-Thérèse"
        self.folder = self.school / "Jeux [Łódź]" / FOLDER.name
        self.class_folder = self.school / "Classe de Zoé"
        self._wine = wine
        self._launcher: tuple[str | Path, ...] = ("wine",)

    def install(self, release: Path = ZIP) -> None:
        """Start afresh, with nothing that an earlier run saved."""
        self._wine.install()
        self._wine.add_random_numbers()
        (self._wine.prefix / "dosdevices" / "z:").unlink(missing_ok=True)
        self._wine.environment["DISPLAY"] = self.screen.environment["DISPLAY"]
        self.clear_login()
        if self.school.exists():
            shutil.rmtree(self.school)
        self._extract(release)

    def update(self) -> None:
        """Put the zip over the installed copy, by the manual's steps."""
        for name in ("library", "licences"):
            shutil.rmtree(self.folder / name)
        self._extract(ZIP)

    def _extract(self, release: Path) -> None:
        with zipfile.ZipFile(release) as archive:
            archive.extractall(self.folder.parent)

    def clear_login(self) -> None:
        """Delete the user's own settings and results, as if somebody new had logged in."""
        for folder in self._data_folders():
            shutil.rmtree(folder)

    @property
    def data_folder(self) -> Path | None:
        """The login's own folder, once a program has made it."""
        return next(iter(self._data_folders()), None)

    def windows_path(self, path: Path) -> str:
        return str(PureWindowsPath("C:/", path.relative_to(self._wine.drive_c)))

    def run(self, *arguments: str, typed: str = "", status: int = 0) -> str:
        """Run the console program through pipes, and return what it printed."""
        with self._start("number-arcade.exe", arguments) as process:
            return self._finish(process, typed, status)

    def run_in_console(self, *arguments: str, status: int = 0) -> str:
        """Run the console program in a Windows console, and return what that showed.

        Given a terminal, Wine starts `conhost.exe` and draws the console there. Python writes to
        a console by other calls than to a pipe, so some faults show only here.
        """
        screen, terminal = os.openpty()
        termios.tcsetwinsize(terminal, _CONSOLE_SIZE)
        program = self.windows_path(self.folder / "number-arcade.exe")
        with subprocess.Popen(
            [*self._launcher, program, *arguments],
            env=self._wine.environment,
            cwd=self._wine.drive_c,
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
        ) as process:
            os.close(terminal)
            try:
                shown = _read_screen(screen)
                process.wait(PATIENCE_SECONDS)
            finally:
                process.kill()
                os.close(screen)
        assert process.returncode == status, f"exit status {process.returncode}: {shown}"
        return shown

    @contextmanager
    def window(self, program: str, *arguments: str) -> Iterator[None]:
        """Open a windowed program, and afterwards close it as a user would."""
        with self._start(program, arguments) as process:
            self.screen.wait_for_game()
            yield
            self.screen.press("alt+F4")
            self._finish(process, typed="")
        for folder in self._data_folders():
            log = folder / "errors.log"
            assert not log.exists(), log.read_text(encoding="utf-8")

    @contextmanager
    def read_only(self) -> Iterator[None]:
        """Make the game's folder read-only for the programs that start in this block."""
        # Wine's server opens the files, so it must start again inside the read-only mount.
        self._wine.wait_until_idle()
        self._launcher = (*_READ_ONLY, self.folder, "wine")
        yield
        self._wine.wait_until_idle()
        self._launcher = ("wine",)

    @contextmanager
    def _start(self, program: str, arguments: tuple[str, ...]) -> Iterator[subprocess.Popen[str]]:
        with subprocess.Popen(
            [*self._launcher, self.windows_path(self.folder / program), *arguments],
            env=self._wine.environment,
            cwd=self._wine.drive_c,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                if process.poll() is None:
                    self.screen.photograph("failure")
                    process.kill()

    def _finish(self, process: subprocess.Popen[str], typed: str, status: int = 0) -> str:
        printed, complaints = process.communicate(typed, timeout=PATIENCE_SECONDS)
        assert process.returncode == status, f"exit status {process.returncode}: {complaints}"
        return printed

    def _data_folders(self) -> list[Path]:
        return list(self._wine.drive_c.glob("users/*/AppData/Local/number-arcade"))


def _read_screen(screen: int) -> str:
    """Return the text that is drawn on a terminal, until it is closed or falls silent."""
    drawn = b""
    with suppress(OSError):  # This is how Linux says that the other end has closed.
        while select.select([screen], [], [], PATIENCE_SECONDS)[0]:
            drawn += os.read(screen, 4096)
    assert b"\x1b[" in drawn, f"no console drew this: {drawn!r}"
    text = drawn.decode("utf-8", errors="replace")
    # The console moves its cursor in place of writing spaces.
    text = _CURSOR_RIGHT.sub(lambda move: " " * int(move[1] or 1), text)
    return _OTHER_CODES.sub("", text)
