from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pixels import control, small_targets
from tests.paper.pdfs import pages


def test_one_press_downloads_a_pdf_and_keeps_a_copy(lab):
    page = lab.notebook("from galeon_edu.pl import wydruki\nwydruki()")
    screen = page.locator(".galeon")
    control(screen, "pupils").fill("Łucja\nОлена")
    with page.expect_download() as download:
        control(screen, "diagnosis-mirrored").click()
    pdf, name = Path(download.value.path()).read_bytes(), download.value.suggested_filename
    expect(screen.get_by_role("status")).to_contain_text(name)
    assert pdf == (page.home / "print" / name).read_bytes()
    assert "Олена" in pages(pdf)[1]
    assert small_targets(screen) == []
