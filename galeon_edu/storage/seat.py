"""Who is at this computer. Each lesson has a process of its own, and they all read it here."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.text import write_atomically


class Seated(NamedTuple):
    pupil: str = ""  # an id; empty for nobody
    seen: float = 0  # by the wall clock, which also runs while the computer sleeps

    @property
    def age(self) -> float:
        """In seconds. A clock that was set back makes it old too."""
        return abs(time.time() - self.seen)


class Seat:
    def __init__(self, folder: Path) -> None:
        self.path = folder / ".seat"

    def read(self) -> Seated | None:
        with suppress(OSError, ValueError):
            seen, _, pupil = self.path.read_text("utf-8").partition(" ")
            return Seated(pupil, int(seen) / 1000)
        return None

    def write(self, pupil: str) -> None:
        """If the disk refuses, the other lessons are at least made to ask."""
        try:
            write_atomically(self.path, f"{round(time.time() * 1000)} {pupil}")
        except GaleonError:
            with suppress(OSError):
                self.path.unlink()
