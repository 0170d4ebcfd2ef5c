"""Who needs help now, and how a mission came to be solved."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from galeon_edu.missions import Mission, Verdict
from galeon_edu.storage.progress.file import Attempt

STUCK_AFTER = 3  # failed attempts
NOW_SECONDS = 45 * 60  # a lesson
MOVED_ON = 2  # missions solved since a failure, after which it no longer counts

_CLOCK_OUT = 24 * 3600  # an attempt may seem this far in the future, and still be this lesson's
_TAPPED = ("choice", "number", "pose", "cell")  # answers that can be tried one after another

Checked = tuple[Attempt, Verdict]
Age = Callable[[Attempt], float]  # seconds
Way = Literal["at-once", "later", "by-elimination", "not-yet"]


class Stuck(NamedTuple):
    mission: Mission  # the last that they failed
    failures: list[Verdict]
    seconds: float  # since the last of them


def age_by_clock(attempt: Attempt) -> float:
    return (datetime.now(UTC) - attempt.at).total_seconds()


def stuck(checked: Sequence[Checked], age: Age = age_by_clock) -> Stuck | None:
    """Failures count on every mission that is still unsolved, so a child who wanders on is not lost."""
    solved = {verdict.mission.id for _, verdict in checked if verdict.solved}
    aged = [(seconds, verdict) for attempt, verdict in checked if -_CLOCK_OUT < (seconds := age(attempt)) < NOW_SECONDS]
    # What seems to lie in the future was done before the clock was set back.
    aged.sort(key=lambda each: (each[0] > -1, -each[0]))
    failed: list[tuple[float, Verdict]] = []
    since: set[str] = set()
    for seconds, verdict in reversed(aged):
        if verdict.solved:
            since.add(verdict.mission.id)
        elif verdict.mission.id not in solved and len(since) < MOVED_ON:
            failed.append((seconds, verdict))
    if len(failed) < STUCK_AFTER:
        return None
    return Stuck(failed[0][1].mission, [verdict for _, verdict in failed], max(failed[0][0], 0))


def way(attempts: Sequence[Checked]) -> Way:
    """By elimination: right only after two other answers were tapped, or after the only other one."""
    verdicts = [verdict for _, verdict in attempts if verdict.read is not None]
    first = next((place for place, verdict in enumerate(verdicts) if verdict.solved), None)
    if not first:
        return "not-yet" if first is None else "at-once"
    kind, wrong = verdicts[0].mission.kind, {verdict.answer for verdict in verdicts[:first]}
    only_two = len(getattr(kind, "options", ())) == 2
    return "by-elimination" if kind.takes in _TAPPED and (len(wrong) > 1 or only_two) else "later"
