"""What must be in view together on a phone, and on a tablet in JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from galeon_edu.missions import lesson_missions
from galeon_edu.screens.lesson.panel import Panel
from galeon_edu.screens.pupil.current import CurrentPupil
from galeon_edu.screens.pupil.tablet import PupilPage
from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.progress.folder import ProgressFolder
from galeon_edu.ui.assets import styles
from tests.browser.harness import PATIENCE
from tests.browser.pixels import control
from tests.hosts.server.tablets import ClassServer
from tests.screens import opened, press
from tests.screens.answering import answer_keys

PHONE, TABLET = (375, 667), (1024, 768)
_BOXES = "(selector) => [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect().toJSON())"
_UNCOVERED = """(one) => {
    const { x, y, width, height, bottom } = one.getBoundingClientRect();
    const heights = [y + 3, y + height / 2, bottom - 3];
    return heights.every((at) => one.contains(document.elementFromPoint(x + width / 2, at)));
}"""


def as_safari_15_reads(css):
    return re.sub(r"container-type|(?<=@)container|(?<=\d)cqw|focus-visible", "unknown", css)


def show(page, screen, css=None):
    """Without its script, which is quick. With no `css`, the styles stay."""
    if css:
        page.set_content(f"<!doctype html><style>body {{ margin: 0 }} {css}</style><main><div class=galeon>")
    page.eval_on_selector(".galeon", "(root, html) => { root.innerHTML = html; }", screen.page.text)


def tablet(folder):
    room = ClassFolder(folder)
    room.open([*(f"lesson-{number}" for number in range(1, 6)), "game"])
    return press(opened(lambda screen: PupilPage(screen, room, "one"), "pl"), "picture-crab-round", "yes")


def test_every_mission_with_dice_fits_a_phone_with_its_verdict(lab, tmp_path):
    """In Polish, whose sentences are the longer."""
    page, screen, spans = lab.page("about:blank", viewport=PHONE), tablet(tmp_path), {}

    def measure(name):
        show(page, screen, None if spans else styles())
        boxes = page.evaluate(_BOXES, ".g-stage, [data-id=tray] button, [data-id=verdict]")
        assert 'data-id="verdict"' in screen.page.text, name
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0], name
        spans[name] = max(box["bottom"] for box in boxes) - min(box["top"] for box in boxes)

    for number in range(1, 6):
        press(screen, f"open-lesson-{number}")
        for place, mission in enumerate(lesson_missions(number), 1):
            if mission.kind.takes in ("dice", "tiles"):
                press(screen, f"mission-{place}", *answer_keys(mission, screen.say))
                measure(mission.id)
                if "die-1" in screen.page.actions:
                    press(screen, "clear", "die-1", "sail")
                    measure(f"{mission.id}, wrong")
        press(screen, "class-menu")
    assert len(spans) > 30
    assert {name: span for name, span in spans.items() if span > PHONE[1] - 8} == {}


def test_a_phone_keeps_the_chart_and_the_verdict_over_a_long_block_program(lab, tmp_path):
    pupil = ProgressFolder(tmp_path).create("Ola")
    page, mission = lab.page("about:blank", viewport=PHONE), lesson_missions(25)[3]
    screen = press(opened(lambda screen: Panel(screen, [mission], CurrentPupil(None, pupil), 25), "pl"))
    show(page, press(screen, *answer_keys(mission, screen.say)), styles())
    page.eval_on_selector(".g-shelf-row", "(one) => one.scrollIntoView()")
    for selector in (".g-stage", "[data-id=verdict]", "[data-id=sail]"):
        assert page.eval_on_selector(selector, _UNCOVERED), selector


def test_a_phone_brings_the_verdict_into_view_and_keeps_the_chart(lab, tmp_path):
    ClassFolder(tmp_path).open(["lesson-2", "game"])
    with ClassServer(tmp_path, "--lang", "pl") as server:
        page = lab.page(server.pupils, touch=True, viewport=PHONE, is_mobile=True, reduced_motion="reduce")

        def in_view_after(keys, selector, count):
            for key in keys.split():
                control(page, key).tap()
            page.wait_for_function(
                f"""([selector, count]) => ({_BOXES})(selector)
                    .filter((box) => box.height && box.top >= 0 && box.bottom <= innerHeight).length === count""",
                arg=[selector, count],
            )

        keys = "picture-whale-round yes open-lesson-2 mission-9 die-1 die-2 die-2 die-2 die-2 sail"
        in_view_after(keys, ".g-stage, [data-id=tray], [data-id=verdict]", 3)
        in_view_after("class-menu open-game start buy-3 roll", ".g-stage, .g-rolled, [data-id=give]", 3)


@pytest.mark.parametrize("size", [PHONE, TABLET, TABLET[::-1]])
def test_without_container_queries_the_layout_is_the_same(lab, tmp_path, size):
    page, screen = lab.page("about:blank", viewport=size), tablet(tmp_path)
    for keys in ("open-lesson-1 die-2 sail", "class-menu open-game", "start buy-3 roll"):
        press(screen, *keys.split())
        layouts = []
        for css in (styles(), as_safari_15_reads(styles())):
            show(page, screen, css + "* { animation: none !important }")
            layouts.append(page.evaluate(_BOXES, ".g-stage, .g-button"))
        assert layouts[0] == layouts[1]
        assert page.locator(".g-stage").bounding_box()["width"] > 200


def test_the_games_buttons_are_whole_in_jupyterlab_on_a_tablet(lab):
    page = lab.open("lessons/pl/gra.ipynb", lang="pl", touch=True, viewport=TABLET, reduced_motion="reduce")
    for key in ("start", "buy-3", "roll", "give"):
        expect(control(page, key)).not_to_have_attribute("data-settling", "", timeout=PATIENCE)
        assert control(page, key).evaluate(_UNCOVERED), key
        control(page, key).tap()
