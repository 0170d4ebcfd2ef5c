"""Using a screen without a mouse, and asking axe-core about it."""

import os

from playwright.sync_api import expect

from galeon_edu.engine.chart import column_and_row
from tests.browser.harness import need
from tests.browser.pixels import control

_FOCUSED = "document.activeElement.dataset.id ?? ''"


def by_keyboard(board, key):
    """Reach a control with Tab and the arrows, from wherever the focus is, and press it."""
    page, target = board.page, control(board, key)
    expect(target).not_to_have_attribute("aria-disabled", "true")
    is_cell = key.startswith("cell-")
    goal = board.locator(".g-cell[tabindex='0']").get_attribute("data-id") if is_cell else key
    follows = "(target) => document.activeElement.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING"
    way = "Tab" if control(board, goal).evaluate(follows) else "Shift+Tab"
    for _ in range(80):
        if (focused := page.evaluate(_FOCUSED)) == goal or (is_cell and focused.startswith("cell-")):
            break
        page.keyboard.press(way)
    if is_cell:
        (column, row), (to_column, to_row) = column_and_row(focused[5:]), column_and_row(key[5:])
        arrows = {"Right": to_column - column, "Left": column - to_column, "Down": to_row - row, "Up": row - to_row}
        for arrow, count in arrows.items():
            for _ in range(count):
                page.keyboard.press(f"Arrow{arrow}")
    reached = page.evaluate(_FOCUSED)
    assert reached == key, f"the keyboard reached {reached}, not {key}"
    before = board.inner_html()
    page.keyboard.press("Enter")
    page.wait_for_function("([root, before]) => root.innerHTML !== before", arg=[board.element_handle(), before])


def axe_script():
    need(os.environ.get("GALEON_AXE"), "axe-core: name its script in GALEON_AXE")
    return os.environ["GALEON_AXE"]


def serious_violations(page, within=None):
    """In one screen, or in all on the page."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=axe_script())
    found = page.evaluate(
        "async (root) => (await axe.run(root ?? '.galeon', { resultTypes: ['violations'] })).violations",
        within and within.element_handle(),
    )
    serious = (rule for rule in found if rule["impact"] in ("serious", "critical"))
    return [(rule["id"], node["html"][:150]) for rule in serious for node in rule["nodes"]]
