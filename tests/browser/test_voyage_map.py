"""The voyage map on the site and in JupyterLab: from a stranger's map to the pupil's own, and into a lesson."""

from galeon_edu.missions import lesson_missions
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.browser.access import serious_violations
from tests.browser.harness import wait_for_frame
from tests.browser.pixels import expect
from tests.browser.site import control, ready


def sailor(folder):
    file = ProgressFolder(folder).create("Ola", "crab-round")
    for mission in lesson_missions(25):
        file.record(mission.attempt(mission.solution))
    return file


def test_the_sites_map_needs_no_python_and_then_knows_the_pupil(lab, site, tmp_path):
    page, held = lab.page(site.address + "manifest.json", reduced_motion="reduce", service_workers="block"), []
    page.route("**/wasm-*", lambda route: held.append(route))
    with page.expect_request("**/wasm-*"):
        page.goto(site.address + "#lang=pl")
    expect(control(page, "open-lesson-5")).to_have_attribute("href", "#lang=pl&lesson=5")
    page.unroute("**/wasm-*")  # it lets the held request go

    control(ready(page), "who").click()
    control(page, "upload").set_input_files(sailor(tmp_path).path)
    expect(page.locator(".g-purse")).to_contain_text("1/10")
    assert serious_violations(page, page.locator("body")) == []
    control(page, "sail-on").click()
    expect(control(page, "opening")).to_contain_text("Wyspa Figur")
    expect(control(page, "pupil")).to_contain_text("Ola")
    page.locator("#up").click()
    expect(page.locator(".g-purse")).to_contain_text("1/10")


def test_the_labs_map_leads_its_pupil_to_a_python_lesson_that_gives_no_coin_for_nothing(lab):
    server = lab.server("en")
    file = sailor(server.home / "progress")
    page = lab.page(server.address)
    wait_for_frame(page)
    control(page, "who").click()
    page.locator("[data-id^=pupil-]", has_text="Ola").first.click()
    expect(page.locator(".g-purse")).to_contain_text("1/10")
    control(page, "sail-on").click()
    expect(control(page, "finale")).to_contain_text("Coins to free the merchant: 1 of 10.", timeout=90_000)
    expect(control(page, "finale")).to_contain_text("still waiting")
    control(page, "to-map").click()
    expect(page.locator(".g-map")).to_be_visible()
    file.path.unlink()
