"""A Windows Python that holds the game's dependencies and PyInstaller, and nothing else."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from tools.windows.paths import PROJECT, PYTHON_HOME, SCRATCH
from tools.windows.wine import Wine, require_programs

_BUILD_REQUIREMENTS = (
    "pyinstaller>=6.10,<7",
    "pyinstaller-hooks-contrib>=2026.11",  # Knows where chardet's models and compiled parts are.
    # pip on Linux leaves out what a package needs only on Windows, so these are named.
    *("pefile", "pywin32-ctypes", "colorama"),
)
_VERSION_UNDER_WINE = "3.11"  # 3.12 crashes Wine 8.
_INSTALLED = PYTHON_HOME / "installed.txt"


def dependencies() -> list[str]:
    """Return the game's requirements, as `pyproject.toml` has them."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list(project["dependencies"])


def dependency_names() -> list[str]:
    """Return their names alone, written as `fontpkg_lexend` is."""
    return [re.split(r"[^\w-]", each)[0].replace("-", "_").lower() for each in dependencies()]


def font_packages() -> list[str]:
    return [name for name in dependency_names() if name.startswith(("font_", "fontpkg_"))]


def prepare() -> None:
    """Install that Python, unless the last build left one with the same requirements."""
    requirements = [*dependencies(), *_BUILD_REQUIREMENTS]
    record = "\n".join([sys.platform, *requirements])
    if _INSTALLED.exists() and _INSTALLED.read_text(encoding="utf-8") == record:
        return
    if PYTHON_HOME.exists():
        shutil.rmtree(PYTHON_HOME)
    if sys.platform == "win32":
        _install_on_windows(requirements)
    else:
        _install_for_wine(requirements)
    _INSTALLED.write_text(record, encoding="utf-8")


def run_module(*arguments: str | Path) -> None:
    """Run `python -m` with these arguments."""
    if sys.platform == "win32":
        _run(PYTHON_HOME / "Scripts" / "python.exe", "-m", *arguments)
    else:
        require_programs("wine")
        wine = Wine(SCRATCH / "wine")
        wine.install()
        wine.environment["WINEPATH"] = f"Z:{PYTHON_HOME / 'Library' / 'bin'}"
        on_drive_z = [f"Z:{each}" if isinstance(each, Path) else each for each in arguments]
        wine.run([PYTHON_HOME / "python.exe", "-m", *on_drive_z])


def _install_on_windows(requirements: list[str]) -> None:
    _run(sys.executable, "-m", "venv", PYTHON_HOME)
    run_module("pip", "install", *requirements)


def _install_for_wine(requirements: list[str]) -> None:
    require_programs("micromamba")
    _run(
        *("micromamba", "create", "--yes", "--quiet", "--platform", "win-64"),
        *("--root-prefix", SCRATCH / "conda", "--prefix", PYTHON_HOME),
        *("--override-channels", "--channel", "conda-forge", f"python={_VERSION_UNDER_WINE}"),
    )
    # micromamba puts pip where Linux would, and to Wine that `lib` is the same name as `Lib`.
    if (PYTHON_HOME / "lib").exists():
        shutil.rmtree(PYTHON_HOME / "lib")
    packages = PYTHON_HOME / "Lib" / "site-packages"
    _run(
        *(sys.executable, "-m", "pip", "install", "--quiet", "--only-binary", ":all:"),
        *("--platform", "win_amd64", "--python-version", _VERSION_UNDER_WINE),
        *("--target", packages),
        *requirements,
    )


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
