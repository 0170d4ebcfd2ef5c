"""The course's voyages. Each has its own sea, and ends when its lessons' coins have paid for one captive."""

from collections.abc import Iterable

from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.words import Words

VOYAGES = {
    1: (13, 1, 2, 14, 3, 15, 16, 17, 18, 4),
    2: (19, 5, 20, 21, 22, 23, 24, 25, 6, 7),
    3: (26, 9, 27, 10, 28, 29, 8, 30, 11, 12),
}
ROUTE = tuple(lesson for lessons in VOYAGES.values() for lesson in lessons)


def voyage_of(lesson: int | None) -> int:
    """What belongs to no lesson is sailed in the first sea."""
    return next((voyage for voyage, lessons in VOYAGES.items() if lesson in lessons), 1)


def voyage_title(voyage: int, say: Words) -> str:
    return f"{voyage}. {say(f'map-voyage-{voyage}')}"


def lesson_label(lesson: int) -> str:
    """Such as 1.4, the first voyage's fourth lesson. People are shown this; calls and files use the lesson's number."""
    lessons = VOYAGES[voyage := voyage_of(lesson)]
    return f"{voyage}.{lessons.index(lesson) + 1}" if lesson in lessons else str(lesson)


def lesson_title(lesson: int, title: str) -> str:
    return f"{lesson_label(lesson)} {title}"


def lesson_called(lesson: int | None, say: Words) -> str:
    """As in "Lesson 1.4", or what stands for the missions from outside the course."""
    return say("report-lesson", number=lesson_label(lesson) if lesson else 0)


def in_order(lessons: Iterable[int]) -> list[int]:
    """As they are taught. Other numbers come last."""
    return sorted(lessons, key=lambda lesson: (ROUTE.index(lesson) if lesson in ROUTE else len(ROUTE), lesson))


def read_lesson(typed: str) -> int:
    """From a lesson's label or its number."""
    wanted = typed.strip().replace(",", ".").lstrip("0")
    for lesson in ROUTE:
        if wanted in (str(lesson), lesson_label(lesson)):
            return lesson
    raise GaleonError("lab-no-lesson", number=shown(typed))
