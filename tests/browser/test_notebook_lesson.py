"""A lesson with programs, as the first release left it on a shared computer, in the hands of two children."""

import json
from pathlib import Path

from playwright.sync_api import expect

from galeon_edu.missions.course import course_mission
from galeon_edu.storage.course import find_lesson
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.words import words
from tests.browser.harness import command, evaluate
from tests.browser.pixels import control, press, wait_until

SAY = words("pl")
RELEASED = Path(__file__).parents[1] / "released/lesson-6.ipynb.json"
FIRST, STARTER = "%%misja l6-first-words\n", "naprzod()\nnaprzod()"
RIGHT = "naprzod(2)\nw_lewo()\nnaprzod()"
_CELL = "jupyterapp.shell.currentWidget.content.widgets.find((cell) => cell.model.id === name)"


def worn_copy(home):
    """Ola's program has lost its first line, one cell is raw and an example is gone."""
    notebook = json.loads(RELEASED.read_bytes())
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    cells["mission-1"]["source"] = RIGHT
    cells["mission-2"]["cell_type"] = "raw"
    del cells["mission-2"]["outputs"], cells["mission-2"]["execution_count"], cells["code-2"]
    (home / "lessons/pl/06-worn.ipynb").write_text(json.dumps(notebook | {"cells": list(cells.values())}))
    ola = ProgressFolder(home / "progress").create("Ola", "shell-round", "pl")
    ola.record(course_mission("l6-first-words").attempt(RIGHT))
    return "lessons/pl/06-worn.ipynb"


class Lesson:
    def __init__(self, page):
        self.page = page

    def cell(self, name):
        self.page.evaluate(f"(name) => {{ {_CELL}.node.dataset.cell = name; }}", name)
        return self.page.locator(f"[data-cell='{name}']")

    def holds(self, name, source):
        read = f"(name) => {_CELL}?.model.sharedModel.getSource()"
        wait_until(self.page, lambda: self.page.evaluate(read, name), source)

    def retype(self, name, source):
        self.cell(name).locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)
        self.page.keyboard.press("Shift+Enter")

    def tap(self, key, within=None):
        (within or self.page).get_by_role("button", name=SAY(key), exact=key != "frame-someone-else").click()


def test_a_lesson_survives_a_child_and_keeps_each_pupils_programs(lab):
    home, errors = lab.server("pl").home, []
    page = lab.open(worn_copy(home), lang="pl", viewport=(1366, 650), reduced_motion="reduce")
    page.on("pageerror", lambda error: errors.append(error.stack))
    lesson, question = Lesson(page), page.locator(".galeon-asking")
    expect(control(question, "chooser")).to_be_visible()
    control(question, "nickname").fill("Bartek")
    press(question, "picture-whale-round")
    expect(page.locator(".galeon-who")).to_contain_text("Bartek")
    lesson.holds("mission-1", FIRST + STARTER)

    # Typing over the first line, and typing on after the run.
    first = lesson.cell("mission-1")
    lesson.retype("mission-1", "naprzod()\nnapszod()")
    lesson.holds("mission-1", FIRST + "naprzod()\nnapszod()")
    for seen in (first.locator(".cm-content"), first.locator(".g-stage"), control(first, "verdict")):
        expect(seen).to_be_in_viewport(ratio=0.95)
    expect(first.locator(".g-listing")).to_be_hidden()
    expect(first).to_have_css("--galeon-lit", "#ff5a4a55")
    page.keyboard.type(" # rym")
    mine = FIRST + "naprzod()\nnapszod() # rym"
    lesson.holds("mission-1", mine)
    lesson.tap("frame-cell-again", first)
    lesson.holds("mission-1", FIRST + STARTER)
    lesson.tap("frame-undo")
    lesson.holds("mission-1", mine)

    # Keys outside an editor. The raw cell is a program again.
    count = page.locator(".jp-Cell").count()
    lesson.cell("text-2").dblclick(position={"x": 30, "y": 20})
    page.keyboard.type("for i dd m\n")
    lesson.cell("code-1").click(position={"x": 1200, "y": 20})
    page.keyboard.type("for i dd")
    lesson.holds("code-1", "%%rejs\nnaprzod()\nnaprzod()\nw_prawo()\nnaprzod()\nfor i dd")
    command(page, "notebook:delete-cell")
    assert (page.locator(".jp-Cell").count(), page.locator(".jp-RawCell, .jp-Dialog").count()) == (count, 0)
    lesson.tap("panel-run", lesson.cell("mission-2"))
    expect(control(lesson.cell("mission-2"), "verdict")).to_be_visible()

    # An added cell has a budget. One that escapes it gives way to the next run.
    command(page, "notebook:insert-cell-below")
    added = evaluate(page, "() => jupyterapp.shell.currentWidget.content.activeCell.model.id")
    lesson.holds(added, "%%rejs\n")
    lesson.retype(added, "while True: pass")
    expect(lesson.cell(added).locator(".g-wrong")).to_be_visible()
    lesson.retype(added, "import galeon_edu, time\nwhile True: time.sleep(0.1)")
    expect(page.locator(".galeon-notice")).to_contain_text(SAY("frame-slow"))
    lesson.tap("panel-run", first)
    expect(control(first, "verdict")).to_be_visible()
    expect(lesson.cell(added).locator(".jp-OutputArea")).to_have_text(SAY("cell-stopped"), use_inner_text=True)

    # The board comes back after a stop, and that is no attempt.
    first.locator(".galeon").evaluate("board => board.classList.add('old')")
    command(page, "notebook:shutdown-kernel")
    lesson.tap("frame-wake")
    expect(control(first.locator(".galeon:not(.old)"), "verdict")).to_be_visible()

    # Ola picks herself in another lesson, which has another kernel.
    command(page, "docmanager:open", path=f"lessons/pl/{find_lesson(1, 'pl').notebook.name}")
    page.locator(".galeon-screen .g-big", has_text="Ola").click()
    command(page, "docmanager:open", path="lessons/pl/06-worn.ipynb")
    expect(page.locator(".galeon-who")).to_contain_text("Ola")
    lesson.holds("mission-1", FIRST + RIGHT)
    lesson.holds(added, "%%rejs\n")
    first.locator(".cm-content").click()
    page.keyboard.press("ControlOrMeta+z")
    lesson.holds("mission-1", FIRST + RIGHT)

    lesson.tap("frame-lesson-again")
    lesson.holds("mission-1", FIRST + STARTER)
    lesson.holds("code-2", "%%rejs\nfor i in range(4):\n    naprzod(2)\n    w_prawo()")
    expect(page.locator(".galeon-auto .galeon:visible")).to_have_count(2)
    lesson.tap("frame-someone-else")
    question.locator(".g-big", has_text="Bartek").click()
    lesson.holds("mission-1", mine)

    pupils = {pupil.pupil: pupil.attempts for pupil in ProgressFolder(home / "progress").pupils()}
    assert ([one.answer for one in pupils["Ola"]], len(pupils["Bartek"]), errors) == ([RIGHT], 2, [])
