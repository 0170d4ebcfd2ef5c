"""Copying lessons to a user's folder. A changed copy is never overwritten: a newer version is put beside it."""

import hashlib
import json
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from galeon_edu.files.text import naming, write_atomically
from galeon_edu.words import Words

STATE, LEDGER = ".galeon", "copies.json"


@dataclass(frozen=True)
class Copied:
    """Paths inside the user's folder."""

    first_page: str
    offers: dict[str, str]  # an edited copy: the newer version beside it


def fingerprint(name: str, content: bytes) -> str:
    """Running a notebook, saving it, or the empty cell that Shift+Enter adds does not change its fingerprint."""
    if name.endswith(".ipynb"):
        with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
            cells = [
                (cell["cell_type"], "".join(cell["source"]), cell["metadata"].get("tags", []))
                for cell in json.loads(content)["cells"]
            ]
            content = json.dumps([cell for cell in cells if cell[1].strip()]).encode()
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


class _Folder:
    """A user's folder, which remembers the fingerprint of the last version given for each file."""

    def __init__(self, root: Path, suffix: str) -> None:
        self.root, self.suffix = root, suffix
        self.ledger = root / STATE / LEDGER
        self.given: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError):  # with no ledger, whatever differs counts as edited
            self.given = dict(json.loads(self.ledger.read_bytes()))

    def _held(self, name: str) -> str | None:
        path = self.root / name
        with naming(path):
            content = path.read_bytes() if path.exists() else b""
        return fingerprint(name, content) if content.strip(b"\0 \r\n") else None  # a crash can leave it empty

    def give(self, name: str, content: bytes) -> str:
        """Returns the name under which the folder now has this version."""
        new, path = fingerprint(name, content), PurePosixPath(name)
        offered_before = self.given.get(name) == new
        for number in count():
            ending = f"-{self.suffix}-{number}".removesuffix("-1") if number else ""
            place = str(path.with_stem(path.stem + ending))
            held, last = self._held(place), self.given.get(place)
            if number and offered_before:
                if held is None:
                    return name
                if last == new:
                    return place
            elif held in (None, last, new):
                if held != new:
                    write_atomically(self.root / place, content)
                self.given[name] = self.given[place] = new
                return place
        raise AssertionError

    def save(self) -> None:
        write_atomically(self.ledger, json.dumps(self.given, indent=0, sort_keys=True))


def copy_pages(built: Path, part: str, first_page: str, root: Path, say: Words) -> Copied:
    """Copy one language of `built/part`, and its pictures. Its first page begins by naming the newer versions."""
    folder = _Folder(root, say("lab-new-suffix"))
    first, offers = f"{part}/{say.lang}/{first_page}", {}
    try:
        for source in sorted(path for inner in (say.lang, "pictures") for path in (built / part / inner).glob("?*.*")):
            name = source.relative_to(built).as_posix()
            if name != first and source.is_file() and (place := folder.give(name, source.read_bytes())) != name:
                offers[name] = place
        notices = "".join(
            f"> {say('lab-offer', old=_link(old), new=_link(new))}\n\n"
            for old, new in offers.items()
            if not old.endswith(".svg")
        )
        page = folder.give(first, notices.encode() + (built / first).read_bytes())
        return Copied(page, offers)
    finally:
        folder.save()


def _link(name: str) -> str:
    return "[{0}]({0})".format(PurePosixPath(name).name)
