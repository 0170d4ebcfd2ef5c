"""A teacher's classes, and the bin for deleted ones.

The first class is her folder itself, as it was before there were several. Each other is laid out alike in `classes/`.
"""

import secrets
from contextlib import suppress
from pathlib import Path
from shutil import rmtree
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.names import slug
from galeon_edu.files.text import move, naming, read_text, write_atomically
from galeon_edu.storage.class_work import ClassWork
from galeon_edu.storage.progress.collecting import Collector
from galeon_edu.storage.progress.rescue import SPARES
from galeon_edu.storage.progress.roll import Roll
from galeon_edu.storage.progress.roster import ROSTER, Roster, load_roster, save_roster

MOST_IN_NAME = 30

_PARTS = ("progress", "games/class", ".class/places", ".class/open.json")  # what belongs to one class


class SchoolClass(NamedTuple):
    folder: Path
    name: str
    pupils: int


def work_in(folder: Path) -> Path:
    """Where the work is, if this is a class's folder. Any other folder is all work."""
    is_class = (folder / "progress" / ROSTER).exists() or any(folder.glob(f"classes/*/progress/{ROSTER}"))
    return folder / "progress" if is_class else folder


def read_roll(folder: Path) -> Roll:
    """It writes nothing. A damaged file is rescued only where Galeon keeps work: one handed in can be sent again."""
    found = Collector(folder := work_in(folder)).collect()
    return Roll(found, load_roster(folder), rescue=(folder / SPARES).exists() or (folder / ROSTER).exists())


class Classes:
    """`folder` and `work` are those of the class that is open. `listed` and `binned` are as `look` found them."""

    def __init__(self, home: Path) -> None:
        self.home, self._chosen = home, home / ".class" / "chosen.txt"
        self.listed: list[SchoolClass] = []
        self.binned: list[SchoolClass] = []
        folder = home
        with suppress(GaleonError, OSError):
            name = read_text(self._chosen).strip()
            folder = next((other for other in self._others() if other.name == name), home)
        self.folder, self.work = folder, ClassWork(folder / "progress")

    def look(self) -> None:
        self.work.look()
        first, *others = map(self._described, [self.home, *self._others()])
        self.listed = [first] * bool(first.name or first.pupils or self.folder == self.home) + others
        self.binned = [self._described(folder) for folder in sorted(self.home.glob(".bin/*/"))]

    def open(self, folder: Path) -> None:
        self.folder, self.work = folder, ClassWork(folder / "progress")
        with suppress(GaleonError):  # it can be taught without being remembered
            write_atomically(self._chosen, "" if folder == self.home else folder.name)
        self.look()

    def make(self, typed: str) -> None:
        """The first class takes the teacher's own folder, if nothing is there, so that notebooks' work joins it."""
        name = self._new_name(typed)
        folder = self._free_folder(name)
        save_roster(folder / "progress", Roster(name))
        self.open(folder)

    def set_name(self, typed: str) -> None:
        self.work.name(self._new_name(typed, but=self.folder))
        self.look()

    def delete(self) -> None:
        """The open class goes to the bin, and another is opened."""
        _carry(self.folder, self.home / ".bin" / secrets.token_hex(4))
        self.open(self.home)
        if others := self.listed[1:] if not (self.listed[0].name or self.listed[0].pupils) else None:
            self.open(others[0].folder)

    def restore(self, binned: SchoolClass) -> None:
        self.look()
        taken = {other.name.casefold() for other in self.listed}
        names = (f"{binned.name} ({copy})" if copy > 1 else binned.name for copy in range(1, len(taken) + 2))
        name = binned.name and next(name for name in names if name.casefold() not in taken)
        folder = self._free_folder(name)
        for part in _PARTS:  # all that a vacant place can hold is locks and notes
            _delete(folder / part)
        _carry(binned.folder, folder)
        _delete(binned.folder)
        ClassWork(folder / "progress").name(name)
        self.open(folder)

    def empty_bin(self) -> None:
        for pupil in self.work.empty_bin():
            for games in self.folder.glob(f"games/class/*-{slug(pupil, 'id')}"):
                _delete(games)
        _delete(self.home / ".bin")
        self.look()

    def _others(self) -> list[Path]:
        return sorted(path.parent for path in self.home.glob("classes/*/progress"))

    def _described(self, folder: Path) -> SchoolClass:
        roll = (self.work if folder == self.folder else ClassWork(folder / "progress")).roll
        return SchoolClass(folder, roll.name, len(roll.pupils))

    def _new_name(self, typed: str, but: Path | None = None) -> str:
        self.look()
        if not (name := " ".join("".join(filter(str.isprintable, typed)).split())[:MOST_IN_NAME]):
            raise GaleonError("classes-no-name")
        if any(other.name.casefold() == name.casefold() and other.folder != but for other in self.listed):
            raise GaleonError("classes-name-taken", typed=shown(name))
        return name

    def _free_folder(self, name: str) -> Path:
        folder, stem, copy = self.home, slug(name, "class").lower(), 0
        while _holds_work(folder):
            copy += 1
            folder = self.home / "classes" / (f"{stem}-{copy}" if copy > 1 else stem)
        return folder


def _holds_work(folder: Path) -> bool:
    files = (path for part in _PARTS[:2] for path in (folder / part).rglob("*") if path.is_file())
    return any(path.name != ".lock" for path in files)


def _carry(source: Path, target: Path) -> None:
    for part in _PARTS:
        if (source / part).exists():
            with naming(source / part):
                (target / part).parent.mkdir(parents=True, exist_ok=True)
                move(source / part, target / part)


def _delete(path: Path) -> None:
    with naming(path), suppress(FileNotFoundError):
        rmtree(path) if path.is_dir() else path.unlink()
