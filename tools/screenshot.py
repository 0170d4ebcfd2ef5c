"""Makes the README's picture from the real board in Chromium: `python -m tools.screenshot`."""

import tempfile
from pathlib import Path

from tests.browser.harness import Lab

PICTURE = Path(__file__).parents[1] / "docs" / "board.png"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Lab(folder) as lab:
        cell = "sail('2 4 2', start='C4', hold=['solids', 'addition'], skills=['merchant'])"
        board = lab.notebook("from galeon_edu import sail", cell, viewport=(1200, 700)).locator(".galeon")
        board.get_by_text("cannot move. A crate").first.wait_for()
        for key in ("back", "speed", "speed", "speed", "speed", "step"):  # the penalty again, slowly
            board.locator(f"[data-id={key}]").click()
        board.page.mouse.move(0, 0)
        board.page.wait_for_timeout(1600)
        board.screenshot(path=PICTURE)


if __name__ == "__main__":
    main()
