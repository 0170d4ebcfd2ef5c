"""Handing in on the site. Each code is read from a screenshot, as a camera would read it."""

import io

import zxingcpp
from PIL import Image, ImageFilter

from galeon_edu.storage.links import work_link
from galeon_edu.storage.progress.file import write_progress
from galeon_edu.words import words
from tests.browser.access import serious_violations
from tests.browser.pixels import expect
from tests.browser.site import control, ready
from tests.storage.lesson_work import lesson_work

PLAIN = {"reduced_motion": "reduce", "service_workers": "block"}


def scanned(page):
    """Only what is in the window, askew and out of focus."""
    expect(control(page, "code")).to_be_in_viewport(ratio=1)
    shot = Image.open(io.BytesIO(page.screenshot())).convert("L")
    seen = shot.resize((2 * shot.width, 2 * shot.height)).rotate(7, Image.BICUBIC, expand=True)
    (code,) = zxingcpp.read_barcodes(seen.filter(ImageFilter.GaussianBlur(1.5)), formats=zxingcpp.QRCode)
    return code.text


def test_work_goes_by_code_to_a_phone_and_by_link_to_a_laptop(lab, site, tmp_path):
    pupil = lab.page(site.address + "#lesson=1", locale="pl-PL", permissions=["clipboard-read"], **PLAIN)
    ready(pupil).locator("[data-id^=picture-]").first.click()
    for key in ("die-2", "sail", "next", "give"):
        control(pupil, key).click()
    dice = scanned(pupil)
    assert serious_violations(pupil, pupil.locator("body")) == []
    control(pupil, "link-copy").click()
    expect(control(pupil, "offer")).to_contain_text("Skopiowano")
    assert pupil.evaluate("navigator.clipboard.readText()") == dice

    (tmp_path / "work.json").write_text(write_progress(work := lesson_work(11, "<b>Żaneta</b>")), "utf-8")
    pupil.goto(site.address + "#lesson=11")
    control(pupil, "pupil").click()
    control(pupil, "upload").set_input_files(tmp_path / "work.json")
    expect(control(pupil, "pupil")).to_contain_text("Żaneta")
    control(pupil, "give").click()
    python = scanned(pupil)
    assert python == work_link(site.address, [work])

    # The teacher closes the first tab as soon as it names the pupil, and Python never starts there.
    def hold(page):
        page.route("**/wasm-*", lambda route: None)

    first = lab.page(python, viewport=(390, 750), touch=True, locale="en-GB", prepare=hold, **PLAIN)
    expect(first.locator("#link-kept")).to_contain_text("<b>Żaneta</b>")
    phone = first.context.new_page()
    first.close()
    phone.goto(dice)
    expect(control(ready(phone), "received")).to_contain_text("Lesson 3.9 · solved:")
    expect(control(phone, "received")).to_contain_text("Lesson 1.2 · solved: 1 · stars: 3")
    assert serious_violations(phone, phone.locator("body")) == []
    phone.goto(dice)
    expect(control(phone, "arrival-1")).to_contain_text("You already have this work")
    phone.goto(python[:-40])
    expect(control(phone, "link-problem-1")).to_contain_text(words("en")("error-link-cut-off"))
    control(phone, "link-carry").click()
    whole_class = control(phone, "link").input_value()
    control(phone, "link-close").click()
    control(phone, "link-class").click()
    expect(phone.locator(".g-marks tbody tr")).to_have_count(2)

    pupil.goto(site.address + "#page=editor")
    for key in ("cell-C2", "share"):
        control(pupil, key).click()
    phone.goto(scanned(pupil))
    phone.locator("[data-id^=picture-]").first.click()
    for key in (*["die-2"] * 4, "sail"):
        control(phone, key).click()
    expect(control(phone, "verdict").get_by_label("3 stars")).to_be_visible()

    pupil.goto(whole_class)  # pupils have worked in this browser
    control(pupil, "link-take").click()
    expect(control(pupil, "received")).to_contain_text("Żaneta")
