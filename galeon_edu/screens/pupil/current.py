"""Who is working in this notebook. All its panels share the answer."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from weakref import WeakSet

from galeon_edu.missions import Verdict
from galeon_edu.storage.progress.folder import ProgressFile, ProgressFolder
from galeon_edu.ui.screen import Screen

IDLE_SECONDS = 15 * 60  # then it asks again, as the next class may have come in


class CurrentPupil:
    """With no `folder` there is one pupil, who cannot be changed."""

    def __init__(self, folder: ProgressFolder | None, file: ProgressFile | None = None) -> None:
        self.folder, self.file = folder, file
        self.screens: WeakSet[Screen] = WeakSet()
        self._guest: ProgressFile | None = None  # holds what was answered before anyone sat down
        self._unsaved: dict[str, ProgressFile] = {}
        self._timer: asyncio.TimerHandle | None = None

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
        for screen in list(self.screens):
            screen.refresh()

    def touch(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self.folder and self.file:
            with suppress(RuntimeError):  # no kernel, so no clock
                self._timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.sit, None)


@cache
def current_pupil_in(folder: Path) -> CurrentPupil:
    return CurrentPupil(ProgressFolder(folder))
