"""`python -m tools.windows` builds the zip: directly on Windows, or through Wine on Linux."""

import shutil

from tools.windows import interpreter
from tools.windows.paths import FOLDER, RECIPE, SCRATCH, ZIP


def main() -> None:
    print("Preparing a Windows Python...", flush=True)
    interpreter.prepare()
    print("Running PyInstaller...", flush=True)
    interpreter.run_module(
        *("PyInstaller", "--noconfirm", "--log-level", "WARN"),
        *("--workpath", SCRATCH / "pyinstaller", "--distpath", FOLDER.parent),
        RECIPE / "folder.spec",
    )
    for extra in (RECIPE / "extras").iterdir():
        text = extra.read_text(encoding="utf-8")
        (FOLDER / extra.name).write_text(text, encoding="utf-8", newline="\r\n")
    shutil.make_archive(str(ZIP.with_suffix("")), "zip", FOLDER.parent, FOLDER.name)
    sizes = [path.stat().st_size for path in FOLDER.rglob("*") if path.is_file()]
    print(f"{ZIP}: {ZIP.stat().st_size / 1e6:.1f} MB")
    print(f"Unpacked: {sum(sizes) / 1e6:.1f} MB in {len(sizes)} files")


if __name__ == "__main__":
    main()
