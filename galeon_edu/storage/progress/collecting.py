"""Finding progress files as a school platform delivers them: in subfolders and zips, twice over, among strays."""

import io
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.parsing import parse_json
from galeon_edu.files.text import MEGABYTE, MOST_BYTES, decode, naming
from galeon_edu.storage.progress.file import Progress, read_progress
from galeon_edu.storage.progress.rescue import DAMAGE, SET_ASIDE, SPARES, salvage
from galeon_edu.storage.progress.roster import ROSTER, Roster, read_roster

HANDED_IN = "handed-in"  # the folder of uploads
MOST_IN_ZIP = 256 * MEGABYTE  # unpacked, the zips inside it included
MOST_ZIPS_DEEP = 3
_OURS = (".lock", ".tmp", ".draft")  # endings of what saving leaves in a folder
_NOT_WORK = {"__MACOSX", SPARES, ".class", ".bin"}  # folders
_LITTER = (".ds_store", "thumbs.db", "desktop.ini")


class HandedIn(NamedTuple):
    file: str
    work: Progress | Roster | GaleonError
    rescued: Progress | None = None  # what is left of a damaged file


class Collector:
    """It reads a file again only when it has changed, so it can be asked every few seconds."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read: dict[Path, tuple[object, list[HandedIn]]] = {}

    def collect(self) -> list[HandedIn]:
        """`folder` may also be one zip or one file."""
        with naming(self.folder):
            self.folder.stat()
        unlisted: list[OSError] = []
        walked = os.walk(self.folder, onerror=unlisted.append) if self.folder.is_dir() else None
        paths = sorted(Path(top, name) for top, _, names in walked for name in names) if walked else [self.folder]
        wanted = (path for path in paths if path != self.folder / ROSTER and not _passed_over(self._name(path)))
        self._read = {path: self._file(path) for path in wanted}
        closed = [HandedIn(self._name(Path(error.filename)), GaleonError("file-forbidden")) for error in unlisted]
        return [found for _, inside in self._read.values() for found in inside] + closed

    def _name(self, path: Path) -> str:
        name = path.name if path == self.folder else path.relative_to(self.folder).as_posix()
        return os.fsencode(name).decode(errors="replace") if os.name == "posix" else name  # whatever the locale

    def _file(self, path: Path) -> tuple[object, list[HandedIn]]:
        name = self._name(path)
        try:
            with naming(name):
                status = path.stat()
                stamp = (status.st_mtime_ns, status.st_size, status.st_ino)
                if self._read.get(path, (None,))[0] == stamp:
                    return self._read[path]
                if not path.is_file():
                    raise GaleonError("report-stray")
                with path.open("rb") as file:
                    return stamp, list(_Unpacker(path).handed_in(name, file))
        except GaleonError as error:
            return None, [_refused(name, error)]


class _Unpacker:
    def __init__(self, path: Path) -> None:
        self.path, self.room = path, MOST_IN_ZIP

    def handed_in(self, name: str, file: IO[bytes], depth: int = 0) -> Iterator[HandedIn]:
        try:
            if name.lower().endswith(".zip"):
                yield from self._zip(name, file, depth)
            elif name.endswith(f".{SET_ASIDE}"):
                raise GaleonError("progress-set-aside")
            elif name.rpartition("/")[2] == ROSTER:
                yield HandedIn(name, read_roster(decode(file.read(MOST_BYTES + 1))))
            else:
                yield self._progress(name, file, depth)
        except GaleonError as error:
            yield _refused(name, error)

    def _progress(self, name: str, file: IO[bytes], depth: int) -> HandedIn:
        if not _may_be_work(name, head := file.read(64)):
            raise GaleonError("report-stray")
        content = head + file.read(MOST_BYTES)
        try:
            data = parse_json(decode(content))
        except GaleonError as error:
            rescued = salvage(content, None if depth else self.path) if error.code in DAMAGE else None
            return _refused(name, error)._replace(rescued=rescued)
        if isinstance(data, dict) and not {"id", "pupil", "attempts"} & {key.strip().lower() for key in data}:
            raise GaleonError("report-stray")
        return HandedIn(name, read_progress(data))

    def _zip(self, name: str, file: IO[bytes], depth: int) -> Iterator[HandedIn]:
        if depth == MOST_ZIPS_DEEP:
            raise GaleonError("report-zips-deep", most=MOST_ZIPS_DEEP)
        try:
            archive = ZipFile(file)
        except _ZIP_FAULTS:
            raise GaleonError("report-bad-zip") from None
        for entry in archive.infolist():
            inner = f"{name}/{_entry_name(entry)}"
            if entry.is_dir() or _passed_over(inner):
                continue
            try:
                content = self._unpacked(archive, entry, inner)
            except GaleonError as error:
                yield _refused(inner, error)
            else:
                yield from self.handed_in(inner, io.BytesIO(content), depth + 1)

    def _unpacked(self, archive: ZipFile, entry: ZipInfo, name: str) -> bytes:
        """A photo is known by its first bytes, so it takes up no room."""
        is_zip = name.lower().endswith(".zip")
        try:
            with archive.open(entry) as packed:
                if not _may_be_work(name, head := packed.read(64)) and not is_zip:
                    return head
                if entry.file_size > (most := MOST_IN_ZIP // 4 if is_zip else MOST_BYTES):
                    raise GaleonError("file-too-big", megabytes=most // MEGABYTE)
                if entry.file_size > self.room:
                    raise GaleonError("report-zip-full", megabytes=MOST_IN_ZIP // MEGABYTE)
                self.room -= entry.file_size
                return head + packed.read(entry.file_size)
        except GaleonError:
            raise
        except _ZIP_FAULTS:
            raise GaleonError("report-bad-zip") from None


_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)  # damaged, locked or unusual


def _passed_over(name: str) -> bool:
    """What saving, an archiver or a file manager leaves beside the pupils' files."""
    *folders, last = name.replace("\\", "/").split("/")
    ours = last.startswith(".") and last.endswith(_OURS)
    return ours or not _NOT_WORK.isdisjoint(folders) or last.startswith("._") or last.lower() in _LITTER


def _entry_name(entry: ZipInfo) -> str:
    """A name not marked as UTF-8 often is, and otherwise comes from a Polish Windows."""
    if entry.flag_bits & 0x800:
        return entry.filename
    raw = entry.filename.encode("cp437", errors="replace")
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("cp852")


def _may_be_work(name: str, head: bytes) -> bool:
    """Any file that begins like JSON is tried, since mail and school platforms change endings."""
    return name.lower().endswith(".json") or head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"{")


def _refused(name: str, error: GaleonError) -> HandedIn:
    error.places[:] = [place for place in error.places if place != ("file", shown(name, 200))]
    return HandedIn(name, error.with_traceback(None))
