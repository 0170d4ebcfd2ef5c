"""A teacher's first day, with a mouse and a laptop's screen, in the class server and on the site."""

import pytest
from playwright.sync_api import expect

from galeon_edu.missions import lesson_missions
from tests.browser.harness import LAPTOP, PATIENCE
from tests.browser.site import ready
from tests.browser.test_class import control
from tests.hosts.server.tablets import ClassServer
from tests.reports.handing_in import ago, progress
from tests.reports.test_report import zipped

MISSIONS = lesson_missions(2)
WORK = [(mission, mission.solution) for mission in MISSIONS[:-1]] + [(MISSIONS[-1], "1")] * 3


@pytest.fixture(params=["server", "site"])
def page(request, lab, tmp_path):
    if request.param == "site":
        page = lab.page(request.getfixturevalue("site").address + "#lang=pl&page=class")
        ready(page)
        yield page
    else:
        with ClassServer(tmp_path, "--lang", "pl") as server:
            yield lab.page(server.teacher)


def click(page, *keys):
    for key in keys:
        control(page, key).click()


def test_a_class_of_thirty_is_made_fits_the_screen_and_outlives_a_reload(page):
    click(page, "tab-classes")
    control(page, "make-typed").fill("2a")
    click(page, "make")
    control(page, "names").fill("1. Łucja\n2. Żaneta")
    expect(control(page, "add")).to_have_text("Dodaj (2)", timeout=PATIENCE)
    click(page, "add", "tab-view")
    files = {f"{n}.json": progress(f"p{n}", f"Maksymilian Bąk {n}", WORK, ago(minutes=20)) for n in range(28)}
    control(page, "hand-in").set_input_files({"name": "2a.zip", "mimeType": "application/zip", "buffer": zipped(files)})
    expect(page.locator(".g-marks tbody tr")).to_have_count(30, timeout=PATIENCE)
    for table in page.locator(".g-marks").all():
        box = table.bounding_box()
        assert (box["x"] + box["width"] <= LAPTOP[0], box["y"] + box["height"] <= LAPTOP[1]) == (True, True)

    click(page, "tab-pupils", "take-back-1")
    expect(page.locator(".g-people > button")).to_have_count(2, timeout=PATIENCE)
    page.reload()
    expect(control(page, "class-name")).to_have_text("2a", timeout=PATIENCE)
    click(page, "tab-pupils")
    page.locator('[data-id^="undo-"]').first.click()
    expect(page.locator(".g-people > button")).to_have_count(30, timeout=PATIENCE)
