import json

import pytest

from galeon_edu.missions import course_missions, lesson_missions
from galeon_edu.reports.stuck import stuck, way
from galeon_edu.storage.class_work import ClassWork
from galeon_edu.storage.progress.file import Attempt
from tests.reports.handing_in import ago, progress
from tests.reports.test_report import folder_of, report, zipped

A, B, C, D, E = [mission for mission in course_missions() if mission.kind.name == "reach"][:5]


def checked(*tries):
    """Each is a mission, how many minutes ago, and whether it was solved."""
    verdicts = [(minutes, mission.check(mission.solution if right else "1")) for mission, minutes, right in tries]
    attempts = [(Attempt(one.mission.id, one.answer, ago(minutes=minutes)), one) for minutes, one in verdicts]
    return sorted(attempts, key=lambda pair: pair[0].at)


def failing(mission, *minutes):
    return [(mission, minute, False) for minute in minutes]


@pytest.mark.parametrize(
    ("tries", "on"),
    [
        pytest.param(failing(A, 3, 2, 1), A, id="three failures"),
        pytest.param(failing(A, 2, 1), None, id="two"),
        pytest.param(failing(A, *(14 * 1440 + n for n in range(3))), None, id="two weeks ago"),
        pytest.param([*failing(A, 9, 8, 7), *failing(B, 6, 5), *failing(C, 4, 3), *failing(D, 2)], D, id="wandering"),
        pytest.param([*failing(A, 4, 3, 2), (A, 1, True)], None, id="solved at last"),
        pytest.param([*failing(A, 5, 4, 3), (B, 2, True), (C, 1, True)], None, id="moved on"),
        pytest.param([(B, -58, True), (C, -59, True), *failing(A, 3, 2, 1)], A, id="clock set back, then failures"),
        pytest.param(failing(A, -57, -58, -59), A, id="failures, then the clock set back"),
    ],
)
def test_who_needs_help_now(tries, on):
    found = stuck(checked(*tries))
    assert (found and found.mission) == on


def test_an_answer_that_is_seen_to_arrive_is_new_whatever_its_clock_says(tmp_path):
    work = ClassWork(tmp_path)
    for count in range(1, 4):
        (tmp_path / "a.json").write_text(progress("a", "Ala", [(A, "1")] * count), "utf-8")
        work.look()
    assert [work.age(attempt) < 600 for attempt in work.roll.pupils[0].attempts] == [False, True, True]


def test_right_at_once_is_told_from_right_by_elimination():
    choice = next(one for one in course_missions() if one.kind.name == "choice" and len(one.kind.options) == 3)
    wrong = [letter for letter in choice.kind.options if letter != choice.solution]

    def told(mission, *answers):
        return way([(None, mission.check(answer)) for answer in answers])

    assert told(choice, choice.solution, *wrong) == "at-once"
    assert told(choice, wrong[0], wrong[0], choice.solution) == told(A, "1", "1 1", A.solution) == "later"
    assert told(choice, *wrong, choice.solution) == "by-elimination"
    assert told(choice, *wrong) == "not-yet"


def test_photos_in_a_zip_take_no_room_and_a_refusal_names_its_own_limit(galeon, tmp_path, monkeypatch):
    monkeypatch.setattr("galeon_edu.storage.progress.collecting.MOST_IN_ZIP", 1 << 20)
    first = lesson_missions(1)[0]
    work = progress("a", "Ala", [(first, first.solution)]) + " " * 600_000
    files = {"photo.jpg": b"\xff\xd8" + bytes(9 << 20), "a.json": work, "b.json": json.dumps({"id": "b" * 600_000})}
    told = report(galeon, folder_of(tmp_path, {"all.zip": zipped(files)}))
    assert [pupil["stars"] for pupil in told["pupils"]] == [3]
    photo, late = (skip["why"] for skip in told["skipped"])
    assert ("not a pupil's" in photo, "over 1 MB in all" in late) == (True, True)
