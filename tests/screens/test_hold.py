"""Sharing and packing on the screen."""

from galeon_edu.missions import course_mission
from galeon_edu.screens.mission.task import Task
from tests.screens import opened, press, tap, text


def task(name):
    return opened(lambda screen: Task(screen, course_mission(name)), "en")


def test_every_anchor_is_a_tile_and_the_shares_are_added_up():
    screen = tap(task("l18-two-islets"), "die-4", "die-2", "die-2", "die-4")
    assert screen.part.entry.tray.spoken() == screen.say("panel-tiles", count=6)
    press(screen, "sail")
    assert "Ashore: 2 + 1 = 3" in text(screen)
    assert "not equal" in text(screen)


def test_a_crate_that_meets_a_wall_lights_its_block_and_taps_mend_the_program():
    screen = press(task("l25-muddles-rows"), "sail")
    assert [tag for tag in screen.page.text.split("<") if "data-faulty" in tag and 'aria-label="crate"' in tag]
    press(screen, "block-5", "nudge-next", "sail")
    assert screen.part.verdict.stars == 3
    assert screen.page.boards[0].scene.working == "4 × 3 × 2 = 24"


def test_the_loops_are_shown_in_python_to_read():
    assert "3 for k in range(4): 4 crate() 5 next_row() 6 next_layer()" in text(task("l25-muddles-rows"))
    assert "3 for k in range(5): 4 crate() 5 next_row()" in text(task("l25-how-many"))
