"""`galeon class` with a teacher's window and a tablet."""

import pytest
from playwright.sync_api import expect

from galeon_edu.missions import lesson_missions
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.browser.harness import PATIENCE
from tests.hosts.server.tablets import ClassServer

LANDSCAPE, PORTRAIT = (1024, 700), (768, 960)
PAINTED = "() => document.querySelector('.g-layer-sea')?.childElementCount > 0"


def control(page, key):
    return page.locator(f'[data-id="{key}"]')


def tap(page, *keys):
    for key in keys:
        control(page, key).tap()


def curtain(page, state):
    return page.locator(f'#curtain [data-state="{state}"]')


def assert_fits(page):
    for width, height in (PORTRAIT, LANDSCAPE):
        page.set_viewport_size({"width": width, "height": height})
        boxes = page.eval_on_selector_all(".g-button", "all => all.map((one) => one.getBoundingClientRect().toJSON())")
        assert all(box["right"] <= width and box["bottom"] <= height for box in boxes)
        assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
        for layer in page.locator(".g-layers > svg").all():
            assert layer.bounding_box()["width"] == pytest.approx(
                page.locator(".g-stage").bounding_box()["width"], 0.01
            )


def test_a_lesson_from_the_code_through_a_crash_to_the_deleted_class(lab, tmp_path):
    second = f"task-{lesson_missions(1)[1].id}"
    with ClassServer(tmp_path, "--lang", "pl") as server:
        pupil = lab.page(server.pupils, touch=True, viewport=LANDSCAPE)
        control(pupil, "chooser").wait_for()
        assert pupil.locator("html").get_attribute("translate") == "no"
        assert_fits(pupil)
        tap(pupil, "picture-whale-round")
        control(pupil, "nickname").fill("Łucja")
        tap(pupil, "yes", "language-en", "open-lesson-1", "die-2", "sail")
        control(pupil, "verdict").wait_for()
        assert_fits(pupil)
        tap(pupil, "next")
        control(pupil, second).wait_for()

        pupil.reload()
        control(pupil, second).wait_for()
        pupil.wait_for_function(PAINTED)

        server.kill()
        curtain(pupil, "lost").wait_for()

    with ClassServer(tmp_path, "--lang", "pl", port=server.port) as server:
        pupil.locator("#curtain").wait_for(state="hidden")  # with no one's help
        pupil.wait_for_function(PAINTED)
        expect(control(pupil, "bar")).to_contain_text("First orders")
        assert control(pupil, second).is_visible()

        teacher = lab.page(server.teacher, touch=True)
        expect(control(teacher, "address")).to_have_text(server.pupils.removeprefix("http://"), timeout=PATIENCE)
        assert teacher.locator(".g-qr svg").bounding_box()["height"] > 500
        tap(teacher, "switch-lesson-1", "switch-practice")
        tap(pupil, "open-practice")
        control(pupil, "level-1").wait_for()
        tap(teacher, "tab-view")
        expect(control(teacher, "class-view")).to_contain_text("Łucja", timeout=PATIENCE)
        with teacher.expect_download() as download:
            tap(teacher, "csv")
        assert download.value.path().stat().st_size

        tap(teacher, "tab-finish", "delete", "delete-all")
        curtain(pupil, "ended").wait_for()
        expect(control(teacher, "notice")).to_contain_text("usunięta", timeout=PATIENCE)
        assert control(teacher, "address").inner_text() not in server.pupils
        assert ProgressFolder(tmp_path / "progress").pupils() == []
