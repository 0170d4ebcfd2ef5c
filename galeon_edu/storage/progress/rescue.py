"""What can be saved of a progress file that was cut off or emptied, as a crash or a pulled memory stick leaves it."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import MOST_BYTES, write_atomically
from galeon_edu.storage.progress.file import Progress, load_progress, read_progress, write_progress

DAMAGE = ("file-empty", "file-cut-off", "file-not-json", "file-not-text")  # the codes of errors
SPARES = ".spare"  # a folder: whose each file is, and a copy of the roster
SET_ASIDE = "damaged"  # a folder, and the ending of the files in it

_HEAD = re.compile(r'"(id|pupil|picture|language)"\s*:\s*("(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+")')
_ATTEMPT = re.compile(r'\{\s*"mission"\s*:')
_MISSION = re.compile(r'"([\w-]{1,100})"\s*:\s*(?=\{)')
_FILE_NAME = re.compile(r"(.+)-([a-hjkmnp-z2-9]{10})\.json")
_MOST_BROKEN = 20  # pieces, since each may be read to the file's end


def salvage(content: bytes, path: Path | None = None) -> Progress | None:
    """The whole attempts. The file's first line says whose they are; else its spare does, or its name."""
    written = content.decode(errors="replace")
    head, _, rest = written.partition('"attempts"')
    data: dict[str, object] = {}
    if path and (named := _FILE_NAME.fullmatch(path.name)):
        data = {"pupil": named[1].replace("-", " "), "id": named[2]}
    if path:
        with suppress(GaleonError):
            spare = load_progress(spare_of(path))
            data = {"id": spare.id, "pupil": spare.pupil, "picture": spare.picture, "language": spare.language}
    data |= {key: json.loads(value) for key, value in _HEAD.findall(head)}
    attempts, _, missions = rest.partition('"missions":')
    data["attempts"] = [piece for _, piece in _pieces(attempts, _ATTEMPT)]
    data["missions"] = {found[1]: piece for found, piece in _pieces(missions, _MISSION)}
    with suppress(GaleonError):
        return read_progress({"format": 1, **data})
    return None


def _pieces(written: str, opening: re.Pattern[str]) -> list[tuple[re.Match[str], object]]:
    pieces, place, broken, decoder = [], 0, 0, json.JSONDecoder()
    while broken < _MOST_BROKEN and (found := opening.search(written, place)):
        try:
            piece, place = decoder.raw_decode(written, written.index("{", found.start()))
            pieces.append((found, piece))
        except (ValueError, RecursionError):
            if opening is _MISSION:  # what follows is the inside of a mission
                break
            place, broken = found.end(), broken + 1
    return pieces


def damaged_content(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MOST_BYTES)


def set_aside(path: Path, content: bytes) -> None:
    name = f"{path.stem}-{hashlib.sha256(content).hexdigest()[:8]}.{SET_ASIDE}"
    write_atomically(path.parent / SET_ASIDE / name, content)


def spare_of(path: Path) -> Path:
    return path.parent / SPARES / f"{path.stem}.owner"


def keep_spare(path: Path, progress: Progress) -> None:
    owner = replace(progress, attempts=(), missions={}, unusable=(), rest={})
    with suppress(GaleonError):
        write_atomically(spare_of(path), write_progress(owner))
