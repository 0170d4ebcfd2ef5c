"""Python lessons in `galeon class`, at an address that the browser holds to be insecure, as a laptop's is."""

import re

import pytest
from playwright.sync_api import expect

from galeon_edu.hosts.browser.build.for_class import tablet_script
from galeon_edu.missions import course_mission
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.browser.harness import LAPTOP_NAME
from tests.browser.site import control
from tests.browser.test_class import curtain, tap
from tests.browser.test_python_lesson import SLOW, clear, expect_in_view_together, expect_program
from tests.hosts.server.tablets import ClassServer
from tests.hosts.server.test_python_work import OWN

FIRST = course_mission("l6-first-words")


@pytest.fixture(scope="module", autouse=True)
def built(site_folder):
    """The site's build has left most of it in the cache."""
    assert tablet_script(build=True)


def tablet(lab, server, **options):
    page = lab.page(server.pupils.replace("127.0.0.1", LAPTOP_NAME), touch=True, viewport=(1024, 768), **options)
    assert not page.evaluate("isSecureContext")
    return page


def write(page, program):
    clear(page)
    page.keyboard.insert_text(program)


def answers(folder):
    return {
        pupil.pupil: [each.answer for each in pupil.attempts] for pupil in ProgressFolder(folder / "progress").pupils()
    }


def test_a_lesson_through_a_crash_a_stuck_program_and_a_change_of_tablet(lab, tmp_path):
    room = ClassFolder(tmp_path)
    room.open(["lesson-6", "own-python"])
    (tmp_path / "missions").mkdir()
    (tmp_path / "missions" / "double.toml").write_text(OWN, "utf-8")
    with ClassServer(tmp_path) as server:
        page = tablet(lab, server)
        tap(page, "picture-whale-round")
        control(page, "nickname").fill("Łucja")
        tap(page, "yes", "open-lesson-6", "mission-1")
        expect(page.locator(".cm-content")).to_be_visible(**SLOW)
        expect(control(page, f"task-{FIRST.id}")).to_be_visible(**SLOW)
        expect_in_view_together(page)
        write(page, "ahed()")
        tap(page, "sail")
        expect(control(page, "verdict")).to_contain_text("ahead", **SLOW)
        assert answers(tmp_path) == {"Łucja": ["ahed()"]}

        # The answer cannot reach the laptop, which then crashes.
        page.route("**/api/python", lambda route: route.abort())
        write(page, FIRST.solution)
        tap(page, "sail")
        expect(page.locator("[data-told=saving]")).to_be_visible(**SLOW)
        expect(page.locator("[data-id=verdict].g-right")).to_have_count(0)
        expect(page.locator(".g-python-lesson")).to_have_attribute("inert", "")
        server.kill()
        curtain(page, "lost").wait_for()
        page.unroute("**/api/python")

    with ClassServer(tmp_path, port=server.port) as server:
        expect(control(page, "verdict")).to_have_class(re.compile("g-right"), **SLOW)
        assert answers(tmp_path) == {"Łucja": ["ahed()", FIRST.solution]}
        teacher = lab.page(server.teacher, touch=True)
        expect(control(teacher, "python-ready")).to_be_visible(**SLOW)

        stuck = "import re\nre.match('(a*)*b', 'a' * 60)"
        tap(page, "mission-2")
        page.locator("[data-id=task-l6-parrot-spelling] .cm-content").wait_for()
        write(page, stuck)
        with page.expect_worker():
            tap(page, "sail")
            page.locator(".g-watch").get_by_role("button", name="Stop").tap()
        page.locator(".g-watch").get_by_role("button").tap()
        expect_program(page, stuck)

        tap(teacher, "pause")
        expect(page.locator(".cm-content")).to_have_count(0, **SLOW)
        tap(teacher, "pause")
        expect_program(page, stuck)

        tap(teacher, "voyage-2", "switch-lesson-6")
        expect(control(page, "notice")).to_contain_text("closed", **SLOW)
        expect(page.locator(".cm-content")).to_have_count(0)
        tap(teacher, "switch-lesson-6", "tab-view")
        tap(page, "open-own-python")
        write(page, "def double(n):\n    return 2 * n")
        tap(page, "sail")
        expect(control(page, "verdict")).to_have_class(re.compile("g-right"), **SLOW)
        expect(teacher.get_by_role("button", name="First words: 3 stars")).to_be_visible(**SLOW)
        assert len(answers(tmp_path)["Łucja"]) == 3

        # What was typed last could not be sent, and outlives a reload.
        page.route("**/api/python", lambda route: route.abort())
        with page.expect_request("**/api/python"):
            write(page, "# żagle")
        page.reload()
        with page.expect_response("**/api/python"):
            page.unroute("**/api/python")
        page.wait_for_function("() => !Object.keys(localStorage).some((name) => name.includes('unsent'))")
        page.close()

        other = tablet(lab, server)
        other.locator(".g-owned").tap()
        tap(other, "take-over")  # she never left the first tablet
        expect_program(other, "# żagle")
        tap(other, "class-menu", "open-lesson-6", "mission-2")
        expect_program(other, stuck)
        expect(control(other, "mission-1")).to_have_class(re.compile("g-solved"))

        tap(other, "class-leave", "picture-crab-round", "yes", "open-own-python")
        expect_program(other, "def double(n):\n    return n\n")
        assert sorted(map(len, answers(tmp_path).values())) == [0, 3]


def test_a_tablet_too_old_for_python_is_told_and_keeps_the_dice_lessons(lab, tmp_path):
    ClassFolder(tmp_path).open(["lesson-1", "lesson-6"])
    with ClassServer(tmp_path, "--lang", "pl") as server:
        page = tablet(lab, server, prepare=lambda page: page.add_init_script("delete window.DecompressionStream"))
        tap(page, "picture-whale-round", "yes", "open-lesson-6")
        expect(page.locator(".g-python-notice")).to_contain_text("za stara dla Pythona", **SLOW)
        tap(page, "class-menu", "open-lesson-1", "die-2", "sail")
        control(page, "verdict").wait_for()
        expect(page.locator(".g-python-notice")).to_be_empty()
