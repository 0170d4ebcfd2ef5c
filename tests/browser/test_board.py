from playwright.sync_api import expect

from galeon_edu.drawing import colours
from galeon_edu.files.charts import load_chart
from tests.browser.harness import wait_for_frame
from tests.browser.pixels import (
    control,
    fits,
    points,
    press,
    small_targets,
    trail,
    wait_for_ship,
)

SQUARE, HEX = load_chart("square"), load_chart("hex")


def test_a_child_lays_dice_and_the_ship_sails_them(lab):
    page = lab.notebook("from galeon_edu.pl import sail", "sail('', hold=['addition'])", touch=True)
    board = page.locator(".galeon")
    wait_for_ship(board, SQUARE, "B2")
    assert board.get_attribute("translate") == "no"

    for key in ("die-2", "die-4", "die-2", "sail"):
        control(board, key).tap()
    expect(control(board, "says")).to_contain_text("Trzecia kostka to błąd: kotwica jest rzucona")
    expect(control(board, "play")).to_have_attribute("aria-label", "Odtwórz")
    expect(control(board, "slot-3")).to_have_class("g-button g-slot g-faulty")
    expect(board.get_by_role("img", name="Strata: skrzynia plusów")).to_be_visible()
    expect(board.get_by_role("log")).to_contain_text("Skrzynia plusów wypada za burtę!")
    wait_for_ship(board, SQUARE, "C2")
    red = points(board, SQUARE, colours.RED)
    assert max(y for _, y in red) - min(y for _, y in red) > 85, "the fault's frame is as high as the cell"
    assert fits(board)
    assert small_targets(board) == []

    # Change one die by keyboard; then the ship glides through places between two cells.
    press(board, "slot-2")
    page.keyboard.press("2")
    press(board, "speed", "speed", "speed", "speed")
    expect(control(board, "speed")).to_have_text("½×")
    wait_for_ship(board, SQUARE, "B2")
    seen = trail(
        board, lambda: (press(board, "sail"), expect(control(board, "says")).to_contain_text("staje na polu E2"))
    )
    wait_for_ship(board, SQUARE, "E2")
    assert len(seen) > 4, "a ship that only jumped would be seen on four cells"

    # Digits of another keyboard, in a tablet's quotes; a letter is refused by name.
    press(board, "speed", "type")
    control(board, "typed").fill("2o3")
    expect(control(board, "complaint")).to_contain_text("„o” na miejscu 2")
    control(board, "typed").fill("“２ ٣ 2”")
    control(board, "typed").press("Enter")
    wait_for_ship(board, SQUARE, "C3")


def test_boards_share_a_page_and_survive_impatience_and_a_reload(lab):
    page = lab.notebook("from galeon_edu import sail", "sail('2 2 3 2')", "sail('2 3 2', chart='hex', start='C4')")
    first, second = page.locator(".galeon").nth(0), page.locator(".galeon").nth(1)
    press(first, *["sail"] * 5, "step")
    control(first, "reset").click(force=True)
    wait_for_ship(first, SQUARE, "B2")
    press(first, "sail")
    expect(control(first, "says")).to_have_text("The ship ends on D3, heading ↓ south.")
    wait_for_ship(first, SQUARE, "D3")
    wait_for_ship(second, HEX, "E5")

    press(first, "back")
    wait_for_ship(first, SQUARE, "D2")
    control(first, "place").fill("1")
    wait_for_ship(first, SQUARE, "C2")

    page.evaluate("async () => { await jupyterapp.commands.execute('docmanager:save'); }")
    page.reload()
    wait_for_frame(page)
    wait_for_ship(first, SQUARE, "C2")
    expect(first.locator(".g-stage > svg")).to_contain_text("ABCDEFG")
    seen = trail(first, lambda: (press(first, "play"), expect(control(first, "says")).to_contain_text("ends on D3")))
    assert len(seen - {-0.25}) > 3, "the moving ship is seen after a reload too"
    press(first, "calm", "reset", "play")
    wait_for_ship(first, SQUARE, "D3")
