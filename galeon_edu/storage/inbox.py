"""Work that came by link. It is kept among the handed-in files, never in the file of a pupil who works here."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.names import slug
from galeon_edu.files.text import naming, read_text, write_atomically
from galeon_edu.storage.class_work import ClassWork
from galeon_edu.storage.links import read_work
from galeon_edu.storage.progress.collecting import HANDED_IN
from galeon_edu.storage.progress.file import Progress, write_progress


class Arrival(NamedTuple):
    work: Progress
    path: Path
    new: bool  # if not, this very work had come before


class Inbox:
    """`waiting` has a text file for each link that the page kept before Python had started."""

    def __init__(self, group: ClassWork, waiting: Path) -> None:
        self.group, self.waiting = group, waiting
        self._handed_in = group.folder / HANDED_IN

    def in_use(self) -> bool:
        return any(self._handed_in.glob("*")) or self.group.roll.has_list

    def take(self, work: Progress) -> Arrival:
        """The file's name carries its fingerprint, so a second scan changes nothing."""
        content = write_progress(work).encode(errors="replace")
        path = self._handed_in / f"{slug(work.pupil, 'pupil')}-{hashlib.sha256(content).hexdigest()[:12]}.json"
        if new := not path.exists():
            self.group.settle()
            write_atomically(path, content)
            self.group.look()
        return Arrival(work, path, new)

    def take_back(self, arrival: Arrival) -> None:
        with naming(arrival.path.name):
            arrival.path.unlink(missing_ok=True)

    def links(self) -> list[str]:
        """Those that wait, still packed."""
        found = []
        for path in sorted(self.waiting.glob("*.txt")):
            with suppress(GaleonError), naming(path):
                found.append(read_text(path))
        return found

    def take_waiting(self) -> None:
        """If one cannot be read, all stay for the page that can say so."""
        pupils, problems = read_links(self.links())
        for work in pupils:
            self.take(work)
        if not problems:
            self.clear()

    def clear(self) -> None:
        for path in self.waiting.glob("*.txt"):
            path.unlink()


def read_links(links: list[str]) -> tuple[list[Progress], list[GaleonError]]:
    """One bad link stops no other."""
    pupils, problems = [], []
    for packed in dict.fromkeys(links):
        try:
            pupils += read_work(packed)
        except GaleonError as error:
            problems.append(error)
    return pupils, problems
