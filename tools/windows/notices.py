"""Copies the licences of what is bundled, by asking which package each bundled file came from."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

from tools.windows.paths import PROJECT, PYTHON_HOME, RECIPE

_LICENCE_NAME = re.compile(
    r"(LICEN[CS]E|COPYING|NOTICE|OFL|LGPL)|.*(_LICENSE|cyclonedx)", re.IGNORECASE
)
_NOT_TEXT = (".py", ".pyc", ".rtf", ".docx")

_INDEX = """\
Number Arcade bundles the packages below. Each has a folder here, with the
licence texts that the package itself supplies.

{packages}

Some packages have other libraries inside them. The texts of those are in the
folder "inside other packages". All but the last are Debian's copyright files.

SDL.txt         SDL2.dll, with HIDAPI and yuv2rgb
SDL_image.txt   SDL2_image.dll, with NanoSVG, QOI, stb_image and miniz
SDL_ttf.txt     SDL2_ttf.dll
SDL_gfx.txt     pygame-ce's rotozoom and gfxdraw
HarfBuzz.txt    Inside SDL2_ttf.dll
FreeType.txt    freetype.dll, and inside SDL2_ttf.dll. Portions of this software
                are copyright The FreeType Project (https://freetype.org). All
                rights reserved. It is used under the FreeType License.
Apache-2.0.txt  For the Rust libraries inside python-calamine. The CycloneDX
                file in its folder names each one's authors and licence.
"""


@dataclass(frozen=True)
class Package:
    """One installed package: the files that it owns, and the licence texts among them."""

    title: str
    files: set[Path]
    licences: list[Path]


def write_notices(bundled: set[Path], folder: Path) -> None:
    """Stop the build if a bundled file has no known owner, or its owner has no licence."""
    packages = [*_pip_packages(), *(list(_conda_packages()) or [_plain_python()])]
    used = [package for package in packages if package.files & bundled]
    unclaimed = bundled.difference(*(package.files for package in used))
    if strays := sorted(str(path) for path in unclaimed if not _is_ours(path)):
        raise SystemExit(f"No package owns these, so their licence is unknown: {strays}")
    for package in used:
        if not package.licences:
            raise SystemExit(f"{package.title} supplies no licence")
        _copy_licences(package, folder / package.title)
    shutil.copytree(RECIPE / "licences", folder / "inside other packages")
    titles = "\n".join(sorted((package.title for package in used), key=str.casefold))
    (folder / "Index.txt").write_text(_INDEX.format(packages=titles), encoding="utf-8")


def _is_ours(path: Path) -> bool:
    return path.is_relative_to(PROJECT) and not path.is_relative_to(PYTHON_HOME)


def _copy_licences(package: Package, folder: Path) -> None:
    """Name each after its own folder too, since NumPy alone has many called LICENSE."""
    folder.mkdir(parents=True)
    for text, path in {path.read_bytes(): path for path in package.licences}.items():
        name = path.name if path.suffix.lower() == ".txt" else f"{path.name}.txt"
        with (folder / f"{path.parent.name} - {name}").open("xb") as copy:
            copy.write(text)


def _pip_packages() -> Iterator[Package]:
    for each in distributions(path=[str(PYTHON_HOME / "Lib" / "site-packages")]):
        files = [Path(file.locate()) for file in each.files or []]
        licences = [path for path in files if _is_licence(path)]
        yield Package(f"{each.name} {each.version}", set(files), licences)


def _conda_packages() -> Iterator[Package]:
    """conda ships Python and each of its libraries apart, and keeps licences in its cache."""
    home = Path(sys.base_prefix)
    for record in (home / "conda-meta").glob("*.json"):
        facts = json.loads(record.read_text(encoding="utf-8"))
        supplied = Path(facts["extracted_package_dir"], "info", "licenses").rglob("*")
        yield Package(
            f"{facts['name']} {facts['version']}",
            {home / file for file in facts["files"]},
            [path for path in supplied if _is_licence(path)],
        )


def _plain_python() -> Package:
    """Python's own installer has one licence file, for its libraries too."""
    home = Path(sys.base_prefix)
    version = sys.version.split()[0]
    return Package(f"python {version}", set(home.rglob("*")), [home / "LICENSE.txt"])


def _is_licence(path: Path) -> bool:
    named_so = bool(_LICENCE_NAME.match(path.name))
    return named_so and path.suffix.lower() not in _NOT_TEXT and path.is_file()
