"""Nets and axes in the editor."""

from dataclasses import replace

import pytest

from galeon_edu import editor
from galeon_edu.missions import mission_data, read_mission
from galeon_edu.missions.draft import Draft
from galeon_edu.missions.makers.nets import net_practice
from galeon_edu.missions.nets import IDEAS
from galeon_edu.storage.editor_draft import load_draft, save_draft
from galeon_edu.storage.own_missions import own_missions
from galeon_edu.words import words
from tests.screens import press, text


def test_a_net_is_set_and_each_bad_size_gets_a_sentence(tmp_path):
    screen = editor()
    press(screen, "tool-net")
    for key, typed, said in [
        ("area", "6", "The shortest order has 13 dice"),
        ("perimeter", "x", "whole numbers above 0"),
        ("perimeter", "11", "always even"),
        ("perimeter", "8", "No such net"),
        ("perimeter", "12", "The shortest order has 17 dice"),
    ]:
        screen.press(key, typed)
        assert said in text(screen)
    press(screen, "cell-E5", "cell-E5", "cell-B3", "save")
    ((_, saved),) = own_missions()
    assert (saved.kind.name, saved.table["wake"]) == ("net", {"area": 6, "perimeter": 12, "fish": ["B3"]})
    draft = screen.part.board.draft
    save_draft(draft, tmp_path / "draft.json")
    assert load_draft(tmp_path / "draft.json") == draft
    assert draft.resized("square", 2, 5).ruling.wake == {"area": 6, "perimeter": 12}
    assert not draft.resized("hex", 5, 5).ruling.asks


def test_axes_are_placed_and_the_flag_is_hidden_only_from_the_pupil():
    screen = editor()
    press(screen, "tool-axes", "cell-C4", "buried")
    board = screen.part.board
    assert board.mission.task(words("en")) == "Sail to the treasure at (2, 1)."
    assert board.draft.scene().marks() and not board.mission.kind.scene.marks()
    press(screen, "cell-C4")
    assert not {"origin", "buried"} & set(board.mission.table)


@pytest.mark.parametrize("idea", IDEAS)
def test_a_figure_from_a_file_is_reopened_whole(idea):
    mission = read_mission(mission_data(net_practice(1, 2, idea)))
    draft = Draft.of(mission)
    assert draft.mission(words("en")).kind.chart == mission.kind.chart
    assert replace(draft, rest={}).resized("square", 2, 2).scene().picture().shapes
