"""The web host's script, with the test in place of the network: messages pass only when it lets them."""

import pytest

from galeon_edu import sail
from galeon_edu.drawing import layout
from galeon_edu.screens.board.board import FreeBoard
from tests.browser.harness import chromium, find_chromium, need
from tests.browser.wire import Wire
from tests.screens.crew import SQUARE

# The middle of the ship's deck, in the chart's units.
_SHIP = """() => {
    const groups = [...document.querySelectorAll(".g-layer-pieces > g")];
    const { e, f } = groups.find((g) => g.innerHTML.length > 900).getCTM();
    const { a, e: left, f: top } = document.querySelector(".g-layer-sea > *").getCTM();
    return [Math.round((e - left) / a), Math.round((f - top) / a)];
}"""


class Voyage(Wire):
    def rest(self):
        super().rest()
        return self.page.evaluate(_SHIP)


@pytest.fixture(scope="module")
def browser():
    need(find_chromium(), "Chromium")
    with chromium() as browser:
        yield browser


def sailing(browser, code):
    return Voyage(browser.new_page(), lambda screen: FreeBoard(screen, sail(code)._story))


def at(cell):
    return list(layout.centre(SQUARE, cell))


def test_the_ship_glides_to_its_end_and_leaves_its_wake_with_no_word_from_python(browser):
    wire = sailing(browser, "2 2 3 2")
    wire.page.evaluate(
        f"window.seen = new Set(); (function look() {{ seen.add(({_SHIP})().join()); requestAnimationFrame(look); }})()"
    )
    wire.page.wait_for_function("outbox.some(({ done }) => done === 4)")
    assert wire.page.evaluate(_SHIP) == at("D3")
    assert wire.page.evaluate("seen.size") > 4, "a ship that only jumped would be seen on four cells"
    assert wire.page.locator(".g-layer-marks > g").count() == 2
    assert wire.rest() == at("D3")
    assert wire.page.inner_text('[data-id="says"]') == "The ship ends on D3, heading ↓ south."


def test_step_back_speed_and_no_motion(browser):
    wire = sailing(browser, "2 3" * 21)
    wire.press("reset", "step")
    assert wire.rest() == at("C2")
    wire.press("back")
    assert wire.rest() == at("B2")
    wire.press("play", "speed", "speed", "speed")
    assert wire.rest() == at("C2")
    wire.press("calm", "reset", "step", "step", "step")
    assert wire.page.evaluate(_SHIP) == at("C3")
