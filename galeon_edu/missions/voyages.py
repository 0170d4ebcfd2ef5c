"""The course's voyages. Each has its own sea, and ends when its lessons' coins have paid for one captive."""

from pathlib import Path

PLANNED = {
    1: (13, 1, 2, 14, 3, 15, 16, 17, 18, 4),
    2: (19, 5, 20, 21, 22, 23, 24, 25, 6, 7),
    3: (26, 9, 27, 10, 28, 29, 8, 30, 11, 12),
}
_WRITTEN = {int(path.stem) for path in Path(__file__).with_name("course").glob("[0-9][0-9].toml")}
VOYAGES = {voyage: tuple(n for n in lessons if n in _WRITTEN) for voyage, lessons in PLANNED.items()}
ROUTE = tuple(lesson for lessons in VOYAGES.values() for lesson in lessons)


def voyage_of(lesson: int | None) -> int:
    """What belongs to no lesson is sailed in the first sea."""
    return next((voyage for voyage, lessons in PLANNED.items() if lesson in lessons), 1)


def place_of(lesson: int) -> int:
    """In its voyage, from 1. People are shown this; calls, flags and files use the lesson's number."""
    return PLANNED[voyage_of(lesson)].index(lesson) + 1
