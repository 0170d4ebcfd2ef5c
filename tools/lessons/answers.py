"""Missions, as lessons and answer keys show them."""

from typing import NamedTuple

from galeon_edu.words import Words
from tools.lessons.image import Image


class Task(NamedTuple):
    id: str
    place: int  # within its lesson
    title: str
    text: str
    starter: str | None  # None unless it is answered in Python
    solution: str  # as `check` takes it
    told: str  # the solution for a reader
    task: Image | None
    answer: Image | None


def lesson_tasks(number: int, say: Words) -> list[Task]:
    return []


def find_task(name: str, say: Words) -> Task:
    raise LookupError(name)
