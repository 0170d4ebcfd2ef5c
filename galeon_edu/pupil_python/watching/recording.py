"""A run made again with the same dice, and noted line by line. The first run, and its verdict, are not touched."""

from dataclasses import replace
from typing import NamedTuple

from galeon_edu.pupil_python.budget import Observer, observer
from galeon_edu.pupil_python.run import Run
from galeon_edu.pupil_python.watching.moments import Snapshot
from galeon_edu.pupil_python.watching.recorder import Recorder

ENDLESS = ("ship-endless", "ship-too-many-games")


class Recording(NamedTuple):
    run: Run  # the second one, which the moments belong to
    moments: list[Snapshot]


def record(run: Run, passed_calls: int = 0) -> Recording:
    """Of a run that has `again`. A long one is cut short, unless there is a mistake to reach."""
    assert run.again
    mistaken = bool(run.problem and run.problem.code not in ENDLESS)
    recorder = Recorder(observer.get() or Observer(), mistaken, passed_calls)
    token = observer.set(recorder)
    try:
        second = replace(run.again(recorder=recorder), source=run.source)
    finally:
        observer.reset(token)
    if recorder.moments[-1].kind == "cut":
        second = replace(second, problem=None, lines=())
    return Recording(second, recorder.moments)
