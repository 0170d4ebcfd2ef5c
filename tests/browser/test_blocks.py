"""The block editor under a real pointer and keyboard."""

from galeon_edu.screens.mission.task import Task
from tests.browser.access import serious_violations
from tests.browser.pixels import small_targets
from tests.browser.wire import Wire
from tests.missions.samples import sample


def test_blocks_are_dragged_in_about_and_out_and_typed(lab):
    page = lab.page("about:blank", viewport=(1024, 768))
    wire = Wire(page, lambda screen: Task(screen, sample("blocks")), "pl")

    def drag(key, onto, across=0.5):
        wire.control(key).hover()
        box = wire.control(onto).bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + across * box["width"], box["y"] + box["height"] / 2, steps=3)
        page.mouse.up()
        wire.exchange()
        return wire.screen.part.entry.draft()

    assert drag("add-until", "gap-0") == "until goal ()"
    assert drag("add-if-else", "gap-1") == "until goal (if clear () else ())"
    assert drag("add-2", "gap-3") == "until goal (if clear () else (2))"
    assert drag("add-1", "block-3", 0.1) == "until goal (if clear () else (1 2))"
    assert drag("block-4", "gap-2") == "until goal (if clear (2) else (1))"
    assert drag("block-2", "gap-0") == "until goal () if clear (2) else (1)"
    assert drag("block-2", "task") == "until goal ()"
    wire.control("add-2").focus()
    for key in ("z", "z", "ArrowRight", "ArrowRight", "Backspace", "3"):
        page.keyboard.press(key)
        wire.exchange()
    assert wire.screen.part.entry.draft() == "until goal (if clear (2) else (3))"
    assert small_targets(page.locator(".galeon")) == []
    assert serious_violations(page) == []
