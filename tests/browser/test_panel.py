import json

from playwright.sync_api import expect

from galeon_edu.drawing import layout
from galeon_edu.files.charts import load_chart
from galeon_edu.missions import course_missions
from galeon_edu.words import words
from tests.browser.access import axe_script, by_keyboard, serious_violations
from tests.browser.pixels import control, fits, press, small_targets, wait_for_ship
from tests.screens.answering import answer_keys

SAY = words("pl")
WITHOUT_TYPING = [mission for mission in course_missions() if mission.lesson <= 5]
ONE_OF_EACH_KIND = list({mission.kind.name: mission for mission in reversed(WITHOUT_TYPING)}.values())


def opened(lab, *missions, **options):
    page = lab.notebook("from galeon_edu.pl import *", f"misja(*{[mission.id for mission in missions]})", **options)
    return page.locator(".galeon")


def finish_by_keyboard(board, missions, look=lambda: None):
    for mission in missions:
        expect(control(board, "task")).to_contain_text(mission.task(SAY))
        for key in answer_keys(mission, SAY):
            by_keyboard(board, key)
        expect(board.locator("[role=status] [data-id=verdict] .g-stars")).to_have_attribute("aria-label", "3 gwiazdki")
        look()
        by_keyboard(board, "next")
    expect(control(board, "finale")).to_be_focused()


def test_every_kind_is_answered_by_keyboard_alone_and_fits_a_laptop(lab):
    board = opened(lab, *ONE_OF_EACH_KIND, reduced_motion="reduce")
    expect(control(board, "calm")).to_have_attribute("aria-pressed", "true")
    control(board, "large").focus()
    by_keyboard(board, "picture-crab-round")

    def look():
        assert fits(board)
        assert small_targets(board) == []

    finish_by_keyboard(board, ONE_OF_EACH_KIND, look)


def test_taps_hit_their_cells_on_a_scaled_page_and_the_work_goes_out_and_in(lab, tmp_path):
    mission = next(mission for mission in WITHOUT_TYPING if mission.kind.name == "predict")
    chart, cell = mission.kind.scene.chart, mission.solution.split()[0]
    board = opened(lab, mission, touch=True, viewport=(820, 1100), device_scale_factor=1.5)
    page = board.page
    page.add_style_tag(content=".galeon { zoom: 0.8 }")
    control(board, "picture-fish-round").tap()
    control(board, "cell-A1").wait_for()
    expect(control(board, "pupil")).to_be_visible()
    wait_for_ship(board, chart, mission.kind.scene.ship.cell)
    expect(board.locator("[data-settling]")).to_have_count(0)
    box, (x, y), (width, _) = board.locator(".g-stage").bounding_box(), layout.centre(chart, cell), layout.size(chart)
    page.touchscreen.tap(box["x"] + (x + 40) * box["width"] / width, box["y"] + (y + 40) * box["width"] / width)
    wait_for_ship(board, chart, cell)
    control(board, "sail").tap()
    expect(control(board, "verdict")).to_have_class("g-says g-right")

    with page.expect_download() as download:
        control(board, "download").tap()
    work = json.loads(download.value.path().read_text("utf-8"))
    assert [attempt["answer"] for attempt in work["attempts"]] == [cell]
    (tmp_path / "Ola.json").write_text(json.dumps(work | {"id": "other", "pupil": "Ola"}), "utf-8")
    press(board, "pupil")
    control(board, "upload").set_input_files(tmp_path / "Ola.json")
    expect(control(board, "pupil")).to_have_text("Ola")
    assert len(list((page.home / "progress").glob("*.json"))) == 2


def test_a_first_python_sails_and_an_endless_loop_leaves_the_kernel_alive(lab):
    cells = ("import galeon_edu", "%%rejs\nnaprzód(2)\nwhile True: pass", "%%voyage\nahead()\nright()\nahead()")
    boards = lab.notebook(*cells, code=True, viewport=(1366, 1600)).locator(".galeon")
    endless, sound = boards.nth(0), boards.nth(1)
    expect(control(endless, "says")).to_contain_text("Wiersz 2: Program działał za długo")
    wait_for_ship(endless, load_chart("square"), "D2")
    wait_for_ship(sound, load_chart("square"), "C3")
    expect(control(sound, "says")).to_contain_text("The ship ends on C3")  # the pixels get there before the end
    press(sound, "back")
    expect(sound.locator(".g-line[aria-current]")).to_have_text("2right()")


def test_axe_finds_nothing_serious(lab):
    axe_script()
    program = next(mission for mission in course_missions() if mission.kind.name == "program")
    missions = [mission.id for mission in (*ONE_OF_EACH_KIND, program)]
    cells = (
        "sail('2 4 2', hold=['solids'])",
        f"mission(*{missions})",
        "editor()",
        "game()",
        "class_view()",
        "printables()",
    )
    page = lab.notebook("from galeon_edu import *", *cells, dark=True, reduced_motion="reduce", viewport=(1366, 4000))
    expect(page.locator(".galeon")).to_have_count(len(cells))
    board, panel, editor, game, teacher, _ = page.locator(".galeon").all()
    found = serious_violations(page)

    press(board, "log", "type", "large")
    press(editor, "tab-task", "kind-mend", "die-2", "save")
    press(game, "start")
    press(panel, "picture-fish-round")
    for number, mission in enumerate(ONE_OF_EACH_KIND, 1):
        press(panel, f"mission-{number}")
        expect(control(panel, f"task-{mission.id}")).to_be_visible()
        press(panel, "hint", *answer_keys(mission, words("en"))[:1])
        found += serious_violations(page, panel)
    press(panel, f"mission-{len(missions)}", "sail")
    expect(teacher.locator(".g-marks")).to_be_visible()
    assert found + serious_violations(page) == []
