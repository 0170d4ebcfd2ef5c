"""A pupil's work as it is lent to a tablet that runs its own Python, and as it comes back. No source is run here."""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from time import time
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.files.names import slug
from galeon_edu.files.parsing import parse_json
from galeon_edu.files.table import Table, text, whole
from galeon_edu.files.text import decode
from galeon_edu.missions import Mission, mission_data, read_mission
from galeon_edu.missions.mission import MOST_IN_ANSWER
from galeon_edu.missions.setting import few
from galeon_edu.storage.drafts import Drafts
from galeon_edu.storage.progress.file import read_answer, write_progress
from galeon_edu.storage.progress.folder import ProgressFile

_MISSIONS = "lent-missions.json"
_CLOCKS_DIFFER = 5  # seconds, at most, once a tablet has been told the laptop's time


def lent_files(file: ProgressFile, missions: Sequence[Mission]) -> dict[str, str]:
    """By their paths in the tablet's home folder. The `missions` are those that the course does not have."""
    file.save()  # it takes in what was done at another tablet
    work = write_progress(file.progress)  # as the teacher has mended it
    files = {"progress/pupil.json": work, _MISSIONS: json.dumps(list(map(mission_data, missions)))}
    for path in Drafts.beside(file).folder.glob(".*.draft"):
        with suppress(OSError):
            files[f"progress/{path.relative_to(file.path.parent).as_posix()}"] = path.read_bytes().decode(
                errors="replace"
            )
    return files


def lent_missions(home: Path) -> list[Mission]:
    with suppress(FileNotFoundError):
        return list(map(read_mission, json.loads((home / _MISSIONS).read_bytes())))
    return []


class Piece(NamedTuple):
    """An attempt, the draft of a step, or the step that a `visit` has reached."""

    pupil: str
    at: float  # by the laptop's clock, as the tablet reckons it; so one that is sent twice is kept once
    attempt: Table | None
    step: str
    draft: str
    visit: str

    def keep_attempt(self, file: ProgressFile, missions: Iterable[Mission]) -> bool:
        """Whether it is on the disk. What is no answer to one of these missions raises GaleonError."""
        assert self.attempt
        name = self.attempt.get("mission", text)
        if not (mission := next((mission for mission in missions if mission.id == name), None)):
            raise GaleonError("unknown-mission", typed=shown(name))
        verdict = mission.check(self.attempt.get("answer", read_answer), self.attempt.data.get("did"))
        return file.record(verdict, datetime.fromtimestamp(self.at, UTC))

    def keep_draft(self, file: ProgressFile, steps: Iterable[str]) -> GaleonError | None:
        """Gives the disk's refusal. A draft that comes late does not undo what was typed since at another tablet."""
        if not any(slug(step, "draft") == self.step for step in steps):
            raise GaleonError("unknown-mission", typed=shown(self.step))
        if len(self.draft) > MOST_IN_ANSWER:
            raise GaleonError("answer-too-long", most=MOST_IN_ANSWER)
        drafts = Drafts.beside(file)
        with suppress(OSError):
            if self.at + _CLOCKS_DIFFER < drafts.path(self.step).stat().st_mtime <= time():
                return None
        drafts.keep(self.step, self.draft)
        with suppress(OSError):
            os.utime(drafts.path(self.step), (self.at, self.at))
        return drafts.unsaved


def read_piece(sent: bytes) -> Piece:
    """An attempt comes in a list, as deep as in a progress file, so nothing is taken that could not be read back."""
    table = Table(parse_json(decode(sent)), ("pupil", "at", "attempts", "step", "draft", "visit"))
    attempts: tuple[Table, ...] = table.get(
        "attempts", few(lambda value: Table(value, ("mission", "answer", "did")), 1), ()
    )
    at = table.get("at", whole(0, 10**13)) / 1000
    return Piece(
        table.get("pupil", text),
        at if at < time() + _CLOCKS_DIFFER else time(),
        attempts[0] if attempts else None,
        table.get("step", text, ""),
        table.get("draft", read_answer, ""),
        table.get("visit", text, ""),
    )
