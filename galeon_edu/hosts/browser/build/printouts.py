"""The PDFs, made in the build since typst does not run in a browser."""

from collections.abc import Callable, Iterator
from functools import partial

from galeon_edu import paper
from galeon_edu.missions import DIAGNOSES
from galeon_edu.paper.sets import SETS
from galeon_edu.storage.course import lessons
from galeon_edu.words import Words

PRACTICE_SHEETS = 6  # different ones against each mistake


def printouts(say: Words) -> Iterator[tuple[str, Callable[[], paper.Printout]]]:
    """Each by the name that the teacher's corner knows it by."""
    for name, printed in SETS.items():
        yield name, partial(printed.make, say)
    for lesson in lessons(say.lang):
        yield f"lesson-{lesson.number}", partial(paper.lesson_pack, lesson.number, say)
    for name in DIAGNOSES:
        yield f"practice-{name}", partial(paper.diagnosis_sheets, name, PRACTICE_SHEETS, say)
