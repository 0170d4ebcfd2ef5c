"""Notebooks in an older browser, on a slow machine, and after their kernel has stopped. All of it is imitated."""

import re

from playwright.sync_api import expect

from galeon_edu.storage.course import find_lesson
from galeon_edu.words import words
from tests.browser.harness import command, execute, run_all
from tests.browser.pixels import control, press, wait_until

SAY = words("pl")
OLDER_SAFARI = "delete AbortSignal.any; delete window.OffscreenCanvas;"
NO_LOOKING_BEHIND = """window.RegExp = new Proxy(RegExp, { construct(Real, [source, flags]) {
    if (String(source).includes("(?<=")) throw new SyntaxError("invalid group specifier name");
    return new Real(source, flags);
} });"""
# A widget's script is held up for longer than anywidget waits for it.
LATE_SCRIPTS = """window.Blob = new Proxy(Blob, { construct(Real, [parts, options]) {
    const delay = options?.type === "text/javascript" ? ["await new Promise((go) => setTimeout(go, 2300));"] : [];
    return new Real([...delay, ...(parts ?? [])], options);
} });"""
# The browser comes to a canvas's commands only after the kernel has closed it.
BEHIND_A_CLOSED_CANVAS = """from ipycanvas import Canvas
slow, gone = Canvas(width=1, height=1), Canvas(width=1, height=1)
slow.sleep(500); gone.clear(); gone.close()"""
PAINTED = "(canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"


def test_a_browser_that_is_too_old_gets_a_sentence(lab):
    page = lab.page(lab.server("pl").address, prepare=lambda page: page.add_init_script(NO_LOOKING_BEHIND))
    expect(page.locator("body")).to_have_text(SAY("frame-too-old"), use_inner_text=True)


def test_a_lesson_in_an_older_safari_outlives_its_kernel_and_its_connection(lab):
    errors, server = [], lab.server("pl")

    def prepare(page):
        page.add_init_script(OLDER_SAFARI)
        page.on("pageerror", lambda error: errors.append(error.stack))

    page = lab.open(f"lessons/pl/{find_lesson(1, 'pl').notebook.name}", lang="pl", prepare=prepare)
    press(page, "picture-crab-round", "die-2", "sail")
    expect(control(page, "next")).to_be_visible()
    expect(page.locator(".galeon canvas").first).to_be_visible()
    assert errors == []

    def stop_as_binder_does():
        server.api(f"api/kernels/{server.api('api/kernels')[0]['id']}", "DELETE")

    curtain = page.locator(".galeon-curtain")
    for stop in (lambda: command(page, "notebook:shutdown-kernel"), stop_as_binder_does):
        page.locator(".galeon").evaluate("board => board.classList.add('old')")
        stop()
        expect(curtain).to_contain_text(re.compile(f"{SAY('frame-asleep')}|{SAY('frame-cut-off')}"))
        page.route("**/api/kernels", lambda route: route.abort(), times=1)
        page.get_by_role("button", name=SAY("frame-wake")).click()
        expect(curtain).to_contain_text(SAY("frame-gone"))
        page.get_by_role("button", name=SAY("frame-wake")).click()
        board = page.locator(".galeon:not(.old)")
        with page.expect_download():
            press(board, "download")
        expect(board.locator(".g-solved")).to_have_count(1)


def test_without_our_extension_a_slow_older_browser_gets_a_board_and_is_told_when_it_stops(lab):
    def prepare(page):
        page.add_init_script(OLDER_SAFARI + LATE_SCRIPTS)

    page = lab.notebook("from galeon_edu.pl import sail", "sail('2')", lang="pl", frame=False, prepare=prepare)
    page.locator(".galeon canvas").wait_for()
    execute(page, BEHIND_A_CLOSED_CANVAS)
    for throttle in (1, 6):
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        if throttle > 1:
            run_all(page)
        press(page, "die-3")
        expect(control(page, "slot-2")).to_have_attribute("aria-label", re.compile("w prawo"))
        wait_until(page, lambda: page.locator(".galeon canvas").evaluate(PAINTED), True)
    command(page, "notebook:shutdown-kernel")
    expect(page.locator(".galeon-asleep")).to_have_text(SAY("board-asleep"))
