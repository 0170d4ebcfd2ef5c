"""Who is working in this notebook. All its panels share the answer."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

from galeon_edu.missions import Verdict
from galeon_edu.storage.progress.folder import ProgressFile, ProgressFolder
from galeon_edu.ui.host import Cancel, Later

IDLE_SECONDS = 15 * 60  # then it asks again, as the next class may have come in


class Follower(Protocol):
    def follow(self) -> None: ...


class CurrentPupil:
    """With no `folder` there is one pupil, who cannot be changed."""

    def __init__(self, folder: ProgressFolder | None, file: ProgressFile | None = None) -> None:
        self.folder, self.file = folder, file
        self.followers: WeakSet[Follower] = WeakSet()
        self._guest: ProgressFile | None = None  # holds what was answered before anyone sat down
        self._unsaved: dict[str, ProgressFile] = {}
        self._stop_waiting: Cancel = lambda: None

    def keep(self, verdict: Verdict, guest_name: str) -> None:
        if not (self.file or self._guest) and self.folder:
            self._guest = self.folder.create(guest_name)
        if file := self.file or self._guest:
            file.record(verdict)

    def sit(self, file: ProgressFile | None) -> None:
        if self.file and self.file.unsaved:
            self._unsaved[self.file.progress.id] = self.file
        if file and (earlier := self._unsaved.pop(file.progress.id, None)):
            file.add(earlier.progress)
        if file and self._guest:
            work = self._guest.progress
            if file.add(replace(file.progress, attempts=work.attempts, missions=work.missions)):
                with suppress(OSError):
                    self._guest.path.unlink()
            self._guest = None
        self.file = file
        for follower in list(self.followers):
            follower.follow()

    def touch(self, later: Later) -> None:
        """Someone is still here."""
        self._stop_waiting()
        if self.folder and self.file:
            self._stop_waiting = later(IDLE_SECONDS, lambda: self.sit(None))


@cache
def current_pupil_in(folder: Path) -> CurrentPupil:
    return CurrentPupil(ProgressFolder(folder))
