"""Patrols and signs in the editor."""

from random import Random

from galeon_edu import editor
from galeon_edu.engine.errors import GaleonError
from galeon_edu.missions.draft import Draft
from galeon_edu.screens.editor.change_tools import ChangeTools
from galeon_edu.storage.editor_draft import load_draft, save_draft
from galeon_edu.storage.links import mission_link, read_shared
from galeon_edu.storage.own_missions import own_missions
from galeon_edu.words import words
from tests.screens import press, text


def cells(names):
    return [f"cell-{cell}" for cell in names.split()]


def test_a_patrol_is_drawn_cell_by_cell_and_each_slip_gets_a_sentence():
    screen = editor()
    press(screen, "tool-patrol", "cell-C1")
    assert "The red pirate has nowhere to sail" in text(screen)
    press(screen, "cell-E5")
    assert "Tap one next to C1" in text(screen)
    press(screen, *cells("C2 C3"))
    assert "A lap takes 4 dice" in text(screen)
    assert "The shortest order has 6 dice" in text(screen)
    press(screen, *cells("C3 D2 D1 C1 B1"))
    assert "already a ring" in text(screen)
    assert screen.part.board.draft.changes.patrols == {"red": ("C1", "C2", "D2", "D1", "C1")}
    press(screen, "colour-black", *cells("A3 A4"))
    assert "cannot both start on A3" in text(screen)
    press(screen, "tool-water", "cell-A3", "tool-reef", "cell-D2")
    assert screen.part.board.draft.changes.patrols == {"red": ("C1", "C2")}


def test_signs_and_a_patrol_are_saved_shared_and_reopened():
    screen = editor()
    press(screen, "tool-patrol", *cells("C1 C2 C3"), "tool-sign", "cell-B3", "operation-times")
    assert "Now type the load at the flag" in text(screen)
    screen.press("amount", "lots")
    press(screen, "cell-D3")
    assert "First type the number" in text(screen)
    for key, typed in (("amount", "1/2"), ("load", "1"), ("target", "1,5")):
        screen.press(key, typed)
    press(screen, "cell-D3")
    assert "save" not in screen.page.actions
    press(screen, "numbers-rational", "save")
    ((_, saved),) = own_missions()
    assert saved.kind.name == "reckon"
    assert (saved.check("1 3 2 2 2 2").stars, saved.check("2 2 2 2").fault) == (3, "pirate")
    assert read_shared(mission_link("", saved).partition("=")[2]).id == saved.id

    again = editor()
    press(again, "new", "shelf", "edit-1")
    assert again.part.board.draft.changes == screen.part.board.draft.changes
    assert again.part.board.mission.id == saved.id


def test_any_taps_leave_a_drawing_that_can_be_shown_and_kept(tmp_path):
    chance, draft, tools = Random(1), Draft().resized("square", 3, 3), ChangeTools(words("en"), print, print)
    drawn = 0
    for _ in range(300):
        tool = chance.choice(["patrol"] * 6 + ["sign", "reef", "water", "ship", "size"])
        cell, tools.colour = chance.choice(draft.chart.cells), chance.choice(["red", "green"])
        try:
            if tool == "size":
                draft = draft.resized(chance.choice(["square", "hex"]), chance.randint(2, 4), 3)
            else:
                draft = tools.tapped(draft, tool, cell) if tool in tools.pictures() else draft.tapped(tool, cell)
        except GaleonError as error:
            assert words("pl").explain(error)
        drawn += bool(draft.scene().chart.patrols)
        save_draft(draft, tmp_path / "draft.json")
        assert load_draft(tmp_path / "draft.json") == draft
    assert drawn > 50


def test_islets_make_a_mission_of_sharing_that_is_kept_and_reopened(tmp_path):
    screen = press(editor(), "tool-islet", *cells("B2 C2 D2 E2 E2"))
    board = screen.part.board
    assert (board.mission.kind.name, list(board.mission.kind.chart.jetties)) == ("share", ["B3", "C3", "D3"])
    assert [board.mission.check(order).stars for order in ("2 4 4 2 4 4 2 4 4", "2 4 4 4 2 4 4 2 4")] == [3, 0]
    assert Draft.of(board.mission).mission(screen.say).id == board.mission.id
    save_draft(board.draft, tmp_path / "draft.json")
    assert load_draft(tmp_path / "draft.json") == board.draft
    for typed in ("", "1/2", "101", "many"):
        screen.press("load", typed)
        assert "type the number of coconuts, from 1 to 100" in text(screen)
    screen.press("load", "7")
    press(screen, "tool-reef", *cells("B1 A2 B3"))
    assert not board.mission and "B2" in board.news
