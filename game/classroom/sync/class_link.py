"""A child's way to the class folder, which may be on a network that comes and goes."""

from contextlib import suppress
from pathlib import Path

from game.classroom.storage.class_files import setup_from
from game.classroom.storage.folder_reader import FolderContents, FolderReader
from game.classroom.storage.local_copy import LocalCopy
from game.classroom.storage.result_store import RESULTS_FOLDER, ResultStore
from game.learning.results import Record


class ClassLink:
    """The class folder, for jobs in its own lane. When it is out of reach they get `OSError`."""

    def __init__(self, folder: Path, local: LocalCopy) -> None:
        self.folder = folder
        self._local = local
        self._reader = FolderReader(folder)
        self._store = ResultStore(folder, shared=True)
        self._was_set_up = False

    def read(self) -> FolderContents:
        found = self._reader.read()
        if found.is_set_up:
            self._note_set_up()
        elif self._was_set_up or self._local.has_seen_class():
            # A share that drops can leave an empty folder behind, which is not the class's.
            raise FileNotFoundError(self.folder)
        return found

    def deliver(self, result: Record) -> None:
        found = self.read()
        if not setup_from(found.files).roster.is_deleted(result):
            if RESULTS_FOLDER not in found.listing:
                self._store.create()
            self._store.add(result)
            self._note_set_up()

    def _note_set_up(self) -> None:
        if not self._was_set_up:
            self._was_set_up = True
            with suppress(OSError):  # Then only this run remembers it.
                self._local.note_class_seen()
