"""The teacher's trials, which leave the class that the others need."""

import tomllib

from openpyxl import Workbook

from game.system.settings import FILE_NAME
from tools.windows.check.lab_pc import LabPC
from tools.windows.check.screen import wait_for

PUPILS = (("Jo", "Baker"), ("Łukasz", "Wójcik"), ("Sam", "Okafor"))


def teacher_chooses_the_class_folder(pc: LabPC) -> None:
    def settings() -> dict[str, object]:
        path = pc.folder / FILE_NAME
        return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}

    assert settings() == {}, settings()
    chosen = pc.windows_path(pc.class_folder)
    with pc.window("Teacher.exe"):
        pc.screen.press("Return")
        pc.screen.type(f"{chosen}\n")
        wait_for("the settings file", lambda: settings().get("class_dir") == chosen)
        pc.screen.photograph("teacher")
    pc.clear_login()  # From now on, only the file beside the exe names the class folder.


def workbook_is_imported(pc: LabPC) -> None:
    path = pc.school / "Élèves.xlsx"
    workbook = Workbook()
    for row in (("First name", "Last name"), *PUPILS):
        workbook.worksheets[0].append(row)
    workbook.save(path)
    printed = pc.run("class", "import", pc.windows_path(path))
    assert f"Added {len(PUPILS)}." in printed, printed
