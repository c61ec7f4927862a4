"""Copies the licences of what is bundled, by asking which package each bundled file came from."""

import json
import re
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path

from tools.windows.paths import PROJECT, PYTHON_HOME, RECIPE

_LICENCE_NAME = re.compile(
    r"(LICEN[CS]E|COPYING|NOTICE|OFL|LGPL)|.*(_LICENSE|cyclonedx)", re.IGNORECASE
)
_ASKS_FOR_SOURCE = re.compile(r"GPL|MPL|General Public|Mozilla Public")
_SOURCE_LABELS = ("source", "source code", "repository")
_NOT_TEXT = (".py", ".pyc", ".rtf", ".docx")

_INDEX = """\
Number Arcade bundles the packages below. Each has a folder here, with the
licence texts that the package itself supplies.

{packages}

The licences of these packages give you a right to their source code. None has
been changed. Each one's makers publish it, with every release, at:

{sources}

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
Apache-2.0.txt  For the Rust libraries inside packages such as python-calamine.
                The CycloneDX file in the package's folder names each one's
                authors and licence.
"""


@dataclass(frozen=True)
class Package:
    """One installed package: the files that it owns, and the licence texts among them."""

    title: str
    files: set[Path]
    licences: list[Path]
    must_offer_source: bool = False
    source: str = ""
    """Where its makers publish its source code, if it says."""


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
        if package.must_offer_source and not package.source:
            raise SystemExit(f"{package.title} must be offered as source, and does not say where")
        _copy_licences(package, folder / package.title)
    shutil.copytree(RECIPE / "licences", folder / "inside other packages")
    (folder / "Index.txt").write_text(_index(used), encoding="utf-8")


def _index(packages: list[Package]) -> str:
    in_order = sorted(packages, key=lambda package: package.title.casefold())
    sources = [f"{each.title:<22}  {each.source}" for each in in_order if each.must_offer_source]
    titles = [package.title for package in in_order]
    return _INDEX.format(packages="\n".join(titles), sources="\n".join(sources))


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
        title = f"{each.name} {each.version}"
        yield Package(title, set(files), licences, _must_offer_source(each), _source_of(each))


def _must_offer_source(package: Distribution) -> bool:
    """Go by the licence's name. Some packages put whole texts there, so one line of it is read."""
    fields = ("License-Expression", "License", "Classifier")
    values = [value for field in fields for value in package.metadata.get_all(field, [])]
    return any(_ASKS_FOR_SOURCE.search(value.partition("\n")[0]) for value in values)


def _source_of(package: Distribution) -> str:
    for link in package.metadata.get_all("Project-URL", []):
        label, _comma, address = link.partition(",")
        if label.lower() in _SOURCE_LABELS:
            return str(address.strip())
    return ""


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
