"""Where the build reads and writes."""

from pathlib import Path

RECIPE = Path(__file__).resolve().parent
PROJECT = RECIPE.parent.parent

SCRATCH = PROJECT / "build" / "windows"
PYTHON_HOME = SCRATCH / "python"
FOLDER = SCRATCH / "Number Arcade"

ZIP = PROJECT / "dist" / "NumberArcade-windows.zip"
