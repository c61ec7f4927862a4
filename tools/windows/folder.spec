"""Tells PyInstaller what goes in the folder: three programs that share one library.

PyInstaller runs this as Python, and provides SPECPATH and workpath.
"""

import sys
from fnmatch import fnmatch
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, str(Path(SPECPATH).parent.parent))

from tools.windows.icon import write_icon
from tools.windows.interpreter import font_packages
from tools.windows.notices import write_notices
from tools.windows.paths import FOLDER, PROJECT, RECIPE

# The game has no sound and no network. hashlib works without OpenSSL.
UNUSED_MODULES = [
    *("pygame.mixer", "pygame.mixer_music", "pygame.sndarray", "pygame.midi", "pygame.pypm"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "tkinter", "setuptools", "pkg_resources"),
]
UNUSED_LIBRARIES = [
    *("SDL2_mixer.dll", "libogg*", "libopus*", "libwavpack*", "libxmp*", "portmidi.dll"),
    *("libjpeg*", "libpng*", "libtiff*", "libwebp*"),  # All the art is SVG.
    *("ucrtbase.dll", "api-ms-win-*"),  # Part of Windows since Windows 10.
]
# Nothing in the game needs these, but a student's strategy file may.
FOR_STUDENTS = ["bisect", "decimal", "fractions", "heapq", "statistics"]
# Each program holds its own copy of the modules. These are large, and the games start without
# them, so they are kept once, as files in the library.
KEPT_ONCE = ["numpy", "jinja2", "xlsxwriter", "asyncio", "pydoc_data"]
PYTHON_OPTIONS = [
    ("X utf8", None, "OPTION"),  # Or a pipe would be cp1252, which has no Ł.
    # A bundled Python ignores PYTHONHASHSEED, which makes a student's sets repeat their order.
    ("hash_seed=0", None, "OPTION"),
]

icon = Path(workpath) / "app.ico"
write_icon(PROJECT / "assets" / "art" / "app-icon.svg", icon)

analysis = Analysis(
    [str(RECIPE / "start_game.py"), str(RECIPE / "start_teacher.py")],
    pathex=[str(PROJECT)],
    datas=[
        (str(PROJECT / "assets"), "game/_data/assets"),
        (str(PROJECT / "levels"), "game/_data/levels"),
        *(file for font in font_packages() for file in collect_data_files(font)),
    ],
    hiddenimports=FOR_STUDENTS,
    excludes=UNUSED_MODULES,
    module_collection_mode=dict.fromkeys(KEPT_ONCE, "pyc"),
)
# The game never uses pygame's own font, which is under the plain GPL.
analysis.datas = [each for each in analysis.datas if Path(each[0]).name != "freesansbold.ttf"]
modules = PYZ(analysis.pure)
# pygame loads SDL from its own folder, so the second copy beside Python is never used.
copies = {Path(name).name for name, *_ in analysis.binaries if Path(name).parent.name == "pygame"}
libraries = [
    (name, source, kind)
    for name, source, kind in analysis.binaries
    if name not in copies
    and not any(fnmatch(Path(name).name, pattern) for pattern in UNUSED_LIBRARIES)
]


def program(name, start, console):
    """PyInstaller's own start-up scripts run first, and then one of ours."""
    hooks = [script for script in analysis.scripts if Path(script[1]).parent != RECIPE]
    return EXE(
        modules,
        [*hooks, *(script for script in analysis.scripts if script[0] == start)],
        PYTHON_OPTIONS,
        name=name,
        console=console,
        icon=str(icon),
        exclude_binaries=True,
        contents_directory="library",
    )


COLLECT(
    program("Number Arcade", "start_game", console=False),
    program("Teacher", "start_teacher", console=False),
    program("number-arcade", "start_game", console=True),
    libraries,
    analysis.datas,
    name=FOLDER.name,
)

bundled = [*analysis.scripts, *analysis.pure, *libraries, *analysis.datas]
sources = {Path(source) for _name, source, _kind in bundled}
# What is kept once is copied from the build's own folder, which does not say whose it is.
sources |= {Path(find_spec(name).origin) for name in KEPT_ONCE}
write_notices({source for source in sources if source.is_file()}, FOLDER / "licences")
