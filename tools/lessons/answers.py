"""Missions, as lessons and answer keys show them."""

import re
from functools import cache
from typing import NamedTuple

from galeon_edu.drawing.rows import route
from galeon_edu.engine.dice import Dice
from galeon_edu.missions.course import course_mission, lesson_missions
from galeon_edu.missions.kinds.bases.coding import Coded
from galeon_edu.missions.mission import Mission
from galeon_edu.words import Words
from tools.lessons.image import Image, picture
from tools.lessons.source import SourceError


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


@cache
def _task(mission: Mission, say: Words) -> Task:
    kind, starter, solution = mission.kind, None, mission.solution
    if solution is None or not mission.lesson:
        raise SourceError(f"{mission.id} has no solution")
    if isinstance(kind, Coded):
        starter, solution = (kind.in_language(program, say).rstrip() for program in (mission.starter, solution))
    verdict = mission.attempt(solution)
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
        starter=starter,
        solution=solution,
        told=_plain(verdict.spelt(say)),
        task=task,
        answer=answer,
    )


def _plain(text: str) -> str:
    """A mission's text is not Markdown, but for `code` between backticks."""
    return re.sub(r"(`[^`]*`)|([][\\*_<$#|])", lambda found: found[1] or f"\\{found[2]}", text)
