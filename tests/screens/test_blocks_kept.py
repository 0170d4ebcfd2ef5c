"""Blocks after a reload, and in the teacher's replay."""

import re
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from galeon_edu.missions import course_missions, lesson_missions
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.mission.task import Task
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.screens.teacher.answers import Answers
from galeon_edu.storage.drafts import Drafts
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.missions.samples import sample
from tests.screens import opened, press, tap


def lesson(file, number=20):
    def make(screen):
        screen.host.runs_python = True
        return Panel(screen, lesson_missions(number), CurrentPupil(None, file), number)

    return tap(opened(make), "mission-2" if number == 20 else "mission-4")


def laid(screen):
    return screen.part.task.entry.draft()


@pytest.mark.parametrize(
    ("number", "keys", "program"), [(20, "add-until add-2", "until goal (2)"), (25, "add-crate", "crate")]
)
def test_blocks_that_were_never_run_come_back_to_their_own_pupil(tmp_path, number, keys, program):
    ola, jan = map(ProgressFolder(tmp_path).create, ("Ola", "Jan"))
    tap(lesson(ola, number), *keys.split())
    assert (laid(lesson(ola, number)), laid(lesson(jan, number))) == (program, "")
    assert not ola.progress.attempts


def test_a_damaged_draft_gives_way_to_the_last_answer(tmp_path):
    ola = ProgressFolder(tmp_path).create("Ola")
    press(lesson(ola), "add-2", "sail", "add-2")
    assert laid(lesson(ola)) == "2 2"
    Drafts.beside(ola).keep("l20-three-nights", "until (((")
    assert laid(lesson(ola)) == "2"


def test_python_comes_back_after_the_blocks_that_it_began_from(tmp_path):
    def typed(*keys):
        return tap(lesson(ola), *keys, "to-python").part.task.typing.entry.text

    ola = ProgressFolder(tmp_path).create("Ola")
    tap(lesson(ola), "add-2", "to-python").host.receive({"key": "source", "value": "ahead(3)"})
    assert typed() == "ahead(3)"
    assert typed("add-2").split() == ["ahead()", "ahead()"]


@pytest.mark.parametrize(("name", "first"), [("l20-when-it-flashes", "g-of-die"), ("l25-the-floor", "g-of-action")])
def test_the_teacher_sees_the_blocks_and_the_running_one(name, first):
    mission = next(each for each in course_missions() if each.id == name)
    attempts = [(SimpleNamespace(at=datetime.now(UTC)), mission.attempt(mission.solution))]

    def make(screen):
        answers = Answers(screen, attempts, lambda: None)
        return SimpleNamespace(view=lambda: answers.view("Ola"))

    screen, lit = press(opened(make), "reset"), []
    for _ in range(3):
        lit += re.findall(r'<[^>]*aria-current="step"[^>]*>', press(screen, "step").page.text)
    assert any(first in each for each in lit)
    assert "g-listing" not in screen.page.text


def test_a_number_that_may_be_negative_gets_a_keyboard_with_a_minus():
    mission = sample("blocks", palette="1 2 repeat if", tests=["load>10"], wrong=None)
    screen = opened(lambda screen: Task(screen, mission, answer="3x(2) if load>10 (1)"))
    boxes = re.findall(r'<input[^>]*data-id="number-[^>]*>', screen.page.text)
    assert ["numeric" in box for box in boxes] == [True, False]
