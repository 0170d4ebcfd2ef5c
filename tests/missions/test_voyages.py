"""The course as a whole."""

import pytest

from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions import course_missions, lesson_missions, lessons
from galeon_edu.missions.voyages import ROUTE, VOYAGES, in_order, lesson_label, read_lesson

QUESTIONS = ("choice", "number", "penalty")


def test_there_are_three_voyages_of_ten_lessons():
    assert [len(voyage) for voyage in VOYAGES.values()] == [10, 10, 10]
    assert sorted(ROUTE) == lessons() == list(range(1, 31))


def test_at_most_a_quarter_of_each_voyages_missions_are_questions():
    assert len(course_missions()) >= 260
    for voyage in VOYAGES.values():
        kinds = [mission.kind.name for lesson in voyage for mission in lesson_missions(lesson)]
        assert 4 * sum(kind in QUESTIONS for kind in kinds) <= len(kinds)


def test_a_lesson_is_found_by_its_label_or_its_number():
    assert [read_lesson(lesson_label(lesson)) for lesson in ROUTE] == in_order(lessons())
    assert [read_lesson(typed) for typed in ("1.1", "1.10", " 2,3 ", "1", "07", "30")] == [13, 4, 20, 1, 7, 30]


@pytest.mark.parametrize("typed", ["", "0", "31", "1.0", "1.11", "4.1", "one", "²"])
def test_any_other_lesson_is_refused(typed):
    with pytest.raises(GaleonError) as refusal:
        read_lesson(typed)
    assert refusal.value.code == "lab-no-lesson"
