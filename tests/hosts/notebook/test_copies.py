import json
import shutil

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbformat.v4 import new_code_cell, new_notebook, new_output

from galeon_edu.hosts.notebook.copies import copy_pages
from galeon_edu.words import words

LESSON, OFFER = "lessons/en/01-a.ipynb", "lessons/en/01-a-new.ipynb"


class Desk:
    """An installation and a user's folder."""

    def __init__(self, folder):
        self.built, self.user = folder / "built", folder / "user"
        (self.built / "lessons/en").mkdir(parents=True)
        (self.built / "lessons/en/start.md").write_text("# Start\n")
        self.release("first")

    def release(self, code):
        nbformat.write(new_notebook(cells=[new_code_cell(code)]), self.built / LESSON)

    def start(self):
        return copy_pages(self.built, "lessons", "start.md", self.user, words("en"))

    def edit(self, code, name=LESSON):
        nbformat.write(new_notebook(cells=[new_code_cell(code)]), self.user / name)

    def codes(self):
        return {path.name: nbformat.read(path, 4).cells[0].source for path in self.user.rglob("*.ipynb")}

    def start_page(self):
        return (self.user / "lessons/en/start.md").read_text("utf-8")


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path)
    desk.start()
    return desk


def test_an_edited_copy_stays_and_nothing_is_offered_without_an_upgrade(desk):
    desk.edit("mine")
    assert desk.start().offers == {}
    assert desk.codes() == {"01-a.ipynb": "mine"}


def test_after_an_upgrade_the_edited_copy_is_kept_and_the_new_one_is_offered_on_the_start_page(desk):
    desk.edit("mine")
    desk.release("second")
    for _ in range(2):
        assert desk.start().offers == {LESSON: OFFER}
        assert desk.codes() == {"01-a.ipynb": "mine", "01-a-new.ipynb": "second"}
        assert "[01-a-new.ipynb](01-a-new.ipynb)" in desk.start_page()

    (desk.user / OFFER).unlink()
    assert desk.start().offers == {}
    assert desk.start_page() == "# Start\n"


def test_an_edited_offer_is_kept_too(desk):
    desk.edit("mine")
    desk.release("second")
    desk.start()
    desk.edit("mine too", OFFER)
    desk.release("third")
    desk.start()
    assert desk.codes() == {"01-a.ipynb": "mine", "01-a-new.ipynb": "mine too", "01-a-new-2.ipynb": "third"}


def test_a_notebook_that_was_only_run_and_saved_is_upgraded_in_place(desk):
    ran = new_code_cell("first", execution_count=1, outputs=[new_output("stream", text="4")])
    nbformat.write(new_notebook(cells=[ran, new_code_cell("")], metadata={"widgets": {}}), desk.user / LESSON)
    desk.start()
    assert nbformat.read(desk.user / LESSON, 4).cells[0].outputs
    desk.release("second")
    assert desk.start().offers == {}
    assert desk.codes() == {"01-a.ipynb": "second"}


@pytest.mark.parametrize("ledger", [b"", b"[1]", b"7", b"\xff", b'{"lessons/en/01-a.ipynb": []}'])
def test_a_damaged_ledger_loses_no_work(desk, ledger):
    desk.edit("mine")
    (desk.user / ".galeon/copies.json").write_bytes(ledger)
    desk.start()
    assert desk.codes() == {"01-a.ipynb": "mine", "01-a-new.ipynb": "first"}


@pytest.mark.parametrize("content", [b"\xff\x00", b"[]", json.dumps({"cells": [1]}).encode()])
def test_a_copy_that_is_no_longer_a_notebook_is_left_alone(desk, content):
    (desk.user / LESSON).write_bytes(content)
    desk.release("second")
    assert desk.start().offers == {LESSON: OFFER}
    assert (desk.user / LESSON).read_bytes() == content


@pytest.mark.parametrize("content", [b"", b"\0" * 900])
def test_a_copy_that_a_crash_has_emptied_is_replaced(desk, content):
    (desk.user / LESSON).write_bytes(content)
    assert desk.start().offers == {}
    assert desk.codes() == {"01-a.ipynb": "first"}


def test_a_deleted_lesson_comes_back(desk):
    shutil.rmtree(desk.user / "lessons")
    desk.start()
    assert desk.codes() == {"01-a.ipynb": "first"}


@given(st.lists(st.sampled_from(["release", 0, 1, 2]), max_size=6))
def test_no_start_ever_loses_an_edit_and_each_upgrade_arrives(tmp_path_factory, steps):
    desk = Desk(tmp_path_factory.mktemp("desk"))
    desk.start()
    edits = {}
    for turn, step in enumerate(steps):
        if step == "release":
            desk.release(f"release {turn}")
        else:
            names = sorted(desk.codes())
            name = names[step % len(names)]
            edits[name] = f"edit {turn}"
            desk.edit(edits[name], f"lessons/en/{name}")
        desk.start()
        assert edits.items() <= desk.codes().items()
        assert step != "release" or f"release {turn}" in desk.codes().values()
