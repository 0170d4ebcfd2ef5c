"""The course's voyages. Each has its own sea, and ends when its lessons' coins have paid for one captive."""

VOYAGES = {1: (1, 2, 3, 4), 2: (5, 6, 7), 3: (8, 9, 10, 11, 12)}  # its lessons, in the order of sailing
ROUTE = tuple(lesson for lessons in VOYAGES.values() for lesson in lessons)


def voyage_of(lesson: int | None) -> int:
    """What belongs to no lesson is sailed in the first sea."""
    return next((voyage for voyage, lessons in VOYAGES.items() if lesson in lessons), 1)
