"""One class's work on the disk: it follows the pupils' files, and takes the teacher's uploads and mends."""

import hashlib
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from shutil import rmtree

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.names import slug
from galeon_edu.files.text import MEGABYTE, MOST_BYTES, naming, write_atomically
from galeon_edu.storage.progress.collecting import HANDED_IN, Collector, HandedIn
from galeon_edu.storage.progress.file import Attempt, Progress, merge, read_name, write_progress
from galeon_edu.storage.progress.folder import ProgressFile, ProgressFolder, new_id
from galeon_edu.storage.progress.lock import locked
from galeon_edu.storage.progress.rescue import SET_ASIDE, spare_of
from galeon_edu.storage.progress.roll import Roll, fingerprint
from galeon_edu.storage.progress.roster import ROSTER, Mend, Roster, load_roster, save_roster

MOST_IN_UPLOAD = 64 * MEGABYTE  # of a zip
_COPYING_SECONDS = 2  # a file that is cut off and newer than this may still be arriving


class ClassWork:
    """`roll` is replaced whole when anything changes, so threads may share this. A missing folder is an empty class."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.progress = folder, ProgressFolder(folder)
        self.roll = Roll([])
        self._collector, self._looking = Collector(folder), threading.RLock()
        self._last_good: dict[str, Progress] = {}  # by file
        self._arrived: dict[Attempt, tuple[float, float]] = {}  # by the clock, and by one that is never set
        self.look()

    def look(self) -> None:
        with self._looking:
            found = self._collector.collect() if self.folder.exists() else []
            if sum(self._repair(each) for each in found if each.rescued and "/" not in each.file):
                found = self._collector.collect()
            roster = Roster()
            try:
                roster = load_roster(self.folder)
            except GaleonError as error:
                found.append(HandedIn(ROSTER, error))
            if (found, roster) != (self.roll.found, self.roll.roster):
                self._note_arrivals(found)
                self.roll = Roll(found, roster, rescue=True)

    def age(self, attempt: Attempt) -> float:
        """In seconds. For an attempt that was seen to arrive, it is right even if a clock is wrong or was set back."""
        if seen := self._arrived.get(attempt):
            return max(time.time() - seen[0], time.monotonic() - seen[1])
        return time.time() - attempt.at.timestamp()

    def open(self, pupil_id: str) -> ProgressFile:
        """As `progress.open`, but it reads no file that has not changed."""
        self.look()
        return self.progress.open(pupil_id, self.roll)

    def mend(self, mend: Mend) -> Mend:
        self._change(lambda roster: replace(roster, mends=(*roster.mends, mend)))
        return mend

    def undo(self, mend: Mend) -> None:
        self._change(lambda roster: replace(roster, mends=tuple(m for m in roster.mends if m.id != mend.id or m.final)))

    def name(self, name: str) -> None:
        self._change(lambda roster: replace(roster, name=name))

    def settle(self) -> None:
        """From now on, everyone keeps the picture that they have."""
        self._change(lambda roster: roster)

    def missing(self, names: Sequence[str]) -> list[str]:
        """The names that are not in the class yet. One that was listed counts, even if it has since been mended."""
        roll = self.roll
        listed = [pair for mend in roll.roster.mends if mend.kind == "list" for pair in _listed(mend)]
        pairs = {(roll.now(pupil), name.casefold()) for pupil, name in listed}
        known = Counter(name for _, name in pairs | {(pupil.id, pupil.pupil.casefold()) for pupil in roll.pupils})
        new = []
        for name in map(read_name, names):
            known[name.casefold()] -= 1
            new += [name] * (known[name.casefold()] < 0)
        return new

    def enlist(self, names: Sequence[str]) -> Mend:
        """Each of the missing gets a free picture."""
        self.look()
        taken = {pupil.picture for pupil in self.roll.pupils}
        new, free = self.missing(names), [picture for picture in PORTRAITS if picture not in taken]
        if not new:
            raise GaleonError("roster-all-known" if names else "names-none")
        if len(new) > len(free):
            raise GaleonError("roster-full", most=len(PORTRAITS), free=len(free), count=len(new))
        return self.mend(Mend("list", tuple(new_id() for _ in new), tuple(new), tuple(free[: len(new)])))

    def hand_in(self, name: str, content: bytes) -> Mend | None:
        """Keep an upload under a name with its fingerprint. Gives the mend that took it back, if one did."""
        stem, _, ending = name.rpartition(".")
        if len(content) > (most := MOST_IN_UPLOAD if ending.lower() == "zip" else MOST_BYTES):
            raise GaleonError("file-too-big", megabytes=most // MEGABYTE).at("file", name)
        mark = hashlib.sha256(content).hexdigest()[:8]
        self.settle()
        if all(fingerprint(each.file) != mark for each in self.roll.found):
            write_atomically(self.folder / HANDED_IN / f"{slug(stem, 'file')}-{mark}.{slug(ending, 'json')}", content)
            self.settle()
        return next((mend for mend in self.roll.roster.mends if fingerprint(mend.file) == mark), None)

    def uploads(self) -> dict[str, list[HandedIn]]:
        """Each upload that has not been taken back, with what is in it."""
        uploads: dict[str, list[HandedIn]] = {}
        for each in self.roll.counted:
            if fingerprint(each.file):
                uploads.setdefault("/".join(each.file.split("/")[:2]), []).append(each)
        return uploads

    def in_bin(self) -> list[Mend]:
        return [mend for mend in self.roll.roster.mends if mend.kind in ("remove", "take-back") and not mend.final]

    def empty_bin(self) -> set[str]:
        """Delete uploads that were taken back, and the files of removed pupils, outside zips. Gives those pupils."""
        self.look()
        roll, binned = self.roll, self.in_bin()
        removed = {pupil.id for pupil in roll.removed}
        gone = {pupil for pupil in roll.names if roll.now(pupil) in removed}
        moved = {moment for pupil in gone for moment in roll.moved_away.get(pupil, ())}
        marks = {fingerprint(mend.file) for mend in binned} - {""}
        with naming(self.folder):
            for path in self.folder.glob(f"{HANDED_IN}/*"):
                if fingerprint(f"{HANDED_IN}/{path.name}") in marks:
                    path.unlink()
            for file, work, rescued in roll.counted:
                work, path = rescued or work, self.folder / file
                if isinstance(work, Progress) and work.id in gone and path.is_file():
                    others = tuple(attempt for attempt in work.attempts if (attempt.mission, attempt.at) in moved)
                    spare_of(path).unlink(missing_ok=True)
                    rmtree(self.folder / ".drafts" / slug(work.id, "id"), ignore_errors=True)
                    write_atomically(path, write_progress(Progress(work.id, "", others, missions=work.missions)))
                    if not others:
                        path.unlink()
        rmtree(self.folder / SET_ASIDE, ignore_errors=True)
        if binned:
            self._change(lambda roster: replace(roster, mends=tuple(_forgetting(roster.mends, gone))))
        self.look()
        return gone

    def _change(self, change: Callable[[Roster], Roster]) -> None:
        with self._looking, naming(self.folder), locked(self.folder, ROSTER):
            self.look()
            roll, roster = self.roll, load_roster(self.folder)
            held = {one.id: one.picture for one in roll.pupils if one.picture and one.id not in roll.chosen}
            save_roster(self.folder, change(replace(roster, pictures=dict(roster.pictures) | held)))
            self.look()

    def _repair(self, damaged: HandedIn) -> bool:
        """Set the file aside, and write what it held when it was last seen whole."""
        assert damaged.rescued
        path, earlier = self.folder / damaged.file, self._last_good.get(damaged.file)
        with suppress(OSError):
            if abs(time.time() - path.stat().st_mtime) > _COPYING_SECONDS:
                return ProgressFile(path, merge(filter(None, [earlier, damaged.rescued]))[0]).save()
        return False

    def _note_arrivals(self, found: list[HandedIn]) -> None:
        now = time.time(), time.monotonic()
        good = {each.file: each.work for each in found if isinstance(each.work, Progress)}
        for file, work in good.items():
            if (earlier := self._last_good.get(file)) and earlier is not work:
                self._arrived |= dict.fromkeys(_few(set(work.attempts) - set(earlier.attempts)), now)
        damaged = {each.file for each in found if each.rescued}
        self._last_good = {file: work for file, work in self._last_good.items() if file in damaged} | good


def _few(attempts: set[Attempt]) -> set[Attempt]:
    """A child answers one at a time. More at once were copied in, and are as old as they say."""
    return attempts if len(attempts) <= 2 else set()


def _listed(mend: Mend) -> Iterable[tuple[str, str]]:
    return zip(mend.pupils, mend.names, strict=False)


def _forgetting(mends: Iterable[Mend], gone: set[str]) -> Iterable[Mend]:
    """Names go. Ids stay, so that a second upload does not bring anyone back."""
    for mend in mends:
        kept = [place for place, pupil in enumerate(mend.pupils) if pupil not in gone]
        if mend.kind in ("list", "rename"):
            fields = (mend.pupils, mend.names, mend.pictures)
            pupils, names, pictures = (tuple(each for at, each in enumerate(field) if at in kept) for field in fields)
            if pupils:
                yield replace(mend, pupils=pupils, names=names, pictures=pictures)
        elif mend.kind != "take-back":
            yield replace(mend, final=mend.final or mend.to in gone or (bool(mend.pupils) and not kept))
