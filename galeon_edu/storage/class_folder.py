"""What a class keeps in its folder: its key, what is open, who is at each tablet and where each pupil is."""

import json
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from shutil import rmtree
from typing import Any

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.names import slug
from galeon_edu.files.parsing import parse_json
from galeon_edu.files.text import naming, read_text, write_atomically
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.folder import ProgressFile, ProgressFolder, file_name
from galeon_edu.storage.progress.lock import locked

_FIRST_OPEN = ["lesson-1"]


class ClassFolder:
    """The server and every kernel share it through the disk. A note that is lost or damaged reads as empty."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._notes = folder, folder / ".class"
        self.progress = ProgressFolder(folder / "progress")
        self._games = folder / "games" / "class"

    def key(self) -> str:
        """It signs the tablets' cookies, so they outlive a restart."""
        with naming(self._notes):
            self._notes.mkdir(mode=0o700, parents=True, exist_ok=True)
        key = self._read("key").get("key")
        if not isinstance(key, str) or len(key) < 64:
            self._write("key", {"key": (key := secrets.token_hex(32))})
        return key

    def opened(self) -> list[str]:
        names = self._read("open").get("open")
        return [str(name) for name in names] if isinstance(names, list) else _FIRST_OPEN

    def open(self, names: Iterable[str]) -> None:
        self._write("open", {"open": sorted(names)})

    def roll(self) -> list[str]:
        """A quick sign that a pupil has come or gone: the names of the progress files."""
        return sorted(path.name for path in self.progress.path.glob("[!.]*"))

    def enrol(self, name: str, picture: str, language: str) -> ProgressFile:
        """Of two tablets that ask for one picture, the first has it."""
        with naming(self._notes.name), locked(self._notes):
            taken = any(pupil.picture == picture for pupil in self.progress.pupils())
            file = None if taken else self.progress.create(name, picture, language)
        if not file:
            raise GaleonError("class-picture-taken")
        return file

    def seated(self, tablet: str, within: float) -> str | None:
        """The pupil who was at this tablet in the last so many seconds."""
        with suppress(OSError):
            if time.time() - self._path(f"tablets/{tablet}").stat().st_mtime < within:
                return str(self._read(f"tablets/{tablet}").get("pupil") or "") or None
        return None

    def seat(self, tablet: str, pupil_id: str | None) -> None:
        with suppress(GaleonError):  # a pupil can work without being remembered
            self._write(f"tablets/{tablet}", {"pupil": pupil_id})

    def stay(self, tablet: str) -> None:
        with suppress(OSError):
            self._path(f"tablets/{tablet}").touch()

    def place(self, pupil_id: str) -> dict[str, Any]:
        return self._read(f"places/{slug(pupil_id, 'id')}")

    def keep_place(self, pupil_id: str, place: dict[str, Any]) -> None:
        with suppress(GaleonError):
            self._write(f"places/{slug(pupil_id, 'id')}", place)

    def games(self, pupil: Progress) -> Path:
        return self._games / file_name(pupil).removesuffix(".json")

    def end(self) -> None:
        """No tablet's cookie is good any more. The work stays."""
        self._remove(self._path("key"), self._notes / "tablets")

    def delete(self) -> None:
        self.end()
        self._remove(self.progress.path, self._games, self._notes / "places", self._path("open"))

    def _remove(self, *paths: Path) -> None:
        for path in paths:
            with naming(path), suppress(FileNotFoundError):
                rmtree(path) if path.is_dir() else path.unlink()

    def _path(self, name: str) -> Path:
        return self._notes / f"{name}.json"

    def _read(self, name: str) -> dict[str, Any]:
        with suppress(GaleonError, OSError):
            if isinstance(note := parse_json(read_text(self._path(name))), dict):
                return note
        return {}

    def _write(self, name: str, note: dict[str, Any]) -> None:
        write_atomically(self._path(name), json.dumps(note))
