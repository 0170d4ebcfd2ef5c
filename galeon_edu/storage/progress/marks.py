"""What a pupil's kept answers are worth, found by checking them again. No source is ever run."""

import json
from functools import lru_cache
from typing import NamedTuple

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.missions import Mission, Verdict, course_mission
from galeon_edu.navigation.effort import Allowance, within
from galeon_edu.storage.progress.file import Attempt, Progress, carried_mission, write_time


class Marks(NamedTuple):
    checked: list[tuple[Attempt, Verdict]]  # oldest first
    stars: dict[str, int]  # the best for each mission tried; 0 while unsolved
    problems: list[GaleonError]  # the file's own, then each attempt that could not be checked

    @property
    def solved(self) -> list[str]:
        return [mission for mission, stars in self.stars.items() if stars]


def answered_mission(progress: Progress, mission_id: str) -> Mission:
    """A mission of the course, or one that the file carries."""
    if mission := course_mission(mission_id):
        return mission
    if mission_id not in progress.missions:
        raise GaleonError("progress-unknown-mission", typed=shown(mission_id))
    return carried_mission(mission_id, progress.missions[mission_id])


def recheck(progress: Progress, allowance: Allowance | None = None) -> Marks:
    """The missions that the file carries share an allowance for their searches; the course's need none."""
    allowance = allowance or Allowance()
    marks = Marks([], {}, list(progress.problems))
    missions: dict[str, Mission] = {}
    for attempt in progress.attempts:
        try:
            with within(Allowance() if course_mission(attempt.mission) else allowance):
                if attempt.mission not in missions:
                    missions[attempt.mission] = answered_mission(progress, attempt.mission)
                verdict = _verdict(missions[attempt.mission], attempt.answer, attempt.did)
        except GaleonError as error:
            name = f"{shown(attempt.mission)} {write_time(attempt.at)}"
            marks.problems.append(error.at("attempt", name).with_traceback(None))
        else:
            marks.checked.append((attempt, verdict))
            marks.stars[attempt.mission] = max(verdict.stars, marks.stars.get(attempt.mission, 0))
    return marks


@lru_cache(maxsize=1 << 14)
def _verdict(mission: Mission, answer: str, did: str | None) -> Verdict:
    return mission.check(answer, None if did is None else json.loads(did))
