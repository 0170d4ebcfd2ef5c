"""The page of a Python lesson."""

import errno
import json
import os
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from galeon_edu.missions import course_mission, lesson_missions
from galeon_edu.screens.lesson.example import with_function
from galeon_edu.screens.lesson.python_lesson import PythonLesson
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.storage.course import lessons
from galeon_edu.storage.drafts import Drafts
from galeon_edu.storage.lesson_pages import has_page, lesson_steps
from galeon_edu.storage.progress.collecting import Collector
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.words import LANGUAGES
from tests.screens import opened, press, scene, tap, text
from tests.screens.answering import answer_keys

FISH, CRAB = "picture-fish-round", "picture-crab-round"
PAGES = [(lesson, lang) for lang in LANGUAGES for lesson in lessons(lang) if has_page(lesson.number, lang)]


@pytest.fixture
def page(tmp_path):
    """Each call is a new visit to the same machine."""

    def visit(number, start="", who=FISH, lang="en"):
        current = CurrentPupil(ProgressFolder(tmp_path))
        return press(opened(lambda screen: PythonLesson(screen, number, current, start), lang), who)

    return visit


def write(screen, program, key="source"):
    screen.host.receive({"key": key, "value": program})
    return screen


def program(screen):
    return (screen.part.example or screen.part.task.entry).box.text


def lit(screen):
    editor = re.search("<galeon-code[^>]*>", screen.host.html)[0]
    line = re.search(r'data-line="(\d+)"', editor)
    return line and int(line[1]), "data-faulty" in editor


def example(number, holding):
    return next(step.key for step in lesson_steps(number, "en") if holding in (step.example or ""))


def test_every_lesson_with_python_has_a_page():
    with_python = [n for n in range(1, 100) if any(each.kind.takes == "python" for each in lesson_missions(n))]
    assert {*range(6, 13)} <= {*with_python} <= {lesson.number for lesson, _ in PAGES}


@pytest.mark.parametrize(("lesson", "lang"), PAGES, ids=[f"{lesson.number}-{lang}" for lesson, lang in PAGES])
def test_a_page_has_the_programs_of_the_notebook_and_no_word_of_its_cells(lesson, lang):
    cells = json.loads(lesson.notebook.read_text("utf-8"))["cells"]
    programs = [re.sub("^%%.*\n", "", "".join(cell["source"])) for cell in cells if cell["id"].startswith("code")]
    steps = lesson_steps(lesson.number, lang)
    assert [step.example for step in steps if step.example is not None] == programs
    assert [step.key for step in steps] == [step.key for step in lesson_steps(lesson.number, LANGUAGES[0])]
    assert not re.search("%%|komór[kc]|code cell|grey (cell|box)|<img", "".join(step.prose for step in steps))


@pytest.mark.parametrize(
    ("lesson", "lang"), [each for each in PAGES if each[1] == "pl"], ids=lambda x: getattr(x, "number", x)
)
def test_next_leads_through_a_whole_lesson_with_three_stars_for_each_mission(page, lesson, lang):
    screen = press(page(lesson.number, lang=lang), "calm")
    part, say = screen.part, screen.say
    for step in part.steps:
        assert part.step is step
        if part.example:
            press(write(screen, re.sub(r"gry=\d+", "gry=1", step.example)), "sail")
            assert not part.example.run.error(say)
        elif part.task:
            mission = part.task.mission
            key = {"python": "source", "number": "number"}.get(mission.kind.input(say).name)
            if key:
                write(screen, mission.kind.in_language(mission.solution, say), key)
            press(screen, *(["sail"] if key else answer_keys(mission, say)))
        press(screen, "next")
    assert part.file.marks().stars == {mission.id: 3 for mission in lesson_missions(lesson.number)}
    assert say("panel-finished") in text(screen)


def test_the_running_line_is_lit_and_a_mistake_is_marked_until_the_next_key(page):
    screen, seen = tap(page(6), "sail"), []
    while screen.host.voyages:
        seen.append(lit(screen))
        screen.host.wait(0.1)
    assert list(dict.fromkeys(seen)) == [(line, False) for line in (1, 2, 3, 4)]
    assert (scene(screen).ship.cell, lit(screen)) == ("D3", (None, False))
    press(write(screen, "ahead()\nahed()"), "sail")
    assert lit(screen) == (2, True) and "ahed" in text(screen).partition("Line 2")[2]
    assert lit(write(screen, "ahead()\nahead()")) == (None, False)
    assert scene(screen).ship.cell == "B2"


