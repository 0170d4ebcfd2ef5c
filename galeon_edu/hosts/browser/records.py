"""The files of the worker's home folder, as records for a store.

A pupil's progress is one record an attempt, and those are only ever added, so two tabs cannot undo each other.
Any other file is one record. A key is the file's path, then the part's name on a second line.
"""

import hashlib
import io
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

Record = tuple[str, bytes | None]  # None: it is gone

_Stamp = tuple[int, int, int]
_TIME = "time"  # the part that says when a file was written, which orders the saved games


class Records:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._parts: dict[str, dict[str, bytes]] = {}  # of each file, as the store has them
        self._stamps: dict[str, _Stamp] = {}

    def take(self, records: Iterable[Record]) -> list[Path]:
        """Write the files that these records belong to, and name them. Ask for `changes` first."""
        touched = set()
        for key, value in records:
            name, _, part = key.partition("\n")
            parts = self._parts.setdefault(name, {})
            touched.add(name)
            if value is None:
                parts.pop(part, None)
            else:
                parts |= {part: value} if part else _split(value)  # a whole file may come as one record
        for name in touched:
            path = self.home / name
            if "" in self._parts[name]:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(_joined(self._parts[name]))
                if time := self._parts[name].get(_TIME):
                    os.utime(path, ns=(int(time), int(time)))
                self._stamps[name] = _stamp(path.stat())
            else:
                path.unlink(missing_ok=True)
                self._stamps.pop(name, None)
        return [self.home / name for name in touched if name in self._stamps]

    def zipped(self) -> bytes:
        """Every file, laid out as in a notebook's home folder."""
        import zipfile

        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in sorted(self._stamps):
                archive.write(self.home / name, name)
        return packed.getvalue()

    def changes(self) -> list[Record]:
        """What has been written or removed since the last time."""
        stamps, before = dict(_scan(str(self.home), "")), self._stamps
        self._stamps = stamps
        records: list[Record] = []
        for name in before.keys() - stamps.keys():
            records += [(_key(name, part), None) for part in self._parts.pop(name)]
        for name in stamps:
            if stamps[name] != before.get(name):
                records += self._changed(name)
        return records

    def _changed(self, name: str) -> Iterator[Record]:
        parts = self._parts.setdefault(name, {})
        wanted = _split((self.home / name).read_bytes())
        unchanged = wanted[""] == parts.get("") and _TIME in parts
        wanted[_TIME] = parts[_TIME] if unchanged else b"%d" % self._stamps[name][1]
        # An attempt's name holds its place too, which another tab's work may have moved.
        attempts = {value for part, value in wanted.items() if part.startswith("attempt")}
        for part in [part for part, value in parts.items() if part not in wanted and value not in attempts]:
            del parts[part]
            yield _key(name, part), None
        stored = {value for part, value in parts.items() if part.startswith("attempt")}
        for part, value in wanted.items():
            if parts.get(part) != value and value not in stored:
                parts[part] = value
                yield _key(name, part), value


def _key(name: str, part: str) -> str:
    return f"{name}\n{part}" if part else name


def _stamp(status: os.stat_result) -> _Stamp:
    return status.st_ino, status.st_mtime_ns, status.st_size


def _scan(folder: str, prefix: str) -> Iterator[tuple[str, _Stamp]]:
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield from _scan(entry.path, f"{prefix}{entry.name}/")
            elif not entry.name.endswith((".lock", ".tmp")) and "\n" not in prefix + entry.name:
                yield prefix + entry.name, _stamp(entry.stat())


def _written(data: object) -> bytes:
    return json.dumps(data).encode()


def _split(content: bytes) -> dict[str, bytes]:
    try:
        head = json.loads(content) if b'"attempts"' in content else None
    except (ValueError, RecursionError):
        head = None
    if not (isinstance(head, dict) and isinstance(attempts := head.get("attempts"), list) and attempts):
        return {"": content}
    parts = {}
    for place, attempt in enumerate(map(_written, attempts)):
        parts[f"attempt {place:06} {hashlib.sha256(attempt).hexdigest()[:16]}"] = attempt
    if isinstance(head.get("missions"), dict):
        parts |= {f"mission {name}": _written(mission) for name, mission in head.pop("missions").items()}
    return {"": _written(head | {"attempts": []}), **parts}


def _joined(parts: dict[str, bytes]) -> bytes:
    if parts.keys() <= {"", _TIME}:
        return parts[""]
    try:
        head = json.loads(parts[""])
        for part in sorted(parts):
            kind, _, name = part.partition(" ")
            if kind == "attempt":
                head["attempts"].append(json.loads(parts[part]))
            elif kind == "mission":
                head.setdefault("missions", {})[name] = json.loads(parts[part])
    except (ValueError, LookupError, TypeError, AttributeError):  # another tab has put something else in its place
        return parts[""]
    return json.dumps(head, ensure_ascii=False).encode(errors="replace")
