"""Pupils' work and missions as links to the site. Reading one runs nothing."""

import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import groupby
from typing import Any
from urllib.parse import urlencode

from galeon_edu.engine.errors import GaleonError
from galeon_edu.files.links import pack, unpack
from galeon_edu.files.table import FORMAT
from galeon_edu.missions import Mission, course_mission, mission_data, read_mission
from galeon_edu.storage.progress.file import Attempt, Progress, read_progress, write_time

MOST_PUPILS = 200
MOST_ATTEMPTS = 20_000

_EPOCH, _SECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(seconds=1)


def work_link(site: str, pupils: list[Progress]) -> str:
    """`by` lets the page name one pupil before Python has started."""
    if len(pupils) > MOST_PUPILS or sum(len(pupil.attempts) for pupil in pupils) > MOST_ATTEMPTS:
        raise GaleonError("link-too-big")
    by = {"by": pupils[0].pupil[:30]} if len(pupils) == 1 else {}
    return f"{site}#{urlencode(by | {'work': pack([_row(pupil) for pupil in pupils])}, errors='replace')}"


def read_work(packed: str) -> list[Progress]:
    rows: Any = unpack(packed)
    try:
        if len(rows) > MOST_PUPILS or sum(len(run) - 1 for row in rows for run in row[4]) > MOST_ATTEMPTS:
            raise GaleonError("link-too-big")
        files = [_file(*row) for row in rows]
    except (TypeError, LookupError, OverflowError):
        raise GaleonError("link-not-work") from None
    try:
        pupils = [read_progress(file) for file in files]
    except GaleonError:
        raise GaleonError("link-not-work") from None
    if not pupils:
        raise GaleonError("link-not-work")
    return pupils


def mission_link(site: str, mission: Mission) -> str:
    return f"{site}#shared={pack(mission_data(_without_programs(mission)))}"


def read_shared(packed: str) -> Mission:
    return _without_programs(read_mission(unpack(packed)))


def lesson_of(attempt: Attempt) -> int | None:
    mission = course_mission(attempt.mission)
    return mission.lesson if mission else None


def narrowed(progress: Progress, attempts: Iterable[Attempt]) -> Progress:
    """Only these attempts, and the missions that they need."""
    kept = tuple(attempts)
    needed = {attempt.mission for attempt in kept}
    return replace(
        progress, attempts=kept, missions={key: it for key, it in progress.missions.items() if key in needed}
    )


def in_parts(progress: Progress, fits: Callable[[Progress], bool], most: int) -> list[Progress]:
    """The fewest parts that each fit, or none if it takes more than `most`. They join again in any order."""
    parts: list[Progress] = []
    left = progress.attempts
    while left and len(parts) < most:
        low, high = 0, len(left)
        while low < high:
            middle = (low + high + 1) // 2
            low, high = (middle, high) if fits(narrowed(progress, left[:middle])) else (low, middle - 1)
        parts.append(narrowed(progress, left[:low]))
        left = left[low:]
    return [] if left else parts


def _without_programs(mission: Mission) -> Mission:
    """A mission in Python runs its foreseen answers beside the pupil's, so no link may bring one."""
    if mission.kind.takes == "python":
        raise GaleonError("link-python")
    return mission


def _row(progress: Progress) -> list[object]:
    runs: list[list[object]] = []
    before = 0
    for mission, attempts in groupby(progress.attempts, lambda attempt: attempt.mission):
        runs.append([mission])
        for attempt in attempts:
            time: object = write_time(attempt.at)
            if not attempt.at.microsecond:
                now = (attempt.at - _EPOCH) // _SECOND
                time, before = now - before, now
            runs[-1].append([time, attempt.answer, *([json.loads(attempt.did)] if attempt.did else [])])
    missions = {key: json.loads(mission) for key, mission in progress.missions.items()}
    return [progress.id, progress.pupil, progress.picture, progress.language, runs, *([missions] if missions else [])]


def _file(
    pupil_id: object, pupil: object, picture: object, language: object, runs: Any, missions: Any = None
) -> object:
    attempts, now = [], 0
    for run in runs:
        for attempt in run[1:]:
            if type(time := attempt[0]) is int:
                now += time
                time = write_time(_EPOCH + now * _SECOND)
            did = attempt[2] if len(attempt) > 2 else None
            attempts.append({"mission": run[0], "answer": attempt[1], "at": time, "did": did})
    head = {"format": FORMAT, "id": pupil_id, "pupil": pupil, "picture": picture, "language": language}
    return head | {"attempts": attempts, "missions": missions or {}}
