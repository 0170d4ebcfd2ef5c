"""From the address that `galeon lab` prints to a lesson's first board."""

import nbformat
import pytest
from playwright.sync_api import Error, expect

from galeon_edu.storage.course import find_lesson
from tests.browser.harness import LAPTOP, PATIENCE, command, evaluate, execute, wait_for_frame

BOARD = ".jp-NotebookPanel:visible .galeon:visible"


def assert_first_board_in_view(page):
    page.locator(BOARD).first.wait_for()
    assert 0 < page.locator(BOARD).first.bounding_box()["y"] < LAPTOP[1] / 6
    assert "galeon_edu" not in page.locator("body").inner_text()
    assert page.locator(".jp-Dialog, .Toastify__toast, .jp-Cell .cm-editor:visible").count() == 0


def write_notebook(lab, name, cells):
    cells = [nbformat.v4.new_code_cell(cell, metadata={"tags": ["auto"]}) for cell in cells]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"galeon": {}}), lab.server().home / name)


def test_the_start_page_leads_to_a_lesson_that_starts_by_itself_today_and_tomorrow(lab):
    server, lesson = lab.server("pl"), find_lesson(1, "pl")
    page = lab.page(server.address, touch=True)
    wait_for_frame(page)
    expect(page.locator("#jp-MainMenu")).to_contain_text("Plik")
    assert page.evaluate("document.documentElement.translate") is False

    page.locator("a.g-isle", has_text=lesson.title).tap()
    assert_first_board_in_view(page)
    cells = page.locator(".jp-Cell").count()
    page.locator(".jp-Cell h1:visible").first.dblclick()
    page.keyboard.type("ab2\n")  # Jupyter's shortcuts would add cells and open them
    assert page.locator(".jp-Cell").count() == cells
    assert_first_board_in_view(page)
    page.reload()  # the kernel lives on
    assert_first_board_in_view(page)

    command(page, "docmanager:save")
    path = f"lessons/pl/{lesson.notebook.name}"
    assert "widget-view" in (server.home / path).read_text("utf-8")
    lab.close_pages()  # the kernel is gone, and the saved board with it
    page = lab.open(path, lang="pl")
    assert_first_board_in_view(page)
    page.get_by_role("button", name="Strona startowa").click()
    page.locator(".g-map:visible").wait_for()


def test_only_galeons_own_calls_start_by_themselves_and_they_start_again_with_the_kernel(lab):
    cells = ["from galeon_edu import sail\nsail(22)", "marked = 1", "from galeon_edu import sail\nsail(marked := 1)"]
    write_notebook(lab, "handed-in.ipynb", [*cells, "exit()"])
    page = lab.open("handed-in.ipynb")
    page.locator(f"{BOARD} canvas").first.wait_for()
    assert execute(page, "print('marked' in globals())") == "False\n"
    expect(page.locator(".jp-Cell .cm-editor:visible")).to_have_count(3)

    page.locator(BOARD).evaluate("board => board.classList.add('old')")
    evaluate(page, "async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel(); }")
    expect(page.locator(f"{BOARD}:not(.old) canvas").first).to_be_visible(timeout=PATIENCE)


def test_the_harness_notices_an_endless_wait_and_a_request_beyond_loopback(lab):
    page = lab.page("about:blank")
    with pytest.raises(Error, match="no answer in time"):
        evaluate(page, "() => new Promise(() => {})", patience=10)
    page.evaluate("fetch('http://elsewhere.invalid/').catch(() => {})")  # stopped inside the browser
    with pytest.raises(AssertionError, match=r"elsewhere\.invalid"):
        lab.close_pages()