def test_an_example_without_a_ship_shows_its_bars_and_gets_a_board_if_it_sails(page):
    screen = press(page(8, example(8, "fives")), "sail")
    assert "g-bars" in screen.host.html and not screen.page.boards
    assert scene(press(write(screen, "ahead()"), "sail")).ship.cell == "C2"


@pytest.mark.parametrize("start", ["l6-coastline", example(6, "range")])
def test_a_draft_that_was_never_run_waits_for_its_own_pupil(page, start):
    screen = page(6, start)
    starter = program(screen)
    write(screen, "left() # <żółw>")
    assert program(page(6, start, CRAB)) == starter
    assert program(page(6, start, "pupil-2")) == "left() # <żółw>"
    press(screen, "pupil", "switch", "pupil-1").part.turn_to([step.key for step in screen.part.steps].index(start))
    assert program(screen) == starter


def test_the_starter_comes_back_for_good_and_a_slip_of_the_finger_is_undone(page):
    screen = page(6, "l6-first-loop")
    starter = program(screen)
    press(write(screen, "left()"), "sail", "starter")
    assert program(screen) == program(page(6, "l6-first-loop", "pupil-1")) == starter
    assert "naprzod" in program(page(6, "l6-first-loop", "pupil-1", "pl"))
    assert program(press(screen, "program-back")) == program(page(6, "l6-first-loop", "pupil-1")) == "left()"


def test_a_class_view_of_the_folder_passes_over_drafts(page, tmp_path):
    write(page(6), "left()")
    assert len(Collector(tmp_path).collect()) == 1 == len(list(tmp_path.rglob("*.draft")))


def test_a_late_key_from_one_program_never_lands_in_the_next(page):
    screen = page(6, "l6-first-loop")
    (editor,) = (key for key in screen.page.actions if key.startswith("code-"))
    assert program(write(screen, "left()", editor)) == "left()"
    other = program(tap(screen, "mission-1"))
    assert program(write(screen, "left(3)", editor)) == other


def test_a_full_disk_is_told_and_the_draft_is_saved_when_there_is_room(page, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "full")

    screen = page(6, "l6-first-loop")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        assert "not saved yet" in text(write(screen, "left()"))
        assert program(press(screen, "mission-1", "mission-3")) == "left()"
    assert "not saved yet" not in text(write(press(screen, "mission-1"), "right()"))
    assert program(page(6, "l6-first-loop", "pupil-1")) == "left()"


def test_a_returning_pupil_begins_with_what_leads_to_their_next_mission(page):
    screen = page(6)
    assert screen.part.at == 0
    for name in ("l6-first-words", "l6-parrot-spelling"):
        screen.part.file.record(course_mission(name).attempt(course_mission(name).solution))
    assert page(6, "no such step", "pupil-1").part.step.key == example(6, "range")


def test_a_pupils_captain_is_put_into_the_regatta(page):
    captain = "def captain(view, dice):\n    best = view.orders()[0]\n    return best"
    write(page(12, "l12-captain"), captain)
    screen = press(page(12, example(12, "rating"), "pupil-1"), "put-in", "put-in")
    assert captain in program(screen) and program(screen).count("def ") == 2
    press(write(screen, 'print(tournament(["random", "greedy"], games=1, seed=1))'), "sail")
    assert "This race goes to: greedy." in text(screen) and "mean turns" in text(screen)
    assert with_function("x = (", "captain", captain) == f"{captain}\nx = ("


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.text(), st.text())
def test_any_draft_comes_back_as_typed_from_its_own_folder(tmp_path_factory, key, typed):
    folder = tmp_path_factory.mktemp("drafts")
    Drafts(folder).keep(key, typed)
    assert Drafts(folder).get(key) == typed and len(list(folder.iterdir())) == 1


@pytest.mark.parametrize(("step", "beside"), [("l27-treasure", True), ("l27-buoys", False)])
def test_a_picture_that_ends_the_prose_is_marked_to_stand_beside_it(page, step, beside):
    assert ("g-pictured" in page(27, step).page.text) == beside
