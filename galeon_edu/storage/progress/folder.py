"""Progress on disk: a folder with a file for each pupil, which several windows may write at once."""

import secrets
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.home import home
from galeon_edu.files.names import slug
from galeon_edu.files.text import MEGABYTE, MOST_BYTES, naming, write_atomically
from galeon_edu.missions import Verdict, mission_data
from galeon_edu.storage.progress.collecting import Collector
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
from galeon_edu.storage.progress.rescue import DAMAGE, damaged_content, keep_spare, salvage, set_aside, spare_of
from galeon_edu.storage.progress.roll import Roll
from galeon_edu.storage.progress.roster import ROSTER, Moment, load_roster

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class ProgressFile:
    """One pupil's work, as one window holds it.

    Every change is saved at once. If that fails, the change stays here, `unsaved` says why, and the next save
    that works includes it; `export` has it too.

    `stored` is what belongs in the file. `progress` is that as the teacher has mended it, which is never written.
    """

    def __init__(self, path: Path, progress: Progress) -> None:
        self.path, self.stored = path, progress
        self.rescued = False  # the file was found damaged, and has been set aside
        self._mended: tuple[Progress, set[Moment]] | None = None  # and the attempts that are someone else's
        self._shown = progress, progress
        self.unsaved: GaleonError | None = None
        self._details: dict[str, Any] = {}  # changed in this window and not yet saved

    @property
    def progress(self) -> Progress:
        return self._shown[1] if self._shown[0] is self.stored else self.stored

    def follow(self, roll: Roll) -> None:
        """Take the pupil's name and picture from their class's roll, and their work from other files."""
        if mended := roll.get(self.stored.id):
            self._mended = mended, roll.moved_away.get(mended.id, set())
            self._hold(self.stored)

    def _hold(self, stored: Progress) -> None:
        self.stored = stored
        if self._mended:
            mended, gone = self._mended
            own = tuple(attempt for attempt in stored.attempts if (attempt.mission, attempt.at) not in gone)
            (shown,) = merge([replace(stored, attempts=own), replace(mended, id=stored.id, problems=())])
            language = stored.language or mended.language
            self._shown = stored, replace(shown, pupil=mended.pupil, picture=mended.picture, language=language)

    def record(self, verdict: Verdict, at: datetime | None = None) -> bool:
        """Keep an attempt, and the mission too if it is not one of the course."""
        mission, now = verdict.mission, (at or datetime.now(UTC)).replace(microsecond=0)
        did = None if verdict.did is None else as_json(verdict.did)
        carried = {} if mission.lesson else {mission.id: as_json(mission_data(mission))}
        attempt = Attempt(mission.id, read_answer(verdict.answer), now, did)
        return self.add(replace(self.stored, attempts=(attempt,), missions=carried))

    def add(self, copy: Progress) -> bool:
        """Take in another copy of this pupil's work."""
        lent = set(self._mended[0].attempts if self._mended else ())  # they stay in the files that they came from
        new = tuple(attempt for attempt in copy.attempts if attempt not in lent)
        self._hold(merge([self.stored, replace(copy, attempts=new)])[0])
        return self.save()

    def change(
        self,
        *,
        pupil: str | None = None,
        picture: str | None = None,
        language: str | None = None,
        outfit: str | None = None,
    ) -> bool:
        details = {
            "pupil": None if pupil is None else read_name(pupil),
            "picture": picture,
            "language": language,
            "outfit": outfit,
        }
        self._details |= {key: value for key, value in details.items() if value is not None}
        self._hold(replace(self.stored, **self._details))
        return self.save()

    def save(self) -> bool:
        """Join what is here with what other windows have saved. Only a damaged file is ever set aside."""
        try:
            with naming(self.path), locked(self.path.parent, self.path.name):
                self._take_in_saved()
                content = self.export()
                if len(content) > MOST_BYTES:  # it could not be read back
                    raise GaleonError("file-too-big", megabytes=MOST_BYTES // MEGABYTE)
                write_atomically(self.path, content)
                if self._details or not spare_of(self.path).exists():
                    keep_spare(self.path, self.stored)
        except GaleonError as error:
            error.places[:] = dict.fromkeys(error.places)  # reading and writing name the file too
            self.unsaved = error
            return False
        self.unsaved, self._details = None, {}
        return True

    def saved_at(self) -> int | None:
        try:
            return self.path.stat().st_mtime_ns
        except OSError:
            return None

    def catch_up(self) -> None:
        """Take in what other windows have saved, and write nothing."""
        with suppress(GaleonError):  # the next save tells of it
            self._take_in_saved()

    def _take_in_saved(self) -> None:
        if not self.path.exists():
            return
        try:
            saved = load_progress(self.path)
        except GaleonError as error:
            if error.code not in DAMAGE:
                raise
            set_aside(self.path, content := damaged_content(self.path))
            left, self.rescued = salvage(content, self.path) or self.stored, True
            saved = replace(self.stored, attempts=left.attempts, missions=left.missions)
        if saved.id != self.stored.id:
            raise GaleonError("progress-other-pupil")
        (joined,) = merge([saved, self.stored])
        kept = {key: getattr(saved, key) or getattr(joined, key) for key in ("pupil", "picture", "language", "outfit")}
        self._hold(replace(joined, problems=saved.problems, **kept | self._details))

    def marks(self) -> Marks:
        return recheck(self.progress)

    def export(self) -> bytes:
        """The file to download, under the name `file_name(progress)`."""
        return write_progress(self.stored).encode(errors="replace")


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(10))


