"""What a class keeps in its folder: its key, what is open, who is at each tablet and where each pupil is."""

import json
import secrets
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from shutil import rmtree
from typing import Any

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.names import slug
from galeon_edu.files.parsing import parse_json
from galeon_edu.files.text import naming, read_text, write_atomically
from galeon_edu.missions import Mission
from galeon_edu.storage.own_missions import own_missions
from galeon_edu.storage.progress.file import Progress, load_progress, merge
from galeon_edu.storage.progress.folder import ProgressFile, ProgressFolder, file_name
from galeon_edu.storage.progress.lock import locked

LOOK_SECONDS = 0.5

_FIRST_OPEN = ["lesson-1"]
_EASY_TO_TYPE = "abcdefghjkmnpqrstuvwxyz23456789"
_CODES_KEPT = 200


class ClassFolder:
    """A class's screens share one, each from its own thread. A note that is lost or damaged reads as empty.

    `opened`, `pupils` and `own_missions` are kept in memory, and replaced whole when they change. What is changed
    through this object shows at once; what others change on the disk shows after `look`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self._notes = folder, folder / ".class"
        self.progress = ProgressFolder(folder / "progress")
        self._games = folder / "games" / "class"
        self.opened: list[str] = []
        self.pupils: list[Progress] = []  # without their work
        self.own_missions: list[Mission | GaleonError] = []
        self.codes = self._names("codes") or []  # so that an old one can be told from a wrong one
        self._roll: dict[str, Progress | None] = {}  # by file name
        self._mission_files: list[tuple[str, int, int]] = []
        self._unsaved: dict[Path, ProgressFile] = {}
        self._switching, self._counting, self._saving = threading.Lock(), threading.RLock(), threading.Lock()
        self.look()

    def look(self) -> None:
        """Read what has changed on the disk, and try again to save what it refused."""
        with self._switching:
            self.opened = _FIRST_OPEN if (names := self._names("open")) is None else names
        self._count_pupils()
        self._read_missions()
        with self._saving:
            self._unsaved = {path: file for path, file in self._unsaved.items() if not file.save()}

    def key(self) -> str:
        """It signs the tablets' cookies, so they outlive a restart."""
        with naming(self._notes):
            self._notes.mkdir(mode=0o700, parents=True, exist_ok=True)
        key = self._read("key").get("key")
        if not isinstance(key, str) or len(key) < 64:
            self._write("key", {"key": (key := secrets.token_hex(32))})
        return key

    def new_code(self) -> str:
        code = "".join(secrets.choice(_EASY_TO_TYPE) for _ in range(8))
        self.codes = [*self.codes, code][-_CODES_KEPT:]
        with suppress(GaleonError):
            self._write("codes", {"codes": self.codes})
        return code

    def open(self, names: Iterable[str]) -> None:
        with self._switching:
            self._write("open", {"open": (opened := sorted(names))})
            self.opened = opened

    def enrol(self, name: str, picture: str, language: str) -> ProgressFile:
        """Of two tablets that ask for one picture, the first has it."""
        with naming(self._notes.name), locked(self._notes):
            self._count_pupils()
            taken = any(pupil.picture == picture for pupil in self.pupils)
            file = None if taken else self.progress.create(name, picture, language)
        self._count_pupils()
        if not file:
            raise GaleonError("class-picture-taken")
        return file

    def work_of(self, pupil_id: str) -> ProgressFile:
        """As `progress.open`, but it reads no one else's file."""
        names = [name for name, pupil in self._roll.items() if pupil and pupil.id == pupil_id]
        if len(names) == 1:
            with suppress(GaleonError):
                if (progress := load_progress(path := self.progress.path / names[0])).id == pupil_id:
                    return ProgressFile(path, progress)
        return self.progress.open(pupil_id)

    def keep_trying(self, file: ProgressFile) -> None:
        """Take over saving what the disk has refused, so that it outlasts the pupil's screen."""
        with self._saving:
            kept = self._unsaved.setdefault(file.path, ProgressFile(file.path, file.progress))
            (kept.progress,) = merge([kept.progress, file.progress])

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
        with self._saving:
            self._unsaved.clear()
            self._remove(self.progress.path, self._games, self._notes / "places", self._path("open"))
        self.look()

    def _count_pupils(self) -> None:
        """Only a file that is new, or could not be read, is read."""
        with self._counting:
            names = [path.name for path in _listed(self.progress.path) if path.suffix.lower() == ".json"]
            if names != list(self._roll):
                self._roll = {name: self._roll.get(name) or _pupil_in(self.progress.path / name) for name in names}
                pupils = merge(filter(None, self._roll.values()))
                self.pupils = sorted(pupils, key=lambda pupil: (pupil.pupil.casefold(), pupil.id))

    def _read_missions(self) -> None:
        folder = self.folder / "missions"
        with suppress(OSError):  # a file went while it was looked at
            files = [(path.name, (stat := path.lstat()).st_mtime_ns, stat.st_size) for path in _listed(folder)]
            if files != self._mission_files:
                self._mission_files, self.own_missions = files, [mission for _, mission in own_missions(folder)]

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

    def _names(self, name: str) -> list[str] | None:
        names = self._read(name).get(name)
        return [str(each) for each in names] if isinstance(names, list) else None

    def _write(self, name: str, note: dict[str, Any]) -> None:
        write_atomically(self._path(name), json.dumps(note))


def _listed(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted((path for path in folder.iterdir() if not path.name.startswith(".")), key=str)
    return []


def _pupil_in(path: Path) -> Progress | None:
    with suppress(GaleonError):
        return replace(load_progress(path), attempts=(), missions={})
    return None
