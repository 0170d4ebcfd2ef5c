"""A lesson's title and its two scenes, which `tools.lessons` builds from the lesson's source."""

import json
from functools import cache
from typing import NamedTuple

from galeon_edu.storage.course import BUILT, LESSONS

STORIES = f"{LESSONS}/stories"


class LessonStory(NamedTuple):
    title: str
    opening: str
    ending: str  # told once the lesson's coin is earned


def story_path(number: int, lang: str) -> str:
    return f"{STORIES}/{number:02}-{lang}.json"


@cache
def lesson_story(number: int, lang: str) -> LessonStory:
    """Blank in a language whose lessons have not been written."""
    path = BUILT / story_path(number, lang)
    return LessonStory(**json.loads(path.read_text("utf-8"))) if path.is_file() else LessonStory("", "", "")