def file_name(progress: Progress) -> str:
    return f"{slug(progress.pupil, 'pupil')}-{slug(progress.id, 'id')}.json"


class ProgressFolder:
    """It remembers no one: each window asks who is there."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "progress"

    def scan(self) -> tuple[dict[Path, Progress], list[GaleonError]]:
        """Each file that can be read or rescued, and what is wrong with the others."""
        read, skipped = {}, []
        for path in sorted(self.path.glob("[!.]*.[jJ][sS][oO][nN]")):
            try:
                read[path] = load_progress(path)
            except GaleonError as error:
                skipped.append(error)
                with suppress(OSError):
                    if error.code in DAMAGE and (left := salvage(damaged_content(path), path)):
                        read[path] = left
        return read, skipped

    def pupils(self) -> list[Progress]:
        roll = self._roll()
        return sorted(
            roll.pupils if roll else merge(self.scan()[0].values()),
            key=lambda progress: (progress.pupil.casefold(), progress.id),
        )

    def create(self, pupil: str, picture: str | None = None, language: str | None = None) -> ProgressFile:
        """A new pupil, even if another has this name."""
        file = self._new(Progress(new_id(), read_name(pupil), picture=picture, language=language))
        file.save()
        return file

    def open(self, pupil_id: str, roll: Roll | None = None) -> ProgressFile:
        """A pupil who is known only from the roster or an upload gets a file, written at their first answer."""
        file = None
        if not (roll := roll or self._roll()):
            file = self._find(pupil_id)
        elif pupil := roll.get(pupil_id):
            works = ((each.file, each.rescued or each.work) for each in roll.counted if "/" not in each.file)
            own = {self.path / name: work for name, work in works if isinstance(work, Progress) and work.id == pupil.id}
            file = _of_copies(own) or self._new(Progress(pupil.id, pupil.pupil, picture=pupil.picture))
            file.follow(roll)
        if not file:
            raise GaleonError("progress-unknown-pupil", typed=shown(pupil_id))
        if not roll and _is_damaged(file.path):
            file.save()
        return file

    def _roll(self) -> Roll | None:
        """Only a folder that a teacher has used as a class has one."""
        with suppress(GaleonError):
            if (self.path / ROSTER).exists():
                return Roll(Collector(self.path).collect(), load_roster(self.path), rescue=True)
        return None

    def upload(self, content: bytes, name: str = "") -> ProgressFile:
        """Take in a file from elsewhere. It joins any work of the same pupil that is already here."""
        with naming(name or ".json"):
            progress = parse_progress(content)
        file = self._find(progress.id) or self._new(progress)
        file.add(progress)
        if roll := self._roll():
            file.follow(roll)
        return file

    def _find(self, pupil_id: str) -> ProgressFile | None:
        return _of_copies({path: progress for path, progress in self.scan()[0].items() if progress.id == pupil_id})

    def _new(self, progress: Progress) -> ProgressFile:
        path = self.path / file_name(progress)
        taken = {other.name.lower() for other in self.path.glob("*")}
        stem, copy = path.stem, 1
        while path.name.lower() in taken:  # by a damaged file, or by an id that is spelt alike
            copy += 1
            path = path.with_stem(f"{stem}-{copy}")
        return ProgressFile(path, progress)


def _of_copies(copies: dict[Path, Progress]) -> ProgressFile | None:
    return ProgressFile(min(copies, key=lambda path: len(path.name)), *merge(copies.values())) if copies else None


def _is_damaged(path: Path) -> bool:
    try:
        load_progress(path)
    except GaleonError as error:
        return error.code in DAMAGE
    return False
