"""Who is working here. All the screens of a process share the answer, and through a seat, all of a computer's."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Protocol
from weakref import WeakSet

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import Verdict
from galeon_edu.storage.progress.file import Progress
from galeon_edu.storage.progress.folder import ProgressFile, ProgressFolder
from galeon_edu.storage.seat import Seat, Seated
from galeon_edu.ui.host import Cancel, Later

IDLE_SECONDS = 15 * 60  # then it asks again, as the next class may have come in
LOOK_SECONDS = 1
RETRY_SECONDS = 5
_NOTE_SECONDS = 20  # how often taps are noted on the seat


class Follower(Protocol):
    def follow(self) -> None: ...


class CurrentPupil:
    """With no `folder` there is one pupil, who cannot be changed."""

    def __init__(
        self, folder: ProgressFolder | None, file: ProgressFile | None = None, seat: Seat | None = None
    ) -> None:
        self.folder, self.file, self.seat = folder, file, seat
        self.followers: WeakSet[Follower] = WeakSet()
        self._guest: ProgressFile | None = None  # holds what was answered before anyone sat down
        self._left_unsaved: dict[str, ProgressFile] = {}
        self._seated: Seated | None = None  # the seat as it was last seen
        self._met: dict[int, str] = {}  # a lesson, and the first pupil in it since it was opened
        self._resuming = False
        self._later: Later = lambda *_: lambda: None
        self._timers: dict[str, Cancel] = {}

    @property
    def unsaved(self) -> list[ProgressFile]:
        """Work that the disk has refused, whoever is here now."""
        return [file for file in (self.file, self._guest, *self._left_unsaved.values()) if file and file.unsaved]

    def pupils(self) -> list[Progress]:
        """Those to choose from, even one who has never yet been saved."""
        known = self.folder.pupils() if self.folder else []
        waiting = {name: file.progress for name, file in self._left_unsaved.items()}
        return [waiting.pop(pupil.id, pupil) for pupil in known] + list(waiting.values())

    def open(self, pupil_id: str) -> ProgressFile:
        assert self.folder
        return self._left_unsaved.get(pupil_id) or self.folder.open(pupil_id)

    def keep(self, verdict: Verdict, guest_name: str) -> None:
        self.look()
        if not (self.file or self._guest) and self.folder:
            self._guest = self.folder.create(guest_name)
        if file := self.file or self._guest:
            file.record(verdict)

    def sit(self, file: ProgressFile | None) -> None:
        if self.seat and (file or (self.seat.read() or Seated()).pupil):
            self._note(file)
        self._change(file)

    def arrive(self, lesson: int) -> None:
        """A lesson opened anew may have another pupil in front of it, so it asks.

        It need not if someone else has sat down since it was last opened, or if it is only going on after a stop.
        """
        self.look()
        met, here = self._met.pop(lesson, ""), self.file.progress.id if self.file else ""
        if not self._resuming and met in ("", here):
            self.sit(None)
        self._met[lesson], self._resuming = self.file.progress.id if self.file else "", False

    def resume(self) -> None:
        self._resuming = True

    def look(self) -> None:
        """Follow the seat: another lesson may have changed it, or it may have been left for too long."""
        if not self.seat:
            return
        before, seated = self._seated, self.seat.read()
        self._seated = seated
        if seated == before and not (seated and self.file and seated.age > IDLE_SECONDS):
            return
        pupil = seated.pupil if seated and seated.age <= IDLE_SECONDS else ""
        if pupil != (self.file.progress.id if self.file else ""):
            file = None
            with suppress(GaleonError):
                file = self.open(pupil) if pupil else None
            self._change(file)
        self._wait_for_idle()

    def touch(self, later: Later) -> None:
        """Someone is still here. The timers run on the host that was used last."""
        if not self.folder:
            return
        self._later = later
        seen = self._seated
        if self.seat and self.file and seen and seen.age > _NOTE_SECONDS and self.seat.read() == seen:
            self._note(self.file)
        self._wait_for_idle()
        self._watch_seat()
        self._retry_soon()

    def _note(self, file: ProgressFile | None) -> None:
        assert self.seat
        self.seat.write(file.progress.id if file else "")
        self._seated = self.seat.read()

    def _change(self, file: ProgressFile | None) -> None:
        if self.file and self.file.unsaved:
            self._left_unsaved[self.file.progress.id] = self.file
        if file and (earlier := self._left_unsaved.pop(file.progress.id, None)):
            file.add(earlier.progress)
        if file and self._guest:
            work = self._guest.progress
            if file.add(replace(file.progress, attempts=work.attempts, missions=work.missions)):
                with suppress(OSError):
                    self._guest.path.unlink()
            self._guest = None
        self.file = file
        if file:
            self._met = {lesson: first or file.progress.id for lesson, first in self._met.items()}
        self._retry_soon()
        self._tell()

    def _tell(self) -> None:
        for follower in list(self.followers):
            follower.follow()

    def _stop(self, timer: str) -> None:
        self._timers.pop(timer, lambda: None)()

    def _wait_for_idle(self) -> None:
        self._stop("idle")
        if self.file:
            self._timers["idle"] = self._later(IDLE_SECONDS, lambda: self.sit(None))

    def _watch_seat(self) -> None:
        def again() -> None:
            self._watch_seat()
            self.look()

        self._stop("seat")
        if self.seat:
            self._timers["seat"] = self._later(LOOK_SECONDS, again)

    def _retry_soon(self) -> None:
        def retry() -> None:
            saved = [file.save() for file in self.unsaved]
            self._left_unsaved = {name: file for name, file in self._left_unsaved.items() if file.unsaved}
            self._retry_soon()
            if any(saved):
                self._tell()

        self._stop("retry")
        if self.unsaved:
            self._timers["retry"] = self._later(RETRY_SECONDS, retry)


@cache
def current_pupil_in(folder: Path) -> CurrentPupil:
    return CurrentPupil(ProgressFolder(folder), seat=Seat(folder))
