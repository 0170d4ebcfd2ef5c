"""Missions, as lessons and answer keys show them."""

import re
from typing import NamedTuple

from galeon_edu.drawing.rows import route
from galeon_edu.engine.dice import Dice
from galeon_edu.missions.course import course_mission, lesson_missions
from galeon_edu.missions.mission import Mission
from galeon_edu.words import Words
from tools.lessons.image import Image, picture


class Task(NamedTuple):
    """Its texts are Markdown."""

    id: str
    place: int  # within its lesson
    level: str
    title: str
    text: str
    order: Dice | None  # given with the task
    starter: str | None  # None unless it is answered in Python
    solution: str  # as `check` takes it
    told: str  # the solution for a reader
    task: Image | None
    answer: Image | None


def lesson_tasks(number: int, say: Words) -> list[Task]:
    return [_task(mission, say) for mission in lesson_missions(number)]


def find_task(name: str, say: Words) -> Task:
    if not (mission := course_mission(name)):
        raise LookupError(f"the course has no mission {name}")
    return _task(mission, say)


def _task(mission: Mission, say: Words) -> Task:
    mission.vet(say)
    assert mission.lesson and mission.solution is not None
    kind, verdict = mission.kind, mission.attempt(mission.solution)
    drawn, story = kind.picture(say), verdict.story(say)
    task = picture(drawn, kind.describe(say), say=say)._replace(name=mission.id) if drawn else None
    answer = picture(route(story), story.ending, say=say)._replace(name=f"{mission.id}-answer") if story else task
    return Task(
        id=mission.id,
        place=lesson_missions(mission.lesson).index(mission) + 1,
        level=mission.level,
        title=_plain(mission.title(say)),
        text=_plain(mission.task(say)),
        order=kind.order,
        starter=mission.starter.rstrip() if kind.takes == "python" else None,
        solution=mission.solution.rstrip(),
        told=_plain(verdict.spelt(say)),
        task=task,
        answer=answer,
    )


def _plain(text: str) -> str:
    """A mission's text is not Markdown, but for `code` between backticks."""
    return re.sub(r"(`[^`]*`)|([][\\*_<$#|])", lambda found: found[1] or f"\\{found[2]}", text)
