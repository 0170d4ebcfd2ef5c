"""The PDFs, made in the build since typst does not run in a browser."""

from collections.abc import Callable, Iterator
from functools import partial

from galeon_edu import paper
from galeon_edu.missions import DIAGNOSES
from galeon_edu.missions.topics import IDEAS
from galeon_edu.missions.voyages import VOYAGES
from galeon_edu.paper.sets import FOR_VOYAGE, SETS
from galeon_edu.storage.course import lessons
from galeon_edu.words import Words

PRACTICE_SHEETS = 6  # different ones against each mistake in steering
SHEETS_OF_MATHEMATICS = 2  # enough for neighbours at a desk


def printouts(say: Words) -> Iterator[tuple[str, Callable[[], paper.Printout]]]:
    """Each by the name that the teacher's corner knows it by."""
    for name, printed in SETS.items():
        yield name, partial(printed.make, say)
    for lesson in lessons(say.lang):
        yield f"lesson-{lesson.number}", partial(paper.lesson_pack, lesson.number, say)
    for name in IDEAS:
        count = PRACTICE_SHEETS if name in DIAGNOSES else SHEETS_OF_MATHEMATICS
        yield f"practice-{name}", partial(paper.diagnosis_sheets, name, count, say)
    for voyage in VOYAGES:
        for name, make in FOR_VOYAGE.items():
            yield f"{name}-{voyage}", partial(make, voyage, say)
