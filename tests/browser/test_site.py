from tests.browser.site import control, ready


def test_a_dice_lesson_is_solved_and_a_reload_keeps_the_place(lab, site):
    page = lab.page(site.address + "#lang=pl&lesson=1")
    ready(page)
    page.locator("[data-id^=picture-]").first.click()
    control(page, "mission-2").click()
    page.wait_for_url("**mission=l1-straight-on")
    page.reload()
    ready(page)
    assert control(page, "mission-2").get_attribute("aria-current") == "true"
