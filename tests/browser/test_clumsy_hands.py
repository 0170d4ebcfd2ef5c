"""Double taps, a low window and a second tab."""

import nbformat
from playwright.sync_api import expect

from galeon_edu.storage.progress.folder import ProgressFolder
from tests.browser.harness import PATIENCE
from tests.browser.pixels import control, press


def test_nothing_is_lost_or_happens_out_of_sight(lab):
    home = lab.server().home
    cells = [
        nbformat.v4.new_code_cell(
            'from galeon_edu import mission\nmission("l4-helmsman")', metadata={"tags": ["auto"]}
        ),
        nbformat.v4.new_code_cell("%%voyage\nahead()"),
        nbformat.v4.new_markdown_cell("far\n\n" * 40),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"galeon": {}}), home / "clumsy.ipynb")
    page = lab.open("clumsy.ipynb", viewport=(1366, 560), reduced_motion="reduce")
    panel, voyage = page.locator(".galeon").first, page.locator(".galeon").nth(1)

    press(panel, "picture-sun-round", "large", "sail", "sail", "cell-C2")
    control(panel, "sail").dblclick(delay=100)  # it turns into "Again"
    expect(control(panel, "verdict")).to_be_visible()
    press(panel, "hint")
    expect(control(panel, "hint-text")).to_be_in_viewport(ratio=0.95)
    (pupil,) = (pupil for pupil in ProgressFolder(home / "progress").pupils() if pupil.picture == "sun-round")
    assert len(pupil.attempts) == 2

    page.locator(".cm-content", has_text="%%voyage").click()
    page.keyboard.press("Shift+Enter")
    expect(voyage.locator(".g-stage")).to_be_in_viewport(ratio=0.95, timeout=PATIENCE)
    press(voyage, "large")
    expect(page.locator(".g-large")).to_have_count(0)

    other = page.context.new_page()
    other.goto(page.url)
    expect(control(page, "task")).to_have_count(0, timeout=PATIENCE)
    page.keyboard.press("Escape")
    expect(control(page, "task")).to_have_count(1, timeout=PATIENCE)
