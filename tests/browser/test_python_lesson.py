"""A Python lesson on the site: the editor, the tablet's keys, and programs that would take a page down."""

import re

import pytest
from playwright.sync_api import expect

from galeon_edu.hosts.browser.build import runtime
from galeon_edu.hosts.browser.build import site as build
from galeon_edu.storage.lesson_pages import lesson_steps
from tests.browser.harness import evaluate
from tests.browser.site import control, ready, serving

SLOW = {"timeout": 90_000}
# It tells whether bytecode came from an earlier visit: of a module that Pyodide starts with, and of one of ours.
KEPT = "import json, galeon_edu\nprint('kept', [open(one.__cached__, 'rb').read()[4] for one in (json, galeon_edu)])"
BYTECODE_STORED = """async () => {
    for (;; await new Promise((go) => setTimeout(go, 200))) {
        const request = indexedDB.open(`galeon-bytecode ${new URL(".", location)}`);
        await new Promise((go) => { request.onsuccess = go; });
        const count = request.result.transaction("records").objectStore("records").count();
        if (await new Promise((go) => { count.onsuccess = () => go(count.result); })) return;
    }
}"""
# Each line that the editor lights, in order.
NOTE_LIT_LINES = """() => {
    window.lit = [];
    new MutationObserver(() => {
        const line = document.querySelector(".cm-line.g-running")?.textContent;
        if (line && line !== lit.at(-1)) lit.push(line);
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
}"""


@pytest.fixture
def site_without_node(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "add_bytecode", lambda *_: False)
    monkeypatch.setattr(build, "printouts", lambda _: [])
    build.write_site(build.build_site(), tmp_path)
    with serving(tmp_path) as site:
        yield site


def clear(page):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.press("Delete")


def expect_program(page, program):
    expect(page.locator(".cm-line")).to_have_text(
        [re.compile(f"^{re.escape(line)}$") for line in program.split("\n")], **SLOW
    )


def expect_in_view_together(page):
    for part in (".cm-editor", ".g-stage", "[data-id=sail]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_mission_is_solved_on_a_tablet_and_a_second_visit_has_the_draft_and_the_bytecode(lab, site_without_node):
    held, address = [], site_without_node.address + "#lang=pl&mission="
    page = lab.page(address + "l6-first-words", touch=True, viewport=(1024, 768), service_workers="block")
    page.route("**/code-editor-*.js", lambda route: held.append(route), times=1)
    evaluate(ready(page), BYTECODE_STORED)
    page.locator("[data-id^=picture-]").first.click()

    # The plain box works until the editor comes, and hands over what was typed.
    starter = control(page, "source").input_value()
    control(page, "source").fill("ahead(2)\nlef()")
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".g-editor .g-faulty")).to_contain_text("lef()", **SLOW)
    held[0].continue_()
    expect(page.locator(".cm-line.g-mistake")).to_have_text("lef()", **SLOW)
    page.keyboard.type(" #")
    expect_program(page, "ahead(2)\nlef() #")
    expect(control(page, "source")).to_be_hidden()
    expect_in_view_together(page)

    clear(page)
    page.keyboard.type("for i in range(2):\nnapszod()")
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".cm-line.g-mistake")).to_have_text("napszod()", **SLOW)
    expect(control(page, "verdict")).to_contain_text("naprzod")

    page.keyboard.type(" # nie uruchomione")
    expect(page.locator(".g-mistake")).to_have_count(0)
    control(page, "mission-2").tap()  # nothing later is shown before the draft is stored
    page.wait_for_url("**l6-parrot-spelling")
    page.reload()
    control(ready(page), "mission-1").tap()
    expect_program(page, "for i in range(2):\n    napszod() # nie uruchomione")
    control(page, "starter").tap()
    expect_program(page, starter)

    clear(page)
    page.keyboard.type("for i in range()")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("2")
    for name in (":", "naprzod()", "Nowy wiersz", "Usuń wcięcie", "w_lewo()"):
        page.get_by_role("button", name=name, exact=True).tap()
    expect_program(page, "for i in range(2):\n    naprzod()\nw_lewo()")

    clear(page)
    for verb in ("naprzod", "naprzod", "w_lewo", "naprzod"):
        page.get_by_role("button", name=f"{verb}()").tap()
    page.evaluate(NOTE_LIT_LINES)
    control(page, "sail").tap()
    expect(control(page, "verdict")).to_have_class(re.compile("g-right"), **SLOW)
    assert page.evaluate("lit") == ["naprzod()", "w_lewo()", "naprzod()"]
    expect_in_view_together(page)

    clear(page)
    page.keyboard.insert_text(KEPT)
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".g-printed")).to_contain_text("kept [1, 1]", **SLOW)

    page.goto(address + "l9-two-flags")  # the longest step
    control(page, "task-l9-two-flags").wait_for()
    expect(control(page, "sail")).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size({"width": 375, "height": 667})
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_first_mission_takes_under_10_mb_and_no_program_takes_the_page_down(lab, site, site_folder):
    site.asked.clear()
    page = lab.page(site.address + "#lang=en", service_workers="block")
    page.get_by_role("link", name=re.compile(r"^2\.9 ")).click()
    ready(page).locator("[data-id^=picture-]").first.click()
    control(page, "mission-1").click()
    page.locator("[data-id=task-l6-first-words] .cm-content").wait_for()
    control(page, "sail").click()
    expect(control(page, "verdict")).to_be_visible(**SLOW)
    assert sum((site_folder / (path or "index.html")).stat().st_size for path in set(site.asked)) < 10_000_000

    regatta = next(step.key for step in lesson_steps(12, "en") if "rating" in (step.example or ""))
    page.goto(site.address + f"#lang=en&lesson=12&step={regatta}")
    control(page, f"task-{regatta}").wait_for()
    workers, watch = [], page.locator(".g-watch")
    page.on("worker", lambda worker: workers.append(worker))

    def run(program):
        clear(page)
        page.keyboard.insert_text(program)
        page.keyboard.press("Shift+Enter")

    run("print(simulate('best', 200))")
    expect(watch).to_contain_text(re.compile(r"Games played: [1-9]\d* of 200"), **SLOW)
    watch.get_by_role("button", name="Stop").click()
    expect(watch).to_contain_text("You stopped the program")
    expect_program(ready(page), "print(simulate('best', 200))")

    for program, told in {
        "import re\nre.match('(a*)*b', 'a' * 60)": "got stuck",
        "def f(n):\n    return max(map(f, [n]))\nf(1)": "Python gave up",
        "x = bytearray(10**9)": "filled all the memory",
    }.items():
        run(program)
        expect(watch).to_contain_text(told, **SLOW)
        expect_program(ready(page), program)
    assert len(workers) == 4

    for program, told in {
        "while True: pass": "Does a loop never end",
        "def f(): f()\nf()": "calls itself without end",
        "import js": "controls the browser",
        "import importlib\nimportlib.import_module('js').indexedDB": "indexedDB",
    }.items():
        run(program)
        expect(control(page, "outcome")).to_contain_text(told, **SLOW)
    assert len(workers) == 4
