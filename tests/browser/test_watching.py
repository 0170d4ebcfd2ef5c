"""Watching lesson 11's queue grow, on the site and in JupyterLab."""

from playwright.sync_api import expect

from galeon_edu.storage.course import find_lesson
from galeon_edu.storage.lesson_pages import lesson_steps
from tests.browser.pixels import control, press
from tests.browser.site import ready
from tests.browser.test_notebook_lesson import Lesson
from tests.browser.test_python_lesson import SLOW

QUEUE = next(step for step in lesson_steps(11, "pl") if "kolejka" in (step.example or ""))


def see_the_queue_grow(page, within):
    control(within, "watch").click(**SLOW)
    control(within, "watch-on").click()
    expect(within.locator(".g-items li")).to_have_count(1)
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    expect(within.locator(".g-items .g-new")).to_contain_text("D3")
    page.keyboard.press("ArrowLeft")
    expect(within.locator(".g-items li")).to_have_count(1)
    control(within, "watch-place").fill("400")
    expect(within.locator(".g-items li").nth(40)).to_be_visible()


def expect_all_in_view(page, within):
    for width in (1366, 1024):
        page.set_viewport_size({"width": width, "height": 768})
        for part in (".cm-editor", ".g-stage", ".g-memory", "[data-id=thought]", "[data-id=watch-on]"):
            expect(within.locator(part)).to_be_in_viewport(ratio=0.98)


def test_on_the_site(lab, site):
    page = ready(lab.page(f"{site.address}#lang=pl&lesson=11&step={QUEUE.key}", viewport=(1024, 768)))
    page.locator("[data-id^=picture-]").first.click()
    page.locator(".cm-content").wait_for()
    control(page, "sail").click()
    see_the_queue_grow(page, page)
    expect(page.locator(".cm-line.g-running")).to_have_count(1)
    expect_all_in_view(page, page)
    page.locator(".cm-content").click()
    page.keyboard.type(" ")
    expect(page.locator(".g-memory")).to_have_count(0)


def test_in_a_notebook(lab):
    page = lab.open(f"lessons/pl/{find_lesson(11, 'pl').notebook.name}", lang="pl", viewport=(1024, 768))
    press(page.locator(".galeon-asking"), "picture-whale-round")
    lesson = Lesson(page)
    cell = lesson.cell("code-1")
    cell.locator(".galeon-run").click()
    see_the_queue_grow(page, cell)
    expect(cell).to_have_css("--galeon-lit", "#ffc93399")
    expect_all_in_view(page, cell)
