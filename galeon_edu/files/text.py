"""Text in and out of files: any encoding that people save, and writes that never leave half a file."""

import codecs
import errno
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep, time
from typing import TypeVar

from galeon_edu.engine.errors import GaleonError, shown

MEGABYTE = 1 << 20
MOST_BYTES = 8 * MEGABYTE
WINDOWS = os.name == "nt"

_ABANDONED_SECONDS = 60  # no write takes so long
_swept: dict[Path, float] = {}

T = TypeVar("T")

_MARKS = ((codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))
_OS_CODES = {
    errno.ENOENT: "file-missing",
    errno.ENOTDIR: "file-missing",
    errno.EISDIR: "file-is-folder",
    errno.EACCES: "file-forbidden",
    errno.EPERM: "file-forbidden",
    errno.EROFS: "file-forbidden",
    errno.ENOSPC: "disk-full",
    errno.EDQUOT: "disk-full",
}


@contextmanager
def naming(path: object) -> Iterator[None]:
    """Whatever goes wrong inside, the system's refusals too, becomes an error that names this file."""
    try:
        yield
    except GaleonError as error:
        raise error.at("file", shown(path, 200)) from None
    except OSError as error:
        code = _OS_CODES.get(error.errno or 0, "file-system")
        raise GaleonError(code, reason=error.strerror or "").at("file", shown(path, 200)) from None


def decode(data: bytes, most: int = MOST_BYTES) -> str:
    """UTF-8, UTF-16 with or without its mark, or else Windows-1250; lines end in LF, and no-break spaces are spaces."""
    if len(data) > most:
        raise GaleonError("file-too-big", megabytes=most // MEGABYTE)
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    if not marked and b"\0" in data[:2]:
        marked = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    if not marked and data.startswith(codecs.BOM_UTF8):
        marked = ["utf-8"]
    for encoding in marked[:1] or ["utf-8", "cp1250"]:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    raise GaleonError("file-not-text")


def read_text(path: Path, most: int = MOST_BYTES) -> str:
    """Call it inside `naming(path)`."""
    if "\0" in str(path):
        raise GaleonError("file-missing")
    with _patiently(lambda: path.open("rb"), 0.2) as file:
        return decode(file.read(most + 1), most)


def write_atomically(path: Path, content: str | bytes) -> None:
    """The file is whole afterwards, or as it was before."""
    draft = path.parent / f".{secrets.token_hex(6)}.tmp"
    with naming(path):
        if path.is_dir():
            raise GaleonError("file-is-folder")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            _sweep(path.parent)
            with draft.open("xb") as file:
                file.write(content.encode(errors="replace") if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            move(draft, path)
        finally:
            with suppress(OSError):
                draft.unlink(missing_ok=True)


def _sweep(folder: Path) -> None:
    """Remove what killed writers left. A young file may be another window's write, and waits for a later sweep."""
    now = time()
    if abs(now - _swept.get(folder, 0)) < _ABANDONED_SECONDS:
        return
    _swept[folder] = now
    with suppress(OSError):
        for draft in folder.glob(f".{'[0-9a-f]' * 12}.tmp"):
            with suppress(OSError):
                if abs(now - draft.lstat().st_mtime) > _ABANDONED_SECONDS:
                    draft.unlink()


def move(source: Path, target: Path) -> None:
    """In one step, over whatever is there. Call it inside `naming(path)`."""
    try:
        _patiently(lambda: source.replace(target), 2)
    except PermissionError:
        raise GaleonError("file-in-use" if WINDOWS else "file-forbidden") from None


def _patiently(action: Callable[[], T], seconds: float) -> T:
    """Windows refuses to replace a file that is open, if only in a virus scanner, or to open one being replaced."""
    pause = 0.002
    while WINDOWS and seconds > 0:
        with suppress(PermissionError):
            return action()
        sleep(pause)
        seconds, pause = seconds - pause, min(2 * pause, 0.05)
    return action()
