"""`galeon class` with a teacher's window and a tablet."""

import pytest
from playwright.sync_api import expect

from galeon_edu.missions import lesson_missions
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.browser.harness import PATIENCE
from tests.hosts.server.tablets import ClassServer

LANDSCAPE, PORTRAIT = (1024, 700), (768, 960)
PAINTED = "() => document.querySelector('.g-layer-sea')?.childElementCount > 0"
SHIP = "() => [...document.querySelectorAll('.g-layer-pieces > *')].map((piece) => piece.getCTM().e).join()"
# A line that takes a tenth of a second each way, and can be made to fall silent without closing.
SLOW_LINE = """window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); window.line = this; }
    send(frame) { setTimeout(() => super.send(frame), 100); }
    set onmessage(heard) { super.onmessage = heard && ((event) => this.silent || setTimeout(heard, 100, event)); }
}"""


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
        assert all(min(box["width"], box["height"]) >= 44 for box in boxes if box["width"])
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

        pupil.evaluate("window.notReloaded = true")
        server.kill()
        curtain(pupil, "lost").wait_for()

    with ClassServer(tmp_path, "--lang", "pl", port=server.port) as server:
        pupil.locator("#curtain").wait_for(state="hidden")  # with no one's help
        pupil.wait_for_function(PAINTED)
        expect(control(pupil, "bar")).to_contain_text("First orders")
        assert control(pupil, second).is_visible()
        assert pupil.evaluate("window.notReloaded")

        teacher = lab.page(server.teacher, touch=True)
        expect(control(teacher, "address")).to_have_text(server.pupils.removeprefix("http://"), timeout=PATIENCE)
        assert teacher.locator(".g-qr svg").bounding_box()["height"] > 500
        tap(teacher, "switch-lesson-13", "switch-lesson-1", "switch-practice")
        tap(pupil, "open-practice")
        control(pupil, "level-1").wait_for()
        tap(teacher, "tab-view")
        expect(control(teacher, "class-view")).to_contain_text("Łucja", timeout=PATIENCE)
        with teacher.expect_download() as download:
            tap(teacher, "csv")
        assert "Łucja" in download.value.path().read_text("utf-8-sig")
        handed_in = ProgressFolder(tmp_path / "elsewhere").create("Żaneta")
        teacher.locator("input[type=file]").set_input_files(handed_in.path)
        expect(control(teacher, "class-view")).to_contain_text("Żaneta", timeout=PATIENCE)

        tap(teacher, "tab-classes", "delete", "delete-all")
        curtain(pupil, "ended").wait_for()
        expect(control(teacher, "notice")).to_contain_text("usunięta", timeout=PATIENCE)
        assert control(teacher, "address").inner_text() not in server.pupils
        assert ProgressFolder(tmp_path / "progress").pupils() == []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ClassServer(tmp_path_factory.mktemp("class"), "--lang", "pl") as server:
        yield server


def window(lab, address, prepare):
    page = lab.page("about:blank", touch=True, viewport=LANDSCAPE)
    prepare(page)
    page.goto(address)
    return page


def test_a_voyage_and_its_controls_on_a_slow_line_that_then_falls_silent(lab, server):
    def at(place):
        expect(control(pupil, "place")).to_have_value(str(place), timeout=PATIENCE)

    pupil = window(lab, server.pupils, lambda page: (page.add_init_script(SLOW_LINE), page.clock.install()))
    tap(pupil, "picture-crab-round", "yes", "open-lesson-1", "die-2", "die-2", "sail")
    control(pupil, "verdict").wait_for()
    at(2)
    ended = pupil.locator(".g-layer-pieces").inner_html()
    tap(pupil, "back")
    at(1)
    assert pupil.locator(".g-layer-pieces").inner_html() != ended
    tap(pupil, "speed")
    expect(control(pupil, "speed")).to_have_text("2×", timeout=PATIENCE)
    pupil.evaluate(f"seen = new Set(); (function look() {{ seen.add(({SHIP})()); requestAnimationFrame(look); }})()")
    tap(pupil, "step")
    at(2)
    assert pupil.evaluate("seen.size") > 2, "a ship that only jumped would be seen in two places"
    tap(pupil, "calm", "reset")
    at(0)
    pupil.evaluate("seen.clear()")
    tap(pupil, "play")
    at(2)
    assert pupil.evaluate("seen.size") <= 2

    pupil.evaluate("window.dead = line; line.silent = true")
    while pupil.evaluate("line === dead"):
        pupil.clock.run_for(1000)
    pupil.locator("#curtain").wait_for(state="hidden")
    tap(pupil, "back")
    at(1)


def test_each_refusal_is_told_and_leaves_a_way_on(lab, server):
    pupil = lab.page(server.pupils.rpartition("/")[0] + "/zzzz", touch=True)
    expect(curtain(pupil, "wrong-code")).to_contain_text("To nie jest kod tej klasy")
    pupil.goto(server.pupils)
    tap(pupil, "picture-fish-round")
    control(pupil, "nickname").evaluate(
        "(box) => { box.value = 'x'.repeat(70000); box.dispatchEvent(new Event('input', { bubbles: true })); }"
    )
    curtain(pupil, "big").tap()
    pupil.locator("#curtain").wait_for(state="hidden")
    control(pupil, "large").evaluate("(button) => { for (let taps = 0; taps < 2000; taps++) button.click(); }")
    curtain(pupil, "fast").wait_for()
    tap(pupil, "yes")
    control(pupil, "activities").wait_for()

    second = pupil.context.new_page()
    second.goto(server.pupils)
    curtain(pupil, "rest").tap()
    curtain(second, "rest").wait_for()
    tap(pupil, "open-lesson-1")
    pupil.wait_for_function(PAINTED)


def rewriting(old, new):
    def answer(route):
        html = route.fetch().text()
        assert old in html
        route.fulfill(body=html.replace(old, new), content_type="text/html")

    return lambda page: page.route("**/*", answer)


@pytest.mark.parametrize(
    "prepare",
    [
        pytest.param(rewriting("async function", "unknown syntax function"), id="cannot parse the script"),
        pytest.param(rewriting('type="module"', 'type="unknown"'), id="knows no modules"),
        pytest.param(lambda page: page.add_init_script("CSS.supports = () => false"), id="lacks the styles"),
    ],
)
def test_an_older_browser_gets_a_sentence(lab, server, prepare):
    page = window(lab, server.pupils, prepare)
    curtain(page, "old-browser").wait_for()
    said = page.inner_text("body")
    assert "za stara" in said
    assert "too old" in said
    assert "Stawiamy" not in said


def test_a_browser_with_scripts_switched_off_is_told_so(lab, server):
    page = lab.page(server.pupils, java_script_enabled=False)
    assert curtain(page, "no-scripts").is_visible()
    assert not curtain(page, "waiting").is_visible()
