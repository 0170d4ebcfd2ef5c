"""A first mission and a game's first turn in Firefox and in WebKit, which is Safari's engine."""

from base64 import b64decode

import pytest

from galeon_edu.storage.class_folder import ClassFolder
from galeon_edu.storage.progress.folder import ProgressFolder
from tests.browser.engines import firefox, wait_for, webkit
from tests.hosts.server.tablets import ClassServer

_NOTE_ERRORS = "(window.errors = [], addEventListener('error', (event) => errors.push(event.message)))"


@pytest.fixture(scope="module", params=[firefox, webkit])
def browser(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


def find(browser, selector):
    element = f"document.querySelector({selector!r})"
    wait_for(lambda: browser.run(f"Boolean({element})"), selector)
    return element


def tap(browser, *keys):
    for key in keys:
        browser.run(find(browser, f'[data-id^="{key}"]:not([aria-disabled])') + ".click()")


def assert_drawn(browser, picture):
    for selector in (".g-stage", ".g-layer-sea > *"):
        assert browser.run(find(browser, selector) + ".getBoundingClientRect().height") > 100
    assert browser.run(find(browser, ".g-layer-pieces > *") + ".getBoundingClientRect().width") > 5
    assert browser.run("errors") == []
    picture.write_bytes(b64decode(browser.screenshot()))


def solve_the_first_mission(browser, folder):
    browser.run(_NOTE_ERRORS)
    tap(browser, "die-2", "sail")
    assert "Płyniemy!" in browser.run(find(browser, ".g-right[data-id=verdict]") + ".textContent")
    assert_drawn(browser, folder / "mission.png")


def test_the_class_page(browser, tmp_path):
    ClassFolder(tmp_path).open(["lesson-1", "game"])
    with ClassServer(tmp_path, "--lang", "pl") as server:
        browser.open(server.pupils)
        tap(browser, "picture-whale-round", "yes", "open-lesson-1")
        solve_the_first_mission(browser, tmp_path)
        tap(browser, "class-menu", "open-game", "start", "buy-3", "roll")
        find(browser, ".g-rolled")
        assert_drawn(browser, tmp_path / "game.png")
    (pupil,) = ProgressFolder(tmp_path / "progress").pupils()
    assert [attempt.answer for attempt in pupil.attempts] == ["2"]


def test_the_site(browser, site, tmp_path):
    browser.open(site.address + "#lang=pl&lesson=1")
    find(browser, "html[data-galeon=ready]")
    tap(browser, "picture-")
    solve_the_first_mission(browser, tmp_path)
