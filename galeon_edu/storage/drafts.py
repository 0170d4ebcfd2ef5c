"""Programs as a pupil left them, run or not. They stay on this machine, and are no part of the work handed in."""

from contextlib import suppress
from pathlib import Path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.names import slug
from galeon_edu.files.text import write_atomically
from galeon_edu.storage.progress.folder import ProgressFile


class Drafts:
    """One pupil's, a file each, so two windows can undo each other only in one and the same program.

    A draft that could not be written stays here, and `unsaved` says why.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unsaved: GaleonError | None = None
        self._unwritten: dict[str, str] = {}

    @classmethod
    def beside(cls, file: ProgressFile) -> "Drafts":
        return cls(file.path.parent / ".drafts" / slug(file.progress.id, "id"))

    def get(self, key: str) -> str | None:
        """An empty draft stands for the starter, in whichever language it is opened next."""
        if key in self._unwritten:
            return self._unwritten[key]
        with suppress(OSError):
            return self.path(key).read_bytes().decode(errors="replace")
        return None

    def keep(self, key: str, text: str) -> None:
        self._unwritten[key] = text
        try:
            for name, draft in list(self._unwritten.items()):
                write_atomically(self.path(name), draft)
                del self._unwritten[name]
        except GaleonError as error:
            self.unsaved = error
        else:
            self.unsaved = None

    def path(self, key: str) -> Path:
        return self.folder / f".{slug(key, 'draft')}.draft"  # a class view passes over it
