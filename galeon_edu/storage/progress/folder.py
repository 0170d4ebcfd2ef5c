"""Progress on disk: a folder with a file for each pupil, which several windows may write at once."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.home import home
from galeon_edu.files.names import slug
from galeon_edu.files.text import MEGABYTE, MOST_BYTES, naming, write_atomically
from galeon_edu.missions import Verdict, mission_data
from galeon_edu.storage.progress.file import (
    Attempt,
    Progress,
    as_json,
    load_progress,
    merge,
    parse_progress,
    read_answer,
    read_name,
    write_progress,
)
from galeon_edu.storage.progress.lock import locked
from galeon_edu.storage.progress.marks import Marks, recheck

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class ProgressFile:
    """One pupil's work, as one window holds it.

    Every change is saved at once. If that fails, the change stays here, `unsaved` says why, and the next save
    that works includes it; `export` has it too.
    """

    def __init__(self, path: Path, progress: Progress) -> None:
        self.path, self.progress = path, progress
        self.unsaved: GaleonError | None = None
        self._details: dict[str, Any] = {}  # changed in this window and not yet saved

    def record(self, verdict: Verdict, at: datetime | None = None) -> bool:
        """Keep an attempt, and the mission too if it is not one of the course."""
        mission, now = verdict.mission, (at or datetime.now(UTC)).replace(microsecond=0)
        did = None if verdict.did is None else as_json(verdict.did)
        carried = {} if mission.lesson else {mission.id: as_json(mission_data(mission))}
        attempt = Attempt(mission.id, read_answer(verdict.answer), now, did)
        return self.add(replace(self.progress, attempts=(attempt,), missions=carried))

    def add(self, copy: Progress) -> bool:
        """Take in another copy of this pupil's work."""
        (self.progress,) = merge([self.progress, copy])
        return self.save()

    def change(self, *, pupil: str | None = None, picture: str | None = None, language: str | None = None) -> bool:
        details = {"pupil": None if pupil is None else read_name(pupil), "picture": picture, "language": language}
        self._details |= {key: value for key, value in details.items() if value is not None}
        self.progress = replace(self.progress, **self._details)
        return self.save()

    def save(self) -> bool:
        """Join what is here with what other windows have saved. A file that cannot be read is left untouched."""
        try:
            with naming(self.path), locked(self.path.parent, self.path.name):
                self._take_in_saved()
                content = self.export()
                if len(content) > MOST_BYTES:  # it could not be read back
                    raise GaleonError("file-too-big", megabytes=MOST_BYTES // MEGABYTE)
                write_atomically(self.path, content)
        except GaleonError as error:
            error.places[:] = dict.fromkeys(error.places)  # reading and writing name the file too
            self.unsaved = error
            return False
        self.unsaved, self._details = None, {}
        return True

    def _take_in_saved(self) -> None:
        if not self.path.exists():
            return
        saved = load_progress(self.path)
        if saved.id != self.progress.id:
            raise GaleonError("progress-other-pupil")
        (joined,) = merge([saved, self.progress])
        kept = {key: getattr(saved, key) or getattr(joined, key) for key in ("pupil", "picture", "language")}
        self.progress = replace(joined, problems=saved.problems, **kept | self._details)

    def marks(self) -> Marks:
        return recheck(self.progress)

    def export(self) -> bytes:
        """The file to download, under the name `file_name(progress)`."""
        return write_progress(self.progress).encode(errors="replace")


def file_name(progress: Progress) -> str:
    return f"{slug(progress.pupil, 'pupil')}-{slug(progress.id, 'id')}.json"


class ProgressFolder:
    """It remembers no one: each window asks who is there."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "progress"

    def scan(self) -> tuple[dict[Path, Progress], list[GaleonError]]:
        """Each file that can be read, and what is wrong with the others."""
        read, skipped = {}, []
        for path in sorted(self.path.glob("[!.]*.[jJ][sS][oO][nN]")):
            try:
                read[path] = load_progress(path)
            except GaleonError as error:
                skipped.append(error)
        return read, skipped

    def pupils(self) -> list[Progress]:
        return sorted(merge(self.scan()[0].values()), key=lambda progress: (progress.pupil.casefold(), progress.id))

    def create(self, pupil: str, picture: str | None = None, language: str | None = None) -> ProgressFile:
        """A new pupil, even if another has this name."""
        pupil_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(10))
        file = self._new(Progress(pupil_id, read_name(pupil), picture=picture, language=language))
        file.save()
        return file

    def open(self, pupil_id: str) -> ProgressFile:
        if file := self._find(pupil_id):
            return file
        raise GaleonError("progress-unknown-pupil", typed=shown(pupil_id))

    def upload(self, content: bytes, name: str = "") -> ProgressFile:
        """Take in a file from elsewhere. It joins any work of the same pupil that is already here."""
        with naming(name or ".json"):
            progress = parse_progress(content)
        file = self._find(progress.id) or self._new(progress)
        file.add(progress)
        return file

    def _find(self, pupil_id: str) -> ProgressFile | None:
        copies = {path: progress for path, progress in self.scan()[0].items() if progress.id == pupil_id}
        if not copies:
            return None
        (progress,) = merge(copies.values())
        return ProgressFile(min(copies, key=lambda path: len(path.name)), progress)

    def _new(self, progress: Progress) -> ProgressFile:
        path = self.path / file_name(progress)
        taken = {other.name.lower() for other in self.path.glob("*")}
        stem, copy = path.stem, 1
        while path.name.lower() in taken:  # by a damaged file, or by an id that is spelt alike
            copy += 1
            path = path.with_stem(f"{stem}-{copy}")
        return ProgressFile(path, progress)
